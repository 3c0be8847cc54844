"""A song being played: looping by itself, or locked to the game's clock.

The game's clock is the master, since replays depend on it. A locked song bends its speed a little
to cancel drift, and cuts to the right place when it is far out.
"""

from typing import NamedTuple

import numpy as np

from chase.audio.samples import BLOCK, RATE, STEPS, Stereo, ramp, toward
from chase.audio.song_decoder import SongDecoder

FADE_SECONDS = 0.4  # from one song to another
CUT_SECONDS = 0.01  # out and in again, round a pause or a seek

SLOWEST, FASTEST = 0.2, 4.0  # beyond these speeds a song is only a rumble or a squeal
STALLED = 0.3  # seconds without word of the clock, after which it has evidently stopped

# The lag is noisy, as frames and the device both come in bursts, so small cures go by its average.
SMOOTHING = 0.05
CUT_AT_ONCE, CUT_ON_AVERAGE, BEND_ON_AVERAGE = 0.25, 0.06, 0.01  # seconds of lag
BEND = 0.004  # 7 cents, which the ear does not notice

# Made once, as `arange` always gives up the interpreter's lock. A decoded rate is under twice ours.
_COUNTING = np.arange(3 * FASTEST * BLOCK, dtype=np.float64)


class ClockReading(NamedTuple):
    """What the game's clock showed, and the real time at which it did."""

    seconds: float
    speed: float
    taken: float


class Song:
    def __init__(self, decoder: SongDecoder, *, locked: bool) -> None:
        self.decoder = decoder
        self.locked = locked
        self.reading = ClockReading(0.0, 0.0, 0.0)
        self.leaving = False
        self._seconds = 0.0
        self._speed = 1.0
        self._lag = 0.0
        self._gain = 0.0

    @property
    def gone(self) -> bool:
        return self.leaving and self._gain == 0

    def render(self, now: float) -> Stereo | None:
        """The next block, or None for silence."""
        if self.locked and not self.leaving:
            audible = self._follow(now)
            gain = toward(self._gain, self.decoder.trim if audible else 0, CUT_SECONDS)
        elif self.leaving:
            gain = toward(self._gain, 0, FADE_SECONDS)
        else:
            self._speed = 1.0
            gain = toward(self._gain, self.decoder.trim, CUT_SECONDS)
        block = self._advance() if gain or self._gain else None
        if block is None:
            self._gain = 0.0
            return None
        block *= ramp(self._gain, gain)
        self._gain = gain
        return block

    def _follow(self, now: float) -> bool:
        """Steer by the clock. False asks for silence, in which the song can move unheard."""
        seconds, speed, taken = self.reading
        running = SLOWEST <= speed <= FASTEST and now - taken < STALLED
        due = seconds + speed * (now - taken) if running else seconds
        if self._gain == 0:
            self._seconds, self._lag = max(due, 0.0), 0.0
            self.decoder.prefetch(int(self._seconds * self.decoder.rate))
        if not running or due < 0:
            return False
        lag = (due - self._seconds) / speed
        self._lag += SMOOTHING * (lag - self._lag)
        bend = min(max(self._lag / BEND_ON_AVERAGE, -1), 1) ** 3 * BEND
        self._speed = speed * (1 + bend)
        return abs(lag) < CUT_AT_ONCE and abs(self._lag) < CUT_ON_AVERAGE

    def _advance(self) -> Stereo | None:
        rate, frames = self.decoder.rate, self.decoder.frames
        if frames and not self.locked:
            self._seconds %= frames / rate
        start, fraction = divmod(self._seconds * rate, 1)
        places = fraction + STEPS * (self._speed * rate / RATE)
        source = self.decoder.read(int(start), int(places[-1]) + 2, loop=not self.locked)
        if source is None:
            return None
        self._seconds += self._speed * BLOCK / RATE
        return np.interp(places, _COUNTING[: len(source)], source).astype(np.complex64)
