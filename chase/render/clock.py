"""Turns frames of any length into whole ticks."""

from chase.level.units import TICK_RATE

# Time beyond this in one frame is dropped, so a stall holds the game still instead of
# fast-forwarding it. Full speed is kept down to ten frames a second.
LONGEST_FRAME = 0.1

# Keeps a sum such as six frames of 1/144 s from falling a rounding error short of its ticks.
SLACK = 1e-6


class Clock:
    def __init__(self, speed: float = 1.0) -> None:
        self.speed = speed
        self._owed = 0.0  # ticks

    def ticks(self, seconds: float) -> int:
        """How many ticks to simulate for a frame that took so long."""
        self._owed += self.game_seconds(seconds) * TICK_RATE
        whole = int(self._owed + SLACK)
        self._owed -= whole
        return whole

    def game_seconds(self, seconds: float) -> float:
        return max(0.0, min(seconds, LONGEST_FRAME)) * self.speed

    @property
    def alpha(self) -> float:
        """How far between the last two states to draw, from 0 to 1."""
        return max(0.0, self._owed)

    def reset(self) -> None:
        self._owed = 0.0
