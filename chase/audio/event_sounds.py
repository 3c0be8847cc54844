"""What a tick of the world sounds like from the middle of the view."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from chase.audio.effects import Sound
from chase.level.shapes import Point
from chase.level.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from chase.level.vocabulary import CLASSES, Body
from chase.sim.bodies import Intent
from chase.sim.events import Event
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.taming import Taming
from chase.sim.vectors import Scalars

if TYPE_CHECKING:
    from chase.sim.world import World

SCALE = (0, 2, 5, 7, 12)  # semitones from D to the notes that suit every song
WIDTH = 0.7  # how far to one side the view's edge sounds
HALVING = 400.0  # px beyond the view at which a sound has half its strength
FARTHEST_EVENT = 0.25  # a door that opens far away is still news

# These go on all over a map whatever the player does, so they are heard only nearby.
LOCAL = "appeared", "vanished", "teleported", "entered"
SHOAL_GAIN = 0.5  # of one of those, when it befalls a fish
RISING = "delivered", "joined", "passed"  # each plays up the scale
POWERED = {"dim": "dimmed", "repel": "repelled"}  # a decoy has the event's own effect
WAKING_TICKS = 12  # between looks at which hunters are asleep

HARDEST = 900.0  # px/s; the change of velocity that sounds at full strength
FULL_SIZE = 16.0  # px of radius; smaller bodies are quieter
FAINTEST = 0.04
CROWD, CROWD_TICKS = 300, 6  # so many bodies hit on every tick, far oftener than is played
THRUST_TICKS = round(0.12 * TICK_RATE)  # half the effect's length, so that its grains overlap


def effect_for(event: Event) -> str:
    """It has the event's name, unless a trait of the event's subject calls for another."""
    subject = CLASSES.get(event.subject)  # the lure has no class
    if not (subject and issubclass(subject, Body)):
        return "crumbled" if event.kind == "destroyed" else event.kind
    if event.kind == "caught" and subject.catcher and not subject.hunted:
        return "stolen"
    if event.kind == "destroyed" and subject.hunted:
        return "popped" if subject.shoals else "crashed"
    if subject.devours:
        return {"destroyed": "slain", "entered": "growl"}.get(event.kind, event.kind)
    return event.kind


class EventSounds:
    def __init__(self) -> None:
        self._played: Counter[str] = Counter()
        self._asleep: set[int] = set()
        self._boosted = 0  # ticks
        self._pointer = self._stroke = 0j

    def sounds(self, world: "World", events: Sequence[Event], centre: Point) -> list[Sound]:
        """At most one of each effect."""
        return [
            *self._events(world, events, centre),
            *self._waking(world, centre),
            *_bounce(world, centre),
            *self._boost(world),
            *self._rubbing(world),
        ]

    def _events(self, world: "World", events: Sequence[Event], centre: Point) -> Iterator[Sound]:
        nearest_last = sorted(events, key=lambda event: -math.dist((event.x, event.y), centre))
        by_effect = {effect_for(event): event for event in nearest_last}
        for effect, event in by_effect.items():
            pitch, gain = 0, float(_nearness(event.x, event.y, centre))
            if effect in RISING:
                pitch = SCALE[self._played[effect] % len(SCALE)]
                self._played[effect] += 1
            if effect not in LOCAL:
                gain = max(gain, FARTHEST_EVENT)
            elif getattr(CLASSES.get(event.subject), "shoals", False):
                gain *= SHOAL_GAIN
            if effect == "powered":
                effect = POWERED.get(world.rules.terms.power, effect)
            if gain >= FAINTEST:
                yield Sound(effect, gain, _pan(event.x, centre), pitch)

    def _waking(self, world: "World", centre: Point) -> Iterator[Sound]:
        """A hunter growls as it catches sight of its prey."""
        bodies = world.bodies
        if world.tick % WAKING_TICKS or not len(rows := bodies.having("devours")):
            return
        was_asleep, asleep = self._asleep, bodies.intent[rows] == Intent.NOTHING
        self._asleep = set(bodies.id[rows[asleep]].tolist())
        if woken := was_asleep.intersection(bodies.id[rows[~asleep]].tolist()):
            x, y = bodies.place(bodies.row(min(woken)))
            yield Sound(
                "growl", max(float(_nearness(x, y, centre)), FARTHEST_EVENT), _pan(x, centre)
            )

    def _boost(self, world: "World") -> Iterator[Sound]:
        self._boosted = self._boosted + 1 if world.mechanic(Boost).on else 0
        if self._boosted == 1:
            yield Sound("boost")
        elif self._boosted and self._boosted % THRUST_TICKS == 0:
            yield Sound("thrust")

    def _rubbing(self, world: "World") -> Iterator[Sound]:
        """The glass squeaks as each stroke turns, and sings higher as a ball nears taming."""
        pointer = complex(*world.pointer)
        if not world.mechanic(Taming).active or pointer == self._pointer:
            return
        stroke = pointer - self._pointer
        turned = (stroke * self._stroke.conjugate()).real < 0
        self._pointer, self._stroke = pointer, stroke
        if turned and world.mechanic(Taming).rate:
            free = np.flatnonzero(world.bodies.state == "free").tolist()
            charge = max(map(world.mechanic(Taming).charge, free), default=0)
            step = round(charge * (len(SCALE) - 1))
            yield Sound("taming", pitch=SCALE[step]) if charge else Sound("rub")


def _bounce(world: "World", centre: Point) -> Iterator[Sound]:
    """The loudest hit of the tick: a clink between two bodies, else a knock."""
    if len(world.bodies) > CROWD and world.tick % CROWD_TICKS:
        return
    hits = world.impacts()
    if not len(hits.rows):
        return
    radius = world.bodies.radius[hits.rows]
    force = np.minimum(hits.strength / HARDEST, 1) ** 0.7 * np.minimum(radius / FULL_SIZE, 1)
    gains = force * _nearness(hits.position[0], hits.position[1], centre)
    loudest = int(gains.argmax())
    if gains[loudest] >= FAINTEST:
        x, y = hits.position[:, loudest].tolist()
        at_the_same_place = np.hypot(hits.position[0] - x, hits.position[1] - y) < radius
        effect = "clink" if np.count_nonzero(at_the_same_place) > 1 else "knock"
        pitch = 5 if radius[loudest] < 12 else 0 if radius[loudest] < 28 else -5
        yield Sound(effect, float(gains[loudest]), _pan(x, centre), pitch)


def _nearness(x: Scalars | float, y: Scalars | float, centre: Point) -> Scalars:
    """1 within the view, and falling with distance beyond it."""
    across = np.maximum(np.abs(x - centre[0]) - VIEW_WIDTH / 2, 0)
    down = np.maximum(np.abs(y - centre[1]) - VIEW_HEIGHT / 2, 0)
    return np.asarray(1 / (1 + (across**2 + down**2) / HALVING**2))


def _pan(x: float, centre: Point) -> float:
    return WIDTH * min(max(2 * (x - centre[0]) / VIEW_WIDTH, -1), 1)
