"""What a world's signals are about to do, and what its goals wait for. It only reads the world."""

import math
from collections import Counter
from functools import cached_property

from chase.level import vocabulary as v
from chase.level.conditions import parse
from chase.level.units import to_ticks
from chase.level.wiring import read_by, senders
from chase.render.circuits import HANDLES
from chase.sim.mechanics.doors import Doors
from chase.sim.mechanics.logic import Timers
from chase.sim.mechanics.waves import Waves
from chase.sim.world import World

WARNING = to_ticks(0.7)
SOON = to_ticks(3)  # a change that comes only once is shown no earlier than this
EVERY = 12  # ticks for which what changes slowly is kept


class Outlook:
    def __init__(self, world: World) -> None:
        self.world = world
        self._changes: tuple[int, list[tuple[int, set[str]]]] = -1, []
        self._slow_tick = -math.inf
        self._loose: set[str] | None = None
        self._awaited: set[int] | None = None

    @cached_property
    def _senders(self) -> dict[str, list[v.Thing]]:
        return senders(self.world.rules.things)

    @cached_property
    def _timers(self) -> dict[int, v.Timer]:
        return {timer.id: timer for timer in self.world.rules.all(v.Timer)}

    def warning(self, condition: str) -> float:
        """From 0 to 1 in the last moments before a timer or a timed switch turns it, else 0."""
        if self._changes[0] != self.world.tick:
            self._changes = self.world.tick, self._coming()
        if not self._changes[1]:
            return 0.0
        parsed = parse(condition)
        holds = parsed.holds(self.world.signals.on)
        turns = (ticks for ticks, on in self._changes[1] if parsed.holds(on) != holds)
        return 1 - next(turns, WARNING) / WARNING

    def may_come(self, condition: str) -> bool:
        """Whether a beat, or something that the player can work now, could make it hold."""
        self._age()
        if self._loose is None:
            self._loose = self._may_turn()
        return self._may_hold(condition, self._loose)

    def awaited(self) -> set[int]:
        """The ids of the senders on the map that `win`, or a goal that is absent, waits for."""
        self._age()
        if self._awaited is None:
            self._awaited = self._waited_for()
        return self._awaited

    def _age(self) -> None:
        if not 0 <= self.world.tick - self._slow_tick < EVERY:
            self._slow_tick, self._loose, self._awaited = self.world.tick, None, None

    def _coming(self) -> list[tuple[int, set[str]]]:
        """In how many ticks the signals will change, and which will then be on."""
        world, doors = self.world, self.world.mechanic(Doors)
        end = world.tick + WARNING
        steps = [
            (tick, self._timers[timer].sends, 1 if on else -1)
            for timer, (tick, on) in world.mechanic(Timers).due.items()
            if tick < end
        ]
        steps += [
            (int(tick) + 1, switch.sends, -1)
            for switch_id, tick in doors.pressed.items()
            if tick < end - 1 and doors.time_left(switch := doors.switches[switch_id]) < 1
        ]
        if not (steps or world.signals.is_changing):
            return []
        sending = Counter(world.signals.senders)
        states = {0: set(+sending)}
        for tick, name, step in sorted(steps):
            sending[name] += step
            states[max(0, tick - world.tick)] = set(+sending)
        return list(states.items())

    def _may_hold(self, condition: str, loose: set[str]) -> bool:
        parsed, on = parse(condition), self.world.signals.on
        fixed_on = {name for name in parsed.names if name in on and name not in loose}
        return parsed.may_hold(fixed_on | (parsed.names & loose), fixed_on)

    def _may_turn(self) -> set[str]:
        world, due = self.world, self.world.mechanic(Timers).due
        on, gone = world.signals.on, world.terrain.gone
        loose = {
            name
            for name, things in self._senders.items()
            for one in things
            if isinstance(one, HANDLES) and one.id not in gone and not (one.lasting and name in on)
        }
        for timer in self._timers.values():
            beats = timer.on and timer.off
            if timer.id in due and (beats or due[timer.id][0] < world.tick + SOON):
                loose.add(timer.sends)
        # One that a handle starts is that handle's doing.
        for timer in self._timers.values():
            if timer.when and parse(timer.when).names & loose and self._may_hold(timer.when, loose):
                loose.add(timer.sends)
        return loose

    def _waited_for(self) -> set[int]:
        world, waves = self.world, self.world.mechanic(Waves).waves
        on, gone = world.signals.on, world.terrain.gone
        waiting = [world.rules.terms.win, *(one.when for one in self._goals if one.id in gone)]
        seen, found = set[str](), set[int]()
        while waiting:
            if not (condition := waiting.pop()) or (parsed := parse(condition)).holds(on):
                continue
            for name in parsed.would_turn(on) - seen:
                seen.add(name)
                for one in self._senders.get(name, ()):
                    to_enter = one.id in waves and not waves[one.id].called
                    if isinstance(one, v.Logic) or one.id in gone or to_enter:
                        waiting += [read.text for read in read_by(one)]
                    else:
                        found.add(one.id)
        return found

    @cached_property
    def _goals(self) -> list[v.Fixture]:
        return [
            one
            for one in self.world.rules.all(v.Fixture)
            if one.when and (isinstance(one, v.Exit | v.Hole) or getattr(one, "goal", False))
        ]
