"""Which medal a time earns, in a level or over a whole run."""

import math
from collections.abc import Sequence
from typing import Literal

from chase.level.units import TICK_RATE
from chase.level.vocabulary import LevelInfo

Medal = Literal["ace", "gold", "silver", "bronze"]
MEDALS: tuple[Medal, ...] = ("ace", "gold", "silver", "bronze")
MedalTimes = dict[Medal, int]  # the most ticks that earn each medal on offer, the highest first


def medal_times(info: LevelInfo) -> MedalTimes:
    # Half a millisecond of slack, so that a time shown as the medal's own earns it.
    return {
        name: math.floor((limit + 0.0005) * TICK_RATE)
        for name in MEDALS
        if (limit := getattr(info, name))
    }


def run_medal_times(infos: Sequence[LevelInfo]) -> MedalTimes:
    """A run offers the medals that all its levels do, for the sum of their times."""
    each = [medal_times(info) for info in infos]
    offered = (name for name in MEDALS if each and all(name in times for times in each))
    return {name: sum(times[name] for times in each) for name in offered}


def medal_among(times: MedalTimes, ticks: int) -> Medal | None:
    return next((name for name, most in times.items() if ticks <= most), None)


def medal(info: LevelInfo, ticks: int) -> Medal | None:
    return medal_among(medal_times(info), ticks)


def medal_to_chase(times: MedalTimes, best: int | None) -> Medal | None:
    """The one above the medal that a best earns. With no best, it is the lowest."""
    above = None
    for name, most in times.items():
        if best is not None and best <= most:
            break
        above = name
    return above
