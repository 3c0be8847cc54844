"""Previews and thumbnails, and the command that draws them."""

import io
import os
import subprocess
import sys

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from chase.errors import ChaseError
from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.load import load_level
from chase.packs.catalogue import find_level
from chase.render import stills, thumbnails
from chase.render.plain import raster
from chase.render.plain.picture import draw_map
from chase.tiled.read import read_map
from tests import arena
from tests.render.showcase import showcase
from tests.render.stage import changed, middle
from tests.tiled import maps

RED = 255, 0, 0
BALL = '<object id="1" type="ball" x="60" y="40" width="40" height="40"><ellipse/></object>'


@pytest.fixture
def draw(renderer, monkeypatch):
    monkeypatch.setattr(stills, "open_renderer", lambda: renderer)
    return lambda level, scale=1: np.asarray(stills.picture_of(level, scale)[0]).astype(int)


def level_of(*parts, size=(200, 160)):
    return Level.plain(arena.rules_of(*parts, size=size))


def preview(*arguments, **variables):
    command = sys.executable, "-m", "chase", "preview", *arguments
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return subprocess.run(command, capture_output=True, text=True, env=bare | variables)


@pytest.mark.parametrize("tile", [240, 1920])
def test_a_preview_is_what_the_window_shows(draw, show, monkeypatch, tile):
    monkeypatch.setattr(stills, "TILE", tile)
    level = load_level(find_level("homing-1"))
    assert not changed(draw(level), show(level).photo()).any()
    # A pixel whose middle is on a triangle's edge may fall to either side.
    assert changed(draw(showcase()), show(showcase()).photo()).sum() < 5


@pytest.mark.parametrize("scale", [0.05, 0.3, 1, 1.25])
def test_a_map_larger_than_the_view_is_drawn_whole_at_any_scale(draw, scale):
    ball = arena.ball((2400, 700), radius=60, color="#ffffff")
    picture = draw(level_of(ball, size=(2600, 800)), scale)
    assert picture.shape == (round(800 * scale), round(2600 * scale), 3)
    ball = picture.min(axis=2) > 100
    ball[:, : round(2300 * scale)] = ball[: round(600 * scale)] = False  # the stars
    ball[round(780 * scale) :] = ball[:, round(2500 * scale) :] = False  # the map's edge
    assert middle(ball) == pytest.approx((2400 * scale, 700 * scale), abs=1)


SIZES = st.sampled_from([0, 0.01, 1, 3, 17.5, 60, 400, 30_000])
CORNERS = st.lists(st.tuples(st.integers(-90, 90), st.integers(-90, 90)), max_size=7)


@settings(max_examples=120)
@given(
    kind=st.sampled_from(sorted(v.CLASSES)),
    shape=st.sampled_from(["rectangle", "ellipse", "capsule", "polygon", "polyline", "text"]),
    size=st.tuples(SIZES, SIZES),
    corners=CORNERS,
    rotation=st.sampled_from([0, 33, 90]),
    scale=st.sampled_from([0.01, 0.3, 1]),
)
def test_whatever_loads_can_be_drawn(kind, shape, size, corners, rotation, scale, tmp_path, draw):
    points = " ".join(f"{x},{y}" for x, y in corners)
    values = "".join(
        f'<property name="{name}" value="{value}"/>'
        for name, value in {"ax": 9, "brittle": "true", "range": 50, "needs": 0}.items()
    )
    thing = (
        f'<object id="1" type="{kind}" x="70" y="60" width="{size[0]}" height="{size[1]}" '
        f'rotation="{rotation}"><properties>{values}</properties>'
        f'<{shape} points="{points}">words</{shape}></object>'
    )
    wall = '<object id="2" type="wall" x="90" y="0" width="30" height="80"/>'
    path = maps.write_map(tmp_path, maps.objects(thing, wall), width=10, height=10)
    assert draw_map(read_map(path), scale).width == round(320 * scale)
    try:
        level = load_level(path)
    except ChaseError:
        return
    assert draw(level, scale).shape == (round(320 * scale), round(320 * scale), 3)


def test_a_filled_shape_covers_its_true_area():
    sheet = raster.Raster((0, 0, 100, 100), 0.7)
    ring = shapely.Point(50.3, 49.1).buffer(40).difference(shapely.box(30, 30, 61.5, 60))
    sheet.fill(ring, RED)
    alpha = np.asarray(sheet.image)[..., 3]
    assert alpha.sum() / 255 == pytest.approx(ring.area * 0.7**2, rel=0.01)
    assert len(np.unique(alpha)) > 8


def test_no_shipped_thumbnail_is_missing_or_stale():
    assert not thumbnails.stale_thumbnails(), "run `python -m chase.render.thumbnails`"


def test_a_thumbnail_has_its_themes_colour_and_knows_when_its_map_has_changed(draw, tmp_path):
    def drawn(theme, width):
        named = f'<properties><property name="theme" value="{theme}"/></properties>'
        path = maps.write_map(tmp_path, named + maps.tiles("1,0,0,0"), width=width, height=20)
        return path, thumbnails.read_thumbnail(io.BytesIO(thumbnails.draw_thumbnail(path)))

    (_, deep), (path, pursuit) = drawn("deep", 20), drawn("pursuit", 900)
    cool, warm = (np.median(np.asarray(one.picture), axis=(0, 1)) for one in (deep, pursuit))
    assert cool[1] > cool[0] and warm[0] > warm[1]
    assert pursuit.shows(load_level(path)) and not deep.shows(load_level(path))
    Image.new("RGB", (64, 64), "lime").save(tmp_path / "t.png")
    assert not pursuit.shows(load_level(path))


def test_a_vast_map_is_drawn_smaller_and_endless_painting_is_refused(draw, monkeypatch):
    monkeypatch.setattr(stills, "MOST_SAMPLES", 0)
    with monkeypatch.context() as patch:
        patch.setattr(raster, "MAX_PIXELS", 100 * 50)
        assert draw(level_of(size=(32_768, 16_384))).shape == (50, 100, 3)
    monkeypatch.setattr(raster, "MAX_WORK", 100_000)
    tiled = load_level(find_level("homing-1"))
    for endless in (
        lambda: draw(showcase()),
        lambda: draw(tiled),
        lambda: draw_map(tiled.look.map),
    ):
        with pytest.raises(ChaseError, match="--scale"):
            endless()


def test_with_no_opengl_the_command_draws_the_plain_picture_and_says_so(tmp_path):
    path = maps.write_map(tmp_path, maps.objects(BALL), width=5, height=4)
    # Mesa then offers no context that is new enough.
    done = preview(path, "-o", tmp_path / "out.png", MESA_GL_VERSION_OVERRIDE="2.1")
    assert done.returncode == 0
    assert "plain picture" in done.stderr and "OpenGL" in done.stderr
    picture = np.asarray(Image.open(tmp_path / "out.png")).astype(int)
    assert picture.shape == (128, 160, 3)
    assert middle(changed(picture, picture[0, 0])) == pytest.approx((80, 60), abs=1.5)


def test_the_command_draws_a_pixel_for_each_of_the_maps(tmp_path):
    path = maps.write_map(tmp_path, maps.objects(BALL), width=5, height=4)
    for options, corner in ((), 255), (("--plain",), 0):
        done = preview(path, "-o", tmp_path / "out.png", *options)
        assert (done.returncode, done.stderr) == (0, "")
        image = Image.open(tmp_path / "out.png").convert("RGBA")
        assert image.size == (160, 128)
        assert image.getpixel((0, 0))[3] == corner
        assert max(image.getpixel((80, 60))[:3]) > 120


def test_the_command_will_not_overwrite_the_maps_own_files(tmp_path):
    path = maps.write_map(tmp_path)
    before = (tmp_path / "t.png").read_bytes()
    done = preview(path, "-o", tmp_path / "t.png")
    assert done.returncode == 2
    assert "this is an input" in done.stderr
    assert (tmp_path / "t.png").read_bytes() == before
