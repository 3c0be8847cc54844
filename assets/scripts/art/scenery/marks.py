"""Signs painted on the ground, to show a route or mark out a place."""

from collections.abc import Callable

from shapely import box

from chase.level.themes import Palette

from ..canvas import TILE, Canvas, fade, line, turn, union

# Paints on the canvas, given the palette, which of its kind to paint, and its animation's phase.
Painter = Callable[[Canvas, Palette, int, float], None]


def arrow(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """Eight directions, clockwise from up."""
    for y, alpha in ((11, 0.34), (20, 0.17)):
        c.fill(turn(line([(11, y + 9), (20, y), (29, y + 9)], 2.6), 45 * which), p.rim, alpha)


def guide(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """Dashes across, down and on both diagonals; a cross, a bracket, a chequer and hatching."""
    dashes = line([(5, 20), (15, 20)], 1.4) | line([(25, 20), (35, 20)], 1.4)
    slant = line([(5, 5), (15, 15)], 1.4) | line([(25, 25), (35, 35)], 1.4)
    cross = line([(15, 20), (25, 20)], 1.2) | line([(20, 15), (20, 25)], 1.2)
    bracket = line([(20, 36), (20, 20), (36, 20)], 1.6)
    steps = range(0, TILE, 10)
    chequer = union(box(x, y, x + 10, y + 10) for x in steps for y in steps if (x + y) % 20)
    hatching = union(line([(x - 5, 45), (x + 45, -5)], 1) for x in range(-40, 41, 10))
    shapes = [dashes, turn(dashes, 90), slant, turn(slant, 90), cross, bracket, chequer, hatching]
    c.fill(shapes[which], p.rim, 0.24 if which < 6 else 0.08)


def flow(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """Chevrons that run to the right."""
    tips = [(phase + i) * 20 for i in range(-1, 3)]
    chevrons = union(line([(x - 6, 13), (x, 20), (x - 6, 27)], 1.8) for x in tips)
    c.fill(chevrons, p.rim, 0.22 * fade(abs(c.y - 20), 12, 0))


def current(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """Unlike `flow` it pushes, so it has the blue of a drawn current."""
    c.paint(0.13, (42, 125, 255))
    c.fill(line([(17, 14), (23, 20), (17, 26)], 1.8), (108, 184, 255), 0.45)


MARKS: dict[str, Painter] = {"arrow": arrow, "guide": guide, "flow": flow, "current": current}
