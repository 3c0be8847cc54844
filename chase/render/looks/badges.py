"""What any fixture wears beside its own look: its tags' marks, and its circuits' letters."""

from functools import cached_property
from typing import Any

import shapely

from chase.level.shapes import Point
from chase.level.wiring import may_repeat
from chase.render import meshes
from chase.render.ink import solid
from chase.render.looks import motifs
from chase.render.looks.base import FixtureLook, FrameState
from chase.render.sketch import Sketch
from chase.sim.mechanics.doors import Doors

GAP = 23  # px between badges in a row
MOST_PIECES = 200  # of a painted fixture, each of which gets its own marks


class Badges:
    def __init__(self, look: FixtureLook[Any]) -> None:
        self._look, thing, circuits = look, look.thing, look.context.circuits
        self._heard = circuits.heard_by(thing)
        self._door = circuits.of_door.get(thing.id)
        if self._door:
            self._heard = [pair for pair in self._heard if pair[1] != self._door]
        self._sent = None if look.shows_letters else circuits.sent_by(thing)
        self._turns_once = bool(self._heard) and not may_repeat(look.context.rules, thing.when)
        # A solid or a hazard has room for letters in its middle.
        self._in_middle = (thing.solid or look.is_opaque) and not thing.shape.circle
        self.any = bool(self._heard or self._door or self._sent or (look.tags and thing.id))

    def _row(self, middle: Point, count: int) -> list[Point]:
        """Along the fixture's longer side."""
        left, top, right, bottom = self._look.area.bounds
        dx, dy = (GAP, 0) if right - left >= bottom - top else (0, GAP)
        steps = (place - (count - 1) / 2 for place in range(count))
        return [(middle[0] + dx * step, middle[1] + dy * step) for step in steps]

    def _corner(self, dx: float) -> Point:
        """On its edge, up and to one side, clear of whatever it shows in its middle."""
        left, top, right, bottom = self._look.floor.bounds
        x, y, reach = (left + right) / 2, (top + bottom) / 2, (right - left + bottom - top)
        line = shapely.shortest_line(self._look.floor, shapely.Point(x + dx * reach, y - reach))
        return line.coords[0][0], line.coords[0][1]

    @cached_property
    def _places(self) -> list[Point]:
        """Of the letters that it hears."""
        look, count = self._look, len(self._heard) + bool(self._door)
        if self._in_middle:
            return self._row(look.middle, count)
        x, y = self._corner(1)
        return [(x + GAP * place, y) for place in range(bool(self._sent), count + 1)][:count]

    @cached_property
    def _sent_at(self) -> Point:
        return self._corner(1)

    @cached_property
    def _tags(self) -> Sketch:
        look, sketch, (x, y) = self._look, Sketch(), self._corner(-1)
        if look.pictured:  # its art knows nothing of them
            sketch.dashed(look.area, 2.4, solid(look.color), gap=12)
        for place, tag in enumerate(look.tags):
            tag.badge(sketch, (x + GAP * place, y))
        return sketch

    def marks(self, sketch: Sketch) -> None:
        """For a painted fixture, which has no one place for its marks. Drawn once."""
        look = self._look
        if look.thing.id or not look.tags:
            return
        sketch.dashed(look.area, 2.4, solid(look.color), gap=12)
        for piece in shapely.get_parts(look.area)[:MOST_PIECES]:
            places = meshes.lattice(piece.buffer(-10), 160, most=60).tolist()
            for x, y in places or piece.point_on_surface().coords:
                for at, tag in zip(self._row((x, y), len(look.tags)), look.tags, strict=True):
                    tag.badge(sketch, at)

    def live(self, sketch: Sketch, now: FrameState) -> None:
        """A letter is lit while its signal is on."""
        on, thing = now.world.signals.on, self._look.thing
        if self._look.tags:
            sketch.add(self._tags)
        letters = [(circuit, name in on) for name, circuit in self._heard]
        if self._turns_once and thing.comes_and_goes and now.world.signals.holds(thing.when):
            letters = []  # they have done their work
        if self._door:
            letters.insert(0, (self._door, thing.id in now.world.mechanic(Doors).open))
        for at, (circuit, lit) in zip(self._places, letters, strict=False):
            motifs.badge(sketch, at, *circuit, lit=lit, radius=11 if self._in_middle else 9)
        if self._sent:
            motifs.badge(sketch, self._sent_at, *self._sent, lit=thing.signal in on, radius=9)
