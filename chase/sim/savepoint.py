"""Takes a World back to an earlier tick, in about the time of ten steps. For searches only.

Each mutable object that the world can reach is noted, and later refilled in place, so no mechanic
needs code for it, and closures and views of arrays stay valid. pymunk's memory of its contacts
cannot be put back: where bodies touch, play from a savepoint may part from play that never
stopped. What a search finds must therefore be played again on a new World before it is believed.
"""

import random
from collections import deque
from collections.abc import Callable, Iterable
from functools import cache
from types import BuiltinMethodType
from typing import Any

import numpy as np

from chase.level.chance import Chance
from chase.sim.edges import Clearance, Edges
from chase.sim.physics.saved_space import SavedSpace
from chase.sim.physics.transfer import Transfer
from chase.sim.terrain import Layout
from chase.sim.tracks import Track
from chase.sim.world import World
from chase.sim.zones import BoxGrid, Region

# Large, and not changed by play.
CONSTANT = Layout, Edges, Clearance, BoxGrid, Region, Track, Transfer


class Savepoint:
    def __init__(self, world: World) -> None:
        self._world, self._space = world, SavedSpace(world.physics, world.bodies)
        self._notes: list[tuple[Callable[[Any, Any], object], Any, Any]] = []
        seen, waiting = set[int](), list[Any]([world])
        while waiting:
            if id(one := waiting.pop()) not in seen:
                seen.add(id(one))
                inner = self._note(one)
                if kinds := {kind for kind in set(map(type, inner)) if _may_change(kind)}:
                    waiting += [part for part in inner if type(part) in kinds]

    def restore(self) -> World:
        """The same World as was saved, as it was then. It can be done any number of times."""
        self._space.restore()
        for refill, one, contents in self._notes:
            refill(one, contents)
        return self._world

    def _note(self, one: Any) -> Iterable[Any]:
        """Keep an object's contents, and give the objects that it holds."""
        note = self._notes.append
        if isinstance(one, dict):
            note((_refill_dict, one, dict(one)))
            return one.values()
        if isinstance(one, np.ndarray):
            if one.flags.writeable:
                note((np.copyto, one, one.copy()))
        elif isinstance(one, list | deque):
            note((_refill_sequence, one, list(one)))
            return one
        elif isinstance(one, set):
            note((_refill_set, one, one.copy()))
        elif isinstance(one, BuiltinMethodType):
            if isinstance(stream := one.__self__, random.Random):
                note((random.Random.setstate, stream, stream.getstate()))
        elif hasattr(one, "__dict__"):
            note((_refill_dict, own := vars(one), dict(own)))
            return list(own.values())
        return ()


@cache
def _may_change(kind: type) -> bool:
    if issubclass(kind, (dict, list, set, deque, np.ndarray, BuiltinMethodType, Chance)):
        return True
    return kind.__module__.startswith("chase.sim.") and not issubclass(kind, (tuple, *CONSTANT))


def _refill_dict(one: dict[Any, Any], contents: dict[Any, Any]) -> None:
    one.clear()
    dict.update(one, contents)  # a Counter's own would add


def _refill_sequence(one: list[Any] | deque[Any], contents: list[Any]) -> None:
    one.clear()
    one.extend(contents)


def _refill_set(one: set[Any], contents: set[Any]) -> None:
    one.clear()
    one.update(contents)
