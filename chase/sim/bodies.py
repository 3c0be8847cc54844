"""Everything that moves, as a table of arrays: one row for each body and each mover."""

import math
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from itertools import islice
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from chase.level import vocabulary as v
from chase.level.scatter import Placed
from chase.level.shapes import Point
from chase.level.units import snap
from chase.sim.vectors import Flags, Indices, Scalars, Vectors

Spec = v.Body | v.Mover
State = Literal["free", "tamed", "locked", "wild"]
Rows = slice | Indices


class Intent(IntEnum):
    """What a body is steering for."""

    NOTHING = 0  # it coasts
    LURE = 1
    DECOY = 2
    FLEEING = 3  # from the lure
    PREY = 4


class Bodies:
    """Rows change when a body leaves, so keep ids, or cache rows under `version`."""

    def __init__(self) -> None:
        self.version = 0  # changes with anything but motion
        self.specs: list[Spec] = []
        self.motion: Vectors = np.zeros((4, 0))  # x, y, vx, vy
        self.before: Vectors = np.zeros((4, 0))  # the same, a tick ago
        self.push: Vectors = np.zeros((2, 0))  # this tick's force over mass
        self.id: NDArray[np.int64] = np.zeros(0, np.int64)
        self.state: NDArray[np.str_] = np.zeros(0, "U6")
        self.radius: Scalars = np.zeros(0)  # a square's is half its side
        self.mass: Scalars = np.zeros(0)  # 0 where no force acts: movers and locked balls
        self.tint: Indices = np.zeros(0, np.intp)
        self.cruise: Scalars = np.zeros(0)  # the speed that it appeared with
        self.since: Scalars = np.zeros(0)  # the tick of its birth, last catch or last freeing
        self.tags: dict[str, int] = {}
        self.tag: Indices = np.zeros(0, np.intp)  # its number in `tags`
        self.intent: Indices = np.zeros(0, np.intp)
        # For one with a `sight`: the id of the prey that it saw, or bits for the lure and decoy.
        self.seen: NDArray[np.int64] = np.zeros(0, np.int64)
        self._design: Indices = np.zeros(0, np.intp)  # its place in `_designs`
        self._class: Indices = np.zeros(0, np.intp)  # its place in `_CLASSES`
        self._designs: dict[Spec, int] = {}  # an area's bodies all share one spec
        self._values: dict[tuple[str, float], Scalars] = {}  # properties of each of `_designs`
        self._kind: NDArray[np.str_] | None
        self._rows: dict[int, int] = {}
        self._changed()

    def __len__(self) -> int:
        return len(self.specs)

    def __contains__(self, body_id: int) -> bool:
        return body_id in self._rows

    def row(self, body_id: int) -> int:
        return self._rows[body_id]

    @property
    def force(self) -> Vectors:
        return self.push * self.mass

    @property
    def kind(self) -> NDArray[np.str_]:
        """Each row's class, by name."""
        if self._kind is None:
            self._kind = _KINDS.take(self._class)
        return self._kind

    def body(self, row: int) -> v.Body:
        """The spec of a row that is no mover's."""
        spec = self.specs[row]
        assert isinstance(spec, v.Body)
        return spec

    def place(self, row: int) -> Point:
        return self.motion.item(0, row), self.motion.item(1, row)

    def place_before(self, row: int) -> Point:
        return self.before.item(0, row), self.before.item(1, row)

    def gather(self, value: Callable[[Spec], float]) -> Scalars:
        """A number for every row, worked out once for each spec."""
        return np.array([value(spec) for spec in self._designs], dtype=float)[self._design]

    def values(self, name: str, unset: float = 0.0) -> Scalars:
        """A property of every row, or `unset` where its class has none."""
        if (name, unset) in self._columns:
            return self._columns[name, unset]
        known = self._values.get((name, unset), ())
        if len(known) < len(self._designs) or not self._designs:
            new = islice(self._designs, len(known), None)
            known = np.append(known, [float(getattr(spec, name, unset)) for spec in new])
            self._values[name, unset] = known
        column = self._columns[name, unset] = np.asarray(known).take(self._design)
        column.flags.writeable = False
        return column

    def where(self, test: Callable[[Spec], bool]) -> Flags:
        return self.gather(test) > 0

    def of(self, *classes: type[Spec]) -> Indices:
        """The rows of these classes. The array is shared, so leave it as it is."""
        if classes not in self._by_class:
            self._by_class[classes] = _among(classes).take(self._class).nonzero()[0]
        return self._by_class[classes]

    def loose(self, cls: type[Spec]) -> Indices:
        """The rows of this class that are not locked."""
        rows = self.of(cls)
        return rows[self.mass[rows] > 0]

    def having(self, trait: str) -> Indices:
        """The rows with a trait, or of a class by name. The array is shared too."""
        if cls := v.CLASSES.get(trait):
            return self.of(cls)  # type: ignore[arg-type]
        if trait not in self._by_class:
            self._by_class[trait] = np.flatnonzero(self.values(trait))
        return self._by_class[trait]

    def tagged(self, only: str) -> Flags:
        """Which rows have one of these tags, with commas between. The array is shared too."""
        if only not in self._by_tags:
            names = only.split(",")
            self._by_tags[only] = np.array([name in names for name in self.tags], bool)[self.tag]
        return self._by_tags[only]

    def put(self, row: int, position: Point | None = None, velocity: Point | None = None) -> None:
        """Overrule physics. The jump is neither drawn as motion nor heard as a hit."""
        for first, pair in ((0, position), (2, velocity)):
            if pair is not None:
                for part, value in enumerate(pair, first):
                    self.motion[part, row] = self.before[part, row] = snap(value)

    def set_state(self, row: int, state: State) -> None:
        self.state[row] = state
        self.version += 1

    def restart_clock(self, row: int, tick: int) -> None:
        self.since[row] = tick
        self.version += 1

    def add(self, newcomers: Sequence[Placed], tick: int) -> None:
        if not newcomers:
            return
        ids, specs, x, y, vx, vy, radius, tint = zip(*newcomers, strict=True)
        self._rows.update(zip(ids, range(len(self), len(self) + len(ids)), strict=True))
        self.specs += specs
        fresh: dict[str, Any] = {
            "motion": (x, y, vx, vy),
            "before": (x, y, vx, vy),
            "push": np.zeros((2, len(ids))),
            "id": ids,
            "state": ["wild" if getattr(spec, "wild", 0) else "free" for spec in specs],
            "radius": radius,
            "mass": [spec.mass if isinstance(spec, v.Body) else 0.0 for spec in specs],
            "tint": tint,
            "cruise": [math.sqrt(new.vx * new.vx + new.vy * new.vy) for new in newcomers],
            "since": [tick] * len(ids),
            "tag": [
                self.tags.setdefault(getattr(spec, "tag", ""), len(self.tags)) for spec in specs
            ],
            "intent": np.zeros(len(ids)),
            "seen": np.zeros(len(ids)),
            "_class": [_CLASSES[type(spec)] for spec in specs],
            "_design": [self._designs.setdefault(spec, len(self._designs)) for spec in specs],
        }
        for name in _COLUMNS:
            old = getattr(self, name)
            setattr(self, name, np.concatenate((old, np.array(fresh[name], old.dtype)), axis=-1))
        self._changed()

    def remove(self, body_ids: Sequence[int]) -> None:
        """The last row fills each gap, as in pymunk's own list, so the two stay in step."""
        order = np.arange(len(self))
        for body_id in body_ids:
            row, last = self._rows.pop(body_id), len(self) - 1
            spec = self.specs.pop()
            if row != last:
                order[row], self.specs[row] = order[last], spec
                self._rows[self.id.item(order[row])] = row
        for name in _COLUMNS:
            setattr(self, name, getattr(self, name).take(order[: len(self)], axis=-1))
        self._changed()

    def _changed(self) -> None:
        self.version += 1
        self._kind = None
        self._columns: dict[tuple[str, float], Scalars] = {}
        self._by_class: dict[tuple[type[Spec], ...] | str, Indices] = {}
        self._by_tags: dict[str, Flags] = {}
        self.position: Vectors = self.motion[:2]
        self.velocity: Vectors = self.motion[2:]
        self.previous: Vectors = self.before[:2]


_COLUMNS = (
    "motion", "before", "push", "id", "state", "radius", "mass", "tint", "cruise", "since",
    "tag", "intent", "seen", "_class", "_design",
)  # fmt: skip
_CLASSES: dict[type, int] = {cls: number for number, cls in enumerate(v.CLASSES.values())}
_KINDS = np.array(list(v.CLASSES))


@cache
def _among(classes: tuple[type, ...]) -> Flags:
    return np.array([issubclass(cls, classes) for cls in _CLASSES])


def quickest(rows: Indices) -> Rows:
    """These rising rows as a slice if they are one, which numpy reads with no copy."""
    if len(rows) and rows[-1] - rows[0] == len(rows) - 1:
        return slice(int(rows[0]), int(rows[-1]) + 1)
    return rows
