"""The server's code in this process, on small stand-ins for the shipped levels.

It uses SQLite, or the database that CHASE_TEST_DATABASE_URL names. Each test is rolled back.
"""

import logging
import os
import time

import pytest

from chase.packs import catalogue, official
from chase.server.start import load_django, open_database
from tests.packs.shipping import write_manifest
from tests.server.running import server  # noqa: F401
from tests.server.wins import PROOF_WAIT, win
from tests.ui.maps import block, dash, write_hunt


def _load_django():
    """Without the time zone and the logging that it sets for the whole process."""
    before, handlers = dict(os.environ), logging.root.handlers[:]
    for name in [name for name in before if name.startswith("CHASE_") and name != "CHASE_HOME"]:
        del os.environ[name]
    os.environ["CHASE_DATABASE_URL"] = before.get("CHASE_TEST_DATABASE_URL", "")
    load_django()
    os.environ.clear()
    os.environ.update(before)
    logging.root.handlers[:] = handlers
    if hasattr(time, "tzset"):
        time.tzset()


_load_django()


@pytest.fixture(scope="session")
def stand_ins(tmp_path_factory):
    from django.conf import settings
    from django.db import connection

    from chase.replay.storage import write_replay
    from chase.server.publishing import publish

    root = tmp_path_factory.mktemp("stand-ins").resolve()
    levels = root / "levels"
    dash(levels / "one.tmx", block("checkpoint", 720, 0, 20, 720), title="One")
    dash(levels / "two.tmx", seed=2, title="Two")
    write_manifest(levels, "campaign", [{"id": "pair", "levels": ["one.tmx", "two.tmx"]}])
    dash(levels / "playground" / "swarm.tmx", seed=3)
    write_manifest(levels / "playground", "playground")
    write_hunt(levels / "hunt")
    settings.FOLDER, settings.DATABASE_FILE = root, root / "chase.sqlite3"
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    if connection.vendor == "sqlite":
        connection.settings_dict["NAME"] = settings.DATABASE_FILE
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHASE_HOME", str(root / "home"))
        patch.setattr(catalogue, "LEVELS", levels)
        listed = official.listing_of_maps()
        patch.setattr(official, "listing", lambda: listed)
        write_replay(levels / "one.chase", win(wait=PROOF_WAIT, marks={"script"}))
        open_database()
        publish()
    return levels, listed


@pytest.fixture
def site(stand_ins, monkeypatch):
    """Here a run is judged in this process. `test_workers` has the real sandbox."""
    from django.db import transaction

    from chase.server import publishing, verification
    from chase.server.judge import judge

    monkeypatch.setattr(catalogue, "LEVELS", stand_ins[0])
    monkeypatch.setattr(official, "listing", lambda: stand_ins[1])
    monkeypatch.setattr(publishing, "_published", [])
    monkeypatch.setattr(verification, "judge_apart", lambda job, *_: judge(job))
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def _visitor(name=None, **fields):
    @pytest.fixture
    def make(site):
        from tests.server.visitors import Visitor

        return Visitor(name, **fields)

    return make


stranger, ann, bob = _visitor(), _visitor("Ann"), _visitor("Bob")
moderator = _visitor("Mo", is_staff=True)


@pytest.fixture
def limit(monkeypatch):
    """Lowers some of the server's limits."""
    from dataclasses import replace

    from django.conf import settings

    return lambda **new: monkeypatch.setattr(settings, "LIMITS", replace(settings.LIMITS, **new))
