"""Moves the whole table of bodies into pymunk, and back, in one call each way.

These are `pymunk.batch`'s own C functions. Its Python wrappers build their arguments anew on each
call, which for a dozen bodies costs more than the physics does; here they are built once. pymunk's
version is pinned, and a test holds the result to the public functions'.
"""

import numpy as np
import pymunk
from pymunk._chipmunk_cffi import ffi, lib

from chase.sim.bodies import Bodies
from chase.sim.vectors import snap_all


class _Batch:
    """Some fields of every body, a row each."""

    def __init__(self, function: str, fields: int, rows: range, columns: int) -> None:
        # pymunk lists its static body last, and would try to grow an array that it nearly filled.
        self._store = np.zeros((rows.stop + 2, columns))
        self.columns = self._store[rows.start : rows.stop].T
        self._memory = ffi.from_buffer("cpFloat[]", self._store)
        self._floats = ffi.new("pmFloatArray *", {"arr": self._memory, "max": self._store.size})
        self._request = ffi.new("pmBatchedData *", {"fields": fields, "floatArray": self._floats})
        self._function = ffi.addressof(lib, function)

    def run(self, space: pymunk.Space) -> None:
        self._floats.num = 0
        lib.cpSpaceEachBody(space._space, self._function, self._request)


class Transfer:
    """Valid until the table gains or loses a row."""

    def __init__(self, space: pymunk.Space, table: Bodies, first: int) -> None:
        """`first`: how many bodies pymunk lists before the table's. They are held still."""
        self._space, self._table = space, table
        motion, rows = lib.POSITION | lib.VELOCITY, range(first, first + len(table))
        self._out = _Batch("pmSpaceBodySetIteratorFuncBatched", motion | lib.FORCE, rows, 6)
        self._back = _Batch("pmSpaceBodyGetIteratorFuncBatched", motion, rows, 4)
        self._motion, self._force = self._out.columns[:4], self._out.columns[4:]

    def send(self) -> None:
        table = self._table
        # Columns become rows here, which a ufunc does three times as fast as an assignment.
        np.positive(table.motion, self._motion)
        np.multiply(table.push, table.mass, self._force)
        self._out.run(self._space)

    def fetch(self) -> None:
        self._back.run(self._space)
        snap_all(self._back.columns, self._table.motion)
