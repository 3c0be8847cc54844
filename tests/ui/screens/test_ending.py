"""The ending of the shipped Hunt, whose maps take seconds to read."""

from concurrent.futures import Future
from dataclasses import replace

import pytest

from chase.packs.catalogue import find_pack
from chase.replay.clock import format_time
from chase.replay.storage import read_replay


@pytest.fixture
def campaign():
    """The shipped one."""


def test_its_figures_are_right_before_any_map_is_read(drive, monkeypatch):
    monkeypatch.setattr("chase.ui.window.library.in_background", lambda _: Future())
    hunt = find_pack("hunt")
    paths = hunt.levels[-1].proof, hunt.levels[-2].path.with_suffix(".gems.chase")
    runs = [replace(read_replay(path), marks=frozenset()) for path in paths]
    for run in runs:
        drive.game.records.save(run)
    drive.go.ending(hunt)
    drive.frames()
    assert "47 gold medals are still out there" in drive.text
    assert f"3 | Gems | {format_time(sum(run.ticks for run in runs))}" in drive.text
