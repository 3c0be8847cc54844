"""Which medal a time earns."""

import math
from typing import Literal

from chase.level.units import TICK_RATE
from chase.level.vocabulary import Billing

Medal = Literal["gold", "silver", "bronze"]
MEDALS: tuple[Medal, ...] = ("gold", "silver", "bronze")


def medal_times(billing: Billing) -> dict[Medal, int]:
    """The most ticks that earn each medal that the level offers, gold first."""
    seconds = (billing.gold, billing.silver, billing.bronze)
    # Half a millisecond of slack, so that a time shown as the medal's own earns it.
    return {
        name: math.floor((limit + 0.0005) * TICK_RATE)
        for name, limit in zip(MEDALS, seconds, strict=True)
        if limit
    }


def medal(billing: Billing, ticks: int) -> Medal | None:
    return next((name for name, most in medal_times(billing).items() if ticks <= most), None)


def next_medal(billing: Billing, ticks: int) -> tuple[Medal, int] | None:
    """The medal above the one that this time earns, and the ticks to save for it."""
    above = None
    for name, most in medal_times(billing).items():
        if ticks <= most:
            break
        above = name, ticks - most
    return above
