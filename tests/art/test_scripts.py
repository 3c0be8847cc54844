"""The shipped art is what the scripts draw."""

import hashlib
from itertools import combinations

import numpy as np
import pytest

from assets.scripts.art.__main__ import SPRITES
from assets.scripts.art.materials import MATERIALS
from assets.scripts.art.sheet import pieces, sharp_image
from assets.scripts.art.tsx import tileset_text
from chase.resources import ASSETS
from tests.art.shipped import TILESETS, picture

STALE = "run `python -m assets.scripts.art` and commit what it writes"


def largest_difference(one, other):
    """Over squares of 4 px, as seen on black: library versions round single pixels differently."""
    assert one.shape == other.shape
    one, other = (np.dstack([p[..., :3] * (p[..., 3:] / 255), p[..., 3]]) for p in (one, other))
    height, width, _ = one.shape
    return np.abs((one - other).reshape(height // 4, 4, width // 4, 4, 4).mean((1, 3))).max()


@pytest.mark.parametrize("theme", MATERIALS)
def test_the_tileset_file_is_current(theme):
    assert (TILESETS / f"{theme}.tsx").read_text("utf-8") == tileset_text(theme), STALE


# Each takes seconds to draw, and one of each campaign covers all the code that the worlds share.
@pytest.mark.parametrize(
    "theme",
    [
        pytest.param(t, marks=() if t in ("homing", "drift") else pytest.mark.full)
        for t in MATERIALS
    ],
)
def test_the_tileset_pictures_are_current(theme):
    sharp = sharp_image(theme)
    plain = np.asarray(sharp.reduce(3), np.int16)
    assert largest_difference(plain, picture(TILESETS / f"{theme}.png")) <= 2, STALE
    # The twin is stored with 256 colours, so it strays further.
    twin = picture(TILESETS / f"{theme}@3x.png")
    assert largest_difference(np.asarray(sharp, np.int16), twin) <= 16, STALE


@pytest.mark.parametrize("name", SPRITES)
def test_the_sprite_is_current(name):
    drawn = np.asarray(SPRITES[name]().image(), np.int16)
    assert largest_difference(drawn, picture(ASSETS / "sprites" / f"{name}.png")) <= 2, STALE


@pytest.mark.parametrize("theme", MATERIALS)
def test_no_released_tile_has_moved(theme):
    """Designers' maps hold these ids. New pieces go after them."""
    released = [(p.name, p.id, p.width, p.height) for p in pieces(theme).values()][:162]
    assert hashlib.sha256(repr(released).encode()).hexdigest()[:16] == "e170aefe7cdd9731"


def test_medals_differ_in_outline():
    outlines = [picture(path)[..., 3] > 200 for path in (ASSETS / "sprites").glob("medal-*.png")]
    assert len(outlines) == 4
    for one, other in combinations(outlines, 2):
        assert (one ^ other).sum() > 0.1 * (one | other).sum()


def test_the_title_and_its_glow_are_not_cut_off():
    alpha = picture(ASSETS / "sprites" / "title.png")[..., 3]
    assert max(edge.max() for edge in (alpha[0], alpha[-1], alpha[:, 0], alpha[:, -1])) <= 2
