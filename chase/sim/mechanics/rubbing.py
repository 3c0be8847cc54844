"""Measures how fast the pointer goes back and forth.

It times the turning points of the pointer's path, so neither the direction of the rubbing nor
the mouse's polling rate matters.
"""

from collections import deque

from chase.level.shapes import Point
from chase.level.units import TICK_RATE

STROKE = 16.0  # px; a shorter move back is a tremor
WINDOW = 0.9 * TICK_RATE  # long enough that a slow mouse's steps average out
LONGEST_WAIT = 6 * TICK_RATE


class RubMeter:
    def __init__(self, start: Point) -> None:
        self.rate = 0.0  # cycles a second
        self._turned = start  # where the stroke began
        self._farthest, self._farthest_tick = start, 0
        self._turns: deque[int] = deque(maxlen=TICK_RATE)

    def feed(self, tick: int, point: Point | None) -> None:
        """Call on every tick, with no point while the pointer is off the glass."""
        if point is not None:
            if _apart(point, self._turned) > _apart(self._farthest, self._turned):
                self._farthest, self._farthest_tick = point, tick
            elif _apart(point, self._farthest) >= STROKE * STROKE:
                self._turns.append(self._farthest_tick)
                self._turned, self._farthest, self._farthest_tick = self._farthest, point, tick
                self.rate = self._measure()
        # A turn is seen up to a stroke late, so the next is overdue after two strokes.
        patience = 1.15 * TICK_RATE / self.rate if self.rate else LONGEST_WAIT
        if self._turns and tick - self._turns[-1] > patience:
            self._turns.clear()
            self.rate = 0.0

    def _measure(self) -> float:
        """Over whole cycles, because a hand is often quicker one way than the other."""
        rate = 0.0
        for strokes in range(2, len(self._turns), 2):
            span = self._turns[-1] - self._turns[-1 - strokes]
            rate = strokes / 2 * TICK_RATE / span
            if span >= WINDOW:
                break
        return rate


def _apart(a: Point, b: Point) -> float:
    """The square of the distance."""
    x, y = a[0] - b[0], a[1] - b[1]
    return x * x + y * y
