"""Which medal a time earns."""

import math
from typing import Literal

from chase.level.units import TICK_RATE
from chase.level.vocabulary import LevelInfo

Medal = Literal["gold", "silver", "bronze"]
MEDALS: tuple[Medal, ...] = ("gold", "silver", "bronze")


def medal_times(info: LevelInfo) -> dict[Medal, int]:
    """The most ticks that earn each medal that the level offers, gold first."""
    seconds = (info.gold, info.silver, info.bronze)
    # Half a millisecond of slack, so that a time shown as the medal's own earns it.
    return {
        name: math.floor((limit + 0.0005) * TICK_RATE)
        for name, limit in zip(MEDALS, seconds, strict=True)
        if limit
    }


def medal(info: LevelInfo, ticks: int) -> Medal | None:
    return next((name for name, most in medal_times(info).items() if ticks <= most), None)


def next_medal(info: LevelInfo, ticks: int) -> tuple[Medal, int] | None:
    """The medal above the one that this time earns, and the ticks to save for it."""
    above = None
    for name, most in medal_times(info).items():
        if ticks <= most:
            break
        above = name, ticks - most
    return above
