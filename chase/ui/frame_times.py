"""The overlay that plots how long recent frames took."""

from functools import partial
from statistics import median

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, GOOD, INK, MUTED, TEXT, WHITE, Rect, faded
from chase.ui.pacing import TOO_SLOW, Pacing

PANEL = Rect(16, 52, 296, 112)
BARS, BAR_WIDTH, PLOT_HEIGHT = 45, 6, 48
EVERY = 15  # frames between repaints; done on each, it would slow the frames that it measures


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
