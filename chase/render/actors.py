"""Things drawn as tile objects: their own tiles go wherever they go."""

from collections.abc import Mapping

import numpy as np

from chase.render.cast import Cast
from chase.render.fixtures import Fixtures
from chase.render.looks.base import Moment
from chase.render.meshes import Floats

Actor = tuple[Floats, int]  # a row for `Renderer.pictures`, and the number of its subject


def posed(actors: Mapping[int, Actor], fixtures: Fixtures, cast: Cast, now: Moment) -> list[Actor]:
    poses = []
    for look in fixtures.looks if actors else ():
        if look.thing.id in actors:
            (row, subject), (shift, opacity) = actors[look.thing.id], look.place(now)
            row = row.copy()
            row[:2] += shift
            row[10:] *= opacity
            poses.append((row, subject))
    for spec, at, (cos, sin), radius in cast.pictured():
        if spec.id in actors:
            # A craft's tile is taken to point to the right as the map shows it.
            row, subject = actors[spec.id]
            row, turn = row.copy(), np.array([[cos, sin], [-sin, cos]]) * radius / spec.radius
            row[:2] -= (spec.x, spec.y)
            row[:6] = (row[:6].reshape(3, 2) @ turn).ravel()
            row[:2] += at
            poses.append((row, subject))
    return poses
