"""The letter and the colour that a switch, or another sender, shares with what it works."""

from collections import defaultdict
from typing import NamedTuple

from chase.level import vocabulary as v
from chase.level.conditions import parse
from chase.level.rules import Rules
from chase.level.wiring import read_by, senders
from chase.render.ink import Rgb, named

COLORS = tuple(map(named, ("#c4f25c", "#6cc4ff", "#ffc9f0", "#fff1a8")))
# What a player works on purpose. The other senders mark progress, as a boss's phases do.
HANDLES = v.Switch, v.Hole, v.Pocket, v.Gem, v.Wall
MOST_LETTERS = 4  # on one fixture
MOST_HOPS = 64  # signals that are followed back from one condition


class Circuit(NamedTuple):
    letter: str
    color: Rgb


class Circuits:
    """Timers and counters are not shown, so a letter is carried through them."""

    def __init__(self, rules: Rules, colors: tuple[Rgb, ...]) -> None:
        self._senders, self._colors = senders(rules.things), colors
        self._count = 0
        switches = [switch for switch in rules.all(v.Switch) if switch.door]
        self.of_door = {door: self._new() for door in sorted({one.door for one in switches})}
        self.of_signal = {one.sends: self.of_door[one.door] for one in switches if one.sends}
        self.listeners: defaultdict[str, list[v.Fixture]] = defaultdict(list)
        self._sources: dict[str, list[str]] = {}
        for fixture in (one for one in rules.all(v.Fixture) if one.when):
            in_view = not fixture.comes_and_goes or (
                fixture.solid and parse(fixture.when).holds(())
            )
            for name in self._sources_of(fixture.when):
                if in_view or any(isinstance(one, HANDLES) for one in self._senders[name]):
                    self.listeners[name].append(fixture)
                    if name not in self.of_signal:
                        self.of_signal[name] = self._new()

    def heard_by(self, fixture: v.Fixture) -> list[tuple[str, Circuit]]:
        """Each lettered signal that bears on its `when`."""
        names = self._sources_of(fixture.when) if fixture.when else []
        found = [(name, self.of_signal[name]) for name in names if name in self.of_signal]
        return sorted(found, key=lambda pair: pair[1].letter)[:MOST_LETTERS]

    def sent_by(self, thing: v.Thing) -> Circuit | None:
        own = self.of_signal.get(thing.signal) if thing.signal in self.listeners else None
        return self.of_door.get(getattr(thing, "door", 0), own)

    def _new(self) -> Circuit:
        number, self._count = self._count, self._count + 1
        return Circuit(chr(ord("A") + number % 26), self._colors[number % len(self._colors)])

    def _sources_of(self, condition: str) -> list[str]:
        """The signals behind a condition that something in view sends."""
        if condition not in self._sources:
            seen, found = sorted(parse(condition).names), []
            for name in seen:
                things = self._senders.get(name, ())
                if any(one.signal == name and not isinstance(one, v.Logic) for one in things):
                    found.append(name)
                for one in things if len(seen) < MOST_HOPS else ():
                    if isinstance(one, v.Logic):
                        seen += sorted({n for read in read_by(one) for n in read.names} - {*seen})
            self._sources[condition] = found
        return self._sources[condition]
