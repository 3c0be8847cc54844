"""The figures and ornaments that themes give to bodies, walls and hazards."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.themes import THEME_NAMES, theme_named
from chase.render.backdrop import PLAIN
from chase.render.looks.ornaments import MOST_PLACES, adorn
from chase.render.sketch import Sketch
from tests import arena as a
from tests.render.stage import changed

FIGURES = {
    look.figure: pytest.param(name, kind, id=f"{name}-{kind}")
    for name in reversed(THEME_NAMES)
    for kind, look in theme_named(name).looks.items()
    if look.figure
}
WORLDS = [name for name in THEME_NAMES if f"{name}-boss" in THEME_NAMES]
RADIUS = 80  # px on the map, and half that in a photo


@pytest.mark.parametrize(("name", "kind"), FIGURES.values())
def test_a_figure_fills_its_body_and_is_not_cut_off(show, monkeypatch, name, kind):
    def photo(margin):
        look = theme_named(name).looks[kind]
        look = replace(look, extent=tuple(np.add(look.extent, margin * np.array([-1, -1, 1, 1]))))
        theme = replace(theme_named("homing"), backdrop=PLAIN, looks={kind: look})
        monkeypatch.setattr(Level, "theme", theme)
        body = v.CLASSES[kind](id=1, x=640, y=360, radius=RADIUS, vx=90)
        return show(a.rules_of(body), 640).photo()

    drawn = photo(0)
    assert not changed(drawn, photo(0.5), 12).any()
    y, x = np.indices(drawn.shape[:2])
    body = np.hypot(x - 320, y - 180) < RADIUS / 2
    assert changed(drawn, drawn[40, 320], 12)[body].mean() > 0.85


def test_each_of_the_hunts_worlds_has_its_own_quarry_hunter_and_boss():
    assert (len(WORLDS), len(FIGURES)) == (6, 18)


@pytest.mark.parametrize("name", WORLDS)
@settings(max_examples=8, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 500), st.integers(0, 500)), min_size=3, max_size=7))
def test_ornaments_stay_on_their_wall(name, corners):
    area, sketch = shapely.Polygon(corners).buffer(0), Sketch()
    adorn(sketch, area, theme_named(name).looks["wall"].ornaments)
    points = np.vstack([sketch.mesh()[:, :2], sketch.strokes()[:, :4].reshape(-1, 2)])
    # A band's edge is smoothed by a ribbon, whose clear fringe is mitred at corners.
    assert shapely.intersects_xy(area.buffer(4), points).all()


@pytest.mark.parametrize("name", WORLDS)
def test_a_vast_walls_ornaments_are_bounded(name):
    ornaments = theme_named(name).looks["wall"].ornaments
    adorn(sketch := Sketch(), shapely.box(0, 0, 30_000, 30_000), ornaments)
    assert MOST_PLACES < len(sketch.strokes()) < 40 * MOST_PLACES
