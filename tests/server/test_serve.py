"""`chase serve` and the operator's commands, as real processes on SQLite."""

import http.client
import json
import re
import shutil
import socket
import ssl
import stat
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db.migrations.recorder import MigrationRecorder
from typer.testing import CliRunner

from chase.cli import serve as command
from chase.cli.commands import app
from chase.errors import ChaseError
from chase.online.api import MAX_UPLOAD
from chase.replay.storage import encode
from chase.server import environment, serve, start
from chase.server.backups import copy_database
from tests.server.kills import Database, upload_among_kills
from tests.server.postgres import free_port
from tests.server.running import PASSWORD, fresh_win, operate, serving, until

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "server.md").read_text("utf-8")
PUBLIC = {"CHASE_URL": re.search(r"CHASE_URL=(\S+)", MANUAL)[1]}


def test_a_backup_of_a_running_server_restores(server, tmp_path):
    token, data = server.register("Backed up"), encode(fresh_win(1, "break-4"))
    run = server.verdict(token, server.upload(token, data))
    copy_database(server.folder / "data" / "chase.sqlite3", tmp_path / "boards.bak")
    copy_database(tmp_path / "boards.bak", tmp_path / "data" / "chase.sqlite3")
    with serving(tmp_path, "--workers", "0") as restored:
        assert restored.request("POST", "/api/v1/runs", data, token).json == run
        assert restored.request("GET", f"/api/v1/runs/{run['id']}/replay").body == data


@pytest.mark.full
def test_an_acknowledged_upload_survives_a_kill_a_backup_and_a_restore(tmp_path):
    old, new, backup = tmp_path / "old", tmp_path / "new", tmp_path / "boards.bak"
    with serving(old, "--workers", "0") as server:
        token = server.register("Ann")
        id = server.upload(token, data := encode(fresh_win(1)))
        assert server.request("POST", "/api/v1/runs", bytes(MAX_UPLOAD + 1), token).status == 413
        assert b"Traceback" not in server.request("GET", "/nowhere").body
        assert operate(old, "backup", backup).returncode == 0
        server.kill()
    assert Database(server).queued() == 1
    assert operate(new, "restore", backup).returncode == 0
    private = backup, old / "data", old / "data" / "chase.sqlite3", new / "data" / "chase.sqlite3"
    assert [stat.S_IMODE(path.stat().st_mode) & 0o077 for path in private] == [0] * 4

    # The queue's tasks were no part of the backup.
    with serving(new, "--workers", "1") as server:
        assert server.verdict(token, id)["rank"] == 1
        assert server.request("GET", f"/api/v1/runs/{id}/replay").body == data
        assert server.stop() == 0 and "ERROR" not in server.log


def test_a_backup_replaces_nothing_and_takes_only_a_servers_database(tmp_path):
    (junk := tmp_path / "junk").write_bytes(b"not a database" * 100)
    (empty := tmp_path / "empty").touch()
    for source, target, cause in [
        (empty, junk, "never replaced"),
        (junk, tmp_path / "a", "not a database"),
        (empty, tmp_path / "a", "no such table"),
        (tmp_path / "missing", tmp_path / "a", "no such file"),
        (empty, junk / "a", "cannot be written"),
    ]:
        with pytest.raises(ChaseError, match=cause):
            copy_database(source, target)
    assert sorted(tmp_path.iterdir()) == [empty, junk]


def test_the_checklist_is_clean_with_the_manuals_settings(tmp_path):
    checked = operate(tmp_path, "check", "--deploy", "--fail-level", "DEBUG", **PUBLIC)
    assert (checked.returncode, checked.stdout.strip() in MANUAL) == (0, True), checked.stderr
    assert "no issues" in checked.stdout


def test_the_manual_states_every_limit_and_route():
    from chase.server.api import urlpatterns

    for name, value in vars(environment.Limits()).items():
        assert f"| {value:,} | `CHASE_{name.upper()}` |" in MANUAL
    for route in urlpatterns[1:]:
        assert re.search(f"`(GET|POST) {str(route.pattern).replace('<int:id>', 'ID')}[`?]", MANUAL)


def test_the_game_imports_nothing_of_the_server():
    program = "import sys, chase.cli.commands, chase.online.api; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "chase.cli.serve" in loaded and not loaded & {"chase.server", *command.NEEDED}


def test_without_its_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    assert "chase[server]" in str(CliRunner().invoke(app, ["serve"]).exception)


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("CHASE_QUEUED_RUNS", "0", environment.limits),
        ("CHASE_CPU_SECONDS", "many", environment.limits),
        ("CHASE_URL", "http://boards.example", environment.public_url),
        ("CHASE_URL", "https://[", environment.public_url),
        ("CHASE_DATABASE_URL", "mysql://user:secret@host/name", environment.database_url),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ChaseError, match=name) as error:
        read()
    assert "secret" not in str(error.value)


def test_a_port_in_use_is_a_plain_error():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ChaseError, match="--port"):
        serve._listen(*taken.getsockname())


def test_the_migrations_match_the_models_and_a_newer_database_is_refused(site):
    call_command("makemigrations", "server", check=True, dry_run=True, verbosity=0)
    MigrationRecorder.Migration.objects.create(app="server", name="9999_future")
    with pytest.raises(ChaseError, match="Update chase"):
        start.open_database()


def test_a_password_that_the_operator_sets_signs_out_the_games(ann, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "a better one")
    call_command("changepassword", "Ann")
    assert ann.upload(b"x").status_code == 401


def test_the_operator_makes_and_unmakes_moderators(ann):
    call_command("moderator", "ANN")
    assert ann.browser.get("/moderate/").status_code == 200
    call_command("moderator", "Ann", remove=True)
    assert ann.browser.get("/moderate/").status_code == 302
    with pytest.raises(ChaseError, match="no runner"):
        call_command("moderator", "Nobody")


@pytest.mark.full
def test_200_uploads_among_kills_each_get_one_verdict(tmp_path):
    with serving(tmp_path, "--workers", "2") as server:
        ids, kills = upload_among_kills([server], database := Database(server), 200, pause=0.1)
    assert len(set(ids)) == 200 and kills["servers"] > 2
    assert database.verdicts() == dict.fromkeys(ids, 1)
    assert database("SELECT DISTINCT status FROM server_run") == [("accepted",)]


@pytest.mark.full
def test_it_works_behind_the_manuals_nginx(tmp_path):
    port, host = free_port(), "boards.example.org"
    pem, key = tmp_path / "boards.pem", tmp_path / "boards.key"
    certificate = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={host} -out {pem} -keyout {key}"
    subprocess.run(["openssl", *certificate.split()], check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=pem)

    def ask(method, path, body=None, source="127.0.0.1", **headers):
        raw = socket.create_connection(("127.0.0.1", port), source_address=(source, 0))
        with closing(http.client.HTTPConnection(host)) as link:
            link.sock = trust.wrap_socket(raw, server_hostname=host)
            link.request(method, path, body, headers)
            answer = link.getresponse()
            return answer.status, answer.headers, answer.read()

    def listening():
        with suppress(ConnectionError):
            return ask("GET", "/sign-in")

    with serving(tmp_path, "--workers", "1", **PUBLIC) as server:
        site = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
        site = site.replace("443", f"127.0.0.1:{port}").replace("/etc/ssl", str(tmp_path))
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {} http { access_log off;"
            + "".join(f"{kind}_temp_path {kind};" for kind in kinds)
            + site.replace("http://127.0.0.1:8000", server.url)
            + "}"
        )
        program = shutil.which("nginx") or ROOT / ".venv/nginx/usr/sbin/nginx"
        nginx = subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
        try:
            status, headers, page = until(listening)
            assert status == 200 and "Secure" in headers["Set-Cookie"]
            assert "max-age" in headers["Strict-Transport-Security"]
            assert server.request("GET", "/", headers={"Host": host}).status == 301

            account = {"name": "Ann", "password": PASSWORD}
            token = json.loads(ask("POST", "/api/v1/register", json.dumps(account))[2])["token"]
            signed = {"Authorization": f"Bearer {token}"}
            assert ask("POST", "/api/v1/runs", bytes(MAX_UPLOAD), **signed)[0] == 202
            csrf = re.search(rb'csrfmiddlewaretoken" value="(\w+)', page)[1].decode()
            form = f"username=Ann&password={PASSWORD}&csrfmiddlewaretoken={csrf}"
            browser = {
                "Cookie": headers["Set-Cookie"].partition(";")[0],
                "Origin": PUBLIC["CHASE_URL"],
                "Content-Type": "application/x-www-form-urlencoded",
            }
            assert ask("POST", "/sign-in", form, **browser)[0] == 302

            # The throttle sees the player's own address, and not one that they claim.
            wrong = json.dumps(account | {"password": "a guess"})
            claims = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(5))
            tries = [ask("POST", "/api/v1/login", wrong, "127.0.0.2", **one)[0] for one in claims]
            assert tries == [401, 401, 401, 401, 429]
            assert ask("POST", "/api/v1/login", json.dumps(account))[0] == 200
        finally:
            nginx.terminate()
            nginx.wait()
