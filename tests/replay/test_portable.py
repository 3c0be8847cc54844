"""Replays must verify on a pymunk that rounds differently, as the one on Apple's chips does."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from chase.packs.catalogue import campaign
from chase.replay.storage import write_replay
from tests.replay.scenes import GOLDEN, SCENES, played

SECOND_BUILD = Path(sys.prefix) / "second-build"  # made by tests/run

BARE_PYMUNK = """
import pymunk
space, body = pymunk.Space(), pymunk.Body(3, 1)
space.add(body)
for step in range(1000):
    body.force = -body.position.x + 0.3, 0
    space.step(1 / 120)
print(body.position.x.hex(), body.velocity.x.hex())
"""


def python(*arguments, second):
    environment = os.environ | ({"PYTHONPATH": str(SECOND_BUILD)} if second else {})
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True).stdout


def refused_by_the_second_build(files):
    verdicts = json.loads(python("-m", "chase", "verify", "--json", *files, second=True))
    assert len(verdicts) == len(files)
    return {Path(one["file"]).name: one["reason"] for one in verdicts if not one["valid"]}


def test_the_second_build_does_round_differently():
    ours, theirs = (python("-c", BARE_PYMUNK, second=second) for second in (False, True))
    assert ours.startswith("0x")
    assert theirs.startswith("0x")
    assert ours != theirs, "run tests/run, which compiles the second build"


def test_golden_replays_verify_on_the_second_build():
    assert refused_by_the_second_build(sorted(GOLDEN.glob("*.chase"))) == {}


def test_the_campaigns_proofs_verify_on_the_second_build():
    assert refused_by_the_second_build([entry.proof for entry in campaign().levels]) == {}


@pytest.mark.full
@pytest.mark.parametrize("name", SCENES)
def test_long_random_play_verifies_on_the_second_build(name, tmp_path):
    for seed in range(2, 8):
        write_replay(tmp_path / f"{seed}.chase", played(name, seed, seconds=60))
    assert refused_by_the_second_build(sorted(tmp_path.iterdir())) == {}
