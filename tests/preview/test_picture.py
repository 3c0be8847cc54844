"""Levels in their theme, and the command that draws them."""

import subprocess
import sys
from typing import get_args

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
from chase.render.plain import bodies, canvas, fixtures
from chase.render.plain.picture import Trail, draw_level
from chase.render.plain.plain import draw_map
from chase.render.plain.thumbnail import contact_sheet, thumbnail
from chase.tiled.read import read_map
from tests import arena
from tests.preview.showcase import showcase
from tests.tiled import maps

RED = 255, 0, 0


def level_of(*parts, size=(200, 160)):
    return Level.plain(arena.rules_of(*parts, size=size))


def changed(level, **options):
    """Where a level's picture differs plainly from an empty one's."""
    empty = level_of(size=(level.rules.width, level.rules.height))
    return maps.differences(draw_level(level, **options), draw_level(empty)) > 12


def preview(*arguments):
    command = sys.executable, "-m", "chase", "preview", *arguments
    return subprocess.run(command, capture_output=True, text=True)


def test_every_class_has_a_look():
    assert set(fixtures.LOOKS) == {cls for cls in v.CLASSES.values() if issubclass(cls, v.Fixture)}
    kinds = {name for name, cls in v.CLASSES.items() if issubclass(cls, v.Body)}
    assert kinds - {"player"} <= set(bodies.FIGURES)


def test_each_class_is_drawn_in_its_place_and_like_no_other():
    shape = arena.disc(100, 80, 30)
    things = [cls(id=1, shape=shape) for cls in fixtures.LOOKS]
    things += [
        v.CLASSES[name](id=1, x=100, y=80, radius=20, color="#ffffff")
        for name in get_args(v.BodyClass)
    ]
    for thing in things:
        rows, columns = np.nonzero(changed(level_of(thing)))
        assert (columns.mean(), rows.mean()) == pytest.approx((100, 80), abs=8), thing.kind()
    greys = [np.asarray(draw_level(level_of(thing)).convert("L"), int) for thing in things]
    for number, first in enumerate(greys):
        for second in greys[:number]:
            assert (np.abs(first - second) > 20).sum() > 50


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
def test_whatever_loads_can_be_drawn(kind, shape, size, corners, rotation, scale, tmp_path):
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
    assert draw_level(level, scale).getchannel("A").getextrema() == (255, 255)


def test_a_filled_shape_covers_its_true_area():
    sheet = canvas.Canvas((0, 0, 100, 100), 0.7)
    ring = shapely.Point(50.3, 49.1).buffer(40).difference(shapely.box(30, 30, 61.5, 60))
    sheet.fill(ring, RED)
    alpha = np.asarray(sheet.image)[..., 3]
    assert alpha.sum() / 255 == pytest.approx(ring.area * 0.7**2, rel=0.01)
    assert len(np.unique(alpha)) > 8


def test_a_trail_is_not_drawn_across_a_wrap():
    trail = Trail([(150, 80), (199, 80), (1, 80), (30, 80)], RED)
    row = changed(level_of(), trails=[trail])[80]
    assert row[[15, 100, 175]].tolist() == [True, False, True]


def test_thumbnails_have_the_size_asked_for_and_their_themes_colour():
    pictures = [(theme, thumbnail(showcase(theme), (200, 150))) for theme in ("deep", "pursuit")]
    assert {picture.size for _, picture in pictures} == {(200, 150)}
    deep, pursuit = (np.median(np.asarray(picture), axis=(0, 1)) for _, picture in pictures)
    assert deep[2] > deep[0]
    assert pursuit[0] > pursuit[2]
    sheet = contact_sheet(pictures * 2, columns=3)
    assert (sheet.width // 200, sheet.height // 150) == (3, 2)


def test_a_vast_map_is_drawn_smaller_and_endless_painting_is_refused(monkeypatch):
    monkeypatch.setattr(canvas, "MAX_PIXELS", 100 * 50)
    assert draw_level(level_of(size=(32_768, 16_384))).size == (100, 50)
    monkeypatch.setattr(canvas, "MAX_WORK", 100_000)
    with pytest.raises(ChaseError, match="--scale"):
        draw_level(showcase())


def test_the_command_draws_a_pixel_for_each_of_the_maps(tmp_path):
    ball = maps.objects(
        '<object id="1" type="ball" x="60" y="40" width="40" height="40"><ellipse/></object>'
    )
    path = maps.write_map(tmp_path, ball, width=5, height=4)
    for options, corner in ((), 255), (("--plain",), 0):
        done = preview(path, "-o", tmp_path / "out.png", *options)
        assert (done.returncode, done.stderr) == (0, "")
        image = Image.open(tmp_path / "out.png")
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
