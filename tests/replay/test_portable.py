"""Replays must verify on a pymunk that rounds as on Apple's chips, and on any allowed shapely."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from chase.packs.catalogue import campaign
from chase.replay.storage import write_replay
from chase.resources import LEVELS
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


def python(*arguments, first=None):
    """`first` is a folder whose packages take the place of the installed ones."""
    environment = os.environ | ({"PYTHONPATH": str(first)} if first else {})
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True).stdout


def refused(files, first=SECOND_BUILD):
    verdicts = json.loads(python("-m", "chase", "verify", "--json", *files, first=first))
    assert len(verdicts) == len(files)
    return {Path(one["file"]).name: one["reason"] for one in verdicts if not one["valid"]}


def test_the_second_build_does_round_differently():
    ours, theirs = (python("-c", BARE_PYMUNK, first=first) for first in (None, SECOND_BUILD))
    assert ours.startswith("0x")
    assert theirs.startswith("0x")
    assert ours != theirs, "run tests/run, which compiles the second build"


def test_golden_replays_verify_on_the_second_build():
    assert refused(sorted(GOLDEN.glob("*.chase"))) == {}


def test_the_campaigns_proofs_verify_on_the_second_build():
    assert refused([entry.proof for entry in campaign().levels]) == {}


@pytest.mark.full
@pytest.mark.parametrize("name", SCENES)
def test_long_random_play_verifies_on_the_second_build(name, tmp_path):
    for seed in range(2, 8):
        write_replay(tmp_path / f"{seed}.chase", played(name, seed, seconds=60))
    assert refused(sorted(tmp_path.iterdir())) == {}


@pytest.mark.full
def test_the_hunts_proofs_verify_on_the_second_build():
    assert refused(sorted((LEVELS / "hunt").rglob("*.chase"))) == {}


SAME_FINGERPRINTS = """
import shapely
from chase.packs.official import listing, listing_of_maps
print(shapely.__version__, listing() == listing_of_maps())
"""


@pytest.mark.full
@pytest.mark.parametrize("end", [0, 1], ids=["oldest", "newest"])
def test_every_map_and_replay_holds_at_the_ends_of_shapelys_range(end, tmp_path):
    project = tomllib.loads((LEVELS.parent / "pyproject.toml").read_text("utf-8"))["project"]
    (allowed,) = (one for one in project["dependencies"] if one.startswith("shapely"))
    version = re.findall(r"=([\d.]+)", allowed)[end]
    python("-m", "pip", "install", "--no-deps", "--target", tmp_path, f"shapely=={version}")
    assert python("-c", SAME_FINGERPRINTS, first=tmp_path).split() == [version, "True"]
    assert refused(sorted([*GOLDEN.rglob("*.chase"), *LEVELS.rglob("*.chase")]), tmp_path) == {}
