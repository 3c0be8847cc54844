"""A real `chase serve` on loopback, and a plain client of it. Django is not imported here."""

import http.client
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import pytest

from chase.packs.category import known_category
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import read_replay

PASSWORD = "a lure is not a leash"
PATIENCE = 120  # seconds; reached only when something is broken


def until(condition, what="it", pause=0.05):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"{what} never happened"
        time.sleep(pause)
    return value


def server_environment(folder, **settings):
    """With nothing of the tester's own. Its installed packs are those of `folder/home`."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("CHASE_", "DJANGO_"))}
    return inherited | {"CHASE_HOME": str(folder / "home"), **settings}


def operate(folder, *command, **settings):
    """Runs `python -m chase.server` on a server's folder."""
    words = [sys.executable, "-m", "chase.server", "--data", folder / "data", *command]
    environment = server_environment(folder, **settings)
    return subprocess.run(words, env=environment, capture_output=True, text=True, check=False)


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    """Its data is in `folder/data`, and what it prints in `folder/log`."""

    def __init__(self, folder, *flags, **settings):
        self.folder, self._flags, self._settings, self.url = folder, flags, settings, None
        folder.mkdir(parents=True, exist_ok=True)

    def start(self, wait=True):
        """After a stop, it returns at the same address."""
        port = urlsplit(self.url).port if self.url else 0
        command = ["serve", "--port", str(port), "--data", self.folder / "data", *self._flags]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "chase", *command],
                env=server_environment(self.folder, **self._settings),
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )
        return self.ready() if wait else self

    def ready(self):
        line = self.process.stdout.readline()
        assert line.startswith(("Serving on http://127.0.0.1:", "Verifying")), self.log
        self.url = line.split()[-1] if line.startswith("Serving") else None
        return self

    def kill(self):
        """It and all its processes, with no warning."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.process.stdout.close()

    def stop(self):
        """As a service manager would. Returns its exit status."""
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(20)
        self.kill()
        return self.process.returncode

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def request(self, method, path, body=None, token=None, headers=()):
        headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        address = urlsplit(self.url)
        with closing(http.client.HTTPConnection(address.hostname, address.port, PATIENCE)) as link:
            link.request(method, path, body, headers)
            response = link.getresponse()
            return Answer(response.status, response.headers, response.read())

    def get(self, route, token=None, **query):
        """The JSON of one of the API's routes."""
        answer = self.request("GET", f"/api/v1/{route}?{urlencode(query, True)}", token=token)
        assert answer.status == 200, answer
        return answer.json

    def register(self, name, route="register"):
        """Returns the token."""
        body = json.dumps({"name": name, "password": PASSWORD})
        answer = self.request("POST", f"/api/v1/{route}", body)
        assert answer.status in (200, 201), answer
        return answer.json["token"]

    def upload(self, token, data):
        """Returns the run's id."""
        answer = self.request("POST", "/api/v1/runs", data, token)
        assert answer.status in (200, 202), answer
        return answer.json["id"]

    def verdict(self, token, id):
        def settled():
            run = self.get(f"runs/{id}", token)
            return run["status"] != "queued" and run

        return until(settled, f"a verdict on run {id}")


@contextmanager
def serving(folder, *flags, **settings):
    """`flags` go to `chase serve`, and `settings` into its environment."""
    running = Server(folder, *flags, **settings)
    try:
        yield running.start()
    finally:
        running.stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so each test needs its own runners' names and its own numbers for `fresh_win`."""
    with serving(tmp_path_factory.mktemp("server"), "--workers", "1") as running:
        yield running


@cache
def proof_of(level):
    return read_replay(known_category(level).levels[0].proof)


@cache
def level_today(level):
    """A proof may be of an earlier revision, and one of those is played twice."""
    return RecordedLevel.of(known_category(level).load()[0])


def fresh_win(number, level="break-1"):
    """An unmarked official win in the proof's time. Each number from 1 gives other inputs."""
    *commands, last = proof_of(level).tries[-1].commands
    moved = last._replace(x=last.x + number % 32, y=last.y + number // 32)
    replay = record(level_today(level), [*commands, moved])
    assert replay.outcome == "won"
    return replace(replay, marks=frozenset())
