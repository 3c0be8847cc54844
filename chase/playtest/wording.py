"""A report in words."""

from collections.abc import Iterator
from statistics import median
from typing import get_args

from chase.level.units import TICK_RATE
from chase.playtest.report import Ending, Failure, Given, Outcomes, Report
from chase.playtest.session import PlaytestBudget
from chase.sim.events import Loss

UNTRIED = "no try finished"
MOST_FAILURES = 5


def in_words(report: Report, budget: PlaytestBudget) -> str:
    return "\n".join(f"{label:<10}{text}" for label, text in _lines(report, budget))


def _lines(report: Report, budget: PlaytestBudget) -> Iterator[tuple[str, str]]:
    model, (taken, gems) = report.model, report.gems
    if report.given:
        yield from _given(report.given)
    best = f"{_seconds(report.ticks)} ({report.ticks} ticks)" if report.ticks else "none found"
    yield "Best win", best + (f", with {taken} of {gems} gems" if gems and report.ticks else "")
    if report.furthest and budget.searches:
        yield "Furthest", _how_far(report.furthest)
    if medals := report.medals:
        times = ", ".join(f"{name} {getattr(medals, name):g}" for name in medals.__struct_fields__)
        yield "Medals", times + ("" if model.wins else " (from the best win alone)")
    if report.win_rate is not None:
        source = "a model on that line" if report.model_follows else "a model"
        yield "Win rate", f"{report.win_rate:.0%}, an estimate from {source}: {_endings(model)}"
    elif budget.tries and (report.solved or not report.model_follows):
        yield "Win rate", UNTRIED
    if 0 < model.tries < budget.tries:
        yield "", f"only {model.tries} of {budget.tries} tries finished: give it more --seconds"
    if ticks := model.win_ticks:
        yield "Its wins", f"best {_seconds(ticks[0])}, median {_seconds(median(ticks))}"
    for number, failure in enumerate(report.failures[:MOST_FAILURES]):
        yield "" if number else "It fails", f"{failure.count} × {_failure(failure)}"
    if budget.aimless:
        own = report.baselines
        for label, one in (
            ("Idle", own.idle),
            ("Nearest", own.nearest),
            ("+ boost", own.nearest_boosting),
        ):
            gold = one and one.won and medals and one.ticks <= medals.gold * TICK_RATE
            yield (
                label,
                (_outcome(one) if one else UNTRIED) + (", which earns gold" if gold else ""),
            )
        yield "Aimless", _endings(report.aimless) or UNTRIED
        if report.early_loss is not None:
            yield "First 3 s", "one of these lost" if report.early_loss else "none of these lost"
    tries = (_endings(report.search) or UNTRIED) if budget.searches else "none"
    short = f", and {report.rollouts:,} short tries" if report.rollouts else ""
    yield "Search", f"{tries}{short}; {report.seconds:g} s in all"


def _given(given: Given) -> Iterator[tuple[str, str]]:
    result = given.result
    yield "Given", _outcome(result) if result.won else _how_far(result)
    for death in given.deaths[:MOST_FAILURES]:
        yield "", f"destroyed by {_failure(death)}"
    for step in () if result.won else given.steps:
        how = "gave up" if step.gave_up else "ended"
        signals = f"; on: {', '.join(step.signals)}" if step.signals else ""
        yield "", f"line {step.line} {how} at {step.position} after {_seconds(step.ticks)}{signals}"


def _seconds(ticks: float) -> str:
    return f"{ticks / TICK_RATE:.2f} s"


def _ending(name: str) -> str:
    return f"lost ({name})" if name in (*get_args(Loss), "gems") else name


def _endings(tally: Outcomes) -> str:
    return ", ".join(f"{count} {_ending(name)}" for name, count in tally.endings.items())


def _outcome(result: Ending) -> str:
    if result.ending in ("open", "stuck"):
        return result.ending
    return f"{_ending(result.ending)} {'in' if result.won else 'after'} {_seconds(result.ticks)}"


def _failure(failure: Failure) -> str:
    return f"{_ending(failure.cause)} at {failure.position} after {_seconds(failure.ticks)}"


def _how_far(result: Ending) -> str:
    def goal(name: str, have: int, need: int) -> str:
        show = _seconds if name == "survive" else str
        return f"{name} {show(have)} of {show(need)}"

    goals = ", ".join(goal(name, *counts) for name, counts in result.goals.items())
    return f"{goals}; {_ending(result.ending)} at {result.position} after {_seconds(result.ticks)}"
