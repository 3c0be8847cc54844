from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.profile import records as records_module
from chase.profile.history import History
from chase.profile.records import Records
from chase.profile.replay_library import Query, ReplayList, latest_key, played_categories
from tests.replay.claims import ONE, attempt, blank_level

TWO = blank_level('tw"ö', width=999)


@pytest.fixture
def records():
    plays = [
        (50, "won", ONE, ()), (20, "lost", ONE, ()), (70, "won", TWO, ("paused",)),
        (40, "won", ONE, ("assist",)), (10, "open", TWO, ()),
    ]  # fmt: skip
    with Records() as records:
        for number, (ticks, outcome, level, marks) in enumerate(plays):
            records.save(attempt(ticks, outcome, level, marks=marks, started=1.7e9 + number))
        yield records


def listed(records, **query):
    return [one.ticks for one in ReplayList(records, Query(**query), [TWO.id, ONE.id]).rows(0, 99)]


@pytest.mark.parametrize(
    ("query", "ticks"),
    [
        ({}, [40, 70, 20, 50]),
        ({"reverse": True}, [50, 20, 70, 40]),
        ({"order": "Time"}, [40, 50, 70, 20]),
        ({"order": "Level"}, [70, 40, 50, 20]),
        ({"order": "Marks"}, [40, 70, 20, 50]),
        ({"filter": "Wins", "category": "one"}, [40, 50]),
        ({"filter": "Losses"}, [20]),
        ({"category": "' OR 1 --"}, []),
    ],
)
def test_replays_are_filtered_and_ordered(records, query, ticks):
    assert listed(records, **query) == ticks


def test_a_kept_loss_outlives_pruning_and_the_database(records, monkeypatch):
    losses = ReplayList(records, Query(filter="Losses"))
    losses.rows(0, 1)
    losses.keep(0, True)
    monkeypatch.setattr(records_module, "LOSSES_KEPT", 1)
    for ticks in (21, 22):
        records.save(attempt(ticks, "lost"))
    assert listed(records, filter="Losses") == [22, 20]
    records.close()
    records.path.unlink()
    with Records() as rebuilt:
        assert listed(rebuilt, filter="Kept") == [20]


def test_a_deleted_file_leaves_the_list_and_comes_back_with_its_file(records):
    path = records.best(ONE.key).path
    data = path.read_bytes()
    path.unlink()
    assert listed(records) == [40, 70, 20]
    assert played_categories(records) == {ONE.id: 3, TWO.id: 2}
    path.write_bytes(data)
    with Records() as reopened:
        assert listed(reopened) == [40, 70, 20, 50]
        assert reopened.attempts(ONE.key) == 3


def test_the_latest_version_of_a_category_is_found(records):
    retuned = blank_level("one", width=555)
    records.save(attempt(5, "open", retuned))
    assert (latest_key(records, "one"), latest_key(records, "none")) == (retuned.key, None)


def test_days_end_at_local_midnight():
    midnight = datetime(2026, 3, 5).timestamp()
    plays = [
        (-1, 90, "won", ()),
        (0, 80, "won", ()),
        (1, 10, "won", ("assist",)),
        (2, 5, "open", ()),
    ]
    with Records() as records:
        for seconds, ticks, outcome, marks in plays:
            records.save(attempt(ticks, outcome, marks=marks, started=midnight + seconds, real=2))
        records.save(attempt(7, "lost", started=0, real=0))
        history = History(records, ONE.key)
    days = {day: tuple(vars(tally).values()) for day, tally in history.days.items()}
    assert days == {date(2026, 3, 4): (1, 1, 0, 2, 90), date(2026, 3, 5): (3, 2, 1, 6, 80)}
    assert tuple(vars(history.total).values()) == (5, 3, 1, 8, 80)


@given(times=st.lists(st.integers(1, 99), min_size=1, max_size=12), most=st.integers(1, 6))
def test_a_thinned_chart_keeps_the_order_and_the_best(tmp_path_factory, times, most):
    with Records(tmp_path_factory.mktemp("records")) as records:
        for number, ticks in enumerate(times):
            records.save(attempt(ticks, started=1e9 + number))
        history = History(records, ONE.key)
        points, latest = history.finishes(most), history.finishes(6, latest=2)
    assert (len(points), sum(one.among for one in points)) == (min(most, len(times)), len(times))
    assert all(one.attempt.ticks == times[one.number - 1] for one in points)
    assert min(one.attempt.ticks for one in points) == min(times)
    assert [one.attempt.ticks for one in latest] == times[-2:]
