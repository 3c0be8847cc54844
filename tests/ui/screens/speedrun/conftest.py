from functools import partial

import pytest

from tests.ui import maps
from tests.ui.screens.speedrun.runner import Runner


@pytest.fixture
def runner(drive, monkeypatch):
    from chase.ui.play import run_session as session

    runner = Runner(drive)
    monkeypatch.setattr(session, "Attempts", partial(session.Attempts, clock=lambda: runner.now))
    return runner


@pytest.fixture
def folder(tmp_path):
    """Three `maps.dash` levels."""
    for number, theme in enumerate(("homing", "deep", "break"), 1):
        maps.dash(
            tmp_path / "trio" / f"{number}.tmx",
            seed=100 + number,
            theme=theme,
            title=f"Leg {number}",
        )
    return tmp_path / "trio"


@pytest.fixture
def command(drive, monkeypatch):
    """Runs a command in the test's window."""
    from chase.cli.commands import app

    monkeypatch.setattr("chase.ui.start.run", lambda first: first(drive.go))
    return lambda *words: app([str(word) for word in words], standalone_mode=False)
