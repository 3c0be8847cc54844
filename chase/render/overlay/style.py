"""The measures and colours that every screen shares. Accents come from the world's palette."""

from typing import NamedTuple

from chase.level.shapes import Point
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH

Color = tuple[float, ...]  # red, green and blue from 0 to 255, then optionally opacity from 0 to 1

WHITE: Color = (255, 255, 255)
TEXT: Color = (240, 244, 252)
MUTED: Color = (168, 179, 201)
FAINT: Color = (122, 132, 156)
INK: Color = (7, 10, 20)
GOOD: Color = (125, 255, 176)
BAD: Color = (255, 122, 132)
MEDAL_COLORS: dict[str, Color] = {
    "ace": (92, 240, 200),
    "gold": (255, 215, 94),
    "silver": (208, 218, 234),
    "bronze": (226, 150, 96),
}

MARGIN = 64


def faded(color: Color, opacity: float) -> Color:
    return color[0], color[1], color[2], opacity


def mixed(one: Color, other: Color, share: float) -> Color:
    return tuple(a + (b - a) * share for a, b in zip(one[:3], other[:3], strict=True))


def eased(share: float) -> float:
    """From 0 to 1, arriving gently."""
    return 1 - (1 - max(0.0, min(1.0, share))) ** 3


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom


VIEW = Rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT)
