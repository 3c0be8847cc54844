"""Keeps a restart instant on a level whose world is slow to build."""

import gc
import time
from concurrent.futures import Future

from chase.replay.recorder import Recorder
from chase.replay.replay import RecordedLevel
from chase.ui.library import in_background

SLOW = 0.008  # seconds; with the frame that follows, more than this may not fit in two frames
WAIT = 0.04  # seconds; two threads share Python's time, and the restart's own frame comes first


class WorldPrebuilder:
    """After handing out a slow world, it builds the next while that one is still frozen."""

    def __init__(self, level: RecordedLevel) -> None:
        self._level = level
        self._next: Future[tuple[Recorder, float]] | None = None

    def take(self) -> Recorder:
        recorder, seconds = self._next.result() if self._next else self._build()
        self._next = in_background(self._build_ahead) if seconds > SLOW else None
        return recorder

    def _build(self) -> tuple[Recorder, float]:
        began = time.thread_time()
        return Recorder(self._level), time.thread_time() - began

    def _build_ahead(self) -> tuple[Recorder, float]:
        time.sleep(WAIT)
        built = self._build()
        gc.collect()  # the world just left is full of cycles: free it now, and not in mid-play
        return built
