"""Where the pointer starts, and the glass that confines it when it has nothing else to do."""

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.sim.terrain import Terrain
from chase.sim.zones import region_of


class PointerBounds:
    def __init__(self, rules: Rules, terrain: Terrain) -> None:
        self._panes, self._terrain = rules.all(v.Glass), terrain
        self.confines = bool(self._panes) and not rules.lures and not rules.terms.shots
        alone = len(self._panes) == 1 and self._panes[0].still
        self._only = region_of(self._panes[0].shape) if alone else None

    def on_glass(self, point: Point) -> bool:
        if self.confines:
            return bool(self._only) or any(
                pane.id not in self._terrain.gone for pane in self._panes
            )
        return any(self._terrain.holds(pane, point) for pane in self._panes)

    def confine(self, point: Point) -> Point:
        if not self.confines:
            return point
        if self._only:
            return self._only.nearest(point)

        def gap(place: Point) -> float:
            x, y = place[0] - point[0], place[1] - point[1]
            return x * x + y * y

        panes = (pane for pane in self._panes if pane.id not in self._terrain.gone)
        return min((self._nearest(pane, point) for pane in panes), key=gap, default=point)

    def _nearest(self, pane: v.Glass, point: Point) -> Point:
        region, pose = region_of(pane.shape), self._terrain.pose(pane)
        return (
            pose.to_map(*region.nearest(pose.to_drawn(*point))) if pose else region.nearest(point)
        )


def first_pointer(rules: Rules, player: Point | None) -> Point:
    """The pointer starts on the player, else at the centre of the glass, else of the map."""
    if player:
        return player
    for glass in rules.all(v.Glass):
        return glass.shape.centre
    return rules.left + rules.width / 2, rules.top + rules.height / 2
