from dataclasses import replace
from functools import cache
from itertools import repeat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from chase.level.vocabulary import LevelInfo
from chase.packs import official
from chase.packs.category import find_category
from chase.replay.recorder import record
from chase.replay.replay import (
    COMMAND,
    BallTime,
    CheckpointTime,
    Commands,
    GemTime,
    GoalTime,
    RecordedLevel,
    chained,
    join,
)
from chase.replay.storage import VERSION, decode, encode, read_replay
from chase.replay.verify import verify
from chase.sim.command import Command
from tests import arena as a
from tests.replay.courses import EAST, SECOND, eventful_run, restless_hand, write_map

PLANE = a.rules_of(
    a.player((100, 300)), a.quarry(area=(300, 100, 800, 500), count=3, respawn=True),
    a.checkpoint((200, 0, 20, 720)), a.missile((1200, 600)), a.wall((600, 200, 40, 300)),
)  # fmt: skip
SHOAL = a.rules_of(a.fish(area=(100, 100, 300, 300), count=20), a.hazard((500, 0, 40, 400)))
TABLE = a.rules_of(a.ball(area=(100, 100, 900, 400), count=5, speed=200), shots=-1, time_limit=2)
LEVELS = [PLANE, SHOAL, TABLE]

commands = st.builds(
    Command.of,
    st.tuples(st.floats(-100, 1400), st.floats(-100, 800)),
    st.tuples(st.floats(-1, 1), st.floats(-1, 1)),
    st.integers(0, 7),
)
plays = st.builds(
    lambda rules, holds, seed: record(rules, [c for c, n in holds for _ in range(n)], seed),
    st.sampled_from(LEVELS),
    st.lists(st.tuples(commands, st.integers(2, 70)), min_size=1, max_size=6),
    st.integers(0, 99),
)
eventful = cache(eventful_run)


def forged(replay, tries=None, **changes):
    """Edited by someone who then mends the chain, and sent through a file."""
    replay = replace(replay, **changes)
    tries = chained(replay.category, replay.levels, tries or replay.tries)
    return decode(encode(replace(replay, tries=tries)))


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


def edit_time(played, pick):
    ticks = pick % played.ticks
    return replace(
        played,
        commands=Commands(played.commands.packed[: ticks * COMMAND.size]),
        track=played.track[: 8 * (1 + -(-ticks // 4))],
        digests=played.digests[: 8 * (ticks // 120)] + played.digests[-8:],
    )


def edit_input(played, pick):
    place = COMMAND.size * (pick % played.ticks) + (0, 4, 16)[pick % 3]
    return replace(played, commands=Commands(flipped(played.commands.packed, place)))


def edit_level(played, pick):
    things = list(played.level.rules.things)
    things[0] = structs.replace(things[0], mass=2.0 + pick)
    rules = structs.replace(played.level.rules, things=tuple(things))
    return replace(played, level=replace(played.level, rules=rules))


def with_more(played, **added):
    more = {name: (*getattr(played.details, name), one) for name, one in added.items()}
    return replace(played, details=structs.replace(played.details, **more))


EDITS = {
    "progress": lambda t, pick: with_more(t, progress=GoalTime("catches", 99, pick)),
    "gem": lambda t, pick: with_more(t, gems=GemTime(1, pick)),
    "ball": lambda t, pick: with_more(t, balls=BallTime(pick, 40)),
    "time": edit_time,
    "input": edit_input,
    "level": edit_level,
    "track": lambda t, pick: replace(t, track=flipped(t.track, pick % len(t.track))),
    "digest": lambda t, pick: replace(t, digests=flipped(t.digests, pick % len(t.digests))),
    "seed": lambda t, pick: replace(t, seed=t.seed + 1 + pick),
    "split": lambda t, pick: replace(t, passages=(*t.passages, CheckpointTime(3, pick))),
    "result": lambda t, pick: replace(t, outcome="won"),
}


def holds_only_unedited(replay, pick):
    assert verify(forged(replay)).valid
    for name, edit in EDITS.items():
        played = edit(replay.tries[0], pick)
        assert not verify(forged(replay, [played], levels=(played.level,))).valid, name


@settings(max_examples=12)
@given(plays, st.integers(0, 10_000))
def test_any_play_verifies_and_no_edit_of_it_does(replay, pick):
    holds_only_unedited(replay, pick)


@pytest.mark.full
@settings(max_examples=200)
@given(plays, st.integers(0, 10_000))
def test_many_more_plays_and_edits(replay, pick):
    holds_only_unedited(replay, pick)


def test_it_names_where_it_first_differs():
    replay = record(PLANE, restless_hand(400))
    [played] = replay.tries
    reasons = [
        verify(forged(replay, [edited])).reason
        for edited in (edit_input(played, 250), EDITS["track"](played, 8 * 50))
    ]
    assert reasons[0].startswith("try 1 (level), between tick 240 (2.000) and tick 360 (3.000)")
    assert reasons[1] == "try 1 (level), tick 200 (1.667): the ghost track differs"


def test_a_whole_run_verifies_with_its_failed_tries_on_the_clock():
    run = eventful()
    verdict = verify(decode(encode(run)))
    assert [played.outcome for played in run.tries] == ["lost", "open", "won", "won"]
    assert (verdict.valid, verdict.outcome, verdict.reason) == (True, "won", "exit")
    assert verdict.ticks == sum(len(played.commands) for played in run.tries)
    assert not verdict.official


@pytest.mark.parametrize("order", [(1, 2, 3), (0, 2, 3), (1, 0, 2, 3), (0, 0, 1, 2, 3)])
def test_dropping_or_moving_a_failed_try_breaks_the_chain(order):
    run = eventful()
    verdict = verify(decode(encode(replace(run, tries=tuple(run.tries[n] for n in order)))))
    assert not verdict.valid
    assert "was not recorded with" in verdict.reason


@pytest.mark.parametrize(
    ("order", "reason"),
    [((3, 2), "out of order"), ((2, 2), "out of order"), ((2, 3, 3), "after the last level")],
)
def test_levels_must_be_won_in_order_even_with_the_chain_mended(order, reason):
    verdict = verify(forged(eventful(), [eventful().tries[n] for n in order]))
    assert not verdict.valid
    assert reason in verdict.reason


def test_a_relabelled_replay_is_false():
    assert not verify(replace(eventful(), category="campaign")).valid


def test_inputs_may_not_go_on_after_the_end():
    replay = record(SECOND, repeat(EAST))
    padded = Commands(replay.tries[0].commands.packed + COMMAND.pack(*EAST))
    verdict = verify(replace(replay, tries=(replace(replay.tries[0], commands=padded),)))
    assert "inputs go on" in verdict.reason


def test_rules_that_cannot_be_played_are_false_and_no_crash():
    replay = record(PLANE, [EAST])
    crowded = replace(replay.levels[0], rules=a.rules_of(a.fish(area=(0, 0, 20, 20), count=99)))
    verdict = verify(forged(replay, [replace(replay.tries[0], level=crowded)], levels=(crowded,)))
    assert not verdict.valid
    assert "cannot be played" in verdict.reason


def test_only_the_campaigns_own_levels_titles_and_seeds_in_order_are_official(shipped):
    def win(level, seed=None):
        return record(level, repeat(EAST), seed)

    def standing(replay):
        verdict = verify(replay)
        assert verdict.valid
        assert verdict.official == (verdict.unofficial is None)
        return verdict.unofficial

    one, two, three = map(RecordedLevel.of, find_category("campaign").load())
    assert standing(win(one)) is None
    assert standing(join("homing", [win(one), win(two)])) is None
    assert standing(join("campaign", [win(one), win(two), win(three)])) is None
    assert standing(win(replace(one, info=structs.replace(one.info, gold=9.0)))) is None

    assert "has 2 levels" in standing(join("campaign", [win(one), win(two)]))
    assert "does not play as homing-1" in standing(join("homing", [win(two), win(one)]))
    assert "does not play as deep-1" in standing(win(replace(three, rules=one.rules)))
    assert "another name" in standing(win(replace(one, info=LevelInfo(title="The finale"))))
    assert "own seed" in standing(win(one, seed=2))
    assert "category" in standing(join("any%", [win(one)]))


def test_editing_a_shipped_map_changes_nothing_that_is_official(shipped):
    true = record(RecordedLevel.of(*find_category("homing-1").load()), repeat(EAST))
    write_map(shipped / "homing" / "homing-1.tmx", finish=120, title="Level 0")
    short = record(RecordedLevel.of(*find_category("homing-1").load()), repeat(EAST))
    assert (verify(true).official, verify(short).official) == (True, False)


def test_a_second_pack_is_official_by_its_own_ids_and_a_playground_is_not(shipped):
    wins = [record(RecordedLevel.of(one), repeat(EAST)) for one in find_category("heist").load()]
    assert [one.category for one in wins] == ["heist/lobby", "heist/Lasers"]
    runs = [*wins, join("heist", wins), join("heist/vault", wins), join("vault", wins)]
    runs.append(record(RecordedLevel.of(*find_category("swarm").load()), repeat(EAST)))
    assert [verify(run).official for run in runs] == [True] * 4 + [False] * 2


@pytest.mark.parametrize(("speed", "holds"), [(1200, False), (100, True)])
def test_an_old_replay_is_official_only_if_it_holds_under_the_newest_revision(
    monkeypatch, speed, holds
):
    ball = a.ball((305, 300), vx=speed)
    rules = a.rules_of(ball, a.pocket((398, 0, 4, 720)), pots=1, revision=1)
    replay = decode(encode(record(rules, [EAST] * 200)))
    listed = official.Listing({"level": ("level", replay.key)}, {})
    monkeypatch.setattr(official, "listing", lambda: listed)
    verdict = verify(replay)
    assert (verdict.valid, verdict.official) == (True, holds)
    assert holds or "revision 2" in verdict.unofficial


@pytest.mark.parametrize("rules", [PLANE, a.rules_of(a.glass((0, 0, 1280, 720)))])
def test_a_minute_of_restless_play_is_under_50_kb(rules):
    replay = record(rules, restless_hand(7200))
    assert replay.ticks == 7200
    assert len(encode(replay)) < 50_000


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_of_each_format_reads_and_verifies(version):
    replay = read_replay(Path(__file__).parent / "samples" / f"format-{version}.chase")
    assert [level.title for level in replay.levels] == ["First", "Second"]
    assert (replay.category, replay.marks, replay.real) == ("course/", {"script"}, 7.5)
    assert verify(replay).reason == "exit"
