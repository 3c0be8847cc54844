"""Measures frames, and lowers the effects when they are too slow."""

from collections import deque
from statistics import median
from typing import NamedTuple

from chase.ui.draw.options import Quality

HISTORY = 240  # frames
LOWER: dict[Quality, Quality] = {"high": "medium", "medium": "low", "low": "low"}
HIGHER: dict[Quality, Quality] = {"high": "high", "medium": "high", "low": "medium"}
TOO_SLOW = 1 / 55  # seconds between frames
PATIENCE = 1.0  # seconds of frames behind each verdict
FEWEST_FRAMES = 8


class Frame(NamedTuple):
    interval: float  # seconds since the frame before
    work: float  # seconds spent simulating and drawing it


class Pacing:
    def __init__(self) -> None:
        self.frames: deque[Frame] = deque(maxlen=HISTORY)
        self.count = 0  # of all frames
        self.quality: Quality = "high"
        self._unjudged: list[float] = []

    def note(self, frame: Frame) -> None:
        self.frames.append(frame)
        self.count += 1
        self._unjudged.append(frame.interval)
        if len(self._unjudged) >= FEWEST_FRAMES and sum(self._unjudged) >= PATIENCE:
            # The median forgives a load or a stall.
            if median(self._unjudged) > TOO_SLOW:
                self.quality = LOWER[self.quality]
            self._unjudged.clear()

    def forgive(self) -> None:
        """Try one step better. Only a change of load asks, so the effects never flicker."""
        self.quality = HIGHER[self.quality]
        self._unjudged.clear()
