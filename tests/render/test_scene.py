"""The view as a whole: where it draws, what it keeps, and what it costs."""

import gc
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from chase.level.level import Level
from chase.level.themes import THEME_NAMES, theme_named
from chase.level.vocabulary import LevelInfo
from chase.packs.catalogue import known_levels, playgrounds
from chase.render.camera import letterbox
from tests import arena as a
from tests.art.shipped import tiles
from tests.render.gallery import FIXTURES, everything
from tests.render.stage import Stage, changed, lightness
from tests.tiled import maps


def posts():
    walls = (a.wall((x, 90 + x % 700, 50, 170)) for x in range(100, 6000, 230))
    return a.rules_of(*walls, size=(6000, 1500))


def window_pixels(window):
    image = Image.frombytes("RGB", window.size, window.ctx.screen.read(), "raw", "RGB", 0, -1)
    return np.asarray(image).astype(int)


@pytest.mark.parametrize("blits", [True, False])
def test_a_window_shows_the_same_picture_inside_its_viewport_only(show, window, blits):
    stage = show(everything(), 480).play(0.5)
    expected = stage.photo()
    stage.scene.draw((100, 50, 480, 270))
    stage.scene.ground.cache._store._blits = blits  # as when a driver forces multisampling
    window.clear(color=(255, 0, 255))
    stage.scene.draw((100, 50, 480, 270))
    photo = window_pixels(window)
    assert changed(photo[40:310, 100:580], expected, 8).mean() < 0.002
    photo[40:310, 100:580] = 255, 0, 255
    assert (photo == (255, 0, 255)).all()
    assert window.ctx.screen.viewport == (0, 0, 640, 360)


@pytest.mark.parametrize("most_pixels", [0, 16_000_000])
def test_scrolling_shows_what_a_fresh_scene_would(show, monkeypatch, most_pixels):
    monkeypatch.setattr("chase.render.cache.MOST_PIXELS", most_pixels)
    travelled, fresh = show(posts(), 400), show(posts(), 400)
    for place in [(700 + 173 * step, 400 + 31 * step) for step in range(20)] + [(1500.4, 777.7)]:
        travelled.scene.camera.snap(place)
        photo = travelled.photo()
    fresh.scene.camera.snap(place)
    assert not changed(photo, fresh.photo(), 3).any()


def test_a_level_that_waits_draws_its_whole_map_ahead(show, monkeypatch):
    waited, fresh = show(posts(), 400), show(posts(), 400)
    for _ in range(30):
        waited.photo()
    monkeypatch.setattr(waited.scene.ground.cache, "_paint", lambda: pytest.fail("drawn in play"))
    for stage in (waited, fresh):
        stage.play(ticks=1).scene.camera.snap((5300, 1100))
    assert not changed(waited.photo(), fresh.photo(), 3).any()


@pytest.mark.parametrize("width", [768, 1280, 1920])  # at none is an edge on a pixel's middle
@pytest.mark.parametrize(("limit", "value"), [("LARGEST", 0), ("LARGEST", 8000), ("SHEET", 150)])
def test_a_decal_looks_like_the_drawing_that_it_keeps(show, monkeypatch, width, limit, value):
    kept = show(everything(), width)
    expected = kept.photo()
    monkeypatch.setattr(f"chase.render.decals.{limit}", value)
    drawn = show(everything(), width)
    photo = drawn.photo()
    assert not changed(photo, expected).any()
    # A glow that falls on a bright wall is cut off at white a step sooner or later.
    assert changed(photo, expected, 6).mean() < 0.0002
    assert len(drawn.scene.ground.decals._places) < len(kept.scene.ground.decals._places)


def test_a_graphics_cards_way_of_drawing_gives_the_same_picture(show, renderer, monkeypatch):
    stage = show(everything(), 640).play(0.5)
    expected = stage.photo()
    monkeypatch.setattr(renderer, "in_software", not renderer.in_software)
    assert not changed(stage.photo(), expected, 2).any()


def test_a_restart_leaves_no_trace_and_draws_nothing_again(show, renderer):
    stage = show(everything(), 480)
    first = stage.photo()
    before = renderer.calls
    stage.photo()
    usual = renderer.calls - before
    assert changed(stage.play(1.5, pointer=(500, 300)).photo(), first).any()
    stage.restart()
    before = renderer.calls
    assert (stage.photo() == first).all()
    assert renderer.calls - before == usual


def calls_in_a_frame(stage, renderer):
    stage.photo()
    before = renderer.calls
    stage.photo()
    return renderer.calls - before


def test_draw_calls_do_not_grow_with_bodies(show, renderer):
    def crowd(count):
        kinds = a.fish, a.ball, a.quarry
        bands = (
            kind(area=(0, 240 * n, 1280, 240), count=count, radius=3)
            for n, kind in enumerate(kinds)
        )
        return show(a.rules_of(*bands), 160).play(ticks=8, pointer=(0, 0))

    assert calls_in_a_frame(crowd(1000), renderer) <= calls_in_a_frame(crowd(3), renderer) < 10


def test_draw_calls_do_not_grow_with_tiles(show, renderer, tmp_path):
    def first_frame(side):
        layer = maps.tiles(",".join(str(1 + n % 4) for n in range(side * side)), (side, side))
        stage = show(maps.write_map(tmp_path, layer * 3, width=200, height=200), 160)
        before = renderer.calls
        stage.photo()
        return renderer.calls - before

    assert first_frame(200) == first_frame(91) > first_frame(1)


def live_objects(ctx):
    gc.collect()  # so that anything dropped without being deleted would be counted as left over
    kinds = "texture", "framebuffer", "buffer", "program", "vertex_array"
    return [made - freed for made, freed in (getattr(ctx.stats, kind) for kind in kinds)]


@pytest.mark.parametrize("restarts", [20, pytest.param(500, marks=pytest.mark.full)])
def test_restarts_and_released_scenes_leak_nothing(show, renderer, restarts):
    def visit(restarts):
        stage = show(playgrounds().levels[0].path, 160)
        for _ in range(restarts):
            stage.restart()
            stage.play(ticks=1).photo()
        stage.scene.release()
        return stage

    visit(1)
    before = live_objects(renderer.ctx)
    visit(restarts)
    assert np.subtract(live_objects(renderer.ctx), before).tolist() == [
        1,
        1,
        0,
        0,
        0,
    ]  # its OffscreenTarget


def test_play_compiles_no_shader(show, renderer):
    renderer._programs.clear()
    stage = show(everything(), 160)
    stage.photo()
    before = renderer.ctx.stats.program
    stage.play(1.2).photo()
    assert "missile" in stage.world.bodies.kind
    assert renderer.ctx.stats.program == before


def test_each_theme_has_its_own_quiet_backdrop(show):
    names = {theme_named(name).backdrop: name for name in THEME_NAMES}.values()
    levels = (Level.plain(a.rules_of(), LevelInfo(theme=name)) for name in names)
    means = np.array([show(level, 160).photo().mean(axis=(0, 1)) for level in levels])
    gaps = np.linalg.norm(means[:, None] - means, axis=2) + 99 * np.eye(len(means))
    assert gaps.min() > 6
    assert means.max() < 90


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_walls_are_darker_than_the_room_to_play_in(show, theme):
    field = lightness(show(Level.plain(a.rules_of(), LevelInfo(theme=theme)), 160).photo())
    inner = [
        tile.pixels[..., :3]
        for tile in tiles(theme_named(theme).tileset.stem)
        if tile.wang == (1,) * 8
    ]
    assert lightness(np.vstack(inner)).mean() < 0.6 * np.median(field)


@pytest.mark.parametrize("size", [(800, 450), (1000, 1000), (3840, 1600), (1, 1)])
def test_the_letterbox_is_centred_and_keeps_the_views_proportions(size):
    left, bottom, width, height = letterbox(*size)
    assert min(left, bottom) == 0
    assert (2 * left + width, 2 * bottom + height) == pytest.approx(size, abs=1)
    assert height == pytest.approx(width * 9 / 16, abs=1)


@pytest.mark.full
@pytest.mark.parametrize("entry", known_levels(), ids=lambda entry: entry.id)
def test_every_shipped_level_draws_at_every_quality(show, entry):
    stage = show(entry.path, 320).play(0.5)
    for quality in "low", "medium", "high":
        assert stage.photo(quality=quality, lure=(640, 360)).std() > 8
    assert changed(stage.photo(debug=True), stage.photo()).any()


SHAPES = st.one_of(
    st.builds(a.disc, st.just(300), st.just(300), st.sampled_from([0.5, 2, 9, 250])),
    st.tuples(st.just(200), st.just(200), *[st.sampled_from([0.25, 4, 30, 3000])] * 2),
    st.just(a.polygon((200, 200), (600, 201), (200, 202))),
    st.just(a.polygon((100, 100), (500, 100), (500, 140), (140, 140), (140, 500), (100, 500))),
)
KINDS = [
    *(lambda shape, cls=cls: cls(id=0, shape=a.wall(shape).shape) for cls in FIXTURES),
    partial(a.wall, brittle=True), partial(a.current, ax=1e9), partial(a.way_out, needs=3),
    partial(a.mover, deadly=True), partial(a.mover, follow=True),
    partial(a.door, id=99), partial(a.switch, door=99, seconds=1),
]  # fmt: skip


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=12)
@given(SHAPES)
def test_any_fixture_of_any_shape_can_be_drawn(renderer, shape):
    stage = Stage(renderer, a.rules_of(*(kind(shape) for kind in KINDS)), 160)
    assert changed(stage.play(ticks=2).photo(debug=True), stage.photo()).any()
    stage.release()
