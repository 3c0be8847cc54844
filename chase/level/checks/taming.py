"""Holes, and the balls that must be tamed to fill them."""

from itertools import pairwise

import shapely

from chase.level import vocabulary as v
from chase.level.checks.survey import Survey
from chase.level.geometry import to_shapely
from chase.level.problems import counted
from chase.level.scatter import Placed

BAND = 0.3  # Hz on each side of a ball's rate
FASTEST_HAND = 8.0  # Hz


def check_taming(survey: Survey) -> None:
    balls = [ball for ball in survey.rules.all(v.Ball) if ball.rub and ball.count]
    _rates(survey, balls)
    holes, tameable = survey.rules.all(v.Hole), sum(ball.count for ball in balls)
    if balls and not survey.count["glass"]:
        note = survey.at(balls[0]).error if holes else survey.at(balls[0]).warn
        note(
            "this ball has a rub rate, but there is no glass to rub",
            "Add an object of class glass.",
        )
    if len(holes) > tameable:
        survey.at(holes[tameable]).error(
            f"there are more holes than balls: the map has {counted(len(holes), 'hole')} and "
            f"{counted(tameable, 'ball')} that can be tamed",
            "Add balls with a rub above 0, or remove holes.",
        )
    elif holes and survey.terms.pots <= survey.count["ball"] < survey.terms.pots + len(holes):
        survey.report.error(
            f"pots and holes take {survey.terms.pots + len(holes)} balls between them, but the "
            f"map has {survey.count['ball']}",
            "Add balls, lower pots, or remove holes.",
        )
    if bodies := [body for ball in balls for body in survey.placed[ball]]:
        _sizes(survey, holes, bodies)


def _rates(survey: Survey, balls: list[v.Ball]) -> None:
    # Equal rates are left alone: those balls are meant to be tamed together.
    for slower, faster in pairwise(sorted(balls, key=lambda ball: ball.rub)):
        if 0 < round(faster.rub - slower.rub, 6) < 2 * BAND:
            survey.at(faster).warn(
                f"its rub of {faster.rub:g} Hz is too close to ball {slower.id}'s {slower.rub:g} "
                "Hz to tell apart: one rhythm can tame both",
                f"Keep rates {2 * BAND:g} Hz or more apart, or make them equal.",
            )
    for ball in balls:
        if ball.rub > FASTEST_HAND:
            survey.at(ball).warn(
                f"few hands can rub at {ball.rub:g} Hz", "Rates from 1 to 5 are comfortable."
            )


def least_radius(hole: v.Hole, ball: v.Thing) -> float:
    """Of the smallest such ball that wholly covers the hole."""
    if isinstance(ball, v.Ball) and ball.square:
        left, top, right, bottom = hole.shape.box
        return max(right - left, bottom - top) / 2
    if hole.shape.circle:
        return hole.shape.circle[2]
    return float(shapely.minimum_bounding_radius(to_shapely(hole.shape)))


def _sizes(survey: Survey, holes: list[v.Hole], bodies: list[Placed]) -> None:
    specs = {isinstance(b.spec, v.Ball) and b.spec.square: b.spec for b in bodies}.values()
    radii = sorted((body.radius for body in bodies), reverse=True)
    needs = {hole: min(least_radius(hole, spec) for spec in specs) for hole in holes}
    taken = 0  # the largest holes take the largest balls
    for hole in sorted(holes, key=lambda hole: -needs[hole])[: len(radii)]:
        spare, fix = (
            radii[taken] - needs[hole],
            "Shrink the hole, or enlarge a ball that has a rub.",
        )
        if spare < 0:
            survey.at(hole).error(
                f"no ball{' that is left' if taken else ''} can cover this hole: it takes a radius "
                f"of {needs[hole]:.4g}, and the largest is {radii[taken]:.4g}",
                fix,
            )
            continue
        if spare < 1:
            survey.at(hole).warn("a ball must be parked within a pixel to cover this hole", fix)
        taken += 1
