"""A burst for a celebration. It is a function of time, so there is nothing to keep or update."""

import math
import random
from collections.abc import Sequence

from chase.level.shapes import Point
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import Color, faded

PIECES = 70
LIFE = 1.8  # seconds
DRAG, FALL = 3.0, 70.0  # per second; px/s²


def paint_confetti(
    canvas: Canvas, origin: Point, seconds: float, colors: Sequence[Color], seed: int = 0
) -> None:
    if not 0 < seconds < LIFE:
        return
    chance = random.Random(seed)
    spent = 1 - math.exp(-DRAG * seconds)
    for index in range(PIECES):
        angle, reach = chance.uniform(0, math.tau), chance.uniform(60, 340)
        life, spin = LIFE * chance.uniform(0.55, 1), chance.uniform(-9, 9)
        if seconds >= life:
            continue
        x = origin[0] + math.cos(angle) * reach * spent
        y = origin[1] + math.sin(angle) * reach * spent + FALL * seconds**2
        turn, half = angle + spin * seconds**2, 2.5 + 14 * (1 - spent)
        dx, dy = math.cos(turn) * half, math.sin(turn) * half
        color = faded(colors[index % len(colors)], min(1.0, 3 * (1 - seconds / life)))
        canvas.line((x - dx, y - dy), (x + dx, y + dy), color, 3)
