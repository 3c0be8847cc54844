"""The colour and the mark that a tagged body shares with the fixtures that act only on it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from chase.level.level import Level
from chase.level.shapes import Point
from chase.level.vocabulary import Body, Fixture
from chase.render.ink import NIGHT, Ink, Rgb, named, solid
from chase.render.sketch import Sketch

# The first two are the pair that is easiest to tell apart with any colour vision.
COLORS = tuple(map(named, ("#ffa63d", "#55aaff", "#b6f25c", "#f2f2f2", "#ff9ad5", "#ffe95c")))
# A dot, two bars, a cross, a wedge, a bar and a square, as shaders/bodies/status.frag has them.
# Each is a width and its lines' ends, in the mark's own radii.
MARKS: tuple[tuple[float, tuple[tuple[float, float, float, float], ...]], ...] = (
    (1.5, ((0, 0, 0, 0),)),
    (0.5, ((-0.5, -0.75, -0.5, 0.75), (0.5, -0.75, 0.5, 0.75))),
    (0.5, ((-0.7, -0.7, 0.7, 0.7), (-0.7, 0.7, 0.7, -0.7))),
    (0.5, ((-0.5, -0.75, 0.6, 0), (-0.5, 0.75, 0.6, 0))),
    (0.6, ((-0.9, 0, 0.9, 0),)),
    (0.4, ((-0.7, -0.7, 0.7, -0.7), (0.7, -0.7, 0.7, 0.7),
           (0.7, 0.7, -0.7, 0.7), (-0.7, 0.7, -0.7, -0.7))),
)  # fmt: skip


class Tag(NamedTuple):
    mark: int  # its place in MARKS
    color: Rgb

    def stamp(self, sketch: Sketch, places: ArrayLike, size: float, ink: Ink) -> None:
        width, lines = MARKS[self.mark]
        ends = np.tile(np.reshape(places, (-1, 1, 2)), 2) + np.multiply(lines, size)
        sketch.lines(ends[..., :2].reshape(-1, 2), ends[..., 2:].reshape(-1, 2), width * size, ink)

    def badge(self, sketch: Sketch, at: Point) -> None:
        """Dark on its colour, as on a body."""
        sketch.disc(at, 12, solid(NIGHT, 0.8))
        sketch.disc(at, 10, solid(self.color))
        self.stamp(sketch, at, 5.5, solid(NIGHT))


def tags_of(level: Level) -> dict[str, Tag]:
    """Those that some `only` names, since no other changes anything."""
    wanted = {tag for one in level.rules.all(Fixture) if one.only for tag in one.only.split(",")}
    bearers: dict[str, list[Body]] = {}
    for body in level.rules.all(Body):
        if body.tag in wanted:
            bearers.setdefault(body.tag, []).append(body)
    tags: dict[str, Tag] = {}
    taken: set[Rgb] = set()
    for number, (name, bodies) in enumerate(bearers.items()):
        color = next((named(body.color) for body in bodies if body.color), None)
        if not color and (usual := _telling_color(level, bodies)) not in taken:
            color = usual
        color = color or next((c for c in COLORS if c not in taken), COLORS[number % len(COLORS)])
        taken.add(color)
        tags[name] = Tag(number % len(MARKS), color)
    return tags


def _telling_color(level: Level, bodies: list[Body]) -> Rgb | None:
    """Their class's, if they have one class and its colour says "you" or "danger"."""
    first = bodies[0]
    if not (first.vital or first.devours or first.explodes) or len(set(map(type, bodies))) > 1:
        return None
    themed = level.theme.looks.get(first.kind())
    return named(themed.colors[0] if themed and themed.colors else first.editor_color)
