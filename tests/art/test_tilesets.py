"""What a tile looks like is what it does, and tiles that Tiled puts together join."""

from itertools import combinations, product

import numpy as np
import pytest
import shapely

from tests.art.shipped import TILESETS, tiles

HUNT = "drift", "reef", "trench", "salvage", "clockwork", "maw"
every_theme = pytest.mark.parametrize("theme", sorted(path.stem for path in TILESETS.glob("*.tsx")))


@every_theme
@pytest.mark.parametrize("scale", [1, 3])
def test_what_looks_solid_is_solid_to_within_a_pixel(theme, scale):
    walls = [tile for tile in tiles(theme, scale) if tile.kind == "wall"]
    assert len(walls) > 47
    for tile in walls:
        outside = shapely.box(0, 0, 40, 40) - tile.shape
        assert (tile.alpha[~tile.covers(outside.buffer(1))] == 255).all(), tile.id
        assert (tile.alpha[~tile.covers(tile.shape.buffer(1))] == 0).all(), tile.id


@every_theme
def test_spikes_kill_only_where_they_are_drawn_and_nearly_everywhere(theme):
    hazards = [tile for tile in tiles(theme) if tile.kind == "hazard"]
    assert len(hazards) >= 4
    for tile in hazards:
        assert (tile.alpha[tile.covers(tile.shape)] == 255).all(), tile.id
        assert (tile.alpha[~tile.covers(tile.shape.buffer(5))] == 0).all(), tile.id


@every_theme
def test_scenery_is_see_through(theme):
    scenery = [tile for tile in tiles(theme) if not tile.kind and tile.alpha.any()]
    assert len(scenery) > 80
    for tile in scenery:
        assert tile.alpha.max() < 160, tile.id
        assert tile.alpha.mean() < 64, tile.id


@every_theme
def test_each_animated_tile_is_scenery_and_moves(theme):
    sheet = tiles(theme)
    animated = [tile for tile in sheet if tile.frames]
    assert animated
    for tile in animated:
        assert not any(sheet[frame].kind for frame in tile.frames)
    moving = [t for t in animated if any((sheet[f].pixels != t.pixels).any() for f in t.frames)]
    # The foot of a mast stands still while its top moves.
    assert len(moving) >= 5


@every_theme
def test_the_terrain_brush_has_a_tile_for_every_neighbourhood(theme):
    needed = {
        around
        for around in product((0, 1), repeat=8)
        if all(around[i] <= around[i - 1] * around[(i + 1) % 8] for i in (1, 3, 5, 7))
    }
    assert len(needed) == 47
    painted = [tile for tile in tiles(theme) if tile.wang and tile.probability]
    # Tiled has no way to mark the lone block, whose sides are all open.
    assert {tile.wang for tile in painted} == needed - {(0,) * 8}
    assert all(tile.kind == "wall" and tile.shape.area > 0.75 * 40 * 40 for tile in painted)


@every_theme
def test_a_side_or_corner_is_lit_exactly_when_the_terrain_set_calls_it_open(theme):
    def outermost(tile, spot):
        """The first solid pixel from there to the middle of the cell."""
        ray = tile.pixels[*np.linspace(spot, (60, 60), 60).round().astype(int).T]
        return ray[ray[:, 3] == 255][0]

    rim = [(1, 60), (1, 118), (60, 118), (118, 118), (118, 60), (118, 1), (60, 1), (1, 1)]
    for tile in tiles(theme):
        if tile.wang and tile.probability:
            lit = [bool(outermost(tile, spot)[:3].max() > 160) for spot in rim]
            assert lit == [not joined for joined in tile.wang], tile.id


@every_theme
@pytest.mark.parametrize(
    ("mine", "theirs", "axis"), [((1, 2, 3), (7, 6, 5), 1), ((5, 4, 3), (7, 0, 1), 0)]
)
def test_walls_and_slopes_that_fit_together_show_no_seam(theme, mine, theirs, axis):
    def light(tile, end):
        """The brightness along one side, in steps of 4 px."""
        side = np.take(tile.pixels, end, axis)
        return (side[:, :3].mean(axis=1) * side[:, 3] / 255).reshape(10, -1).mean(axis=1)

    joined = [tile for tile in tiles(theme) if tile.wang]
    ends = [(tile, light(tile, -1)) for tile in joined if tile.wang[mine[1]]]
    starts = [(tile, light(tile, 0)) for tile in joined if tile.wang[theirs[1]]]
    jumps = [
        (np.abs(end - start).max(), one.id, other.id)
        for (one, end), (other, start) in product(ends, starts)
        if [one.wang[i] for i in mine] == [other.wang[i] for i in theirs]
    ]
    assert len(jumps) > 400
    # Facets catch the light differently; a rim that stopped dead would jump by over 70.
    assert max(jumps)[0] < 50, max(jumps)


@every_theme
def test_a_map_can_take_any_worlds_tileset(theme):
    """The Hunt's cut their blocks and hazards to shapes of their own, and use spare cells."""
    is_cut = theme in HUNT
    for tile, homing in zip(tiles(theme), tiles("homing"), strict=not is_cut):
        if homing.alpha.any() or homing.frames or not is_cut:
            assert (tile.kind, tile.wang, tile.frames) == (homing.kind, homing.wang, homing.frames)
        if not is_cut or (tile.kind == "wall" and homing.shape.area < 40 * 40):
            assert tile.shape.equals(homing.shape)


def test_each_of_the_hunts_worlds_has_walls_of_its_own_shape():
    corner = (0, 0, 1, 1, 1, 0, 0, 0)
    shapes = [
        next(t.shape for t in tiles(theme) if t.wang == corner) for theme in (*HUNT, "homing")
    ]
    assert min(one.hausdorff_distance(other) for one, other in combinations(shapes, 2)) > 2.5


@pytest.mark.parametrize("theme", HUNT)
def test_cut_walls_leave_no_gap_where_they_join(theme):
    sides = shapely.linestrings(
        [[(0, 0), (40, 0)], [(40, 0), (40, 40)], [(40, 40), (0, 40)], [(0, 40), (0, 0)]]
    )
    for tile in tiles(theme):
        if tile.wang and tile.probability:
            assert tile.shape.covers(shapely.multilinestrings(sides[np.array(tile.wang[::2]) > 0]))


@every_theme
def test_a_tileset_stays_under_700_kilobytes(theme):
    assert sum(path.stat().st_size for path in TILESETS.glob(f"{theme}[.@]*")) < 700_000


def test_the_first_campaigns_tilesets_stay_under_three_megabytes():
    files = [path for path in TILESETS.iterdir() if not path.name.startswith(HUNT)]
    assert sum(path.stat().st_size for path in files) < 3_000_000
