"""Draws another try's ghost as an outline of whatever its track follows."""

import math
from collections.abc import Sequence

from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.vocabulary import Body
from chase.render.ink import WHITE, Ink, Rgb, solid
from chase.render.options import GhostOutline
from chase.render.sketch import Sketch
from chase.replay.details import paddle_of
from chase.replay.ghost import Ghost

DART = (1.5, 0), (-0.95, 1.1), (-0.45, 0), (-0.95, -1.1), (1.5, 0)
SCHOOL = (1.5, 0), (-1.1, 1.4), (-1.1, -1.4)  # where a shoal's three darts are, in their radii
RADIUS = 12.0  # of one that stands for a shoal or a pointer
LABEL_SIZE, LABEL_ROOM = 15, (90, 17)


class GhostFigure:
    """What a level's ghosts look like."""

    def __init__(self, rules: Rules) -> None:
        self._radius = next((body.radius for body in rules.all(Body) if body.vital), RADIUS)
        self._paddle: tuple[Point, ...] = ()
        if paddle := paddle_of(rules):
            x, y = paddle.shape.centre
            self._paddle = tuple((a - x, b - y) for a, b in paddle.shape.rings[0])

    def outline(
        self, ghost: Ghost, ticks: float, label: str, color: Rgb = WHITE
    ) -> GhostOutline | None:
        """None while a ghost that follows a ball has none."""
        radius = ghost.ball_radius(ticks) if ghost.subject == "ball" else self._radius
        corners = self._paddle if ghost.subject == "paddle" else ()
        outline = GhostOutline(*ghost.position(ticks), radius, label, color, ghost.subject, corners)
        return outline if radius else None


class GhostPainter:
    """Remembers where each ghost was, to face it the way that it last moved."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[Point, Point]] = {}

    def draw(self, sketch: Sketch, top: Sketch, ghosts: Sequence[GhostOutline]) -> None:
        """Labels go on `top`, where no body hides them."""
        labels: list[Point] = []
        for ghost in ghosts:
            x, y, ink = ghost.x, ghost.y, solid(ghost.color, 0.62)
            _draw_figure(sketch, ghost, self._heading(ghost), ink)
            reach = ghost.radius * (2.2 if ghost.subject == "shoal" else 1.5)
            y += min((down for _, down in ghost.corners), default=-reach) - 11
            for other_x, other_y in sorted(labels, key=lambda at: -at[1]):  # all start in one place
                if abs(x - other_x) < LABEL_ROOM[0] and abs(y - other_y) < LABEL_ROOM[1]:
                    y = other_y - LABEL_ROOM[1]
            if ghost.label:
                labels.append((x, y))
                top.label(ghost.label[:24], (x, y), LABEL_SIZE, solid(ghost.color, 0.8))

    def _heading(self, ghost: GhostOutline) -> Point:
        at = ghost.x, ghost.y
        was, heading = self._last.get(ghost.label, (at, (1.0, 0.0)))
        if 0.05 < (moved := math.dist(was, at)) < 100:
            heading = (at[0] - was[0]) / moved, (at[1] - was[1]) / moved
        self._last[ghost.label] = at, heading
        return heading


def _draw_figure(sketch: Sketch, ghost: GhostOutline, heading: Point, ink: Ink) -> None:
    at, radius = (ghost.x, ghost.y), ghost.radius
    if ghost.corners:
        sketch.path(_placed([*ghost.corners, ghost.corners[0]], at, (1, 0), 1), 1.5, ink)
    elif ghost.subject in ("ball", "pointer"):
        sketch.ring(at, radius, 1.8, ink, sweep=0.7, dashes=10)
    elif ghost.subject == "shoal":
        for fish in _placed(SCHOOL, at, heading, radius * 0.9):
            sketch.path(_placed(DART, fish, heading, radius * 0.6), 1.5, ink)
    else:
        sketch.path(_placed(DART, at, heading, radius), 1.5, ink)


def _placed(points: Sequence[Point], at: Point, heading: Point, scale: float) -> list[Point]:
    (x, y), (dx, dy) = at, heading
    return [(x + (a * dx - b * dy) * scale, y + (a * dy + b * dx) * scale) for a, b in points]
