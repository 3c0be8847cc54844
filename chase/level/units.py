"""The measures that every part of the game shares. Lengths are Tiled's: pixels, y down."""

import math

TICK_RATE = 120
TOP_SPEED = 1200.0
MAX_BODIES = 20_000
MAX_TAGS = 16  # each takes a bit of the 32 in a physics filter
MAX_TETHERS = 1000

LONGEST_TEXT = 1000  # characters of a title or a hint
MOST_HINT_LINES = 16  # as typed. The card shows all of any hint within both limits

# Everyone sees this much of the world, whatever the size of the window.
VIEW_WIDTH, VIEW_HEIGHT = 1280, 720

# Positions and velocities are rounded to this grid every tick, which erases the last-bit
# differences between builds of the physics engine. The odd half keeps values off rounding ties.
GRID = 4096.0
ODD_HALF = 0.4987654321


def snap(value: float) -> float:
    return math.floor(value * GRID + ODD_HALF) / GRID


def to_ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)
