"""Comparing by goals' progress, on made-up times whose gaps are known."""

from dataclasses import replace

import pytest

from chase.replay.replay import Details, GoalTime
from chase.speedrun.comparison import Comparison, step_rows
from chase.speedrun.pace import Pace, Step, steps_in
from chase.speedrun.splits import START
from tests.replay.claims import blank_level, run_of, tried

A, B, C = blank_level("a"), blank_level("b", width=640), blank_level("c", [3], width=800)


def catching(level, *ticks, outcome="won", goal="catches", **options):
    progress = tuple(GoalTime(goal, n, tick) for n, tick in enumerate(ticks, 1))
    return replace(tried(level, ticks[-1], outcome, **options), details=Details(progress))


RUN = run_of(
    "ab/", [A, B], catching(A, 30, outcome="lost"), catching(A, 10, 50, 70), catching(B, 40, 100)
)


def ticks_of(pace):
    return [[step.ticks for step in steps] for steps in pace.steps]


def test_a_pace_counts_failed_tries_and_takes_each_levels_steps_from_its_last():
    pace = Pace.of(RUN)
    assert (pace.times, ticks_of(pace)) == ({"0": 100, "1": 200}, [[40, 80, 100], [140, 200]])


def test_any_replay_is_a_pace_for_the_levels_that_it_shares():
    assert (Pace.of(RUN, [B]).times, ticks_of(Pace.of(RUN, [B]))) == ({"0": 100}, [[40, 100]])
    assert Pace.of(RUN, [B, A]).times == {"0": 100, "1": 200}
    assert Pace.of(RUN, [A, C, B]).times == {"0": 100}


def test_a_line_is_stretched_to_a_medals_time():
    lines = [catching(C, 20, 100, passages=[(3, 50)]), None, catching(A, 10, 20)]
    pace = Pace.stretched(lines, [200, 30, 10])
    assert pace.times == {"0.3": 100, "0": 200, "1": 230, "2": 240}
    assert ticks_of(pace) == [[40, 200], [], [235, 240]]


def test_steps_count_all_goals_together():
    progress = GoalTime("pots", 2, 5), GoalTime("catches", 1, 9), GoalTime("exit", 1, 12)
    assert steps_in(replace(tried(A, 12), details=Details(progress))) == [
        ("Pot 2", 2, 5), ("Catch 1", 3, 9), ("Exit", 4, 12),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("times", "latest", "ticks", "gap"),
    [
        ({}, None, 40, None),
        ({}, None, 45, 5),  # the first catch is overdue
        ({}, (1, 25), 60, -15),
        ({}, (1, 25), 70, -10),  # the second can no longer be that far ahead
        ({}, (2, 95), 100, 15),
        ({"0": 90}, None, 120, -10),
        ({"0": 90}, (1, 150), 151, 10),
    ],
)
def test_the_live_gap_goes_by_the_nth_step(times, latest, ticks, gap):
    comparison = Comparison([A, B], {}, {}, Pace.of(RUN))
    assert comparison.live_gap(times, ticks, latest and Step("", *latest)) == gap


def test_a_level_with_checkpoints_goes_by_them_alone():
    pace = Pace.stretched([catching(C, 20, 100, passages=[(3, 50)])], [100])
    assert Comparison([C], {}, {}, pace).live_gap({}, 30, Step("", 1, 5)) is None


def test_the_best_segments_make_a_pace_by_their_quickest_way():
    golds = {(START, "0.3"): 50, ("0.3", "0"): 60, ("0", "1"): 20}
    assert Comparison([C, A], {}, golds).best_times == {"0.3": 50, "0": 110, "1": 130}
    assert Comparison([C, A], {}, golds | {(START, "0"): 99}).best_times == {"0": 99, "1": 119}
    assert Comparison([C, B, A], {}, golds).best_times == {}


def rows_of(mine, theirs):
    pace = Pace.stretched([theirs], [theirs.ticks])
    [end] = Comparison([A], {}, {}, pace).rows({"0": mine.ticks})
    return step_rows(steps_in(mine), pace.steps[0], end)


def test_the_summary_tells_which_catch_cost_the_time():
    rows = rows_of(catching(A, 8, 78, 95), catching(A, 10, 50, 70))
    assert [(row.split.title, row.gap, row.change) for row in rows] == [
        ("Catch 1", -2, -2), ("Catch 2", 28, 30), ("Catch 3", 25, -3),
    ]  # fmt: skip


def test_hundreds_of_steps_are_summed_up_in_equal_parts():
    rows = rows_of(catching(A, *range(2, 642, 2)), catching(A, *range(1, 321)))
    assert [(row.split.title, row.change) for row in rows] == [
        (f"Catch {n}", 20) for n in range(20, 321, 20)
    ]
