"""Keeps a body on a line. Its place on the line moves with the body, and not with the clock."""

import math
from random import Random

import numpy as np
from scipy import ndimage

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.playtest.hand import EASE, Intent
from chase.playtest.lines.caution import TIMES
from chase.playtest.lines.line import Line
from chase.playtest.points import Array, dot, unit
from chase.playtest.steps.flight import LOOK, Flight
from chase.playtest.steps.targets import Spot, followers, threat_gap
from chase.sim.command import BOOST, BUTTONS, FIRE
from chase.sim.mechanics.boost import Boost

ASTRAY = 110.0  # px from the line; for a shoal, beyond its own spread
MOVING = 70.0  # px/s; a slower line is waiting
STEER = 0.3  # s in which it means to be back on the line
LONGEST_WAIT = 2 * TICK_RATE  # for a chaser that is later than it was on the line


class Tracker:
    def __init__(
        self, flight: Flight, line: Line, chance: Random, start: float, berth: float, boosts: bool
    ) -> None:
        self._flight, self._world, self._line, skill = flight, flight.world, line, flight.skill
        self.index = float(start)  # the tick of the line that it is playing
        self.reached = self.index  # the tick at which the line was where the body is
        self.strayed = skill.errs  # until it has, it repeats the line's commands exactly
        self._pointers, self._buttons, self._boosts = line.pointers, line.buttons, boosts
        self._shift: Array = np.zeros(len(line.places), complex)
        self._correction, self._waited = 0j, 0
        if skill.errs:
            self._shift = line.margin(berth)
            blur = skill.hand_lag * TICK_RATE / 3
            self._pointers = ndimage.gaussian_filter1d(line.pointers, blur, mode="nearest")
            self._buttons = _mistimed(line.buttons, skill.timing * TICK_RATE, chance)
        if skill.delay and not flight.world.tick:
            first = (self._copy(tick, 1.0) for tick in range(0, skill.delay, LOOK))
            flight.get_ready([intent for look in first for intent in look])

    def jump(self, tick: float) -> None:
        self.index, self._correction = float(tick), 0j

    def by_the_clock(self) -> list[Intent]:
        """One look's intents, with nothing to lead."""
        start, self.index = self.index, min(self.index + LOOK, self._line.ticks)
        return self._copy(start, 1.0)

    def is_near(self, own: Spot) -> bool:
        """Through a portal, it is far from the line until both have jumped, so it looks about."""
        within = ASTRAY + own.radius * getattr(own.thing, "shoals", False)
        gap = abs(self._error(own))
        self.strayed |= gap > 0.01 or self.index != self._world.tick
        if gap > within:
            first = max(int(self.index) // LOOK - 10, 0)
            gaps = abs(self._line.places[first : first + 30] - own.place)
            if len(gaps) and gaps.min() < within / 2:
                self.index = float((first + int(gaps.argmin())) * LOOK)
        return abs(self._error(own)) <= within

    def hold(self, own: Spot) -> None:
        """While it waits or swerves, its place on the line stays beside the body."""
        late = self._behind(own, MOVING)
        self.index = max(self.index - max(min(late, 0.1), -0.1) * TICK_RATE, 0)

    def look(self, own: Spot, led: Spot) -> list[Intent]:
        """One look's intents. `led` is where its `own` body will be when the hand acts."""
        flight, line, rate = self._flight, self._line, self._rate(own)
        if self._is_parked(own):  # the pointer cannot mend its place, and has other work
            self._correction = 0j
            start, self.index = self.index + flight.skill.delay, min(self.index + LOOK, line.ticks)
            self.reached = self.index
            return self._copy(start, 1.0)
        start = self.index + flight.skill.delay * rate
        self.reached = self.index - self._behind(own, 2 * MOVING) * TICK_RATE
        if self.strayed:
            # The line is foreseen as the body was, so that what that leaves out cancels.
            (place, velocity), now = self._aim(self.index), int(self.index)
            shift, last = place - line.at(now)[0], line.ticks - 1
            ticks = (min(now + n, last) for n in range(LOOK // 2, flight.skill.delay, LOOK))
            meant = (Intent(line.pointers.item(n) + shift, 0j, line.buttons.item(n)) for n in ticks)
            then = flight.steered(own._replace(place=place, velocity=velocity), meant)
            error = flight.chart.shortest(then.place - led.place)
            wanted = self._correct(led, start, error, then.velocity - led.velocity)
            ease = 1 - math.exp(-LOOK / TICK_RATE / flight.skill.hand_lag)
            self._correction += (wanted - self._correction) * ease
        self.index = min(self.index + LOOK * rate, line.ticks)
        return self._copy(start, rate)

    def path(self, led: Spot) -> Array:
        """Where it means to be at TIMES, allowing for the time to get up to the line's speed."""
        line, start = self._line, self.index + self._flight.skill.delay
        place, velocity = self._aim(min(start, line.ticks))
        accel, speed = getattr(led.thing, "accel", 0.0) + 1, abs(velocity) + 1
        short = max(speed - dot(led.velocity, unit(velocity)), 0.0)
        during = np.minimum(TIMES, short / accel)
        lost = (short * during - accel * during * during / 2) / speed
        behind = dot(place - led.place, unit(velocity)) / speed if speed > MOVING else 0.0
        looks = (start + (TIMES - lost - behind) * TICK_RATE) / LOOK
        path = np.interp(looks, np.arange(len(line.places)), line.places + self._shift)
        return path + (led.place - place + velocity * behind) * np.exp(-TIMES / STEER)

    def _is_parked(self, own: Spot) -> bool:
        """It is out of a repelling lure's range; or out of its sight, and at rest on the line."""
        line, terms = self._line, self._world.rules.terms
        at = min(int(self.index), line.ticks - 1)
        if self.strayed and terms.power == "repel" and self._buttons[at] & FIRE:
            return bool(abs(line.pointers[at] - line.at(at)[0]) > terms.power_range + own.radius)
        if not (self.strayed and isinstance(own.thing, v.Chaser) and own.thing.sight):
            return False
        intents = self._world.bodies.intent[followers(self._world)]
        return bool((intents == 0).mean() > 0.5) and abs(self._aim(self.index)[1]) < MOVING

    def _aim(self, tick: float) -> tuple[complex, complex]:
        place, velocity = self._line.at(tick)
        return place + self._shift.item(min(int(tick) // LOOK, len(self._shift) - 1)), velocity

    def _error(self, own: Spot) -> complex:
        return complex(self._flight.chart.shortest(self._aim(self.index)[0] - own.place))

    def _behind(self, own: Spot, least_speed: float) -> float:
        """The seconds by which the body trails its place on the line."""
        velocity = self._aim(self.index)[1]
        return float(dot(self._error(own), unit(velocity)) / max(abs(velocity), least_speed))

    def _rate(self, own: Spot) -> float:
        """Ticks of the line to one of play."""
        if not self.strayed:
            return 1.0
        if abs(self._aim(self.index)[1]) > MOVING:
            behind = self._behind(own, MOVING)
            return min(max(1 - behind / 0.2, 0.0), 2.0 if behind < -0.15 else 1.3)
        # A line that waits for something to come close is followed by how close that is.
        look, threats = int(self.index) // LOOK, self._line.threats
        if look + 4 < len(threats) and 8 < threats[look] - threats[look + 4] < math.inf:
            closing = (threats[look] - threats[look + 4]) * TICK_RATE / (4 * LOOK)
            late = (threat_gap(self._world, own.place) - threats[look]) / closing
            self._waited = self._waited + LOOK if late > 0.1 else 0
            if self._waited < LONGEST_WAIT:
                return min(max(1 - late / 0.2, 0.0), 3.0)
        return 1.0 if abs(self._error(own)) < 50 + own.radius else 0.3

    def _correct(self, led: Spot, tick: float, error: complex, drift: complex) -> complex:
        """What to add to the line's pointer, which on its own draws a body only slowly back."""
        body, place = led.thing, self._line.at(tick)[0]
        assert isinstance(body, v.Chaser)
        at = min(int(tick), self._line.ticks - 1)
        offset = self._pointers.item(at) - place
        if body.steering == "inertial":  # a damped spring, as a turn of the thrust
            pull = (8 * error + 4 * drift) / max(body.accel, 1.0) * max(abs(offset), 50)
        else:
            across = error + drift * 0.1
            across -= unit(offset) * dot(across, unit(offset))
            pull = across * min(max(abs(offset) / (body.speed * STEER + 1) - 0.7, 0.2), 3.0)
        if self._buttons[at] & FIRE:
            power = self._world.rules.terms.power
            pull = -pull - 2 * error if power == "repel" else pull * (power == "dim")
        return complex(self._aim(tick)[0] - place + unit(pull) * min(abs(pull), 140))

    def _copy(self, start: float, rate: float) -> list[Intent]:
        flight, line = self._flight, self._line
        ticks = [min(int(start + tick * rate), line.ticks - 1) for tick in range(LOOK)]
        pointers = (self._pointers[ticks] + self._correction).tolist()
        if self.strayed:
            on_screen = flight.on_screen(pointers[0]) - pointers[0]
            pointers = [pointer + on_screen for pointer in pointers]
        if not flight.skill.errs:  # undo the hand's easing, which the line has had already
            before = [flight.hand.pointer, *pointers]
            pointers = [a + (b - a) / EASE for a, b in zip(before, pointers, strict=False)]
        more = BOOST if self._boosts and self._world.mechanic(Boost).fuel > 0.03 else 0
        moves, buttons = line.moves[ticks].tolist(), (self._buttons[ticks] | more).tolist()
        return list(map(Intent, pointers, moves, buttons))


def _mistimed(buttons: Array, spread: float, chance: Random) -> Array:
    """Each press a little early or late, and a little long or short."""
    found = np.zeros_like(buttons)
    for button in BUTTONS.values():
        edges = np.flatnonzero(np.diff(buttons & button, prepend=0, append=0))
        for down, up in edges.reshape(-1, 2).tolist():
            late = chance.gauss(0, spread)
            start = max(round(down + late), 0)
            end = round(up + late * 0.5 + chance.gauss(0, spread * 0.85))
            found[start : max(end, start + LOOK)] |= button
    return found
