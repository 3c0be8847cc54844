"""The glass holds the pointer, when there is nothing else for it to do."""

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.sim.zone import Zone


class Glass:
    def __init__(self, rules: Rules) -> None:
        self._panes = [Zone(glass.shape) for glass in rules.all(v.Glass)]
        self.confines = bool(self._panes) and not lures(rules) and not rules.terms.shots

    def holds(self, point: Point) -> bool:
        return self.confines or any(pane.holds(point) for pane in self._panes)

    def confine(self, point: Point) -> Point:
        if not self.confines:
            return point

        def gap(place: Point) -> float:
            x, y = place[0] - point[0], place[1] - point[1]
            return x * x + y * y

        return min((pane.nearest(point) for pane in self._panes), key=gap)


def lures(rules: Rules) -> bool:
    """Whether anything follows the pointer."""
    return any(
        isinstance(thing, v.Player | v.Fish) or (isinstance(thing, v.Mover) and thing.follow)
        for thing in rules.things
    )


def first_pointer(rules: Rules, player: Point | None) -> Point:
    """The pointer starts on the player, else at the centre of the glass, else of the map."""
    if player:
        return player
    for glass in rules.all(v.Glass):
        return glass.shape.centre
    return rules.left + rules.width / 2, rules.top + rules.height / 2
