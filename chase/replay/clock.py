"""Showing game time, and holding it against real time."""

import time
from collections.abc import Callable

from chase.level.units import TICK_RATE

Clock = Callable[[], float]

SLOWED_SHARE = 0.02
# Ticks run in a bunch each frame, so each stretch of play can seem a frame behind when it is not.
ONE_SLOW_FRAME = 0.05


def format_seconds(seconds: float) -> str:
    """To the millisecond: 7.250, 1:07.250, 1:01:07.250."""
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours}:{minutes:02}:{milliseconds / 1000:06.3f}"
    if minutes:
        return f"{minutes}:{milliseconds / 1000:06.3f}"
    return f"{milliseconds / 1000:.3f}"


def format_time(ticks: int) -> str:
    return format_seconds(ticks / TICK_RATE)


def format_gap(ticks: int) -> str:
    """A difference with its sign: −0.125 is ahead, +0.125 behind."""
    return ("−" if ticks < 0 else "+") + format_time(abs(ticks))


class SlowdownMeter:
    """Tells whether ticks have kept up with real time. Time spent at rest is not counted."""

    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._last: float | None = None
        self.seconds = 0.0
        self.ticks = 0
        self._stretches = 0

    def tick(self) -> None:
        now = self._clock()
        if self._last is None:
            self._stretches += 1
        else:
            self.seconds += now - self._last
        self._last = now
        self.ticks += 1

    def rest(self) -> None:
        """Stop counting until the next tick: a pause, a load."""
        self._last = None

    @property
    def slowed(self) -> bool:
        behind = self.seconds - self.ticks / TICK_RATE
        return behind > max(SLOWED_SHARE * self.seconds, ONE_SLOW_FRAME * self._stretches)
