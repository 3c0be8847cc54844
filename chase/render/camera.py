"""Which part of the map is seen, and where in the window.

World points are map pixels. View points are in the 1280 × 720 view, also with y down. Only a
viewport is OpenGL's: framebuffer pixels from the bottom left.
"""

import math
from typing import TYPE_CHECKING

from chase.level.shapes import Box, Point
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.sim.focus import focus, subject_of

if TYPE_CHECKING:
    from chase.sim.world import World

Viewport = tuple[int, int, int, int]  # left, bottom, width, height

FOLLOW_RATE = 5.0  # per second: the share of the gap closed is 1 - exp(-rate * seconds)
LEAD = 0.16  # seconds ahead of its subject, which makes up for most of that lag
PAN_MARGIN = 140.0
PAN_SPEED = 1100.0


def letterbox(width: int, height: int) -> Viewport:
    """The largest centred viewport with the view's proportions."""
    scale = min(width / VIEW_WIDTH, height / VIEW_HEIGHT)
    wide, high = max(1, round(VIEW_WIDTH * scale)), max(1, round(VIEW_HEIGHT * scale))
    return (width - wide) // 2, (height - high) // 2, wide, high


def bars(width: int, height: int) -> list[Viewport]:
    """All that the letterbox leaves bare."""
    left, bottom, wide, high = letterbox(width, height)
    right, top = left + wide, bottom + high
    sides = [(0, 0, left, height), (right, 0, width - right, height)]
    sides += [(0, 0, width, bottom), (0, top, width, height - top)]
    return [side for side in sides if min(side[2:]) > 0]


def subject(world: "World") -> Point | None:
    """What the view follows: the player, else the shoal's centre, else the pointer."""
    # Once they are destroyed, it stays to show what happened.
    return focus(world, LEAD) or (world.pointer if subject_of(world.rules) == "pointer" else None)


class Camera:
    """Stays inside the map, and centres a map that is smaller than the view."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self.centre = self._inside((box[0], box[1]))

    @property
    def scrolls(self) -> bool:
        left, top, right, bottom = self._box
        return right - left > VIEW_WIDTH or bottom - top > VIEW_HEIGHT

    @property
    def corner(self) -> Point:
        """The world point at the view's top left."""
        return self.centre[0] - VIEW_WIDTH / 2, self.centre[1] - VIEW_HEIGHT / 2

    def to_world(self, view: Point) -> Point:
        left, top = self.corner
        return view[0] + left, view[1] + top

    def to_view(self, world: Point) -> Point:
        left, top = self.corner
        return world[0] - left, world[1] - top

    def snap(self, target: Point) -> None:
        self.centre = self._inside(target)

    def follow(self, target: Point, seconds: float) -> None:
        (x, y), (to_x, to_y) = self.centre, self._inside(target)
        share = 1 - math.exp(-FOLLOW_RATE * seconds)
        self.centre = x + (to_x - x) * share, y + (to_y - y) * share

    def pan(self, pointer: Point, seconds: float) -> None:
        """Slide toward the edge of the view that a world point is near, faster the nearer."""
        x, y = self.to_view(pointer)
        step = PAN_SPEED * seconds
        dx, dy = _push(x, VIEW_WIDTH) * step, _push(y, VIEW_HEIGHT) * step
        self.snap((self.centre[0] + dx, self.centre[1] + dy))

    def beckoning(self, way: Point) -> Point:
        """The world point that makes `pan` slide one way. Each part of it is from -1 to 1."""
        (x, y), (dx, dy) = self.centre, way
        return x + _pull(dx, VIEW_WIDTH), y + _pull(dy, VIEW_HEIGHT)

    def _inside(self, point: Point) -> Point:
        left, top, right, bottom = self._box
        return clamped(point[0], left, right, VIEW_WIDTH), clamped(
            point[1], top, bottom, VIEW_HEIGHT
        )


def clamped(value: float, low: float, high: float, span: float) -> float:
    """The nearest middle for a span that stays within bounds, or is centred on them."""
    if high - low <= span:
        return (low + high) / 2
    return max(low + span / 2, min(high - span / 2, value))


def _pull(share: float, span: float) -> float:
    return share and math.copysign(span / 2 - PAN_MARGIN, share) + share * PAN_MARGIN


def _push(value: float, span: float) -> float:
    depth = min(value - PAN_MARGIN, 0) + max(value - span + PAN_MARGIN, 0)
    share = max(-1, min(1, depth / PAN_MARGIN))
    return share * abs(share)
