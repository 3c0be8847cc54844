"""`--plain` against Tiled's own rasterizer."""

import random

import numpy as np
import pytest
from PIL import Image

from chase.render.plain import raster
from chase.render.plain.blending import blend
from chase.render.plain.picture import draw_map
from chase.render.text_objects import set_text
from chase.tiled.model import Text
from chase.tiled.read import read_map
from tests.tiled import maps
from tests.tiled.maps import CASES, NAMES, differences, rasterize

RASTERIZED = [name for name in NAMES if (CASES / name / "tiled.png").exists()]
EDGE = 130  # two smooth renderers may differ by half a pixel's worth along an outline


def assert_alike(tiled, theirs):
    ours = draw_map(tiled)
    shapes = {thing.shape for thing in maps.things(tiled)}
    if "text" in shapes:
        # Tiled uses the computer's fonts, so only the place of the writing can be compared.
        assert ours.getbbox() == pytest.approx(theirs.convert("RGBA").getbbox(), abs=6)
    elif "point" in shapes:
        # Tiled's pin has a one-pixel burr where its outline starts.
        assert (differences(ours, theirs) > EDGE).sum() <= 1
    else:
        assert differences(ours, theirs).max() <= (EDGE if shapes - {"tile"} else 1)


@pytest.mark.parametrize("name", RASTERIZED)
def test_a_case_is_drawn_as_tiled_draws_it(name, tmp_path):
    path = CASES / name / "map.tmx"
    if name.startswith("tpl-"):  # the rasterizer ignores templates
        theirs = rasterize(maps.export(path, tmp_path / "detached.tmx"), tmp_path)
    else:
        theirs = Image.open(CASES / name / "tiled.png")
    assert_alike(read_map(path), theirs)


@maps.needs_examples
@pytest.mark.parametrize("name", ["sandbox", "sandbox2"])
def test_a_public_map_is_drawn_as_tiled_draws_it(name, tmp_path):
    path = maps.copy_example("sticker-knight", tmp_path) / "map" / f"{name}.tmx"
    theirs = rasterize(maps.export(path, tmp_path / "detached.tmx"), tmp_path)
    assert (differences(draw_map(read_map(path)), theirs) > 40).mean() < 0.001


def test_parts_of_an_image_are_drawn_as_separate_images_would_be(tmp_path):
    sheet = Image.fromarray(np.random.default_rng(1).integers(256, size=(99, 99, 3), dtype="u1"))
    sheet.save(tmp_path / "sheet.png")
    parts, files = [], []
    for id, (x, y, w, h) in enumerate([(1, 1, 16, 16), (40, 7, 50, 70), (3, 60, 25, 25)]):
        place = f'x="{x}" y="{y}" width="{w}" height="{h}"'
        parts.append(f'<tile id="{id}" {place}><image source="sheet.png"/></tile>')
        # Tiled 1.8 knows no sub-rectangles, so it is given each one as a file.
        sheet.crop((x, y, x + w, y + h)).save(tmp_path / f"{id}.png")
        files.append(f'<tile id="{id}"><image source="{id}.png"/></tile>')

    def written(entries):
        tileset = (
            f'<tileset firstgid="1" tilewidth="50" tileheight="70">{"".join(entries)}</tileset>'
        )
        body = maps.tiles("1,0,0,3,0,1,0,2,3", (3, 3))
        body += maps.objects('<object id="1" gid="3" x="5" y="60"/>')
        return maps.write_map(tmp_path, body, tileset, width=3, height=3)

    assert_alike(read_map(written(parts)), rasterize(written(files), tmp_path))


def random_cells(chance, count):
    gids = (
        chance.choice([0, chance.randint(1, 4) | chance.getrandbits(3) << 29]) for _ in range(count)
    )
    return ",".join(map(str, gids))


@pytest.mark.parametrize("seed", range(8))
def test_flipped_tiles_of_any_size_in_any_order(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(raster, "WINDOW", 50)  # so that joins between windows are tested
    chance = random.Random(seed)
    width, height = chance.choice([(32, 32), (32, 16), (12, 30)])
    cell = chance.choice([(width, height), (20, 24)])
    offset = chance.choice(["", '<tileoffset x="3" y="-5"/>'])
    tileset = (
        f'<tileset firstgid="1" name="t" tilewidth="{width}" tileheight="{height}">'
        f'{offset}<image source="t.png"/></tileset>'
    )
    lower = maps.tiles(random_cells(chance, 30), (6, 5), 'offsetx="-7" offsety="4"')
    upper = maps.tiles(random_cells(chance, 30), (6, 5), 'opacity="0.6" tintcolor="#80ff40"')
    body = f'{lower}<group offsetx="5" opacity="0.8" tintcolor="#ffc0ff">{upper}</group>'
    order = ["right-down", "right-up", "left-down", "left-up"][seed % 4]
    sizes = {"width": 6, "height": 5, "tilewidth": cell[0], "tileheight": cell[1]}
    path = maps.write_map(tmp_path, body, tileset, renderorder=order, **sizes)
    assert differences(draw_map(read_map(path)), rasterize(path, tmp_path)).max() <= 4


@pytest.mark.parametrize("alignment", ["unspecified", "center", "topright", "left"])
def test_tile_objects_turned_stretched_and_flipped(alignment, tmp_path):
    tileset = (
        f'<tileset firstgid="1" tilewidth="32" tileheight="32" objectalignment="{alignment}">'
        '<tileoffset x="4" y="6"/><image source="t.png"/></tileset>'
    )
    each = (
        f'<object id="{n + 1}" gid="{n + 1 | n << 30}" x="{100 + 90 * n}" y="{130 - 9 * n}" '
        f'width="{40 + 15 * n}" height="70" rotation="{55 * n}"/>'
        for n in range(4)
    )
    path = maps.write_map(tmp_path, maps.objects(*each), tileset, width=16, height=8)
    wrong = differences(draw_map(read_map(path)), rasterize(path, tmp_path)) > EDGE
    assert wrong.sum() < 40  # the outlines alone are over 1,000 px long


def test_a_scaled_map_shows_no_seams(tmp_path):
    path = maps.write_map(tmp_path, maps.tiles("1," * 99 + "1", (10, 10)), width=10, height=10)
    assert np.asarray(draw_map(read_map(path), 0.37))[1:-1, 1:-1, 3].min() == 255


@pytest.mark.parametrize(
    ("mode", "level"), [("multiply", 41), ("screen", 214), ("difference", 153), ("add", 255)]
)
def test_blend_modes(mode, level):
    below, above = (Image.new("RGBA", (1, 1), (each, each, each)) for each in (51, 204))
    assert blend(below, above, mode).getpixel((0, 0)) == (level, level, level, 255)


def test_text_wraps_and_aligns():
    def ink(**style):
        return set_text(Text(text="one two three four", **style), 80, 100).getbbox()

    assert ink()[3] < 19
    assert ink(wrap=True)[3] > 30
    assert ink(wrap=True, halign="right")[2] >= 78
    assert ink(valign="bottom")[1] > 80
    assert ink(valign="center")[1] == pytest.approx(44, abs=3)


@pytest.mark.parametrize("valign", ["top", "center", "bottom"])
@pytest.mark.parametrize("wrap", [0, 1])
def test_text_that_overflows_its_box_shows_the_lines_that_tiled_does(valign, wrap, tmp_path):
    # Each line is twice as long as the last, so the ink's width tells which are shown.
    words = f'<text wrap="{wrap}" valign="{valign}">' + "\n".join("H" * 2**n for n in range(5))
    boxes = (
        f'<object y="{100 * n}" width="300" height="{height}">{words}</text></object>'
        for n, height in enumerate([16, 33, 52])
    )
    path = maps.write_map(tmp_path, maps.objects(*boxes), width=10, height=10)
    ours, theirs = draw_map(read_map(path)), rasterize(path, tmp_path).convert("RGBA")
    for top in 0, 100, 200:
        box = 0, top, 300, top + 99
        assert ours.crop(box).getbbox() == pytest.approx(theirs.crop(box).getbbox(), abs=4)


def test_right_to_left_words_keep_their_order():
    def widths(words):
        inked = np.asarray(set_text(Text(text=words, size=40), 400, 60))[..., 3].any(axis=0)
        columns = np.flatnonzero(inked)
        gap = np.diff(columns).argmax()
        return columns[gap] - columns[0], columns[-1] - columns[gap + 1]

    left, right = widths("ש שששש")
    assert left > 3 * right
    left, right = widths("w wwww")
    assert right > 3 * left
