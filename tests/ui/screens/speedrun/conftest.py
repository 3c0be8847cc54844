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
