"""Where the pointer starts, and the glass that confines it when it has nothing else to do."""

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.sim.zones import region_of


class PointerBounds:
    def __init__(self, rules: Rules) -> None:
        self._panes = [region_of(glass.shape) for glass in rules.all(v.Glass)]
        self.confines = bool(self._panes) and not rules.lures and not rules.terms.shots

    def on_glass(self, point: Point) -> bool:
        return self.confines or any(pane.holds(*point) for pane in self._panes)

    def confine(self, point: Point) -> Point:
        if not self.confines:
            return point

        def gap(place: Point) -> float:
            x, y = place[0] - point[0], place[1] - point[1]
            return x * x + y * y

        return min((pane.nearest(point) for pane in self._panes), key=gap)


def first_pointer(rules: Rules, player: Point | None) -> Point:
    """The pointer starts on the player, else at the centre of the glass, else of the map."""
    if player:
        return player
    for glass in rules.all(v.Glass):
        return glass.shape.centre
    return rules.left + rules.width / 2, rules.top + rules.height / 2
