"""A replay from a stranger gets a verdict or a named limit, and its trouble stays its own."""

import contextlib
import json
import os
import random
import signal
import subprocess
import sys
import time
from itertools import repeat
from pathlib import Path

import msgspec
import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from chase.errors import ChaseError, LimitError
from chase.level import limits
from chase.level.geometry import to_shapely
from chase.level.scatter import place_bodies
from chase.level.shapes import Shape
from chase.level.vocabulary import LevelInfo
from chase.replay import verify as verifier
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import decode, encode, write_replay
from chase.sim.physics.callbacks import Callbacks
from chase.sim.zones import Region
from chase.workers import each_apart
from tests import arena as a
from tests.replay.claims import run_of, tried
from tests.replay.courses import EAST, FIRST
from tests.replay.scenes import GOLDEN
from tests.replay.test_storage import wrap


def zigzag(corners, reach):
    return a.polygon(*((reach * (-1) ** n, n / 8) for n in range(corners)))


def comb(teeth):
    tips = [point for n in range(teeth) for point in ((n, 9000 + n), (n + 0.5, n))]
    return a.polygon(*tips, (teeth, 20_000), (0, 20_000))


PAST_A_LIMIT = {
    "overlaps": lambda: [a.ball((640, 360))] * 800,
    "overlaps of": lambda: (
        [a.fish(area=(0, 0, 900, 700), count=5000, radius=1)]
        + [a.checkpoint((0, 0, 900, 700))] * 70
    ),
    "corners": lambda: [a.wall(zigzag(400_001, 1))],
    "px of outlines": lambda: [a.wall(zigzag(30, 900_000))],
    "slices": lambda: [a.hazard(comb(2000))],
    "clutter": lambda: [a.wall((100, 100, 8, 8))] * 12_000,
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_rules_that_are_small_to_write_and_huge_to_build_are_past_a_named_limit(limit):
    rules = a.rules_of(*PAST_A_LIMIT[limit]())
    assert limit in limits.excess(rules).limit
    level = RecordedLevel("x", rules, LevelInfo())
    with pytest.raises(ChaseError, match=limit):
        encode(run_of("x", [level], tried(level, 1)))


def test_a_big_level_drawn_in_earnest_is_within_the_limits():
    rocks = [a.wall(a.disc(200 * x, 200 * y, 60)) for x in range(50) for y in range(50)]
    rules = a.rules_of(
        a.fish(area=(0, 0, 10_000, 10_000), count=20_000),
        *[a.current((0, 0, 10_000, 10_000))] * 5,
        a.hazard(comb(300)),
        *rocks,
        size=(10_000, 10_000),
    )
    assert limits.excess(rules) is None


def test_many_tries_that_take_no_game_time_are_refused():
    level = RecordedLevel("x", a.rules_of(a.fish(area=(0, 0, 1280, 720), count=1000)), LevelInfo())
    assert decode(encode(run_of("x", [level], *[tried(level, 20, "open")] * 500))).ticks == 10_000
    with pytest.raises(ChaseError, match="built for tries"):
        encode(run_of("x", [level], *[tried(level, 0, "open")] * 500))


def test_the_search_for_room_is_bounded(monkeypatch):
    monkeypatch.setattr("chase.level.scatter.MAX_SEARCH", 50_000)
    tight = [a.ball(area=(90 * n, 0, 82, 82), count=4) for n in range(12)]
    with pytest.raises(LimitError, match="finding room"):
        place_bodies(a.rules_of(*tight), 1)


def test_an_edge_far_longer_than_the_map_still_stops_a_ball():
    world = a.arena(a.ball((300, 305), vy=1200, radius=1), a.wall((-9e5, 400, 18e5, 1)))
    a.run(world, seconds=0.2)
    assert a.velocity(world, 1)[1] == -1200


def test_a_shape_whose_rings_overlap_answers_alike_every_time():
    ring = ((0, 0), (100, 0), (100, 101), (0, 100))
    to_shapely.cache_clear()
    zone = Region(Shape((ring, ring)))
    assert [zone.holds(50, 50) for _ in range(3)] == [True] * 3


def test_a_path_too_short_to_measure_holds_its_mover_still():
    world = a.arena(a.mover((200, 90, 20, 20), path=2), a.route((0, 0), (1e-200, 0)))
    a.run(world, ticks=5)
    assert tuple(a.place(world, 1)) == (210, 100)


@pytest.mark.parametrize("error", [KeyboardInterrupt, MemoryError])
def test_trouble_inside_a_collision_callback_is_raised_and_not_played_past(monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(Callbacks, "_note", fail)
    with pytest.raises(error):
        record(FIRST, repeat(EAST))


def test_running_out_of_memory_leaves_a_replay_unread_and_not_false(monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(verifier.Recorder, "step", fail)
    verdict = verifier.verify_file(GOLDEN / "returned.chase")
    assert (verdict.outcome, "memory" in verdict.reason) == (None, True)


def test_a_job_that_crashes_or_runs_long_costs_no_other_its_result():
    jobs = ["1", "__import__('os').abort()", "2", "sum(x for x in iter(int, 1))", "3"]
    results = each_apart(eval, jobs, lambda _, death: death, cpu_seconds=0.3)
    assert list(results) == [1, "crashed", 2, "out of time", 3]


@pytest.fixture
def slow(tmp_path):
    """False, but only a long simulation can tell."""
    rules = a.rules_of(a.fish(area=(0, 0, 1280, 720), count=12_000, radius=3, speed=1200))
    level = RecordedLevel("x", rules, LevelInfo())
    write_replay(tmp_path / "slow.chase", run_of("x", [level], tried(level, 120)))
    return tmp_path / "slow.chase"


def verifying(*arguments):
    command = [sys.executable, "-m", "chase", "verify", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True)


def test_a_file_that_needs_more_cpu_than_allowed_is_unread(slow):
    process = verifying(slow, GOLDEN / "lost-time.chase", "--json", "--cpu-seconds", 0.5)
    late, quick = json.loads(process.communicate()[0])
    assert (process.returncode, late["outcome"], quick["valid"]) == (2, None, True)
    assert "0.5 CPU seconds" in late["reason"]


def children(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


def running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


@pytest.mark.parametrize("interrupt", [False, True])
def test_ending_verify_ends_its_workers_and_gives_no_verdict(slow, interrupt):
    process = verifying(*[slow] * 40)
    while len(workers := children(process.pid)) < 2:
        time.sleep(0.05)
    time.sleep(1)
    if interrupt:
        os.killpg(process.pid, signal.SIGINT)
    else:
        process.kill()
    assert process.communicate(timeout=30)[0] == ""
    assert process.returncode not in (0, 1)
    while any(map(running, workers)):  # they held the pipe open until they began to exit
        time.sleep(0.05)


def slots(value):
    """Every place in a JSON value, as its container and key."""
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(part, dict | list):
            yield from slots(part)


ODD = [0, 1, -1, 2, 0.5, 1e-200, 1e6, -1e6, 16_384, 2**40, 2**63, "", "ball", "wall", None, [], {}]
SEEDS = [path for path in sorted(GOLDEN.glob("*.chase")) if path.stem not in ("throng", "deep")]


def survives_edits(path, edits):
    payload = zstandard.decompress(path.read_bytes()[12:])
    end = 4 + int.from_bytes(payload[:4], "little")
    header = json.loads(payload[4:end])
    header["levels"][0]["rules"]["revision"] = 2
    for pick, value in edits:
        places = list(slots(header["levels"] if pick % 8 else header))
        holder, key = places[pick // 8 % len(places)]
        holder[key] = json.loads(json.dumps(value))
        if not isinstance(header["levels"], list) or not header["levels"]:
            break
    text = msgspec.json.encode(header)
    try:
        replay = decode(wrap(len(text).to_bytes(4, "little") + text + payload[end:], version=2))
    except ChaseError as error:
        assert "\n" not in str(error)
        return
    assert decode(encode(replay)) == replay
    with contextlib.suppress(LimitError):
        verifier.first_difference(replay)


edits = st.lists(st.tuples(st.integers(0, 10**6), st.sampled_from(ODD)), min_size=1, max_size=3)


@given(st.sampled_from(SEEDS), edits)
def test_an_edited_header_is_refused_or_played(path, edits):
    survives_edits(path, edits)


@pytest.mark.full
def test_ten_minutes_of_edited_replays_are_each_refused_or_played():
    chance, until = random.Random(1), time.monotonic() + 600
    while time.monotonic() < until:
        edits = [(chance.randrange(10**6), chance.choice(ODD)) for _ in range(chance.randint(1, 3))]
        survives_edits(chance.choice(SEEDS), edits)
