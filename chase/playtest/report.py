"""What a session found, as plain data."""

import math
from collections import Counter
from statistics import median

from msgspec import Struct

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.playtest.medals import Medals, suggest_medals
from chase.playtest.session import Playtest
from chase.playtest.start import FlownStep
from chase.playtest.tries import Mishap, Result, Role

EARLY = 3 * TICK_RATE
SAME_PLACE = 160.0  # px within which failures with one cause are told as one


class Outcomes(Struct):
    """How one kind of player fared, in the tries that the budget let it finish."""

    tries: int
    wins: int
    endings: dict[str, int]
    win_ticks: list[int]


class Ending(Struct):
    """How one try ended."""

    ending: str
    won: bool
    ticks: int
    goals: dict[str, tuple[int, int]]  # how many it had, and how many were needed
    position: tuple[int, int]


class Failure(Struct):
    cause: str  # what destroyed the player, or else the try's ending
    count: int
    position: tuple[int, int]
    ticks: int  # the median


class Given(Struct):
    """How what `--from` named went, as it stood."""

    result: Ending
    deaths: list[Failure]
    steps: list[FlownStep]


class Baselines(Struct):
    idle: Ending | None
    nearest: Ending | None
    nearest_boosting: Ending | None


class Report(Struct):
    solved: bool
    ticks: int | None
    gems: tuple[int, int]  # that the best try took, and that there are
    medals: Medals | None  # in seconds
    win_rate: float | None  # an estimate from a model; None if it finished no try
    model: Outcomes
    model_follows: bool  # the best win's line; else it finds its own way
    failures: list[Failure]  # the modelled player's, the commonest first
    search: Outcomes
    rollouts: int
    aimless: Outcomes
    idle: str | None  # how a minute of doing nothing ended
    baselines: Baselines
    early_loss: bool | None  # by an aimless or baseline player; None if none played
    given: Given | None
    furthest: Ending | None  # when there was no win
    seconds: float


def report_on(session: Playtest) -> Report:
    rules, best, model = session.rules, session.search.best, _tally(session, "model")
    won = best if best and best.won else None
    idle, nearest = _finished(session, "idle"), _finished(session, "nearest")
    plain, boosting = ([one for one in nearest if one.order.style.boosts == b] for b in (0, 1))
    unskilled = idle + nearest + _finished(session, "aimless")
    medals = None
    if won and not rules.terms.all_gems:
        baseline = min((one.ticks for one in idle + nearest if one.won), default=0)
        limit = rules.terms.time_limit
        medals = suggest_medals(won.ticks, model.win_ticks, limit, session.follows, baseline)
    given = None
    if session.given and session.start:
        deaths = [one for one in session.given.mishaps if one.cause != session.given.ending]
        given = Given(_ending_of(session.given), _grouped(deaths), session.start.steps)
    return Report(
        solved=won is not None,
        ticks=won.ticks if won else None,
        gems=(best.gems if best else 0, len(rules.all(v.Gem))),
        medals=medals,
        win_rate=round(model.wins / model.tries, 3) if model.tries else None,
        model=model,
        model_follows=session.follows,
        failures=_grouped([one for each in _finished(session, "model") for one in each.mishaps]),
        search=_tally(session, "search"),
        rollouts=session.rollouts,
        aimless=_tally(session, "aimless"),
        idle=_ending(idle[0]) if idle else None,
        baselines=Baselines(
            *(_ending_of(own[0]) if own else None for own in (idle, plain, boosting))
        ),
        early_loss=any(one.lost and one.ticks <= EARLY for one in unskilled) if unskilled else None,
        given=given,
        furthest=_ending_of(best) if best and not won else None,
        seconds=round(session.spent, 1),
    )


def _finished(session: Playtest, role: Role) -> list[Result]:
    own = [result for result in session.results if result.order.role == role]
    if role != "search":
        # Only those before the first that was cut short, or quick endings would count too much.
        own.sort(key=lambda result: (result.order.style.seed, result.ending == "unfinished"))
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


def _ending_of(result: Result) -> Ending:
    goals: dict[str, tuple[int, int]] = {g.goal: (g.have, g.need) for g in result.progress}
    x, y = result.route[-1]
    return Ending(_ending(result), result.won, result.ticks, goals, (round(x), round(y)))


def _grouped(mishaps: list[Mishap]) -> list[Failure]:
    groups: list[list[Mishap]] = []
    for mishap in mishaps:
        alike = (
            group
            for group in groups
            if group[0].cause == mishap.cause
            and math.dist(group[0].place, mishap.place) < SAME_PLACE
        )
        if group := next(alike, None):
            group.append(mishap)
        else:
            groups.append([mishap])

    def failure(group: list[Mishap]) -> Failure:
        x, y = (round(median(one.place[axis] for one in group)) for axis in (0, 1))
        cause = "open" if group[0].cause == "slow" else group[0].cause
        return Failure(cause, len(group), (x, y), round(median(one.tick for one in group)))

    return sorted(map(failure, groups), key=lambda one: (-one.count, one.ticks))
