"""Finds what lost a try, and marks it on the level."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import shapely

from chase.level import vocabulary as v
from chase.level.conditions import parse
from chase.level.shapes import Point
from chase.level.units import VIEW_WIDTH
from chase.level.wiring import sent_by
from chase.render.camera import Camera
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import BAD, INK, WHITE, Rect, eased, faded
from chase.replay.ghost import Ghost
from chase.replay.recorder import Recorder
from chase.sim.events import Event
from chase.sim.mechanics.catching import Catching
from chase.sim.mechanics.firing import Firing
from chase.sim.world import World

CELL = 160  # px; fish that are lost within one square count as lost in one place
RING = 26.0  # px, round a place that has no body
OUTLINED = 150  # px of a fixture's edge, to each side of the hit
ARROW = 0, 60, 14 + 10j, 14 - 10j  # its tip, its tail and its barbs
MOST_MARKS = 8
GONE = {"balls": "ball", "quarry": "quarry"}  # the class that a loss is short of
ENDS = {"destroyed": "lost", "potted": "potted", "caught": "taken"}
TRAIL = 120  # ticks of the way in


class Culprit(NamedTuple):
    place: Point
    radius: float
    label: str = ""
    edges: tuple[tuple[Point, Point], ...] = ()  # of a fixture near the place, or a missile's arrow
    trail: tuple[Point, ...] = ()  # how the player came there


class LossCause:
    """Watches one try's events."""

    def __init__(self) -> None:
        self._last: dict[str, Event] = {}  # the latest of each class to leave the map
        self._fish: Counter[tuple[float, float]] = Counter()
        self._fish_places: dict[tuple[float, float], Point] = {}

    def observe(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind in ("destroyed", "potted"):
                self._last[event.subject] = event
                if event.subject == "fish":
                    self._fish[cell := (event.x // CELL, event.y // CELL)] += 1
                    self._fish_places[cell] = event.x, event.y
            elif event.kind == "caught":
                self._last["quarry"] = event

    def culprits(self, recorder: Recorder) -> list[Culprit]:
        """Empty for a loss that has no place, as when time runs out."""
        world = recorder.world
        reason, bodies = world.reason or "", world.bodies
        if reason == "destroyed" and (event := self._last.get("player")):
            ghost, last = Ghost(recorder.played()), recorder.ticks
            trail = tuple(map(ghost.position, range(max(0, last - TRAIL), last - 6, 4)))
            return [_destroyer(world, event)._replace(trail=trail)]
        if reason == "rival":
            ranked = world.mechanic(Catching).catches.most_common()
            rivals = [one for one, _ in ranked if one in bodies and not _is_player(world, one)]
            return [_ringed(world, one, "Got there first") for one in rivals[:1]]
        if reason == "fish":
            return [
                Culprit(self._fish_places[cell], RING * 1.5, f"{count:,} lost here")
                for cell, count in self._fish.most_common(3)
                if count * 4 >= max(self._fish.values())
            ]
        if event := self._last.get(GONE.get(reason, "")):
            label = f"{GONE[reason].capitalize()} {ENDS[event.kind]} here"
            return [Culprit((event.x, event.y), RING, label)]
        if reason == "shots":
            left = sorted(
                {*bodies.id[bodies.loose(v.Ball)].tolist()} - world.mechanic(Firing).fired
            )
            return [_ringed(world, one, "Left over") for one in left if len(left) <= MOST_MARKS]
        return list(self._senders(world))[:MOST_MARKS] if reason == "signal" else []

    def _senders(self, world: World) -> Iterator[Culprit]:
        names = parse(world.rules.terms.lose).names & set(world.signals.on)
        for thing in world.rules.things:
            if names.isdisjoint(sent_by(thing)):
                continue
            if isinstance(thing, v.Fixture):
                yield Culprit(world.terrain.centre(thing), RING * 1.5, "This ended it")
            elif event := self._last.get(thing.kind()):
                yield Culprit((event.x, event.y), RING, "Lost here")


def _is_player(world: World, body_id: int) -> bool:
    return isinstance(world.bodies.specs[world.bodies.row(body_id)], v.Player)


def _ringed(world: World, body_id: int, label: str) -> Culprit:
    row = world.bodies.row(body_id)
    return Culprit(world.bodies.place(row), world.bodies.radius.item(row) * 1.5 + 12, label)


def _destroyer(world: World, event: Event) -> Culprit:
    place, victim = (event.x, event.y), world.rules.all(v.Player)[0]
    # Painted tiles and merged walls share one id.
    for one in world.rules.all(v.Fixture):
        if one.id == event.other and one.harms(victim):
            label = "Deadly block" if one.moves else "Hazard"
            if edges := tuple(_edges_near(world, one, place)):
                return Culprit(place, RING, label, edges)
    if event.other is not None and event.other in world.bodies:
        kind = world.bodies.specs[world.bodies.row(event.other)].kind()
        return _ringed(world, event.other, kind.capitalize())
    for blast in world.events:
        if blast.id == event.other and blast.subject == "missile":
            return Culprit(place, RING, "Missile", _arrow(place, (blast.x, blast.y)))
    return Culprit(place, RING, "Hit here")


def _arrow(target: Point, toward: Point) -> tuple[tuple[Point, Point], ...]:
    """It points at a ringed target, from the side that `toward` is on."""
    way = complex(*toward) - complex(*target) or 1
    ends = (complex(*target) + way / abs(way) * (RING + 8 + reach) for reach in ARROW)
    tip, *tails = ((end.real, end.imag) for end in ends)
    return tuple((tip, tail) for tail in tails)


def _edges_near(world: World, fixture: v.Fixture, place: Point) -> Iterator[tuple[Point, Point]]:
    """The edges of its nearest piece, cut to the circle round a place."""
    pose, drawn = (
        world.terrain.pose(fixture),
        shapely.Point(world.terrain.as_drawn(fixture, *place)),
    )
    ring = min(fixture.shape.rings, key=lambda ring: shapely.LinearRing(ring).distance(drawn))
    corners = [pose.to_map(*corner) if pose else corner for corner in (*ring, ring[0])]
    for (x, y), end in pairwise(corners):
        length = math.dist((x, y), end) or 1.0
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        along = (place[0] - x) * dx + (place[1] - y) * dy
        aside = (place[0] - x) * dy - (place[1] - y) * dx
        half = math.sqrt(max(0.0, OUTLINED**2 - aside**2))
        first, last = max(0.0, along - half), min(length, along + half)
        if first < last:
            yield (x + dx * first, y + dy * first), (x + dx * last, y + dy * last)


def paint_culprits(
    canvas: Canvas, culprits: Iterable[Culprit], camera: Camera, frame: Rect, closing: float
) -> None:
    """A ring closes on each as `closing` goes from 0 to 1. One out of sight is held at the edge."""
    scale, inside = frame.width / VIEW_WIDTH, frame.grown(-24)

    def seen(place: Point, room: Rect) -> Point:
        x, y = camera.to_view(place)
        x, y = frame.x + x * scale, frame.y + y * scale
        return min(room.right, max(room.x, x)), min(room.bottom, max(room.y, y))

    for place, radius, label, edges, trail in culprits:
        for age, spot in enumerate(reversed(trail)):
            canvas.disc(seen(spot, frame), 2.5, faded(WHITE, 0.8 * (1 - age / len(trail))))
        for start, end in edges:
            canvas.line(seen(start, frame), seen(end, frame), WHITE, 3)
        (x, y), radius = seen(place, inside), radius * scale
        wide = radius * (3 - 2 * eased(closing))
        canvas.disc((x, y), wide + 2, faded(INK, 0.7), outline=7)
        canvas.disc((x, y), wide, WHITE, outline=3)
        width = measure(label, 16, "ExtraBold") + 24
        x = min(frame.right - width / 2 - 6, max(frame.x + width / 2 + 6, x))
        y += (radius + 22) * (1 if y - radius < frame.y + 130 else -1)
        canvas.box(Rect.around(x, y, width, 28), BAD, 14)
        canvas.text(label, x, y, 16, INK, "ExtraBold", "centre")
