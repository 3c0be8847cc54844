"""The level's signals: who sends what, and who is told when a condition changes.

What is sent in one tick is seen from the next, so a loop of wires takes a tick each time round and
can never hang. A signal that does not change costs nothing.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from chase.level import vocabulary as v
from chase.level.conditions import Condition, parse


@dataclass
class _Listener:
    condition: Condition
    changed: Callable[[bool], object]
    holds: bool


class Signals:
    def __init__(self) -> None:
        self.on: set[str] = set()  # as this tick sees them
        self.senders: Counter[str] = Counter()  # of each, as the next tick will see them
        self._sending: set[tuple[int, str]] = set()  # each sender's id and signal
        self._pulses: list[tuple[int, str]] = []
        self._touched: set[str] = set()
        self._listeners: list[_Listener] = []
        self._readers: defaultdict[str, list[int]] = defaultdict(list)

    @property
    def is_changing(self) -> bool:
        """Whether the next tick may see other signals than this one."""
        return bool(self._touched)

    def holds(self, condition: str) -> bool:
        return parse(condition).holds(self.on)

    def listen(self, condition: str, changed: Callable[[bool], object]) -> bool:
        """Have `changed` called whenever a condition turns. Says whether it holds at the start."""
        parsed = parse(condition)
        for name in parsed.names:
            self._readers[name].append(len(self._listeners))
        self._listeners.append(listener := _Listener(parsed, changed, parsed.holds(self.on)))
        return listener.holds

    def send(self, sender: v.Thing, on: bool = True) -> None:
        """Turn a thing's own signal on or off, if it has one."""
        if sender.signal:
            self._set((sender.id, sender.signal), on)

    def pulse(self, sender: v.Thing, name: str) -> None:
        """Turn a signal on for one tick."""
        if name:
            self._pulses.append((-sender.id, name))  # apart from any that it sends for longer
            self._set(self._pulses[-1], True)

    def advance(self) -> None:
        """At the start of a tick: show what the last one sent."""
        if not self._touched:
            return
        turned = {name for name in self._touched if bool(self.senders[name]) != (name in self.on)}
        self._touched.clear()
        self.on ^= turned
        while self._pulses:
            self._set(self._pulses.pop(), False)
        for number in sorted({n for name in turned for n in self._readers.get(name, ())}):
            listener = self._listeners[number]
            if listener.condition.holds(self.on) != listener.holds:
                listener.holds = not listener.holds
                listener.changed(listener.holds)

    def _set(self, key: tuple[int, str], on: bool) -> None:
        if on != (key in self._sending):
            self._sending ^= {key}
            self.senders[key[1]] += 1 if on else -1
            self._touched.add(key[1])
