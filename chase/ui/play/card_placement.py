"""Finds the place for a card that hides the least of a level."""

from collections.abc import Iterator

from chase.level.level import Level
from chase.level.shapes import Point, Shape
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.level.vocabulary import Body, Fixture
from chase.render.arrows import INSET, TOP_INSET
from chase.render.camera import Camera
from chase.render.overlay.style import Rect

TOP, SIDE, BOTTOM = 44, 10, 10  # from the view's edges; the top is left to the HUD
MOST_LANDMARKS = 500
# Shares of the free room across and down. Of two that hide as much, the earlier is taken.
ANCHORS = [(across, down) for down in (1.0, 0.0) for across in (0.5, 0.0, 1.0)]

Landmark = tuple[Rect, float]  # in the view, and how much it matters to see it


class CardPlacement:
    """It keeps to the side that it first chose, while the map is panned or the card changes."""

    def __init__(self, level: Level, camera: Camera, start: Point) -> None:
        self._landmarks = [(Rect.around(*camera.to_view(start), 96, 96), 5.0)]
        self._landmarks += [*_things(level, camera), *_captions(level, camera)]
        self._anchor: Point | None = None

    def place(self, width: float, height: float) -> Rect:
        if self._anchor is None:
            self._anchor = min(ANCHORS, key=lambda at: self._hidden(_placed(at, width, height)))
        return _placed(self._anchor, width, height)

    def _hidden(self, card: Rect) -> float:
        return sum(weight * _share_under(rect, card) for rect, weight in self._landmarks)


def _placed(anchor: Point, width: float, height: float) -> Rect:
    x = SIDE + anchor[0] * (VIEW_WIDTH - 2 * SIDE - width)
    return Rect(x, TOP + anchor[1] * (VIEW_HEIGHT - TOP - BOTTOM - height), width, height)


def _share_under(rect: Rect, card: Rect) -> float:
    across = min(rect.right, card.right) - max(rect.x, card.x)
    down = min(rect.bottom, card.bottom) - max(rect.y, card.y)
    return max(0, across) * max(0, down) / max(1, rect.width * rect.height)


def _things(level: Level, camera: Camera) -> Iterator[Landmark]:
    for thing in level.rules.things[:MOST_LANDMARKS]:
        if isinstance(thing, Body):
            x, y = camera.to_view(thing.area.centre if thing.area else (thing.x, thing.y))
            yield _around(x, y, thing.area) if thing.area else Rect.around(x, y, 64, 64), 2.0
        elif isinstance(thing, Fixture) and not thing.background:
            x, y = camera.to_view(thing.shape.centre)
            if thing.destination:  # out of sight, it has an arrow at the edge
                x = max(INSET, min(VIEW_WIDTH - INSET, x))
                y = max(TOP_INSET, min(VIEW_HEIGHT - INSET, y))
            weight = 6.0 if thing.handled or thing.lured else 2.0 if thing.id else 0.5
            yield _around(x, y, thing.shape), weight


def _around(x: float, y: float, shape: Shape) -> Rect:
    left, top, right, bottom = shape.box
    return Rect.around(x, y, right - left + 16, bottom - top + 16)


def _captions(level: Level, camera: Camera) -> Iterator[Landmark]:
    """Words on the map teach the level, so the card must not be laid over them."""
    objects = level.look.map.objects() if level.look.map else ()
    for _, each in objects:
        if each.text:
            corner = camera.to_view((each.x + each.offset[0], each.y + each.offset[1]))
            yield Rect(*corner, each.width, each.height), 4.0
