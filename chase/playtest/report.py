"""What a session found, as plain data and in words."""

import math
from collections import Counter
from statistics import median
from typing import get_args

from msgspec import Struct

from chase.level.units import TICK_RATE
from chase.playtest.session import Playtest, PlaytestBudget
from chase.playtest.tries import Result, Role
from chase.sim.events import Loss

NO_MODEL = 1.15, 1.8  # gold and bronze over the best win, when the modelled player never won


class Medals(Struct):
    gold: float
    silver: float
    bronze: float


class Outcomes(Struct):
    """How one kind of player fared, in the tries that the budget let it finish."""

    tries: int
    wins: int
    endings: dict[str, int]
    win_ticks: list[int]


class Furthest(Struct):
    ending: str
    ticks: int
    goals: dict[str, tuple[int, int]]  # how many it had, and how many were needed
    position: tuple[int, int]


class Report(Struct):
    solved: bool
    ticks: int | None
    medals: Medals | None  # in seconds
    win_rate: float | None  # an estimate from a model; None if it finished no try
    model: Outcomes
    search: Outcomes
    aimless: Outcomes
    idle: str | None  # how a minute of doing nothing ended
    furthest: Furthest | None  # when there was no win
    seconds: float


def report_on(session: Playtest) -> Report:
    best = session.search.best
    model, idle = _tally(session, "model"), _finished(session, "idle")
    limit = session.rules.terms.time_limit
    won = best if best and best.won else None
    return Report(
        solved=won is not None,
        ticks=won.ticks if won else None,
        medals=suggest_medals(won.ticks, model.win_ticks, limit) if won else None,
        win_rate=round(model.wins / model.tries, 3) if model.tries else None,
        model=model,
        search=_tally(session, "search"),
        aimless=_tally(session, "aimless"),
        idle=_ending(idle[0]) if idle else None,
        furthest=_furthest(best) if best and not won else None,
        seconds=round(session.spent, 1),
    )


def suggest_medals(best: int, modelled: list[int], limit: float = 0) -> Medals:
    """Gold near the modelled player's best and bronze near its median, both within reach.

    None is past the time `limit`, in seconds.
    """
    gold, bronze = (min(modelled), median(modelled)) if modelled else (best * n for n in NO_MODEL)
    gold = max(gold, best * 1.03)
    bronze = max(bronze, gold * 1.5)  # the model knows the way, and a newcomer does not
    if limit and bronze > (last := limit * TICK_RATE):
        gold, bronze = min(gold, best + (last - best) / 2), last
    tenths = [math.ceil(ticks * 10 / TICK_RATE) for ticks in (gold, (gold + bronze) / 2, bronze)]
    for medal in (1, 2):
        tenths[medal] = max(tenths[medal], tenths[medal - 1] + 1)
    most = math.floor(round(limit * 1000, 6)) / 1000 or math.inf
    return Medals(*(min(tenth / 10, most) for tenth in tenths))


def _finished(session: Playtest, role: Role) -> list[Result]:
    own = [result for result in session.results if result.order.role == role]
    if role != "search":
        # Only those before the first that was cut short, or quick endings would count too much.
        own.sort(key=lambda result: result.order.style.seed)
        cut = [index for index, result in enumerate(own) if result.ending == "unfinished"]
        return own[: min(cut, default=len(own))]
    return own


def _ending(result: Result) -> str:
    return "open" if result.ending == "slow" and result.order.role != "search" else result.ending


def _tally(session: Playtest, role: Role) -> Outcomes:
    results = _finished(session, role)
    wins = sorted(result.ticks for result in results if result.won)
    return Outcomes(
        len(results), len(wins), dict(Counter(map(_ending, results)).most_common()), wins
    )


def _furthest(result: Result) -> Furthest:
    goals: dict[str, tuple[int, int]] = {g.goal: (g.have, g.need) for g in result.progress}
    x, y = result.route[-1]
    return Furthest(result.ending, result.ticks, goals, (round(x), round(y)))


def in_words(report: Report, budget: PlaytestBudget) -> str:
    def seconds(ticks: float) -> str:
        return f"{ticks / TICK_RATE:.2f} s"

    def ending(name: str) -> str:
        return f"lost ({name})" if name in get_args(Loss) else name

    def endings(tally: Outcomes) -> str:
        return ", ".join(f"{count} {ending(name)}" for name, count in tally.endings.items())

    def goal(name: str, have: int, need: int) -> str:
        show = seconds if name == "survive" else str
        return f"{name} {show(have)} of {show(need)}"

    model, aimless, untried = report.model, report.aimless, "no try finished"
    lines = {
        "Best win": f"{seconds(report.ticks)} ({report.ticks} ticks)"
        if report.ticks
        else "none found"
    }
    if far := report.furthest:
        goals = ", ".join(goal(name, *counts) for name, counts in far.goals.items())
        lines["Furthest"] = (
            f"{goals}; {ending(far.ending)} at {far.position} after {seconds(far.ticks)}"
        )
    if medals := report.medals:
        lines["Medals"] = (
            f"gold {medals.gold:g}, silver {medals.silver:g}, bronze {medals.bronze:g}"
        )
        lines["Medals"] += "" if model.wins else " (from the best win alone)"
    if budget.tries:
        lines["Win rate"] = untried
    if report.win_rate is not None:
        lines["Win rate"] = f"{report.win_rate:.0%}, an estimate from a model: {endings(model)}"
    if times := model.win_ticks:
        lines["Its wins"] = f"best {seconds(times[0])}, median {seconds(median(times))}"
    if budget.aimless:
        lines["Idle"] = ending(report.idle) if report.idle else untried
        lines["Aimless"] = endings(aimless) or untried
    lines["Search"] = f"{endings(report.search) or untried}; {report.seconds:g} s in all"
    return "\n".join(f"{label:<10}{text}" for label, text in lines.items())
