"""The routes that movers follow, and each one's place on its own."""

import math
from bisect import bisect_right
from itertools import accumulate, pairwise

from chase.level import vocabulary as v
from chase.level.shapes import Point, Route
from chase.level.units import TICK_RATE, TOP_SPEED


class Track:
    """A route, measured along its length."""

    def __init__(self, route: Route) -> None:
        points = (*route.points, route.points[0]) if route.closed else route.points
        self.closed = route.closed
        self._first = points[0]
        legs = ((a, (b[0] - a[0], b[1] - a[1])) for a, b in pairwise(points))
        self._legs = [(start, (dx, dy)) for start, (dx, dy) in legs if dx * dx + dy * dy]
        self._lengths = [math.sqrt(dx * dx + dy * dy) for _, (dx, dy) in self._legs]
        *self._starts, self.length = (0.0, *accumulate(self._lengths))

    def at(self, distance: float) -> Point:
        """Past the end, a closed route goes round again and an open one comes back."""
        if not self._legs:
            return self._first
        if self.closed:
            distance %= self.length
        else:
            distance = self.length - abs(distance % (2 * self.length) - self.length)
        leg = bisect_right(self._starts, distance) - 1
        (x, y), (dx, dy) = self._legs[leg]
        share = (distance - self._starts[leg]) / self._lengths[leg]
        return x + dx * share, y + dy * share

    def nearest(self, point: Point) -> float:
        """How far along it comes closest to a point."""
        best = (math.inf, 0.0)
        for ((x, y), (dx, dy)), start, size in zip(
            self._legs, self._starts, self._lengths, strict=True
        ):
            px, py = point[0] - x, point[1] - y
            along = min(max((px * dx + py * dy) / size, 0.0), size)
            gap_x, gap_y = px - dx * along / size, py - dy * along / size
            best = min(best, (gap_x * gap_x + gap_y * gap_y, start + along))
        return best[1]


class Follower:
    """A mover on a track. It starts where it was drawn, and keeps that offset from the track."""

    def __init__(self, mover: v.Mover, track: Track) -> None:
        self.mover, self.track = mover, track
        x, y = mover.shape.centre
        self.distance = self._last = track.nearest((x, y))
        on_x, on_y = track.at(self.distance)
        self._offset = x - on_x, y - on_y
        self.stride = min(mover.speed, TOP_SPEED) / TICK_RATE

    def place(self, ticks_ahead: float = 0) -> Point:
        x, y = self.track.at(self.distance + ticks_ahead * self.stride)
        return x + self._offset[0], y + self._offset[1]

    def gap_to(self, point: Point) -> float:
        """How near its centre ever comes to a point."""
        x, y = point[0] - self._offset[0], point[1] - self._offset[1]
        on_x, on_y = self.track.at(self.track.nearest((x, y)))
        return math.sqrt((x - on_x) * (x - on_x) + (y - on_y) * (y - on_y))

    def undo(self) -> None:
        """Take back the latest `advance`."""
        self.distance = self._last

    def advance(self, pointer: Point) -> None:
        self._last = self.distance
        if not self.mover.follow:
            self.distance += self.stride
            return
        track = self.track
        wanted = track.nearest((pointer[0] - self._offset[0], pointer[1] - self._offset[1]))
        gap = wanted - self.distance
        if track.closed and track.length:
            gap = (gap + track.length / 2) % track.length - track.length / 2
        self.distance += min(max(gap, -self.stride), self.stride)
