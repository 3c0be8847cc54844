"""What must hold on every screen."""

import gc
import random
import weakref

import numpy as np
import pytest

from chase.packs.catalogue import campaign
from chase.profile.bindings import PAD_CONTROLS
from chase.profile.settings import SettingsFile
from tests.ui import maps


def ending(drive):

    drive.go.ending(campaign())


def run(drive):
    drive.choose("Speedrun")
    drive.tap("key:tab", "key:enter")
    drive.reach("RunView")


def summary(drive):
    run(drive)
    drive.game.controls.push("key:right", 1)
    while drive.screen == "RunView":
        drive.view.update(0.1)
    drive.game.controls.push("key:right", 0)


# How to reach each screen from the menu.
SCREENS = {
    "MenuView": lambda drive: None,
    "SelectView": lambda drive: drive.choose("Levels"),
    "SettingsView": lambda drive: (drive.choose("Settings"), drive.choose("Bindings")),
    "PlayView": lambda drive: drive.choose(drive.view.focus.widgets[0].label),
    "PauseView": lambda drive: (SCREENS["PlayView"](drive), drive.tap("key:enter", "key:escape")),
    "PracticeView": lambda drive: (SCREENS["RunPauseView"](drive), drive.choose("Practice")),
    "LossView": lambda drive: (SCREENS["PlayView"](drive), drive.dash("left")),
    "ResultsView": lambda drive: (SCREENS["PlayView"](drive), drive.dash()),
    "TextView": lambda drive: [drive.choose(n) for n in ("Settings", "Speedrun", "Your name")],
    "EndingView": ending,
    "SetupView": lambda drive: drive.choose("Speedrun"),
    "RunView": run,
    "RunPauseView": lambda drive: (run(drive), drive.tap("key:escape")),
    "SummaryView": summary,
    "ViewerView": lambda drive: (SCREENS["ResultsView"](drive), drive.choose("Watch")),
}


def visit(drive, name):

    drive.go.menu()
    SCREENS[name](drive)
    assert drive.screen == name
    drive.run(1)


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_is_letterboxed_and_can_be_pointed_at_in_any_size(drive, name):
    visit(drive, name)
    for size, picture in (((800, 450), (0, 0, 800, 450)), ((1000, 360), (180, 0, 820, 360)),
                          ((512, 600), (0, 156, 512, 444))):  # fmt: skip
        drive.resize(*size)
        drive.frames()
        assert drive.picture().getbbox() == picture
        if hasattr(drive.view, "focus"):
            for widget in (drive.view.focus.widgets[0], drive.view.focus.widgets[-1]):
                drive.point(*widget.rect.centre)
                assert drive.view.focus.current is widget


def test_text_is_set_at_the_windows_own_size(drive):
    """A stretched picture would have edges three times as wide."""

    def blur(width, height):
        drive.resize(width, height)
        drive.run(0.5)
        rect, scale = drive.widget("Levels").rect, width / 1280
        box = [round(edge * scale) for edge in (rect.x, rect.y, rect.right, rect.bottom)]
        grey = np.asarray(drive.picture().crop(box).convert("L"), float)
        share = (grey - grey.min()) / np.ptp(grey)
        return ((share > 0.15) & (share < 0.85)).sum() / (share >= 0.5).sum()

    assert blur(1920, 1080) < blur(640, 360) / 2


@pytest.mark.parametrize(
    "name", [name for name in SCREENS if name not in ("PlayView", "LossView", "RunView")]
)
def test_directions_reach_every_widget(drive, name):
    visit(drive, name)
    focus = drive.view.focus
    reached = [focus.current]
    for widget in reached:
        for way in ("up", "down", "left", "right"):
            focus.current = widget
            if (there := focus.toward(way)) and there not in reached:
                reached.append(there)
    assert set(reached) == set(focus.widgets)


def test_no_screen_leaves_a_handler_a_timer_or_a_texture_behind(drive):
    import pyglet

    game, left = drive.game, []

    def tour():
        for name in SCREENS:
            visit(drive, name)
            left.append(weakref.ref(drive.view))
        visit(drive, "MenuView")
        gc.collect()
        drive.frames()
        clock, stats = pyglet.clock.get_default(), game.ctx.stats
        return (
            [sorted(frame) for frame in game._event_stack],
            len(clock._schedule_items) + len(clock._schedule_interval_items),
            [made - freed for made, freed in (stats.buffer, stats.framebuffer)],
            stats.texture[0] - stats.texture[1] - len(game.ui._pictures),
        )

    assert tour() == tour()
    assert [view() for view in left if view()] == []


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.full) for n in range(2, 15))]
)
def test_a_storm_of_random_input_breaks_nothing(drive, pad, tmp_path, monkeypatch, seed):
    from pyglet.window import key

    from tests.ui.pad import BUTTONS, DPAD, STICKS, TRIGGERS

    game, chance = drive.game, random.Random(seed)
    monkeypatch.setattr(game, "quit", lambda: None)
    monkeypatch.setattr(game, "match_fullscreen", lambda: None)
    dropped = [maps.table(tmp_path / "a.tmx"), maps.glass(tmp_path / "b.tmx"), tmp_path / "no"]
    keys = [key.ENTER, key.ESCAPE, key.UP, key.DOWN, key.LEFT, key.RIGHT, key.SPACE, key.TAB] * 3
    keys += [key.R, key.F, key.E, key.W, key.G, key.T, key.Q, key.PERIOD, key.BACKSPACE, key.DELETE]
    keys += [key.C, key.X, key.Z, key.LSHIFT, key.F2, key.F3, key.F11, key.user_key(200), 0x6C6]

    def tap():
        symbol = chance.choice(keys)
        game.on_key_press(symbol, 0)
        game.on_key_release(symbol, 0)

    def mouse(handler, *rest):
        return lambda: handler(chance.randint(-50, 700), chance.randint(-50, 400), *rest)

    def plug():
        (game.pads.unplug if game.pads.connected else game.pads.plug)(pad)

    acts = {
        tap: 30,
        lambda: game.on_key_press(chance.choice(keys), 0): 5,
        lambda: game.on_key_release(chance.choice(keys), 0): 10,
        mouse(game.on_mouse_motion, 3, -2): 10,
        mouse(game.on_mouse_press, 1, 0): 8,
        mouse(game.on_mouse_release, 1, 0): 12,
        mouse(game.on_mouse_scroll, 0, -1): 1,
        lambda: pad.tap(chance.choice(BUTTONS + DPAD)): 10,
        lambda: pad.set(chance.choice(STICKS), chance.uniform(-1, 1)): 5,
        lambda: pad.set(chance.choice(TRIGGERS), chance.random()): 1,
        lambda: game.controls.push(f"pad:{chance.choice(PAD_CONTROLS)}", 0): 2,
        lambda: drive.view.update(chance.choice((0, 0.01, 0.1, 7))): 25,
        lambda: game.frame(0.05): 4,
        lambda: (game.on_deactivate(), game.on_activate()): 1,
        lambda: game.on_file_drop(0, 0, [str(chance.choice(dropped))]): 0.5,
        plug: 0.5,
    }
    for name in SCREENS:
        game.controls.release_all()
        game.settings.bindings = type(game.settings)().bindings
        visit(drive, name)
        for act in chance.choices(list(acts), list(acts.values()), k=300):
            act()
            assert not (game.cursor.captured and hasattr(drive.view, "focus"))


def test_the_window_shows_a_notice_about_the_settings(home, open_game):
    (home / "settings.json").write_text('{"volume": 11}')
    open_game().see('"volume" cannot be 11')


def test_the_bindings_list_the_middle_button_while_it_pauses(drive):
    drive.choose("Settings")
    drive.choose("Bindings")
    drive.see("Middle click")
    drive.game.settings.bindings["lock"] = ["mouse:middle"]
    drive.frames()
    assert "Middle click" not in drive.text


def test_a_name_is_typed_or_picked_and_is_kept_as_it_was_written(drive, pad):
    for label in ("Settings", "Speedrun", "Your name"):
        drive.choose(label)
    drive.xdo("type", "Sw a<b>x")
    drive.key("BackSpace")
    drive.click("Z")
    pad.tap("dpleft", "a")
    drive.key("Return")
    drive.see("Sw a<b>ZY")
    assert SettingsFile().settings.runner == "Sw a<b>ZY"
    drive.choose("Your name")
    drive.xdo("type", "x" * 50)
    assert len(drive.view.text) == 40
    drive.key("Escape")
    assert drive.game.settings.runner == "Sw a<b>ZY"
