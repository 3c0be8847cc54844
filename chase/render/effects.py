"""Sparks, rings, flashes and shake. Each particle's place is a formula of its age."""

import math
from collections.abc import Sequence

import numpy as np

from chase.level.shapes import Point
from chase.level.vocabulary import CLASSES
from chase.render.ink import GREY, POWER, WHITE, Rgb, mix
from chase.render.looks import LOOKS
from chase.render.looks.base import Burst
from chase.render.options import Options
from chase.render.sketch import Sketch
from chase.sim.events import Event, EventKind
from chase.sim.world import World

MOST = 700  # particles; the oldest make way
MOST_BURSTS = 8  # in a tick
CROWD = 300  # among more bodies than this, sparks from their bounces would be mere noise
SPARK, RING, FLASH = range(3)
DRAG = 5.0  # per second
FISH_PAUSE = 0.04  # seconds between bursts for fish
SOFTEST_HIT = 90.0  # px/s
SHAKE_PIXELS, SHAKE_SECONDS = 5.0, 0.3
SHARES = {"low": 0.35, "medium": 0.7, "high": 1.0}  # of the sparks that are drawn

PARTICLE = np.dtype(
    [("at", "2f"), ("velocity", "2f"), ("color", "3f"), ("born", "d"), ("life", "f"),
     ("size", "f"), ("rank", "f"), ("kind", "b")]
)  # fmt: skip


# Those that no one class brings, and then each class's.
BURSTS: dict[EventKind, Burst | None] = {
    "appeared": None,  # its outline flashes
    "vanished": None,  # it fades
    "powered": Burst(POWER, 0, 56),
    "faded": Burst(GREY, 0, 24),
}
BURSTS |= {kind: burst for look in LOOKS.values() for kind, burst in look.bursts.items()}
OWN_BURSTS = {cls.kind(): look.own_bursts for cls, look in LOOKS.items()}


def _in_shoal(event: Event) -> bool:
    return getattr(CLASSES.get(event.subject), "shoals", False)


class Effects:
    def __init__(self) -> None:
        self._particles = np.zeros(MOST, PARTICLE)
        self._next = 0
        self._last_fish = -math.inf
        self._over = 0.0  # when the last one dies
        self._shake, self._shaken = 0.0, 0.0
        self._chance = np.random.default_rng(0)

    def observe(self, world: World, events: Sequence[Event], rim: Rgb, seconds: float) -> None:
        """Call after each tick. Bounces give sparks of the colour `rim`."""
        for event in sorted(events, key=_in_shoal)[:MOST_BURSTS]:
            self._burst(event, seconds)
        if len(world.bodies) <= CROWD:
            self._impacts(world, rim, seconds)

    def _burst(self, event: Event, seconds: float) -> None:
        burst = OWN_BURSTS.get(event.subject, {}).get(event.kind) or BURSTS.get(event.kind)
        if not burst:
            return
        if _in_shoal(event):
            # A shoal has hundreds of events, whose light would add up to a white blot.
            if seconds - self._last_fish < FISH_PAUSE:
                return
            self._last_fish = seconds
        at = event.x, event.y
        self._sparks(at, burst.color, burst.sparks, burst.reach, seconds)
        self._add(RING, 1, at, burst.color, seconds, life=0.45, size=burst.reach * 0.8)
        if burst.flash:
            self._add(FLASH, 1, at, burst.color, seconds, life=0.25, size=burst.reach * 0.8)
        if burst.shake > self._trembling(seconds):
            self._shake, self._shaken = burst.shake, seconds

    def _impacts(self, world: World, color: Rgb, seconds: float) -> None:
        """Mark the tick's hardest bounce, by its force. Fish jostle too often to count."""
        hits = world.impacts()
        if not len(hits.rows):
            return
        strength = hits.strength * (1 - world.bodies.values("shoals")[hits.rows])
        if strength.max() > SOFTEST_HIT:
            force = min(1.0, strength.max() / 900)
            at = tuple(hits.position[:, strength.argmax()])
            self._sparks(at, color, int(force * 10), 14 + 40 * force, seconds)
            self._add(RING, 1, at, color, seconds, life=0.26, size=7 + 22 * force)

    def _sparks(self, at: Point, color: Rgb, count: int, reach: float, seconds: float) -> None:
        turn, pace, life = self._chance.random((3, count))
        speed = (0.25 + pace) * reach * DRAG
        velocity = np.column_stack([np.cos(turn * math.tau), np.sin(turn * math.tau)])
        self._add(
            SPARK, count, at, mix(color, WHITE, 0.25), seconds,
            life=0.3 + 0.5 * life, size=1.6 + 2 * life, velocity=velocity * speed[:, None],
            rank=np.arange(count) / max(1, count),
        )  # fmt: skip

    def _add(
        self, kind: int, count: int, at: Point, color: Rgb, born: float, **own: object
    ) -> None:
        new = np.zeros(count, PARTICLE)
        for name, value in {"kind": kind, "at": at, "color": color, "born": born, **own}.items():
            new[name] = value
        self._particles[(self._next + np.arange(count)) % MOST] = new
        self._next = (self._next + count) % MOST
        self._over = max(self._over, born + float(new["life"].max(initial=0)))

    def _trembling(self, seconds: float) -> float:
        return self._shake * max(0, 1 - (seconds - self._shaken) / SHAKE_SECONDS) ** 2

    def shake(self, seconds: float, options: Options) -> Point:
        size = 0 if options.reduced_motion else SHAKE_PIXELS * self._trembling(seconds)
        return size * math.sin(seconds * 71), size * math.cos(seconds * 89)

    def draw(self, sketch: Sketch, seconds: float, options: Options) -> None:
        if seconds >= self._over:
            return
        every = self._particles
        share = SHARES[options.quality] * (0.3 if options.reduced_motion else 1)
        shown = (seconds - every["born"] < every["life"]) & (every["rank"] < share)
        if options.reduced_flashes or options.quality == "low":
            shown &= every["kind"] != FLASH
        alive = every[shown]
        age = (seconds - alive["born"])[:, None]
        left = 1 - age[:, 0] / alive["life"]
        size, kind = alive["size"], alive["kind"]
        head = alive["at"] + alive["velocity"] * (1 - np.exp(-DRAG * age)) / DRAG
        tail = (
            alive["at"] + alive["velocity"] * (1 - np.exp(-DRAG * np.maximum(0, age - 0.05))) / DRAG
        )
        strength = np.choose(kind, [np.minimum(1, 1.8 * left), left * left, left])
        inks = np.zeros((len(alive), 4))
        inks[:, :3] = alive["color"] * strength[:, None] * (0.6 if options.reduced_flashes else 1)
        width = np.choose(kind, [size * left + 0.5, 1 + 3.5 * left, 8 * left])
        sketch.lines(
            head, tail, width, inks,
            tip=width * np.where(kind == SPARK, 0.2, 1),
            radius=(kind == RING) * size * (1 - left**3),
            blur=(kind == FLASH) * size,
        )  # fmt: skip
