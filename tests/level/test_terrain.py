import numpy as np
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from shapely.affinity import translate

from chase.level import vocabulary as v
from chase.level.contours import edges_of, edges_of_cells, trace
from chase.level.geometry import to_shapely
from chase.level.load.merging import merge, without
from chase.level.outlines import from_rings, to_shape
from chase.level.work import Work
from chase.sim.world import World
from chase.tiled.model import FLIP_X
from tests.arena import run, velocity
from tests.level.maps import GID, point, rect, tiles


def test_tiles_and_plain_walls_become_one_outline_with_no_seam(load):
    level = load(tiles("#B.. ...."), tiles("..~. ....", " WALLS"), rect("wall", 100, 0, 60, 40))
    (wall,) = level.rules.things
    assert (wall.id, wall.shape.rings) == (0, (((0, 0), (160, 0), (160, 40), (0, 40)),))
    assert [shape.box for shape in level.look.bare_walls] == [(120, 0, 160, 40)]


def test_each_bounce_has_its_own_wall_and_brittle_walls_keep_their_ids(load):
    level = load(
        tiles("#r^^"), rect("wall", 0, 0, 9, 9, brittle=True), rect("wall", 70, 0, 30, 40, bounce=2)
    )
    found = [(t.kind(), t.id, getattr(t, "bounce", None), t.shape.box) for t in level.rules.things]
    assert found == [
        ("hazard", 0, None, (80, 0, 160, 40)),
        ("wall", 0, 1, (0, 0, 40, 40)),
        ("wall", 0, 2, (40, 0, 100, 40)),
        ("wall", 1, 1, (0, 0, 9, 9)),
    ]


def test_collision_shapes_follow_flips_and_offsets(load):
    layer = tiles("\\.", offsetx=5, offsety=0.5)
    layer["data"] = [GID["\\"] | FLIP_X, GID["\\"]]
    (wall,) = load(layer).rules.things
    assert wall.shape.rings == (((5, 40.5), (45, 0.5), (85, 40.5)),)


def test_a_wall_that_is_a_tile_object_is_pictured_by_its_tile(load):
    level = load(rect("", 40, 80, 40, 40, {"gid": GID["#"]}))
    assert level.rules.things[0].shape.box == (40, 40, 80, 80)
    assert not level.look.bare_walls and not level.look.played


def test_a_hazard_tile_on_the_walls_layer_is_solid_and_deadly(load):
    layer = tiles("...^ ...^", "walls")
    ball = World(load(layer, point("ball", 30, 40, vx=200)).rules)
    run(ball, seconds=0.5)
    assert velocity(ball, 1)[0] == -200
    player = World(load(layer, point("player", 30, 40), survive=9).rules)
    run(player, seconds=2, pointer=(150, 40))
    assert player.reason == "destroyed"


def test_a_ball_that_grazes_a_tiled_floor_keeps_its_course(load):
    floor = tiles(" ".join(["." * 40] * 2 + ["#B" * 20]))
    world = World(load(floor, point("ball", 30, 59, vx=700, vy=3)).rules)
    run(world, seconds=2)
    assert velocity(world, 1).round(1).tolist() == [700, -3]


PIECES = [
    shapely.Polygon(),
    shapely.box(0, 0, 4, 4),
    shapely.box(0, 1, 4, 3),
    shapely.Polygon([(0, 0), (4, 4), (0, 4)]),
    shapely.Polygon([(0, 0), (4, 0), (4, 4)]),
    shapely.Polygon([(2, 0), (4, 2), (2, 4), (0, 2)]),
    shapely.box(0, 0, 4, 4) - shapely.Polygon([(2, 0), (3, 2), (1, 2)]),
]
GRIDS = st.tuples(st.integers(1, 7), st.integers(1, 7))


@settings(max_examples=80)
@given(arrays(int, GRIDS, elements=st.sampled_from([0, 0, 1, 1, *range(7)]), fill=st.nothing()))
def test_tracing_tiles_gives_exactly_their_union(grid):
    placed = {(x, y): translate(PIECES[n], 4 * x - 1, 4 * y) for (y, x), n in np.ndenumerate(grid)}
    edges = [edges_of(area) for (x, y), area in placed.items() if grid[y, x] > 1]
    traced = from_rings(trace(np.concatenate([edges_of_cells(grid == 1, (-1, 0), (4, 4)), *edges])))
    union = shapely.union_all(list(placed.values()))
    assert traced == to_shape(union)
    assert traced is None or (to_shapely(traced).is_valid and to_shapely(traced).equals(union))


@settings(max_examples=50)
@given(arrays(bool, (7, 7), fill=st.nothing()), st.lists(GRIDS, min_size=1, max_size=3))
def test_merging_nearby_rings_alone_gives_the_whole_union(filled, corners):
    cells = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for y, x in np.argwhere(filled)])
    boxes = shapely.union_all([shapely.box(x, y, x + 1.5, y + 1) for x, y in corners])
    assume(not cells.is_empty)
    assert merge([to_shape(cells), boxes], Work()) == to_shape(cells | boxes)
    assert without(to_shape(boxes), to_shape(cells), Work()) == to_shape(boxes - cells)


def test_rooms_inside_walls_inside_rooms_keep_their_nesting(load):
    drawing = "####### #.....# #.###.# #.#.#.# #.###.# #.....# #######"
    area = to_shapely(load(tiles(drawing)).rules.all(v.Wall)[0].shape)
    for row, text in enumerate(drawing.split()):
        inside = [shapely.contains_xy(area, column * 40 + 20, row * 40 + 20) for column in range(7)]
        assert inside == [char == "#" for char in text]
