from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.level.medals import medal, medal_times, medal_to_chase, run_medal_times
from chase.level.vocabulary import LevelInfo
from chase.replay.clock import format_gap, format_time
from chase.speedrun.comparison import Comparison
from chase.speedrun.splits import START, SplitTally, layout
from tests.replay.claims import blank_level, tried

A, B = blank_level("a", [3, 4]), blank_level("b")
BEST = {"0.3": 100, "0.4": 200, "0": 300, "1": 500}
GOLDS = {(START, "0.3"): 90, ("0.3", "0.4"): 100, ("0.4", "0"): 80, ("0", "1"): 200}
RECORDS = Comparison([A, B], BEST, GOLDS)


def test_a_checkpoint_splits_at_its_first_passage_and_failed_tries_count():
    tries = tried(A, 50, "lost", [(3, 20)]), tried(A, 90, "won", [(3, 9), (4, 30)]), tried(B, 10)
    assert SplitTally(tries).times == {"0.3": 20, "0.4": 80, "0": 140, "1": 150}


def test_checkpoints_follow_the_route_of_the_best():
    level = blank_level("c", [3, 4, 5])
    assert [split.id for split in layout([level])] == ["0.3", "0.4", "0.5", "0"]
    assert [split.id for split in layout([level], ["0.5", "0.3"])] == ["0.5", "0.4", "0.3", "0"]


def test_rows_tell_where_time_was_won_and_lost():
    rows = RECORDS.rows({"0.3": 85, "0.4": 215})
    assert [row.state for row in rows] == ["taken", "taken", "current", "ahead"]
    assert [(row.segment, row.gap, row.change, row.over_best, row.gold) for row in rows[:2]] == [
        (85, -15, -15, -5, True),
        (130, 15, 30, 30, False),
    ]
    assert (RECORDS.personal_best, RECORDS.sum_of_best) == (500, 470)


def test_a_missed_checkpoint_gives_no_false_best_segment():
    rows = RECORDS.rows({"0.4": 60, "0.3": 70})
    assert [row.state for row in rows] == ["missed", "taken", "current", "ahead"]
    assert (rows[1].gap, rows[1].gold) == (-140, False)


@pytest.mark.parametrize(
    ("times", "ticks", "gap", "possible"),
    [
        ({}, 0, None, 470),
        ({}, 95, None, 475),
        ({}, 130, 30, 510),
        ({"0.3": 80}, 150, -20, 460),
        ({"0.3": 80}, 190, -10, 470),
        ({"0.3": 80, "0.4": 190, "0": 280, "1": 490}, 490, -10, 490),
    ],
)
def test_the_gap_and_the_best_possible_time_run_live(times, ticks, gap, possible):
    assert RECORDS.live_gap(times, ticks) == gap
    assert RECORDS.best_possible(times, ticks) == possible


def test_a_first_attempt_has_nothing_to_compare_with():
    none = Comparison([A, B], {}, {})
    assert (none.personal_best, none.sum_of_best, none.best_possible({}, 9)) == (None, None, None)
    assert none.live_gap({"0.3": 5}, 9) is None


PLACES = [START, "0.3", "0.4", "0"]


@given(st.dictionaries(st.sampled_from(list(combinations(PLACES, 2))), st.integers(1, 99)))
def test_the_sum_of_best_is_the_quickest_of_all_routes(segments):
    routes = [(START, *via, "0") for n in range(3) for via in combinations(PLACES[1:3], n)]
    known = [list(pairwise(route)) for route in routes if set(pairwise(route)) <= set(segments)]
    quickest = min((sum(segments[part] for part in route) for route in known), default=None)
    assert Comparison([A], {}, segments).sum_of_best == quickest


def test_times_are_shown_to_the_millisecond():
    shown = [format_time(ticks) for ticks in (1, 870, 7200, 432_001)]
    assert shown == ["0.008", "7.250", "1:00.000", "1:00:00.008"]
    assert (format_gap(-15), format_gap(0)) == ("−0.125", "+0.000")


def test_a_time_shown_as_a_medals_own_earns_it():
    info = LevelInfo(gold=1.008, bronze=3)
    assert [medal(info, ticks) for ticks in (121, 122, 361)] == ["gold", "bronze", None]
    chased = [medal_to_chase(medal_times(info), best) for best in (121, 130, 370, None)]
    assert chased == [None, "gold", "bronze", "bronze"]


def test_a_run_offers_the_medals_that_all_its_levels_do():
    infos = LevelInfo(gold=1, silver=2, bronze=3), LevelInfo(gold=2, bronze=4)
    assert run_medal_times(infos) == {"gold": 360, "bronze": 840}
