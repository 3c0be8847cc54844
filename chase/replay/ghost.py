"""The light track that a replay keeps of what matters in its level, and the ghost made of it."""

import struct
from bisect import bisect_right

import numpy as np
from numpy.typing import NDArray

from chase.level.shapes import Point
from chase.level.units import TICK_RATE, TOP_SPEED
from chase.replay.details import tracked_in
from chase.replay.replay import TRACK_EVERY, TRACK_STEPS, RecordedLevel, Replay, Try

SAMPLE = struct.Struct("<2i")

# No body covers this between samples, so it wrapped or went back to a checkpoint.
LEAP = 2 * TOP_SPEED * TRACK_EVERY / TICK_RATE


def sample(point: Point) -> bytes:
    return SAMPLE.pack(round(point[0] * TRACK_STEPS), round(point[1] * TRACK_STEPS))


class Ghost:
    """Where a try was at any moment, with no simulation. `ticks` may have a fraction."""

    def __init__(self, played: Try) -> None:
        self.subject = tracked_in(played.level.rules, played.details is not None)
        self._balls = played.details.balls if played.details else ()
        self._changes = {ball.ticks for ball in self._balls}
        self.ticks = played.ticks  # it stays where it ended from then on
        self.path: NDArray[np.float64] = (
            np.frombuffer(played.track, "<i4").reshape(-1, 2) / TRACK_STEPS
        )

    @classmethod
    def of(cls, replay: Replay, level: RecordedLevel) -> "Ghost | None":
        """The replay's last try at a level that plays as this one does, if it has one."""
        key = level.key
        return next((cls(one) for one in reversed(replay.tries) if one.level.key == key), None)

    def position(self, ticks: float) -> Point:
        start, step, share = self._stretch(ticks)
        x, y = start + step * share
        return float(x), float(y)

    def ball_radius(self, ticks: float) -> float:
        """Of the ball that it follows then, or 0 if there is none."""
        known = bisect_right(self._balls, ticks, key=lambda ball: ball.ticks)
        return self._balls[known - 1].radius / TRACK_STEPS if known else 0.0

    def velocity(self, ticks: float) -> Point:
        """In px/s, for facing it the way that it goes."""
        first = self._index(ticks) * TRACK_EVERY
        span = max(1, min(TRACK_EVERY, self.ticks - first))
        vx, vy = self._stretch(ticks)[1] * (TICK_RATE / span)
        return float(vx), float(vy)

    def _index(self, ticks: float) -> int:
        return max(0, min(int(ticks // TRACK_EVERY), len(self.path) - 2))

    def _stretch(self, ticks: float) -> tuple[NDArray[np.float64], NDArray[np.float64], float]:
        """The sample before this moment, the step to the next, and how much of it is done."""
        index = self._index(ticks)
        start, end = self.path[index], self.path[min(index + 1, len(self.path) - 1)]
        first = index * TRACK_EVERY
        share = min(1.0, max(0.0, (ticks - first) / max(1, min(TRACK_EVERY, self.ticks - first))))
        leaps = self.subject != "pointer" and np.abs(end - start).max() > LEAP
        if leaps or first + TRACK_EVERY in self._changes:
            return (end if share == 1 else start), np.zeros(2), 0.0
        return start, end - start, share
