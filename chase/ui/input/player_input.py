"""Turns what the player is doing into one command a tick."""

import math
from collections import deque
from typing import NamedTuple

from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.units import TICK_RATE
from chase.level.vocabulary import Body, Fixture
from chase.profile.settings import Settings
from chase.render.camera import Camera
from chase.sim.command import BUTTONS, FIRE, Command
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.power import Power
from chase.sim.mechanics.taming import Taming
from chase.sim.world import World
from chase.ui.input.controls import Controls
from chase.ui.input.mouse import Mouse, inside_view

REACH = 24.0  # px to each side
# Keys and sticks move the lure slowly at first, so that a tap can aim, then gather speed.
FIRST_SPEED, FIRST_AIMING_SPEED, FULL_SPEED = 260.0, 70.0, 900.0  # px/s
GATHERING, GATHERING_AIMING = 0.22, 0.9  # seconds


class RubbingAssist:
    """Rubs the glass while a key is held, by moving the pointer as a hand would.

    Each press takes the rate of the next wild ball, and keeps it until the key is let go.
    """

    def __init__(self) -> None:
        self.used = False
        self.active = False
        self._rate = 0.0
        self._ticks = 0

    def pointer(self, world: World, held: bool) -> Point | None:
        if held and not self.active:
            self._choose(world)
        self.active = held and self._rate > 0
        if not self.active:
            return None
        self.used = True
        self._ticks += 1
        x, y = next(one for one in world.rules.all(Fixture) if one.rubbed).shape.centre
        return x + REACH * math.sin(math.tau * self._rate * self._ticks / TICK_RATE), y

    def _choose(self, world: World) -> None:
        wild = world.bodies.values("rub")[world.bodies.state == "free"]
        rates = sorted(wild[wild > 0].tolist())
        later = [rate for rate in rates if rate > self._rate]
        self._rate = (later or rates)[0] if rates and world.mechanic(Taming).active else 0.0
        self._ticks = 0


class Edge(NamedTuple):
    button: int
    down: bool
    spot: Point | None  # where the mouse was


def _tee(rules: Rules) -> Point | None:
    """Where keys or a stick start on a table: on a pad, so that the first shot is allowed."""
    fixtures = rules.all(Fixture)
    if any(body.lured for body in rules.all(Body)) or any(one.rubbed for one in fixtures):
        return None
    return next((one.shape.centre for one in fixtures if one.handled), None)


class PlayerInput:
    def __init__(self, controls: Controls, mouse: Mouse, settings: Settings) -> None:
        self._controls, self._mouse, self._settings = controls, mouse, settings
        self.spot: Point = mouse.spot  # the lure, in the view
        self.rubbing = RubbingAssist()
        self._pushed = 0.0  # seconds for which keys or a stick have moved the lure
        self._buttons = 0
        self._interrupted = False
        self._fired_by = "", 0  # the control that last pressed `fire`, and which press that was
        self._held_through = False  # that press outlasted a pause, and has now ended
        self._aims = False  # `fire` draws back a shot, and is no power
        self._fresh = False  # until the first `point` of a try
        # One is played each tick, so that a click within a single frame is not lost.
        self._edges: deque[Edge] = deque()

    @property
    def by_mouse(self) -> bool:
        return self._controls.device == "mouse" and self._mouse.seen

    @property
    def pointing(self) -> bool:
        """Whether the lure is being held where it is, and was not merely left there."""
        return self.by_mouse or self._pushed > 0

    def reset(self, spot: Point) -> None:
        """Begin a try. The lure starts at `spot`, unless the mouse says where it is."""
        self.spot = inside_view(self._mouse.spot if self.by_mouse else spot)
        self.rubbing = RubbingAssist()
        self._pushed, self._fresh = 0.0, True
        self.let_go()

    def let_go(self) -> None:
        self._buttons = 0
        self._edges.clear()
        self._interrupted, self._held_through = True, False

    def note(self, control: str, down: bool) -> None:
        """Take a press or release that the level should see."""
        spot = inside_view(self._mouse.spot) if self.by_mouse else None
        for action in self._controls.actions(control):
            if action in ("fire", "lock") and (down or not self._controls.held(action)):
                self._edges.append(Edge(BUTTONS[action], down, spot))
                press = control, self._controls.presses[control]
                if action == "fire" and down:
                    self._fired_by = press
                self._held_through |= not down and press == self._fired_by

    def point(self, seconds: float, world: World, camera: Camera) -> Point:
        """Move the lure on by some time, and return its place in the world."""
        if self.by_mouse:
            self.spot = inside_view(self._mouse.spot)
        elif self._fresh and world.tick == 0 and (tee := _tee(world.rules)):
            self.spot = inside_view(camera.to_view(tee))
        self._fresh, self._aims = False, bool(world.rules.terms.shots)
        self._push(seconds)
        wanted = camera.to_world(self.spot)
        allowed = world.bounds.confine(wanted)
        if allowed != wanted:
            self.spot = camera.to_view(allowed)
            # Otherwise the first part of the stroke back would do nothing.
            if self.by_mouse and self._mouse.captured and math.dist(allowed, wanted) > 2:
                self._mouse.warp(inside_view(self.spot))
        return allowed

    def command(self, world: World, camera: Camera) -> Command:
        controls = self._controls
        pointer = self.point(1 / TICK_RATE, world, camera)
        if self._edges:
            button, down, spot = self._edges.popleft()
            self._buttons = self._buttons | button if down else self._buttons & ~button
            if button == FIRE:
                self._interrupted &= not down
                pointer = camera.to_world(spot) if spot else pointer
        assisted = self._settings.hold_to_rub and controls.held("rub")
        pointer = self.rubbing.pointer(world, assisted) or pointer
        boost = BUTTONS["boost"] if controls.held("boost") else 0
        kept = FIRE if self._interrupted and self._keeps_fire(world) else 0
        return Command.of(pointer, controls.vector("move"), self._buttons | boost | kept)

    def _keeps_fire(self, world: World) -> bool:
        """A pause costs no shot and no use: `fire` stays down until the next click lets it go."""
        power = world.mechanic(Power)
        is_held = power.on and not power.decoy and not self._held_through
        return is_held or bool(world.mechanic(Firing).anchor)

    def _push(self, seconds: float) -> None:
        x, y = self._controls.vector("lure")
        if not (length := math.hypot(x, y)):
            self._pushed = 0.0
            return
        self._pushed += seconds
        aiming = self._aims and self._buttons & FIRE
        first = FIRST_AIMING_SPEED if aiming else FIRST_SPEED
        share = min(1.0, self._pushed / (GATHERING_AIMING if aiming else GATHERING))
        speed = (first + (FULL_SPEED - first) * share**2) * self._settings.lure_speed
        # The curve gives a stick's first half to fine work.
        step = speed * seconds * min(1.0, length) ** 1.7 / length
        self.spot = inside_view((self.spot[0] + x * step, self.spot[1] + y * step))
