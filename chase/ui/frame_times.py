"""The overlay that plots how long recent frames took."""

from statistics import median

from chase.ui.kit import marks
from chase.ui.kit.canvas import Canvas
from chase.ui.kit.style import BAD, GOOD, MUTED, TEXT, WHITE, Rect, faded
from chase.ui.pacing import TOO_SLOW, Pacing

PANEL = Rect(16, 52, 312, 150)
BARS = 140


def paint_frame_times(canvas: Canvas, pacing: Pacing, quality: str) -> None:
    if not pacing.frames:
        return
    intervals = sorted(frame.interval for frame in pacing.frames)
    usual, worst = median(intervals), intervals[int(len(intervals) * 0.99)]
    work = median(frame.work for frame in pacing.frames)
    marks.panel(canvas, PANEL)
    left, right, top = PANEL.x + 16, PANEL.right - 16, PANEL.y
    canvas.text(f"{1 / max(usual, 1e-4):.0f} fps", left, top + 22, 20, TEXT, "Bold")
    canvas.text(f"{quality} effects", right, top + 23, 14, MUTED, align="right")
    figures = f"median {usual * 1e3:.1f} · 99% {worst * 1e3:.1f} · work {work * 1e3:.1f} ms"
    canvas.text(figures, left, top + 46, 14, MUTED)
    floor, height, tallest = PANEL.bottom - 14, 72, max(1 / 30, 2 * usual)
    for index, frame in enumerate(list(pacing.frames)[-BARS:]):
        color = BAD if frame.interval > TOO_SLOW * 1.2 else GOOD
        for seconds, opacity in ((frame.interval, 0.35), (frame.work, 0.9)):
            tall = height * min(1.0, seconds / tallest)
            canvas.fill(Rect(left + index * 2, floor - tall, 2, tall), faded(color, opacity))
    canvas.fill(
        Rect(left, floor - height / 60 / tallest, BARS * 2, 1), faded(WHITE, 0.6)
    )  # 60 a second
