"""Doors and their switches, exits and checkpoints."""

import math
from functools import cached_property

import shapely

from chase.level.shapes import Point
from chase.level.vocabulary import Checkpoint, Door, Exit, Switch
from chase.render.ink import (
    CIRCUITS,
    GOLD,
    GOOD,
    GREY,
    NIGHT,
    WHITE,
    Rgb,
    light,
    mix,
    solid,
)
from chase.render.looks import motifs
from chase.render.looks.base import FixtureLook, Moment, Setting
from chase.render.sketch import Sketch
from chase.sim.mechanics.checkpoints import Checkpoints
from chase.sim.mechanics.doors import Doors
from chase.sim.mechanics.exits import Exits


def _circuit(setting: Setting, door: int) -> tuple[str, Rgb]:
    """A door and its switches share a letter and a colour."""
    if (number := setting.circuits.get(door)) is None:
        return "", GOLD
    return chr(ord("A") + number % 26), CIRCUITS[number % len(CIRCUITS)]


class DoorLook(FixtureLook[Door]):
    depth = 3

    def marks(self, sketch: Sketch) -> None:
        color = _circuit(self.setting, self.thing.id)[1]
        sketch.dashed(self.area.buffer(-1), 1.5, solid(color, 0.4), gap=10)

    @cached_property
    def _shut(self) -> Sketch:
        sketch, (letter, color) = Sketch(), _circuit(self.setting, self.thing.id)
        if not self.pictured:
            area = self.setting.floor(self.area)
            motifs.slab(sketch, area, mix(NIGHT, color, 0.16), color)
            motifs.stripes(sketch, area.buffer(-2), 9, 1.5, solid(color, 0.55))
        if letter:
            motifs.badge(sketch, self.middle, letter, color, lit=False)
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._shut]

    def place(self, now: Moment) -> tuple[Point, float]:
        # It is solid the moment that it shuts, so only opening is eased.
        is_open = self.thing.id in now.world.mechanic(Doors).open
        return (0, 0), 1 - now.since(self.thing.id, 0.18) if is_open else 1

    def live(self, sketch: Sketch, now: Moment) -> None:
        if opacity := self.place(now)[1]:
            sketch.stick(self._shut, opacity=opacity)


class SwitchLook(FixtureLook[Switch]):
    def __init__(self, thing: Switch, setting: Setting) -> None:
        super().__init__(thing, setting)
        self._letter, self._color = _circuit(setting, thing.door)
        self._wire: shapely.LineString | None = None
        self._lit_wire = Sketch()
        if door := setting.doors.get(thing.door):
            self._wire = shapely.LineString(_wiring(self.middle, door.shape.centre))
            self.box = shapely.union(self._wire, self.area).bounds
            motifs.dotted(self._lit_wire, self._wire, 16, 4.5, solid(self._color, 0.9))

    def body(self, sketch: Sketch) -> None:
        sketch.fill(self.area, solid(mix(NIGHT, self._color, 0.1), 0.85))
        sketch.neon(self.area, self._color, 0.55)

    def marks(self, sketch: Sketch) -> None:
        if self._wire:
            shown = self.setting.floor(self._wire.buffer(0.6).difference(self.area))
            sketch.outline(shown, 0.8, solid(self._color, 0.2))
            motifs.dotted(sketch, self._wire, 16, 3.4, solid(self._color, 0.5))
        if self.thing.by not in ("any", "player"):
            below = self.middle[0], self.thing.shape.box[3] + 13
            text = "locked ball" if self.thing.by == "locked" else self.thing.by
            sketch.label(text.upper(), below, 12, solid(self._color, 0.9))

    @cached_property
    def _lit(self) -> Sketch:
        sketch = Sketch()
        sketch.fill(self.area, light(self._color, 0.22))
        sketch.outline(self.area, 3, solid(self._color))
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._lit]

    def wanted(self, now: Moment) -> bool:
        return self.thing.goal and not now.world.mechanic(Doors).time_left(self.thing)

    def live(self, sketch: Sketch, now: Moment) -> None:
        held, color = now.world.mechanic(Doors).time_left(self.thing), self._color
        radius = max(8, min(12, self.room - 7))
        if held:
            sketch.stick(self._lit)
            sketch.add(self._lit_wire)
        if self.thing.seconds:
            sketch.ring(self.middle, radius + 5, 3, solid(color, 0.3), sweep=0.45, dashes=12)
            sketch.ring(self.middle, radius + 5, 3.5, solid(WHITE), sweep=held)
            if 0 < held < 1 and (door := self.setting.doors.get(self.thing.door)):
                sketch.ring(door.shape.centre, 11, 3.5, solid(color), sweep=held)
        motifs.badge(sketch, self.middle, self._letter, color, bool(held), radius)
        if held and not self._letter:
            motifs.tick(sketch, self.middle, radius * 0.75, solid(NIGHT))
        elif not self._letter:
            sketch.polygon(self.middle, radius * 0.48, 4, 2, solid(color))


def _wiring(start: Point, end: Point) -> list[Point]:
    """Straight and then diagonal, like a track on a circuit board."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    slant = min(abs(dx), abs(dy))
    return [start, (end[0] - math.copysign(slant, dx), end[1] - math.copysign(slant, dy)), end]


class ExitLook(FixtureLook[Exit]):
    @cached_property
    def _closed(self) -> Sketch:
        sketch, floor = Sketch(), self.setting.floor(self.area)
        if not self.pictured:
            sketch.fill(floor, solid(NIGHT, 0.35))
        sketch.dashed(floor, 2, solid(mix(GREY, GOOD, 0.4), 0.8))
        return sketch

    @cached_property
    def _open(self) -> Sketch:
        sketch, floor = Sketch(), self.setting.floor(self.area)
        if not self.pictured:
            sketch.fill(floor, light(GOOD, 0.1))
            sketch.neon(floor, GOOD, 1.5)
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._closed, self._open]

    def wanted(self, now: Moment) -> bool:
        return now.world.mechanic(Exits).open

    def live(self, sketch: Sketch, now: Moment) -> None:
        (x, y), size, needs = self.middle, min(44.0, self.room), self.thing.needs
        if not now.world.mechanic(Exits).open:
            sketch.stick(self._closed)
            motifs.padlock(sketch, (x, y - 3 - 7 * bool(needs)), min(15, size * 0.6), solid(GREY))
            if needs:
                sketch.label(str(needs), (x, y + 18), 14, solid(GREY))
            return
        sketch.stick(self._open)
        bright = solid(mix(GOOD, WHITE, 0.7))
        if needs:
            have, size = now.world.mechanic(Exits).reached[self.thing.id], max(26, size * 0.8)
            sketch.ring((x, y), size, 4, solid(GOOD, 0.2))
            sketch.ring((x, y), size, 4, bright, sweep=min(1, have / needs))
            if have < needs:
                sketch.label(str(needs - have), (x, y), size * 0.66, bright)
            else:
                motifs.tick(sketch, (x, y), size * 0.5, bright)
            return
        for wave in range(3):
            age = (now.drift * 0.55 + wave / 3 + 0.1) % 1
            ink = light(GOOD, 0.9 * math.sin(math.pi * age))
            sketch.polygon((x, y), size * (0.9 - 0.7 * age), 4, 2, ink)
        sketch.disc((x, y), 2, light(GOOD), blur=size * 0.8)
        sketch.disc((x, y), 3.5, bright)


class CheckpointLook(FixtureLook[Checkpoint]):
    is_wash = True

    def body(self, sketch: Sketch) -> None:
        floor = self.setting.floor(self.area)
        sketch.fill(floor, light(WHITE, 0.03))
        sketch.dashed(floor, 1.5, solid(WHITE, 0.35), gap=12)

    def live(self, sketch: Sketch, now: Moment) -> None:
        x, y = self.middle
        passed = self.thing.id in now.world.mechanic(Checkpoints).passed
        ink = solid(GOOD) if passed else solid(WHITE, 0.75)
        top = y - 15
        sketch.line((x - 7, y - 15), (x - 7, y + 15), 2, ink)
        sketch.path([(x - 7, top), (x + 11, top + 6.5), (x - 7, top + 13)], 2, ink)
        if passed:  # the flag is filled in
            sketch.line((x - 3, top + 6.5), (x + 9, top + 6.5), 9, ink, tip=2)
