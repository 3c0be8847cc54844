"""Maps in the window, against Tiled's own rasterizer and the previews that it vouches for."""

import os
import random
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from chase.level.editor.starter import create
from chase.render.offscreen import OffscreenTarget
from chase.render.plain.picture import draw_map, shown_box
from chase.render.sharp_art import sharp_version
from chase.tiled.model import ObjectLayer
from chase.tiled.read import read_map
from tests.render.stage import around, changed, middle
from tests.tiled import maps

GROUND = 40, 60, 80


def drawn(renderer, tiled, scale=1.0, seconds=0.0, centre=None):
    from chase.render.renderer import Lens
    from chase.render.scenery import Scenery

    left, top, right, bottom = (round(side * scale) for side in shown_box(tiled))
    film, scenery = OffscreenTarget(renderer, right - left, bottom - top), Scenery(renderer, tiled)
    film.framebuffer.clear(color=GROUND)
    scenery.prepare(scale, seconds)
    lens = Lens(left, top, right - left, bottom - top, scale)
    with film.framebuffer.activate(), renderer.drawing(film.viewport, lens):
        scenery.draw_still(centre or tiled.parallax_origin)
        scenery.draw_live(centre or tiled.parallax_origin)
    picture = np.asarray(film.picture()).astype(int)
    film.release()
    scenery.release()
    return picture


def grounded(image):
    ground = Image.new("RGBA", image.size, GROUND)
    return np.asarray(Image.alpha_composite(ground, image.convert("RGBA")))[..., :3].astype(int)


def without_outlines(tiled):
    """The editor outlines plain objects, and the game does not."""
    layers = [
        replace(layer, objects=tuple(each for each in layer.objects if each.tile or each.text))
        if isinstance(layer, ObjectLayer)
        else layer
        for layer in tiled.layers
    ]
    return replace(tiled, layers=tuple(layers))


@pytest.mark.parametrize("name", maps.NAMES)
def test_every_stored_case_matches_its_preview(renderer, name):
    tiled = without_outlines(read_map(next((maps.CASES / name).glob("map.*"))))
    gap = np.abs(drawn(renderer, tiled) - grounded(draw_map(tiled))).max(axis=2)
    assert (gap > 3).sum() == 0


@pytest.mark.parametrize("seed", range(4))
def test_flips_offsets_opacity_and_tint_match_tiled(renderer, tmp_path, seed):
    chance = random.Random(seed)

    def cells():
        gids = (
            chance.choice([0, chance.randint(1, 4) | chance.getrandbits(3) << 29])
            for _ in range(30)
        )
        return ",".join(map(str, gids))

    width, height = [(32, 32), (32, 16), (12, 30), (32, 32)][seed]
    tileset = (
        f'<tileset firstgid="1" name="t" tilewidth="{width}" tileheight="{height}">'
        '<tileoffset x="3" y="-5"/><image source="t.png"/></tileset>'
    )
    body = maps.tiles(cells(), (6, 5), 'offsetx="-7" offsety="4"')
    body += maps.tiles(cells(), (6, 5), 'opacity="0.6" tintcolor="#80ff40"')
    order = ["right-down", "right-up", "left-down", "left-up"][seed]
    sizes = {"width": 6, "height": 5, "tilewidth": 20, "tileheight": 24}
    path = maps.write_map(tmp_path, body, tileset, renderorder=order, **sizes)
    theirs = grounded(maps.rasterize(path, tmp_path))
    assert np.abs(drawn(renderer, read_map(path)) - theirs).max() <= 4


def two_tiles(folder, body, tiles="", twin=None, **attributes):
    """Tile 1 is red and tile 2 is blue. `twin` is their colour in the sharp picture."""
    sheet = Image.new("RGB", (64, 32), "red")
    sheet.paste("blue", (32, 0, 64, 32))
    sheet.save(folder / "two.png")
    if twin:
        Image.new("RGB", (192, 96), twin).save(folder / "two@3x.png")
    head = '<tileset firstgid="1" name="two" tilewidth="32" tileheight="32">'
    return maps.write_map(
        folder, body, f'{head}<image source="two.png"/>{tiles}</tileset>', **attributes
    )


RED, BLUE = [255, 0, 0], [0, 0, 255]
BLINK = (
    '<tile id="0"><animation><frame tileid="0" duration="100"/>'
    '<frame tileid="1" duration="300"/></animation></tile>'
)


@pytest.mark.parametrize("scale", [0.3, 0.625, 1.0671875, 1.5, 2.7])
def test_tiles_show_no_seams_at_any_zoom(renderer, tmp_path, scale):
    path = two_tiles(tmp_path, maps.tiles("1," * 99 + "1", (10, 10)), width=10, height=10)
    assert (drawn(renderer, read_map(path), scale)[:-1, :-1] == RED).all()


def test_the_sharp_twin_is_used_only_when_enlarged(renderer, tmp_path):
    tiled = read_map(two_tiles(tmp_path, maps.tiles("1,1,1,1"), twin="lime"))
    assert (drawn(renderer, tiled, 1.0) == RED).all()
    assert (drawn(renderer, tiled, 1.5) == [0, 255, 0]).all()


def test_an_animated_tile_keeps_time_and_stays_under_later_layers(renderer, tmp_path):
    body = maps.tiles("1,1,0,0") + maps.tiles("0,2,0,0")
    tiled = read_map(two_tiles(tmp_path, body, BLINK))
    for seconds, color in ((0.05, RED), (0.15, BLUE), (0.39, BLUE), (0.41, RED)):
        picture = drawn(renderer, tiled, seconds=seconds)
        assert (picture[5, 5].tolist(), picture[5, 40].tolist()) == (color, BLUE)


def test_parallax_moves_a_layer_by_its_share_of_the_view(renderer, tmp_path):
    body = maps.tiles("1,0,0,0", extra='parallaxx="0.75" parallaxy="0.5"')
    picture = drawn(renderer, read_map(two_tiles(tmp_path, body)), centre=(40, 40))
    assert middle((picture == RED).all(axis=2)) == (16 + 10, 16 + 20)


def thing(kind, gid, x, y, **properties):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    place = f'x="{x - 16}" y="{y + 16}" width="32" height="32"'
    head = f'<object id="{x}" type="{kind}" gid="{gid}" {place}>'
    return f"{head}<properties>{listed}</properties></object>"


def test_things_drawn_as_tiles_take_their_tiles_with_them(show, tmp_path):
    body = maps.objects(thing("ball", 1, 100, 100, vx=120), thing("mover", 2, 200, 400, vy=60))
    stage = show(two_tiles(tmp_path, body, width=40, height=22)).play(1)
    photo = stage.photo(reduced_motion=True)
    assert middle((photo == RED).all(axis=2)) == pytest.approx((220, 100 + 8), abs=1)
    assert middle((photo == BLUE).all(axis=2)) == pytest.approx((200, 460 + 8), abs=1)


def test_a_fixture_stays_above_animated_scenery(show, tmp_path):
    floor = maps.tiles("1," * 399 + "1", (20, 20))
    hazard = '<object id="1" type="hazard" x="280" y="280" width="80" height="80"/>'
    photo = show(
        two_tiles(tmp_path, floor + maps.objects(hazard), BLINK, width=20, height=20)
    ).photo()
    assert changed(around(photo, 640, 360, 20), np.array(RED)).all()


@pytest.mark.parametrize("most", [0, 200])
def test_an_animated_tile_leaves_a_drawn_wall_as_it_was(show, tmp_path, monkeypatch, most):
    monkeypatch.setattr("chase.render.decals.MOST", most)
    shapes = """<object id="1" type="wall" x="40" y="300" width="560" height="300"/>
        <object id="2" type="hazard" x="290" y="250" width="80" height="80"/>"""
    theme = '<properties><property name="theme" value="reef"/></properties>'

    def photo(gid):
        floor = maps.tiles("0," * 189 + f"{gid},0" + ",0" * 209, (20, 20))  # across the wall's top
        body = theme + floor + maps.objects(shapes)
        return show(two_tiles(tmp_path, body, BLINK, width=20, height=20)).photo()

    rows, columns = np.nonzero(changed(photo(0), photo(1), 60))
    assert (columns.min() - 320, rows.min() - 40) == (288, 288)
    assert columns.max() - 320 < 320 and rows.max() - 40 <= 300


def test_a_wall_is_not_drawn_again_for_an_animated_tile_in_its_halo(show, tmp_path, monkeypatch):
    from chase.render.renderer import Renderer

    floor = maps.tiles("0,1" + ",0" * 398, (20, 20))
    wall = '<object id="1" type="wall" x="132" y="0" width="300" height="300"/>'
    theme = '<properties><property name="theme" value="clockwork"/></properties>'
    painted, paint = [], Renderer.paint
    monkeypatch.setattr(
        Renderer, "paint", lambda r, s: (painted.append(len(s.mesh())), paint(r, s))
    )
    stage = show(
        two_tiles(tmp_path, theme + floor + maps.objects(wall), BLINK, width=20, height=20)
    )
    stage.photo()
    assert sum(painted)
    painted.clear()
    stage.photo()
    assert not sum(painted)


@pytest.mark.parametrize("most_pixels", [0, 16_000_000])
def test_low_quality_stills_animated_tiles_until_it_is_left(
    show, tmp_path, monkeypatch, most_pixels
):
    monkeypatch.setattr("chase.render.cache.MOST_PIXELS", most_pixels)
    floor = maps.tiles("1,0," * 199 + "1,0", (20, 20), extra='opacity="0.5"')
    hazard = '<object id="1" type="hazard" x="280" y="280" width="80" height="80"/>'
    path = two_tiles(tmp_path, floor + maps.objects(hazard), BLINK, width=20, height=20)
    stage = show(path)
    first, later = stage.photo(), stage.play(0.15).photo()
    assert changed(first, later).mean() > 0.1
    for low in (stage.photo(quality="low"), show(path).photo(quality="low")):
        assert not changed(low, first, 6).any()
    assert (stage.photo() == later).all()


def test_a_background_colour_of_the_designers_own_replaces_the_backdrop(show, tmp_path):
    photo = show(maps.write_map(tmp_path, backgroundcolor="#88bbee"), 640).photo()
    assert not changed(around(photo, 320, 180, 12), np.array([0x88, 0xBB, 0xEE]), 1).any()


@pytest.mark.parametrize("repainted", [False, True])
def test_a_designers_older_sharp_twin_is_used_only_if_it_is_the_same_picture(tmp_path, repainted):
    picture = picture_of(two_tiles(tmp_path, maps.tiles("1,1,1,1")))
    with Image.open(picture.path) as plain:
        plain.resize((192, 96), Image.Resampling.NEAREST).save(tmp_path / "two@3x.png")
        plain.putpixel((5, 5), (200 if repainted else 255, 0, 0))
        plain.save(picture.path)
    os.utime(tmp_path / "two@3x.png", (0, 0))
    assert bool(sharp_version(picture)) != repainted


def test_the_starters_sharp_art_never_replaces_a_repainted_tileset_whatever_the_dates(tmp_path):
    picture = picture_of(create(tmp_path / "first.tmx").map)
    assert sharp_version(picture)
    Image.new("RGB", (picture.width, picture.height), "lime").save(picture.path)
    os.utime(picture.path, (0, 0))
    assert not sharp_version(picture)


def picture_of(path):
    return read_map(path).tile(1).picture
