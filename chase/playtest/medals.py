"""Medal times, from the best win and from the modelled player's."""

import math
from statistics import median

from msgspec import Struct

from chase.level.units import TICK_RATE

NO_MODEL = 1.15, 1.8  # gold and bronze over the best win, when the modelled player never won
ACE = 1.05


class Medals(Struct):
    ace: float
    gold: float
    silver: float
    bronze: float


def suggest_medals(
    best: int, modelled: list[int], limit: float = 0, follows: bool = False, baseline: int = 0
) -> Medals:
    """Gold near the modelled player's best and bronze near its median, both within reach.

    One that `follows` the best line knows it too well, so gold is its lower quartile or more. Gold
    is kept from a `baseline` time that it can beat. None is past the time `limit`, in seconds.
    """
    gold, bronze = (min(modelled), median(modelled)) if modelled else (best * n for n in NO_MODEL)
    if follows and modelled:
        gold = max(sorted(modelled)[len(modelled) // 4], best * NO_MODEL[0])
    if modelled and min(modelled) < baseline:
        gold = max(min(gold, baseline - TICK_RATE / 10 - 1), min(modelled))
    gold = max(gold, best * ACE + TICK_RATE / 10)
    bronze = max(bronze, gold * 1.5)  # the model knows the way, and a newcomer does not
    if limit and bronze > (last := limit * TICK_RATE):
        gold, bronze = min(gold, best + (last - best) / 2), last
    tenths = [math.ceil(ticks * 10 / TICK_RATE) for ticks in (gold, (gold + bronze) / 2, bronze)]
    for medal in (1, 2):
        tenths[medal] = max(tenths[medal], tenths[medal - 1] + 1)
    most = math.floor(round(limit * 1000, 6)) / 1000 or math.inf
    times = [min(tenth / 10, most) for tenth in tenths]
    return Medals(ace_time(best, times[0]), *times)


def ace_time(best: int, gold: float) -> float:
    """About 5% over the best win. Where gold is nearer than that, halfway to gold."""
    seconds = best / TICK_RATE
    ace = math.ceil(round(seconds * ACE * 10, 6)) / 10
    if ace >= gold:
        ace = math.ceil(round((seconds + gold) * 50, 6)) / 100
    return min(ace, gold)
