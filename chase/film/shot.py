"""What to film, and in which format. It imports nothing slow, so calls can be checked at once."""

import math
from dataclasses import dataclass
from importlib.util import find_spec
from typing import NamedTuple

from chase.level.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH

AFTERGLOW = 1.0  # seconds shown after the replay's end
GET_VIDEO = (
    "Video needs the extra `video`. In the game’s folder, run: pip install '.[video]'  "
    "With pipx: pipx inject chase av"
)


class FilmFormat(NamedTuple):
    suffix: str
    width: int  # by default
    fps: int
    most_fps: int


GIF = FilmFormat(".gif", 800, 25, 50)  # browsers slow a quicker one down
MP4 = FilmFormat(".mp4", 1280, 60, TICK_RATE)


def has_video() -> bool:
    return find_spec("av") is not None


@dataclass(frozen=True)
class Shot:
    width: int = GIF.width
    fps: float = GIF.fps
    start: float = 0.0  # seconds
    end: float = math.inf
    caption: bool = True
    format: FilmFormat = GIF

    @property
    def size(self) -> tuple[int, int]:
        """Video keeps one colour for each 2 × 2 pixels, so its sides are even."""
        step = 2 if self.format == MP4 else 1
        height = self.width * VIEW_HEIGHT / VIEW_WIDTH
        return self.width // step * step, round(height / step) * step

    def moments(self, ticks: int) -> list[float]:
        """Each frame's time, in a replay of so many ticks."""
        end = min(self.end, ticks / TICK_RATE + AFTERGLOW)
        count = max(1, math.ceil((end - self.start) * self.fps - 1e-9))
        return [self.start + frame / self.fps for frame in range(count)]
