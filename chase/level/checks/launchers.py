"""Launchers that never fire."""

import math

import numpy as np

from chase.level import vocabulary as v
from chase.level.checks.survey import ShapeIndex, Survey
from chase.level.geometry import clear_of, touches
from chase.level.properties import default_radius
from chase.level.shapes import Shape
from chase.level.work import Work

ROOM = default_radius(v.Missile) + 0.9  # px: what a missile needs, less a doubt in its favour
# A launcher that is set in a wall tries eight places along its aim, which may be any.
_AIMS = np.exp(1j * np.linspace(0, math.tau, 96, endpoint=False))
_TRIED = np.outer(np.arange(1, 9) / 8, _AIMS).ravel()


def check_launchers(survey: Survey) -> None:
    """Takes those that it finds out of `survey.salvos`."""
    if survey.salvos:
        with survey.bounded("whether launchers can fire") as work:
            _check(survey, work)


def _check(survey: Survey, work: Work) -> None:
    opened = {switch.door for switch in survey.rules.all(v.Switch)} - {0}
    fixed = [one for one in survey.rules.all(v.Fixture) if one.fixed and not (one.when or one.only)]
    lasting = (one for one in fixed if one.solid and not one.breakable and one.id not in opened)
    solids = ShapeIndex([solid.shape for solid in lasting])
    missile = next(iter(survey.salvos)).fires
    hazards = ShapeIndex([one.shape for one in fixed if one.harms(missile)])
    for launcher, missiles in list(survey.salvos.items()):
        if launcher.rides and missiles:
            continue
        x, y = launcher.shape.centre
        near = solids.near(x, y, muzzle_reach(launcher) + ROOM, work)
        in_wall = not clear_of(near, x, y, ROOM)[0]
        work.spend(200 * len(near) if in_wall else 0)
        if not missiles:
            cause, fix = "time runs out before its delay", "Lower delay, or allow more time."
        elif launcher.range and not any(b.hunted and b.count for b in survey.rules.all(v.Body)):
            cause, fix = "there is no player or fish to come in range", "Add one, or clear range."
        elif not _has_room(survey, launcher, near if in_wall else []):
            cause = "it is too deep in a wall" if in_wall else "its centre is at or past the edge"
            fix = "Move it toward open ground, so that a missile has room."
        else:
            on = hazards.near(x, y, ROOM, work)
            if not in_wall and any(touches(shape, x, y, ROOM - 1)[0] for shape in on):
                survey.at(launcher).warn(
                    "this launcher's missiles start on a hazard, which destroys them",
                    "Move it clear, or take missile out of the hazard's destroys.",
                )
            continue
        survey.at(launcher).warn(f"this launcher can never fire: {cause}", fix)
        del survey.salvos[launcher]


def muzzle_reach(launcher: v.Launcher) -> float:
    """How far from its centre a missile may start, when it is set in a wall."""
    left, top, right, bottom = launcher.shape.box
    return max(right - left, bottom - top) + 2 * default_radius(v.Missile)


def _has_room(survey: Survey, launcher: v.Launcher, walls: list[Shape]) -> bool:
    places = complex(*launcher.shape.centre) + _TRIED * (muzzle_reach(launcher) if walls else 0)
    x, y, (left, top, right, bottom) = places.real, places.imag, survey.rules.box
    on_map = np.min([x - left, right - x, y - top, bottom - y], axis=0) >= ROOM
    return bool((on_map & clear_of(walls, x, y, ROOM)).any())
