"""Bodies that start where they cannot be: in a wall, off the map, on a hazard, in each other."""

import numpy as np
import shapely

from chase.level import vocabulary as v
from chase.level.checks.survey import Survey
from chase.level.geometry import to_shapely, touches
from chase.level.work import NEAR_EDGES, Work

SLACK = 1.0  # px of overlap that the first tick puts right unnoticed


def check_places(survey: Survey) -> None:
    # Areas are filled clear of all this, so only bodies that were drawn singly can be at fault.
    bodies = [body for body in survey.rules.all(v.Body) if not body.area and body.count == 1]
    if bodies:
        with survey.bounded("whether bodies start clear of all else") as work:
            _on_fixtures(survey, bodies, work)
            _on_each_other(survey, [body for body in bodies if not body.when], work)
    if survey.terms.edges == "bounce":
        _off_the_map(survey, bodies)


def _in_the_way(fixture: v.Fixture, body: v.Body) -> bool:
    """Surely: one that enters later waits for a door to open or a mover to pass."""
    lasts = fixture.fixed and fixture.comes_and_goes and not fixture.breakable
    there = not (fixture.when and fixture.fixed) and fixture.rides != body.id
    return there and (lasts or not body.when) and fixture.keeps_off(body)


def _on_fixtures(survey: Survey, bodies: list[v.Body], work: Work) -> None:
    x, y, radius = np.array([(body.x, body.y, body.radius) for body in bodies]).T
    tree = shapely.STRtree(shapely.box(x - radius, y - radius, x + radius, y + radius))
    for fixture in survey.rules.all(v.Fixture):
        near = tree.query(shapely.box(*fixture.shape.box))
        work.spend(2 * len(near))
        near = near[[_in_the_way(fixture, bodies[index]) for index in near]] if len(near) else near
        if not len(near):
            continue
        name = f"{fixture.kind()} {fixture.id}" if fixture.id else f"a {fixture.kind()}"
        for index in near[touches(fixture.shape, x[near], y[near], radius[near] - SLACK)]:
            work.spend(5)
            body = bodies[index]
            inside = shapely.intersects_xy(to_shapely(fixture.shape), body.x, body.y)
            here, fix = survey.at(body), f"Move it clear of the {fixture.kind()}."
            if not fixture.solid and fixture.harms(body):
                note = here.error if isinstance(body, v.Player) else here.warn
                note(f"this {body.kind()} starts on {name}, which destroys it", fix)
            elif inside:
                note = here.error if fixture.solid else here.warn
                note(f"this {body.kind()} starts inside {name}", fix)
            elif fixture.solid:
                here.warn(f"this {body.kind()} starts partly inside {name}", fix)


def _on_each_other(survey: Survey, bodies: list[v.Body], work: Work) -> None:
    x, y, radius = np.array([(body.x, body.y, body.radius) for body in bodies]).reshape(-1, 3).T
    boxes = shapely.box(x - radius, y - radius, x + radius, y + radius)
    tree = shapely.STRtree(boxes)
    for index, body in enumerate(bodies):
        near = tree.query(boxes[index])
        work.spend(len(near) * NEAR_EDGES)
        near = near[near < index]
        near = near[
            np.hypot(x[near] - body.x, y[near] - body.y) < radius[near] + body.radius - SLACK
        ]
        if len(near):
            other = bodies[near.min()]
            survey.at(body).warn(
                f"this {body.kind()} starts overlapping {other.kind()} {other.id}",
                "Move them apart.",
            )


def _off_the_map(survey: Survey, bodies: list[v.Body]) -> None:
    left, top, right, bottom = survey.rules.box
    fix = "Move it inside, or enlarge the map with Map > Resize Map."
    for body in bodies:
        room = min(body.x - left, right - body.x, body.y - top, bottom - body.y)
        if room < 0:
            survey.at(body).error(f"this {body.kind()} starts outside the map", fix)
        elif 2 * body.radius > min(right - left, bottom - top):
            survey.at(body).error(f"this {body.kind()} is too large for the map", "Shrink it.")
        elif room < body.radius - SLACK:
            survey.at(body).warn(f"this {body.kind()} starts partly outside the map", fix)
