"""The weekly category's levels."""

import subprocess
from collections import Counter
from datetime import date, timedelta

import pytest

from chase.packs.weekly import week_named, week_of, weekly_levels


def test_a_week_picks_the_same_levels_in_every_release():
    assert weekly_levels("weekly/2027-W03") == [
        "hunt/reef-5",
        "hunt/trench-1",
        "hunt/salvage-4",
        "hunt/clockwork-1",
        "hunt/maw-6",
    ]


@pytest.mark.parametrize("day", ["2026-12-27", "2026-12-28", "2027-01-03", "2027-01-04"])
def test_weeks_turn_as_the_systems_calendar_says(day):
    told = subprocess.check_output(["date", "-ud", day, "+weekly/%G-W%V"], text=True)
    assert week_of(date.fromisoformat(day)) == told.strip()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Weekly/2027-w3", "weekly/2027-W03"),
        ("weekly/2026W53", "weekly/2026-W53"),
        ("weekly/2027-W53", None),
        ("weekly/0000-W01", None),
        ("weekly/2027-W00", None),
        ("weekly/soon", None),
    ],
)
def test_a_week_is_read_as_people_type_it(text, name):
    assert week_named(text) == name


def test_ten_years_use_every_level_about_as_often_and_repeat_no_week_running():
    weeks = [weekly_levels(week_of(date(2027, 1, 4) + timedelta(weeks=n))) for n in range(520)]
    assert all(len({id.rpartition("-")[0] for id in week}) == 5 for week in weeks)
    assert all(weeks[n] != weeks[n - 1] for n in range(1, 520))
    counts = Counter(id for week in weeks for id in week)
    assert len(counts) == 48
    assert all(abs(count - 520 * 5 / 48) < 12 for count in counts.values())
