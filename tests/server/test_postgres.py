"""Several processes that share only a real PostgreSQL."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest

from chase.replay.storage import encode
from tests.server.kills import Database, upload_among_kills
from tests.server.postgres import postgres, program
from tests.server.running import PASSWORD, Server, fresh_win, operate, until
from tests.server.wins import install_pack, win


@pytest.fixture
def cluster():
    with postgres() as running:
        yield running


@pytest.fixture
def machine(tmp_path, cluster):
    """Makes a server with folders of its own, not yet started."""
    url = cluster.create("chase")
    with ExitStack() as stack:

        def make(name, *flags, url=url):
            server = Server(tmp_path / name, *flags, CHASE_DATABASE_URL=url)
            stack.callback(lambda: hasattr(server, "process") and server.kill())
            return server

        yield make


def session_cookie(server, name):
    page = server.request("GET", "/sign-in")
    csrf = re.search(rb'csrfmiddlewaretoken" value="(\w+)', page.body)[1].decode()
    headers = {
        "Cookie": page.headers["Set-Cookie"].partition(";")[0],
        "Content-Type": "application/x-www-form-urlencoded",
    }
    form = f"username={name}&password={PASSWORD}&csrfmiddlewaretoken={csrf}"
    cookies = server.request("POST", "/sign-in", form, headers=headers).headers.get_all(
        "Set-Cookie"
    )
    return {"Cookie": "; ".join(cookie.partition(";")[0] for cookie in cookies)}


def test_another_machine_takes_over_from_a_killed_worker(machine, cluster, tmp_path, monkeypatch):
    first, second = machine("a", "--workers", "0"), machine("b", "--workers", "2")
    worker, url = machine("c", "--no-web", "--workers", "1"), cluster.url("chase")
    monkeypatch.setenv("CHASE_HOME", str(first.folder / "home"))
    install_pack(tmp_path)  # which only the first has
    database, token = Database(first.start(), url), first.register("Ann")
    database.count_verdicts()
    with ThreadPoolExecutor(4) as pool:
        (id,) = set(pool.map(first.upload, [token] * 4, [encode(win("heist"))] * 4))

    with psycopg.connect(url) as link:
        link.execute("SELECT * FROM server_runner FOR UPDATE")  # so that no verdict is written
        worker.start()
        until(lambda: database("SELECT attempts FROM server_run") == [(1,)], "a lease")
        worker.kill()
    second.start()
    assert second.request("GET", "/account", headers=session_cookie(first, "Ann")).status == 200

    cluster.stop()
    assert first.request("GET", "/api/v1/").status == 503
    cluster.start()
    assert first.verdict(token, id)["rank"] == 1 and database.verdicts() == {id: 1}
    assert second.get("bests", category="heist")["bests"]["heist"]["run"] == id


@pytest.mark.full
def test_all_the_rules_hold_on_postgresql(cluster):
    names = "accounts", "boards", "moderation", "routes", "workers"
    files = [Path(__file__).with_name(f"test_{name}.py") for name in names]
    environment = os.environ | {"CHASE_TEST_DATABASE_URL": cluster.create("rules")}
    subprocess.run([sys.executable, "-m", "pytest", "-q", *files], env=environment, check=True)
    with psycopg.connect(cluster.url("rules")) as link:
        assert link.execute("SELECT count(*) FROM server_board").fetchone()[0] > 100


@pytest.mark.full
def test_of_runners_who_send_the_same_inputs_at_once_one_ranks(machine):
    server = machine("a", "--workers", "4").start()
    tokens = [server.register(f"runner {number}") for number in range(4)]
    for number in range(1, 6):
        with ThreadPoolExecutor(4) as pool:
            ids = list(pool.map(server.upload, tokens, [encode(fresh_win(number))] * 4))
        statuses = sorted(run["status"] for run in map(server.verdict, tokens, ids))
        assert statuses == ["accepted", "refused", "refused", "refused"]
    assert "ERROR" not in server.log


@pytest.mark.full
def test_uploads_among_kills_each_get_one_verdict_and_a_dump_restores(machine, cluster, tmp_path):
    servers = [machine("web", "--workers", "0")]
    servers += [machine(name, "--no-web", "--workers", "1") for name in "ab"]
    for server in [server.start(wait=False) for server in servers]:  # all meet an empty database
        server.ready()
    database = Database(servers[0], url := cluster.url("chase"))
    ids, kills = upload_among_kills(servers, database, 200, pause=0.1)
    assert len(set(ids)) == 200 and kills["servers"] > 2
    assert database.verdicts() == dict.fromkeys(ids, 1)
    assert database("SELECT DISTINCT status FROM server_run") == [("accepted",)]

    assert "pg_dump" in operate(tmp_path, "backup", "x", CHASE_DATABASE_URL=url).stderr
    dump, copy = tmp_path / "boards.dump", cluster.create("copy")
    subprocess.run([program("pg_dump"), "--format", "custom", "--file", dump, url], check=True)
    subprocess.run([program("pg_restore"), "--no-owner", "--dbname", copy, dump], check=True)
    restored = machine("restored", "--workers", "1", url=copy).start()
    assert restored.get("board", category="break-1") == servers[0].get("board", category="break-1")
    token = restored.register("runner 0", "login")
    assert restored.verdict(token, restored.upload(token, encode(fresh_win(201))))["rank"] == 1
