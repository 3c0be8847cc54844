"""Uploads to a server whose processes are being killed, with the database counting verdicts."""

import http.client
import os
import random
import signal
import sqlite3
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import psycopg

from chase.replay.storage import encode
from tests.server.running import fresh_win, until

COUNTING = {
    "sqlite": [
        "CREATE TABLE verdicts (run bigint)",
        """CREATE TRIGGER counted AFTER UPDATE OF status ON server_run WHEN new.status != 'queued'
           BEGIN INSERT INTO verdicts VALUES (new.id); END""",
    ],
    "postgresql": [
        "CREATE TABLE verdicts (run bigint)",
        """CREATE FUNCTION counted() RETURNS trigger LANGUAGE plpgsql
           AS 'BEGIN INSERT INTO verdicts VALUES (new.id); RETURN new; END'""",
        """CREATE TRIGGER counted AFTER UPDATE OF status ON server_run FOR EACH ROW
           WHEN (new.status != 'queued') EXECUTE FUNCTION counted()""",
    ],
}


class Database:
    """A server's own, opened beside it."""

    def __init__(self, server, url=None):
        self.vendor = "postgresql" if url else "sqlite"
        self._url, self._file = url, server.folder / "data" / "chase.sqlite3"

    def __call__(self, *statements):
        """The last one's rows."""
        link = psycopg.connect(self._url) if self._url else sqlite3.connect(self._file, timeout=60)
        with closing(link):
            for statement in statements:
                cursor = link.execute(statement)
            rows = cursor.fetchall() if cursor.description else []
            link.commit()
        return rows

    def vacuum(self):
        with psycopg.connect(self._url, autocommit=True) as link:
            link.execute("VACUUM ANALYZE")

    def count_verdicts(self):
        self(*COUNTING[self.vendor])

    def verdicts(self):
        """How many times each run has been given one."""
        return Counter(run for (run,) in self("SELECT run FROM verdicts"))

    def queued(self):
        return self("SELECT count(*) FROM server_run WHERE status = 'queued'")[0][0]


def children_of(pid):
    found = []
    for path in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += map(int, path.read_text().split())
    return found


def judges_of(server):
    """The processes that are playing replays for it just now."""
    return [judge for child in children_of(server.process.pid) for judge in children_of(child)]


def kill_judges(server):
    judges = judges_of(server)
    for pid in judges:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    return len(judges)


def upload_among_kills(servers, database, count, pause):
    """Returns the acknowledged ids, and how many processes were killed. The first has the site."""
    web, chance, ids, kills = servers[0], random.Random(1), [], Counter()
    tokens = [web.register(f"runner {number}") for number in range(5)]
    files = [encode(fresh_win(number + 1)) for number in range(count)]
    database.count_verdicts()

    def send(token, data):
        with suppress(OSError, http.client.HTTPException):
            answer = web.request("POST", "/api/v1/runs", data, token)
            assert answer.status in (200, 202, 429, 503), answer
            return answer.status < 300 and answer.json["id"]

    def send_all():
        for number, data in enumerate(files):
            ids.append(until(lambda n=number, data=data: send(tokens[n % 5], data), "an upload"))
            time.sleep(pause)

    (sender := threading.Thread(target=send_all, daemon=True)).start()
    while sender.is_alive():
        for victim in servers:
            time.sleep(chance.uniform(0.3, 1.2))
            kills["judges"] += sum(map(kill_judges, servers))
            time.sleep(chance.uniform(0.3, 1.2))
            victim.kill()
            kills["servers"] += 1
            victim.start()
    until(lambda: not database.queued(), "the last verdict", pause=0.3)
    return ids, kills
