"""Where along a level one try gained or lost on another, with no checkpoint or goal to tell it."""

import math

import numpy as np

from chase.replay.ghost import Ghost

POINTS = 150  # taken from the longer try
# Of two pairings that are as close, this prefers the one in which neither try stands still.
STANDING = 1.0  # px


def gaps_along(mine: Ghost, theirs: Ghost, length: int | None = None) -> list[tuple[float, float]]:
    """Moments of my try, each with how many ticks later than theirs it reached the same place.

    With a `length`, theirs is stretched to last so many ticks.
    """
    scale = (length or theirs.ticks) / max(1, theirs.ticks)
    step = max(1.0, max(mine.ticks, theirs.ticks) / POINTS)
    my_times, their_times = (
        [*np.arange(0, ghost.ticks, step).tolist(), ghost.ticks] for ghost in (mine, theirs)
    )
    here = np.array([mine.position(tick) for tick in my_times])
    there = np.array([theirs.position(tick) for tick in their_times])
    pairs = _warp(np.linalg.norm(here[:, None] - there[None], axis=2).tolist())
    gaps = np.array([my_times[i] - their_times[j] * scale for i, j in enumerate(pairs)], float)
    # A pairing is only as fine as a step, so the stairs between the two ends are smoothed away.
    for _ in range(3):
        gaps[1:-1] = (gaps[:-2] + gaps[1:-1] + gaps[2:]) / 3
    return list(zip(my_times, gaps.tolist(), strict=True))


def _warp(apart: list[list[float]]) -> list[int]:
    """Each row's column, by dynamic time warping. It keeps the order, so a route may loop."""
    rows, columns = len(apart), len(apart[0])
    cost = [[math.inf] * (columns + 1) for _ in range(rows + 1)]
    cost[0][0] = 0.0

    def before(i: int, j: int) -> tuple[float, int, int]:
        return min(
            (cost[i - 1][j - 1], i - 1, j - 1),
            (cost[i - 1][j] + STANDING, i - 1, j),
            (cost[i][j - 1] + STANDING, i, j - 1),
        )

    for i in range(1, rows + 1):
        for j in range(1, columns + 1):
            cost[i][j] = apart[i - 1][j - 1] + before(i, j)[0]
    pairs = [0] * rows
    i, j = rows, columns
    while i > 1:
        pairs[i - 1] = max(pairs[i - 1], j - 1)
        _, i, j = before(i, j)
    return pairs
