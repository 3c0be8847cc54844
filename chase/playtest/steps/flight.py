"""A hand at the real World: what it sees, and where it points to lead something."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from chase.playtest.hand import Intent, ModelledHand
from chase.playtest.navigation.chart import chart_of
from chase.playtest.points import pair, unit
from chase.playtest.skill import EXPERT, Skill
from chase.playtest.steps.targets import (
    Spot,
)
from chase.sim.command import BOOST, FIRE, Command
from chase.sim.events import Event
from chase.sim.focus import focus
from chase.sim.steering import BRAKING, FLOATS, LAWS, Pursuit
from chase.sim.world import World

LOOK = 6  # ticks between looks at the world
FARTHEST = 330.0  # px from what is led to the lure

Looks = Iterator[list[Intent]]  # each gives the next LOOK ticks


class Flight:
    """One hand at one World. Whoever takes its commands steps the world with them."""

    def __init__(
        self, world: World, skill: Skill = EXPERT, seed: int = 0, last: Command | None = None
    ) -> None:
        """`last` is the command that was played last, when it takes over in mid-play."""
        self.world, self.skill, self.chart = world, skill, chart_of(world.rules)
        self.hand = ModelledHand(complex(*(last.pointer if last else world.pointer)), skill, seed)
        self.buttons = last.buttons if last else 0  # as last meant
        self.events: list[Event] = []  # since the last look
        self.lead = skill.delay / TICK_RATE  # s from a look until the hand acts on it
        self._queue = deque([Intent(self.hand.place)] * skill.delay)
        self._chance, self._errors = np.random.default_rng([6, seed]), (0j, 0j)

    @property
    def pointer(self) -> complex:
        """Where the lure will be once all that is meant so far is done."""
        return self._queue[-1].pointer if self._queue else self.hand.place

    @property
    def meant(self) -> list[Intent]:
        """What the hand did last, and what it has yet to do."""
        return [self.hand.past[-1], *self._queue]

    def get_ready(self, intents: list[Intent]) -> None:
        """The world is frozen until the first click, so the first `delay` ticks need no look."""
        self._queue = deque(intents)
        self.hand.put(intents[0].pointer)

    def commands(self, looks: Looks) -> Iterator[Command]:
        world, queue, command = self.world, self._queue, self.hand.command
        for intents in looks:
            queue += intents
            self.buttons, self.events = intents[-1].buttons, []
            for _ in intents:
                yield command(queue.popleft())
                self.events += world.events
            if self.skill.errs:
                # These errors last from one look to the next, so that they do not average out.
                a, b, c, d = self._chance.standard_normal(4).tolist()
                place, speed = self._errors
                self._errors = 0.9 * place + 0.44 * (a + 1j * b), 0.9 * speed + 0.44 * (c + 1j * d)

    def seen(self, spot: Spot) -> Spot:
        """Where it judges that something will be when the hand acts."""
        if not (self.skill.errs and spot.velocity):
            return spot
        velocity = self.misjudged(spot.velocity)
        ahead = spot.place + self._errors[0] * self.skill.blur + velocity * self.lead
        return spot._replace(place=ahead, velocity=velocity)

    def foreseen(self, led: Spot) -> Spot:
        """The same for what it leads, which will answer to what the hand is already doing."""
        if not self.skill.errs:
            return led
        place, speed = self._errors
        led = led._replace(
            place=led.place + place * self.skill.blur,
            velocity=led.velocity * (1 + speed * self.skill.misjudge / 2),
        )
        return self.steered(led, list(self._queue)[LOOK // 2 :: LOOK])

    def steered(self, led: Spot, intents: Iterable[Intent]) -> Spot:
        """The feel of a craft: where it is after a look with each of these, walls aside."""
        body, place, velocity, dt = led.thing, led.place, led.velocity, LOOK / TICK_RATE
        assert isinstance(body, v.Chaser)
        power = self.world.rules.terms.power
        for intent in intents:
            way = self.chart.shortest(intent.pointer - place)
            speed = body.speed * (getattr(body, "boost", 1) if intent.buttons & BOOST else 1)
            speed = max(speed, abs(velocity) if body.ramp else 0)
            accel = body.accel * (min(1, abs(way) / (led.radius + 1)) if body.shoals else 1)
            if intent.buttons & FIRE and power in ("dim", "repel"):
                way, accel = -way, accel * (power == "repel")
            pursuit = Pursuit(way.real, way.imag, *pair(velocity), 0.0, 0.0, speed, accel)
            push = complex(*LAWS[body.steering](FLOATS, pursuit))
            # A law that can get there within a tick has a whole look to do it in.
            push = unit(push) * min(abs(push) / (1 if body.steering == "inertial" else LOOK), accel)
            after = velocity + (push + self.chart.current_at(place)) * dt
            place, velocity = place + (velocity + after) * (dt / 2), after
        return led._replace(place=place, velocity=velocity)

    def misjudged(self, velocities: Any) -> Any:
        return velocities * (1 + self._errors[1] * self.skill.misjudge)

    def sweep(self, start: complex, velocity: complex, buttons: int) -> list[Intent]:
        """One look's intents, for a lure that moves along with something."""
        start, stride = self.on_screen(start), velocity / TICK_RATE
        return [Intent(start + stride * tick, 0j, buttons) for tick in range(1, LOOK + 1)]

    def on_screen(self, point: complex) -> complex:
        """The nearest place that a mouse can point at while the camera follows the play."""
        rules = self.world.rules
        left, top, right, bottom = rules.box
        if rules.width > VIEW_WIDTH or rules.height > VIEW_HEIGHT:
            x, y = focus(self.world) or self.world.pointer
            left = max(min(x - VIEW_WIDTH / 2, right - VIEW_WIDTH), left)
            top = max(min(y - VIEW_HEIGHT / 2, bottom - VIEW_HEIGHT), top)
            right, bottom = min(left + VIEW_WIDTH, right), min(top + VIEW_HEIGHT, bottom)
        return complex(min(max(point.real, left), right), min(max(point.imag, top), bottom))

    def lure(self, led: Spot, wish: complex, buttons: int = 0) -> list[Intent]:
        """Point so that something flies at `wish`, which is a share of its top speed."""
        spec = led.thing
        assert isinstance(spec, v.Chaser)
        speed = max(spec.speed, 1.0)
        if buttons & BOOST and isinstance(spec, v.Player):
            speed *= spec.boost
        if spec.steering == "inertial":
            offset = (wish * 1.15 - led.velocity / speed) * 260 + wish * 50
            most = 200.0
        else:
            offset = wish * abs(wish) * (speed * speed / (2 * BRAKING * spec.accel + 1) + 50)
            if self.skill.errs and abs(wish) > 0.9:  # far off, where a tremor turns it less
                offset += unit(wish) * 70
            most = FARTHEST
        offset = unit(offset) * min(abs(offset), most, spec.sight * 0.6 or most)
        terms = self.world.rules.terms
        if buttons & FIRE and terms.power == "repel":
            offset = -unit(offset) * min(led.radius + 50, terms.power_range / 2)
        if spec.sight:
            solids = self.chart.solids(frozenset(self.world.terrain.gone), spec.tag)
            shares = (share / 8 for share in range(1, 9))
            hit = (share for share in shares if solids.at(led.place + offset * share)[0] < 4)
            offset *= next(hit, 1.125) - 0.125
        pointer = self.chart.wrapped(led.place + offset)
        return self.sweep(pointer, led.velocity, buttons)
