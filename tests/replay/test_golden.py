"""Released behaviour is frozen: if one of these fails, players' replays have broken too."""

from typing import get_args

import pytest

from chase.replay.playback import Playback
from chase.replay.storage import read_replay
from chase.replay.verify import outdated, verify_file
from chase.sim.events import EventKind, Loss
from tests.replay.scenes import GOLDEN, GOLDEN_SECONDS, SCENES

FILES = sorted(GOLDEN.glob("*.chase"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_golden_replay_still_verifies(path):
    verdict = verify_file(path)
    assert verdict.valid, verdict.reason


CORRECTED = [
    "ball-through-mover", "checkpoint-beyond-wall", "checkpoint-in-door", "checkpoint-in-hazard",
    "mover-escapes", "mover-swallows-player", "pocket-skip", "wrap-into-wall",
    "throng",  # some of its fish are squeezed into the mover
]  # fmt: skip


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_correction_changes_only_the_plays_that_met_its_fault(path):
    replay = read_replay(path)
    assert (outdated(replay) is not None) == (path.stem in CORRECTED)


def test_every_scene_has_its_golden_replay():
    assert {path.stem for path in FILES} >= set(GOLDEN_SECONDS)


def test_the_golden_replays_end_in_every_kind_of_loss():
    endings = {read_replay(path).tries[-1].reason for path in FILES}
    assert endings >= {*get_args(Loss), "survive"}


def test_the_golden_replays_hold_every_kind_of_event():
    seen = set()
    for name in SCENES:
        playback = Playback(read_replay(GOLDEN / f"{name}.chase"))
        while not playback.finished:
            seen |= {event.kind for event in playback.step()}
    assert seen == set(get_args(EventKind))
