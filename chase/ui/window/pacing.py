"""Measures frames, plots them on request, and makes them cheaper when they are too slow."""

from collections import deque
from functools import partial
from statistics import median
from typing import NamedTuple

from chase.render.options import Quality
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, GOOD, INK, MUTED, TEXT, WHITE, Rect, faded

HISTORY = 240  # frames
LOWER: dict[Quality, Quality] = {"high": "medium", "medium": "low", "low": "low"}
HIGHER: dict[Quality, Quality] = {"high": "high", "medium": "high", "low": "medium"}
TOO_SLOW = 1 / 58  # seconds between frames
PATIENCE = 1.0  # seconds of frames behind each verdict
FEWEST_FRAMES = 8
FULL, ROOMY, STALL = 1 / 62, 1 / 85, 1 / 40  # seconds of work in a frame
SMOOTHING = 0.1  # the newest frame's share of the usual one
WORTH_OVERLAPPING = 0.002  # seconds of simulation
PANEL = Rect(16, 52, 296, 112)
BARS, BAR_WIDTH, PLOT_HEIGHT = 45, 6, 48
EVERY = 15  # frames between repaints; done on each, it would slow the frames that it measures


class FrameTime(NamedTuple):
    interval: float  # seconds since the frame before
    work: float  # seconds spent simulating and drawing it


class Pacing:
    def __init__(self) -> None:
        self.frames: deque[FrameTime] = deque(maxlen=HISTORY)
        self.count = 0  # of all frames
        self.quality: Quality = "high"
        self._unjudged: list[float] = []

    def note(self, frame: FrameTime, judged: bool = True) -> None:
        self.frames.append(frame)
        self.count += 1
        if not judged:
            return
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


class FrameOverlap:
    """Decides when to show a frame late, so that it is filled during the next one's simulation.

    That is for a software renderer, whose flip waits for every pixel. It adds a few milliseconds
    of delay, so it is used only while frames do not fit and there is simulation to overlap.
    """

    def __init__(self) -> None:
        self.on = False
        self._usual = 0.0  # seconds of work in a frame, with its flip

    def note(self, simulating: float, whole: float) -> None:
        """Seconds that the last frame took. Between the two limits it stays as it is."""
        self._usual += (min(whole, STALL) - self._usual) * SMOOTHING
        self.on = simulating > WORTH_OVERLAPPING and self._usual > (ROOMY if self.on else FULL)


def paint_frame_times(canvas: Canvas, pacing: Pacing, quality: str) -> None:
    if pacing.frames:
        canvas.reuse((PANEL, pacing.count // EVERY), partial(_paint, canvas, pacing, quality))


def _paint(canvas: Canvas, pacing: Pacing, quality: str) -> None:
    intervals = sorted(frame.interval for frame in pacing.frames)
    usual, worst = median(intervals), intervals[int(len(intervals) * 0.99)]
    work = median(frame.work for frame in pacing.frames)
    canvas.fill(PANEL, faded(INK, 0.88))
    left, right, top = PANEL.x + 13, PANEL.right - 13, PANEL.y
    canvas.text(f"{1 / max(usual, 1e-4):.0f} fps", left, top + 18, 20, TEXT, "Bold")
    canvas.text(f"{quality} effects", right, top + 19, 14, MUTED, align="right")
    figures = f"median {usual * 1e3:.1f} · 99% {worst * 1e3:.1f} · work {work * 1e3:.1f} ms"
    canvas.text(figures, left, top + 42, 14, MUTED)
    floor, tallest = PANEL.bottom - 8, max(1 / 30, 2 * usual)
    for index, frame in enumerate(list(pacing.frames)[-BARS:]):
        tall = PLOT_HEIGHT * min(1.0, frame.interval / tallest)
        color = BAD if frame.interval > TOO_SLOW * 1.2 else GOOD
        canvas.fill(Rect(left + index * BAR_WIDTH, floor - tall, BAR_WIDTH - 3, tall), color)
    sixty = floor - PLOT_HEIGHT / 60 / tallest
    canvas.fill(Rect(left, sixty, right - left, 1), faded(WHITE, 0.6))
