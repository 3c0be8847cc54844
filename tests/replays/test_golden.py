"""Released behaviour is frozen: if one of these fails, players' replays have broken too."""

from typing import get_args

import pytest

from chase.runs.playback import Playback
from chase.runs.storage import read_replay
from chase.runs.verify import verify_file
from chase.sim.events import EventKind
from tests.replays.scenes import GOLDEN, GOLDEN_SECONDS, SCENES


@pytest.mark.parametrize("name", GOLDEN_SECONDS)
def test_a_golden_replay_still_verifies(name):
    verdict = verify_file(GOLDEN / f"{name}.chase")
    assert verdict.valid, verdict.reason


def test_the_golden_replays_hold_every_kind_of_event():
    seen = set()
    for name in SCENES:
        playback = Playback(read_replay(GOLDEN / f"{name}.chase"))
        while not playback.finished:
            seen |= {event.kind for event in playback.step()}
    assert seen == set(get_args(EventKind))
