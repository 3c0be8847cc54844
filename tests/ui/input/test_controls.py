import math
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.profile.bindings import (
    ACTIONS,
    DEVICES,
    PAD_CONTROLS,
    conflicts,
    control_named,
    default_bindings,
)
from chase.sim.mechanics.boost import Boost
from chase.ui.input.controls import past_dead_zone
from tests.ui import maps

W, A, S, D, R = 25, 38, 39, 40, 27  # X keycodes: places, whatever is printed on them


@pytest.fixture
def sky(tmp_path):
    return maps.write_map(tmp_path / "sky.tmx", maps.body("player", 640, 360))


@pytest.fixture
def flying(drive, sky):
    player = drive.play(sky)
    drive.point(640, 360)
    drive.click()
    drive.frames(2)
    return player


def latest(player):
    commands = player.recorder.played().commands
    return commands[len(commands) - 1]


@pytest.mark.parametrize(("layout", "printed"), [("us", "WASD"), ("fr", "ZQSD"), ("ru", "WASD")])
def test_keys_keep_their_places_on_any_layout(display, open_game, tmp_path, layout, printed):
    first = open_game()
    first.key("Shift_L")  # the server makes the test keyboard at its first use
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        drive = open_game()
        player = drive.play(maps.glass(tmp_path / "glass.tmx"))
        assert printed in drive.text
        for code, move in ((W, (0, -1)), (A, (-1, 0)), (S, (0, 1)), (D, (1, 0))):
            drive.xdo("keydown", code)
            drive.frames(2)
            drive.xdo("keyup", code)
            assert latest(player).move == move
        drive.key(R)
        assert not player.started
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_a_key_let_go_under_shift_does_not_stick(drive, flying):
    drive.xdo("keydown", D, "keydown", "Shift_L", "keyup", D, "keyup", "Shift_L")
    assert not drive.game.controls.down


def escapes(drive):
    drive.xdo("mousemove", 1500, 900)
    return drive.real_pointer() == (1500, 900)


def test_the_pointer_is_held_in_play_and_put_back_after_a_pause(drive, flying):
    assert not escapes(drive)
    drive.point(300, 200)
    drive.frames()
    was = drive.real_pointer()
    drive.key("Escape")
    assert escapes(drive)
    drive.click("Resume")
    drive.frames(3)
    assert drive.real_pointer() == was
    assert flying.world.pointer == pytest.approx((300, 200), abs=1)
    assert not escapes(drive)


def test_losing_the_focus_pauses_and_lets_go_of_everything(drive, flying):
    import pyglet

    drive.xdo("windowfocus", drive.game._window, "keydown", "Left")
    other = pyglet.window.Window(50, 50)
    try:
        other.set_location(1000, 0)
        drive.xdo("windowfocus", other._window)
        drive.reach("PauseView")
        drive.xdo("keyup", "Left")
        assert not drive.game.controls.down
        assert escapes(drive)

        drive.xdo("windowfocus", drive.game._window, "keydown", "Left")
        assert drive.game.controls.down == {"key:left"}
    finally:
        other.close()


def test_sensitivity_scales_the_lures_movement(drive, sky):
    drive.game.settings.mouse_sensitivity = 0.5
    player = drive.play(sky)
    drive.xdo("windowfocus", drive.game._window)
    drive.point(400, 300)
    drive.click()
    drive.xdo("mousemove_relative", 1, 0)  # the first event of a capture only gives a place
    drive.frames(2)
    before = player.world.pointer[0]
    drive.xdo("mousemove_relative", 100, 0)
    drive.frames()
    # The window is half the view's size, so 100 of its pixels are 200 of the map's.
    assert player.world.pointer[0] - before == pytest.approx(100, abs=2)


def test_a_keyboard_players_lure_ignores_a_mouse_lying_outside(drive, sky):
    player = drive.play(sky)
    drive.xdo("mousemove", 1500, 900)
    drive.tap("key:enter")
    drive.xdo("getmouselocation")
    drive.frames(3)
    assert player.world.pointer == (640, 360)


@given(st.floats(0, math.tau), st.floats(0, 1.4))
def test_the_dead_zone_is_round_and_keeps_direction(angle, length):
    x, y = past_dead_zone(length * math.cos(angle), length * math.sin(angle), 0.2)
    expected = max(0, min(length, 1) - 0.2) / 0.8
    assert (x, y) == pytest.approx((expected * math.cos(angle), expected * math.sin(angle)))


def test_a_stick_moves_the_lure_its_own_way_and_drift_does_not(drive, pad, sky):
    player = drive.play(sky)
    pad.tap("a")
    pad.set("leftx", 0.13)
    pad.set("lefty", 0.13)
    drive.run(0.5)
    assert player.world.pointer == (640, 360)
    pad.set("leftx", 0.6)
    pad.set("lefty", -0.3)
    pad.set("righttrigger", 1)
    drive.run(0.4)
    x, y = player.world.pointer
    assert x > 660
    assert (360 - y) / (x - 640) == pytest.approx(0.5, abs=0.02)
    assert player.world.mechanic(Boost).on


def test_a_pad_can_be_pulled_out_and_plugged_in_during_a_level(drive, pad, sky):
    player = drive.play(sky)
    pad.tap("a")
    pad.set("leftx", 1)
    drive.run(0.2)
    drive.game.pads.unplug(pad)
    assert drive.screen == "PauseView"
    assert "disconnected" in drive.told()
    drive.game.pads.plug(pad)
    pad.tap("a")
    was = player.world.pointer
    drive.run(0.3)
    assert (drive.screen, player.world.pointer) == ("PlayView", was)


def test_no_default_bindings_conflict():
    bindings = default_bindings()
    assert not any(conflicts(bindings, name, device) for name in ACTIONS for device in DEVICES)


def cell(drive, action, device):
    widgets = drive.view.focus.widgets
    return next(w for w in widgets if w.label == action and w.device == device)


@pytest.fixture
def bindings_page(drive):
    drive.choose("Settings")
    drive.choose("Bindings")


def test_every_action_can_be_rebound_on_every_device(drive, bindings_page):
    from chase.ui.screens.rebinding import GROUPS

    new = {"key": "key:f11", "mouse": "mouse:middle", "pad": "pad:b"}
    for actions in GROUPS.values():
        for action in actions:
            for device, control in new.items():
                drive.view.focus.current = cell(drive, action, device)
                drive.tap("key:enter", control)
        drive.choose("Actions for")
    assert drive.game.settings.bindings == {action: list(new.values()) for action in ACTIONS}
    assert not drive.game.fullscreen


def test_a_conflict_is_shown_and_the_new_key_plays(drive, bindings_page, sky):
    drive.point(*cell(drive, "restart", "key").rect.centre)
    drive.click()
    drive.see("Press a key")
    drive.key("f")
    drive.see("Conflict: F is bound to Restart and Fire.")
    drive.key("Up", "Delete")
    drive.frames()
    assert "Conflict" not in drive.text

    player = drive.play(sky)
    drive.key("r")
    assert player.started
    drive.key("f")
    assert not player.started


def test_asking_for_a_control_can_be_cancelled_or_waited_out(drive, bindings_page):
    drive.view.focus.current = cell(drive, "boost", "key")
    drive.tap("key:enter", "key:escape", "key:enter")
    drive.run(6)
    drive.tap("key:z")
    assert (drive.screen, drive.game.settings.bindings) == ("SettingsView", default_bindings())


def test_escape_frees_the_pointer_even_when_pause_is_unbound(drive, flying):
    drive.game.settings.bindings["pause"] = []
    drive.key("Escape")
    assert escapes(drive)


def test_every_press_of_f11_switches_fullscreen(drive):
    for fullscreen, size in ((True, (1920, 1080)), (False, (640, 360))):
        drive.point(10, 10)
        drive.key("F11")
        drive.frames()
        assert (drive.game.fullscreen, drive.picture().size) == (fullscreen, size)
        assert drive.picture().getbbox() == (0, 0, *size)


def test_a_mouse_that_runs_off_the_glass_turns_back_at_once(drive, tmp_path):
    player = drive.play(maps.glass(tmp_path / "glass.tmx"))
    drive.point(640, 620)
    drive.click()
    drive.xdo("mousemove_relative", 200, 0)
    drive.frames(2)
    assert player.world.pointer[0] == pytest.approx(740, abs=1)
    drive.xdo("mousemove_relative", "--", -20, 0)
    drive.frames(2)
    assert player.world.pointer[0] == pytest.approx(700, abs=3)


def test_every_key_that_the_window_can_report_is_read_back_as_itself(display):
    from pyglet.window import key

    from chase.ui.input.keyboard import key_control

    symbols = [*key._key_names, *map(key.user_key, range(1, 248)), 65027]
    controls = sorted({*map(key_control, symbols), *(f"pad:{name}" for name in PAD_CONTROLS)})
    assert [control_named(control) for control in controls] == controls


@pytest.mark.parametrize("key", ["KP_Right", "KP_6"])
def test_the_keypads_arrows_work_unless_they_have_another_job(drive, sky, key):
    drive.key("KP_Down")
    assert drive.focused == "Levels"
    player = drive.play(sky)
    drive.xdo("keydown", key)
    drive.run(0.4)
    drive.xdo("keyup", key)
    assert latest(player).pointer[0] > 700
    assert not drive.game.controls.held("lure_right")
    drive.game.settings.bindings["boost"] = ["key:num_right", "key:num_6"]
    drive.xdo("keydown", key)
    assert [drive.game.controls.held(one) for one in ("boost", "lure_right")] == [True, False]
    drive.xdo("keyup", key)
