"""A replay can hold shapes that no editor draws. Whatever can be played can be drawn."""

import pytest

from chase.level import vocabulary as v
from chase.level.shapes import Shape, rectangle
from tests.arena import mover, player, polygon, route, rules_of

BOX = rectangle(100, 100, 80, 80).rings[0]
SHAPES = {
    "point": polygon((100, 100), (100, 100), (100, 100)),
    "line": polygon((100, 100), (200, 100), (300, 100)),
    "speck": polygon((0, 0), (1e-200, 0), (0, 1e-200)),
    "sliver": polygon((100, 100), (900, 100), (500, 100.0003)),
    "bow tie": polygon((100, 100), (200, 200), (200, 100), (100, 200)),
    "whisker": polygon((100, 100), (200, 100), (300, 100), (200, 100), (200, 200)),
    "flat ring": Shape((BOX, ((300, 100), (400, 100), (500, 100)))),
    "doubled": Shape((BOX, BOX)),
    "tiny circle": Shape((BOX,), (100, 100, 1e-200)),
}
ROUTES = [((0, 0), (0, 0)), ((0, 0), (1e-200, 0)), ((9, 9), (9, 9), (90, 9), (90, 9), (9, 9))]


@pytest.mark.parametrize("name", SHAPES)
def test_every_fixture_is_drawn_in_any_shape(show, name):
    shape = SHAPES[name]
    fixtures = [cls(id=0, shape=shape) for cls in v.CLASSES.values() if issubclass(cls, v.Fixture)]
    fixtures += [
        v.Wall(id=0, shape=shape, brittle=True),
        v.Mover(id=0, shape=shape, deadly=True, vx=9),
        v.Current(id=0, shape=shape, ax=400),
        v.Launcher(id=0, shape=shape, range=1e-200),
        v.Door(id=90, shape=shape),
        v.Switch(id=0, shape=shape, door=90),
    ]
    stage = show(rules_of(player((900, 600)), *fixtures, shots=1), 320).play(ticks=2)
    assert stage.photo().std() > 0


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("points", ROUTES)
def test_a_path_with_no_length_is_drawn(show, points, closed):
    rules = rules_of(route(*points, closed=closed), mover((0, 0, 40, 40), path=1))
    assert show(rules, 320).play(ticks=2).photo().std() > 0
