"""Where every body starts, and how fast: areas are filled here, clear of all else."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from chase.errors import ChaseError, LimitError
from chase.level import vocabulary as v
from chase.level.areas import Area
from chase.level.chance import Chance
from chase.level.geometry import clear_of
from chase.level.rules import Rules
from chase.level.shapes import Point, Shape
from chase.level.units import MAX_BODIES, TOP_SPEED, snap

GAP = 0.26  # px left between neighbours; an odd figure, so that round sizes do not tie
ROUNDS = 40
SPARE_TRIES = 2000  # a few bodies in a cluttered area may take many rounds
MAX_SEARCH = 20_000_000  # comparisons, in filling all the areas of a level

Circle = tuple[float, float, float]  # x, y, radius


class Placed(NamedTuple):
    """A body or a mover as it enters the world."""

    id: int
    spec: v.Body | v.Mover
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    tint: int = 0


class CrowdedError(ChaseError):
    def __init__(self, spec: v.Body) -> None:
        super().__init__(
            f"object {spec.id}: the area is too small for {spec.count} of class {spec.kind()}, "
            "clear of walls and other bodies. Enlarge it, or lower `count` or `radius`."
        )
        self.spec = spec


class _Effort:
    """Counts the search for room, so that a map of many nearly full areas cannot take hours."""

    def __init__(self, most: float) -> None:
        self._left = most

    def spend(self, comparisons: int) -> None:
        self._left -= comparisons
        if self._left < 0:
            raise LimitError(
                f"finding room for the bodies is past the limit of {MAX_SEARCH:,} comparisons. "
                "Enlarge the areas, or clear them of walls and other bodies."
            )


def start_velocity(spec: v.Body, chance: Chance) -> Point:
    if isinstance(spec, v.Drifter) and not (spec.vx or spec.vy):
        return chance.velocity(min(chance.between(spec.speed, spec.speed_max), TOP_SPEED))
    speed = math.sqrt(spec.vx * spec.vx + spec.vy * spec.vy)
    scale = TOP_SPEED / max(speed, TOP_SPEED)
    return spec.vx * scale, spec.vy * scale


@lru_cache(maxsize=8)
def place_bodies(rules: Rules, seed: int) -> tuple[Placed, ...]:
    """The bodies at tick 0: those drawn singly, then each area's. Raises `CrowdedError`."""
    specs = [spec for spec in rules.all(v.Body) if not spec.when]
    counts = [spec.number for spec in specs]
    if (total := sum(counts)) > MAX_BODIES:
        raise ChaseError(f"{total:,} bodies are past the limit of {MAX_BODIES:,}. Lower a `count`.")
    chance = Chance(seed, "start")
    sizes = sum(max(s.radius, s.radius_max) * n for s, n in zip(specs, counts, strict=True))
    crowd = _Crowd(4 * sizes / total if total else 1, _Effort(MAX_SEARCH))
    fixtures = rules.all(v.Fixture) if any(spec.area for spec in specs) else []
    boxes = np.array([fixture.shape.box for fixture in fixtures]).reshape(-1, 2, 2)
    placed: list[Placed] = []

    def add(body_id: int, spec: v.Body, x: float, y: float, radius: float) -> None:
        vx, vy = start_velocity(spec, chance)
        x, y, vx, vy = snap(x), snap(y), snap(vx), snap(vy)
        placed.append(Placed(body_id, spec, x, y, vx, vy, radius, chance.tint()))
        crowd.add(x, y, spec.reach * radius)

    for spec in specs:
        if not spec.area:
            add(spec.id, spec, spec.x, spec.y, spec.radius)
    first_id = rules.next_id - len(placed)
    for spec in specs:
        if spec.area and spec.count:
            crowd.effort.spend(len(fixtures) // 4)
            low, high = np.reshape(spec.area.box, (2, 2))
            margin = spec.reach * max(spec.radius, spec.radius_max) + 2 * GAP
            near = ((boxes[:, 0] <= high + margin) & (boxes[:, 1] >= low - margin)).all(axis=1)
            avoid = [each.shape for each in compress(fixtures, near) if each.keeps_off(spec)]
            for x, y, radius in _Filling(rules, spec, Area(spec.area), avoid, crowd).fill(chance):
                add(first_id + len(placed), spec, x, y, radius)
    return tuple(placed)


def find_room(
    rules: Rules,
    spec: v.Body,
    count: int,
    avoid: list[Shape],
    taken: Iterable[Circle],
    chance: Chance,
) -> list[Circle]:
    """Places in an area, in mid-play, for as many of its bodies as a short search finds."""
    assert spec.area
    crowd = _Crowd(4 * max(spec.radius, spec.radius_max), _Effort(math.inf))
    for circle in taken:
        crowd.add(*circle)
    radii = [snap(chance.between(spec.radius, spec.radius_max)) for _ in range(count)]
    return _Filling(rules, spec, Area(spec.area), avoid, crowd).at_random(
        radii, chance, 4 * count + 8
    )


class _Crowd:
    """Circles in a grid of cells, so that a new one is compared with its neighbours only."""

    def __init__(self, cell: float, effort: _Effort) -> None:
        self.cell, self.effort = cell, effort
        self._cells: defaultdict[tuple[int, int], list[Circle]]
        self._cells = defaultdict(list)
        self._giants: list[Circle] = []  # they would fill too many cells

    def _under(self, x: float, y: float, radius: float) -> list[tuple[int, int]]:
        cell, radius = self.cell, radius + GAP
        rows = range(int((y - radius) // cell), int((y + radius) // cell) + 1)
        columns = range(int((x - radius) // cell), int((x + radius) // cell) + 1)
        return [(column, row) for column in columns for row in rows]

    def add(self, x: float, y: float, radius: float) -> None:
        if radius > 8 * self.cell:
            self._giants.append((x, y, radius))
            return
        for key in self._under(x, y, radius):
            self._cells[key].append((x, y, radius))

    def has_room(self, x: float, y: float, radius: float) -> bool:
        keys = self._cells if radius > 8 * self.cell else self._under(x, y, radius)
        for circles in (self._giants, *(self._cells.get(key, ()) for key in keys)):
            if len(circles) > 8:
                self.effort.spend(len(circles))
            for other_x, other_y, other_radius in circles:
                dx, dy, apart = x - other_x, y - other_y, radius + other_radius + GAP
                if dx * dx + dy * dy < apart * apart:
                    return False
        return True


class _Filling:
    """Finds places for one area's bodies."""

    def __init__(
        self, rules: Rules, spec: v.Body, area: Area, avoid: list[Shape], crowd: _Crowd
    ) -> None:
        self._box, self._spec, self._area = rules.box, spec, area
        self._avoid, self._crowd = avoid, crowd

    def fill(self, chance: Chance) -> list[Circle]:
        spec, area = self._spec, self._area
        radii = [snap(chance.between(spec.radius, spec.radius_max)) for _ in range(spec.count)]
        across = 2 * max(radii)
        if sum(math.pi * r * r for r in radii) > max(area.width, across) * max(area.height, across):
            raise CrowdedError(spec)
        # Random places jam with about half the area covered; a lattice takes up to nine tenths.
        found = self.at_random(radii, chance, ROUNDS * len(radii) + SPARE_TRIES)
        if len(found) < len(radii) and not (found := self._on_lattice(radii, chance)):
            raise CrowdedError(spec)
        return found

    def _free(self, places: list[Point], radii: list[float]) -> Iterator[bool]:
        # A place costs about as much as five comparisons, and a call into numpy as a hundred.
        self._crowd.effort.spend((len(places) + 20) * 5 + 100 * len(self._avoid))
        x, y = np.array(places).reshape(-1, 2).T
        size, (left, top, right, bottom) = np.array(radii), self._box
        inside = (x - size >= left) & (x + size <= right) & (y - size >= top) & (y + size <= bottom)
        reaches = size * self._spec.reach
        clear = inside & clear_of(self._avoid, x, y, reaches + GAP)
        for fits, place, far in zip(clear.tolist(), places, reaches.tolist(), strict=True):
            yield fits and self._crowd.has_room(*place, far)

    def at_random(self, radii: list[float], chance: Chance, tries: int) -> list[Circle]:
        own, found = _Crowd(self._crowd.cell, self._crowd.effort), []
        waiting = sorted(radii, reverse=True)
        while waiting and tries > 0:
            tries -= len(waiting)
            places = [self._area.anywhere(chance, radius) for radius in waiting]
            trying, waiting = waiting, []
            for free, (x, y), radius in zip(
                self._free(places, trying), places, trying, strict=True
            ):
                if free and own.has_room(x, y, self._spec.reach * radius):
                    own.add(x, y, self._spec.reach * radius)
                    found.append((x, y, radius))
                else:
                    waiting.append(radius)
        return found

    def _on_lattice(self, radii: list[float], chance: Chance) -> list[Circle]:
        size = max(radii)
        round_bodies = self._spec.reach == 1
        for staggered in (True, False) if round_bodies else (False,):
            places = self._area.lattice(
                size, 2 * size + GAP, staggered=staggered, most=10 * MAX_BODIES
            )
            free = self._free(places, [size] * len(places))
            places = [place for place, fits in zip(places, free, strict=True) if fits]
            if len(places) >= len(radii):
                places.sort(key=lambda _: chance.fraction())
                return [(x, y, radius) for (x, y), radius in zip(places, radii, strict=False)]
        return []
