"""Windows and macOS, by replaying the calls that pyglet's source makes on them."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.ui import maps


def screen(width, height, scale=1.0, x=0, y=0):
    return SimpleNamespace(x=x, y=y, width=width, height=height, get_scale=lambda: scale)


def become(game, system):
    game.system = game.cursor._system = system


@pytest.fixture
def windows(drive):
    """The real window's handlers, over a stand-in for pyglet's on Windows at 150%."""
    from chase.ui.system import WM_KEYS, Windows

    def key(message, symbol, flags):
        (drive.game.on_key_release if flags >> 30 else drive.game.on_key_press)(symbol, 0)

    theirs = Mock(scale=1.5, _event_handlers=dict.fromkeys(WM_KEYS, key))
    become(drive.game, Windows(theirs, theirs.user32))
    return theirs


@pytest.fixture
def mac(drive, monkeypatch):
    """The same for a Retina screen."""
    from chase.ui.system import Mac

    theirs = Mock(scale=2.0)
    theirs._nswindow.backingScaleFactor.return_value = 2.0
    monkeypatch.setattr(drive.game, "set_exclusive_mouse", theirs.set_exclusive_mouse)
    become(drive.game, Mac(theirs))
    return theirs


@pytest.mark.parametrize(
    ("platform", "shown", "size"),
    [
        ("win32", screen(2560, 1440, 1.5), (1280, 720)),  # 1920 × 1080 pixels
        ("linux", screen(3840, 2160, 2), (1280, 720)),
        ("linux", screen(3840, 2160), (2560, 1440)),
        ("win32", screen(1366, 768, 1.25), (983, 553)),
        ("darwin", screen(1440, 900, 2), (1280, 720)),  # it measures screens in points
    ],
)
def test_the_first_window_fits_a_scaled_screen(display, monkeypatch, platform, shown, size):
    from chase.ui.window.desktop import first_size

    monkeypatch.setattr(sys, "platform", platform)
    assert first_size(shown) == size


@pytest.mark.parametrize("spot", [(640, 360), (3.3, 716.1), (1001.7, 99.4)])
def test_a_warp_on_windows_lands_on_its_spot_and_its_echo_moves_nothing(drive, windows, spot):
    drive.game.cursor.warp(spot)
    x, y = windows.set_mouse_position.call_args.args
    assert (x, y) == (round(spot[0] * 0.75), round((720 - spot[1]) * 0.75))
    assert not drive.game.cursor.report(x / 1.5, y / 1.5)


def test_play_on_windows_fences_the_real_pointer(drive, windows, tmp_path):
    drive.play(maps.dash(tmp_path / "dash.tmx"))
    drive.tap("mouse:left")
    assert windows._update_clipped_cursor.called
    drive.game.on_mouse_motion(330, 200, 32767, 32767)  # a tablet's counts
    assert drive.game.cursor.spot == (660, 320)
    drive.game.on_deactivate()
    windows.user32.ClipCursor.assert_called_once_with(None)


def test_vsync_reaches_the_driver_on_windows(drive, windows):
    for wanted in (True, False):
        drive.game.set_vsync(wanted)
        windows.context.set_vsync.assert_called_with(wanted)


def test_every_key_of_the_main_block_goes_by_its_place_on_windows(drive, windows):
    from pyglet.window import key

    press = windows._event_handlers[0x100]
    press(0x100, key.Z, 17 << 16)  # these three are AZERTY's
    press(0x100, key.COMMA, 50 << 16)
    press(0x100, key.user_key(0xDD), 26 << 16)
    press(0x100, key.NUM_DIVIDE, 1 << 24 | 53 << 16)
    assert drive.game.controls.down == {"key:w", "key:m", "key:bracketleft", "key:num_divide"}
    windows._event_handlers[0x101](0x101, key.COMMA, 3 << 30 | 50 << 16)
    assert "key:m" not in drive.game.controls.down


@pytest.mark.parametrize(("name", "moved", "dragged"), [("mac", 20, 10), ("windows", 15, 22.5)])
def test_a_hidden_pointer_is_as_quick_with_a_button_held(drive, request, name, moved, dragged):
    request.getfixturevalue(name)
    cursor = drive.game.cursor
    cursor.spot = 600, 300
    cursor.capture(0.5)
    drive.game.on_mouse_motion(0, 0, moved, 0)
    assert cursor.spot == (610, 300)
    drive.game.on_mouse_drag(0, 0, dragged, 0, 1, 0)
    assert cursor.spot == (620, 300)


def test_the_pause_menu_has_a_pointer_after_cmd_tab(drive, mac, tmp_path):
    drive.play(maps.dash(tmp_path / "dash.tmx"))
    drive.tap("mouse:left")
    mac.set_exclusive_mouse.assert_called_with(True)
    for exclusive, event in ((False, drive.game.on_deactivate), (True, drive.game.on_activate)):
        mac.set_exclusive_mouse(exclusive)
        event()
    mac.set_exclusive_mouse.assert_called_with(False)


def test_all_waiting_events_come_before_a_frame_on_macos(drive, mac, monkeypatch):
    loop = Mock()
    loop.step.side_effect = [False] * 40 + [True, False]
    monkeypatch.setattr("pyglet.app.platform_event_loop", loop)
    drive.frames()
    assert loop.step.call_count == 41


def test_cmd_q_saves(drive, mac, monkeypatch, home):
    loop = type("CocoaLoop", (), {"notify": Mock()})()
    monkeypatch.setattr("pyglet.app.platform_event_loop", loop)
    drive.game.system.on_sudden_end(drive.game.save)
    drive.game.settings.volume = 0.35
    loop.is_running, loop.has_exit = False, True
    assert "0.35" in (home / "settings.json").read_text("utf-8")


def test_a_key_with_no_symbol_does_nothing(drive, mac):
    drive.game.on_key_press(None, 0)
    assert not drive.game.controls.down
    drive.game.on_key_release(None, 0)


def test_a_trackpads_small_scrolls_add_up_to_steps(drive, monkeypatch):
    steps = []
    monkeypatch.setattr(drive.view, "scrolled", steps.append)
    for amount in [-0.125] * 20 + [1, -1, -3]:
        drive.game.on_mouse_scroll(0, 0, 0, amount)
    assert steps == [1, 1, -1, 1, 3]


def test_the_frame_cap_and_fullscreen_follow_the_window_to_another_monitor(drive, monkeypatch):
    game, second = drive.game, screen(2560, 1440, x=1920)
    second.get_mode = lambda: SimpleNamespace(rate=144)
    monkeypatch.setattr(game.display, "get_screens", lambda: [game.screen, second])
    monkeypatch.setattr(game, "get_location", lambda: (1700, 100))
    monkeypatch.setattr(game, "set_fullscreen", Mock())
    game.settings.vsync = game.settings.fullscreen = True
    game.on_move(1700, 100)
    game.match_fullscreen()
    game.set_fullscreen.assert_called_once_with(True, second)
    assert game.frame_interval() == pytest.approx(1 / 144, rel=0.05)


def test_fullscreen_keeps_the_lure_and_gives_back_the_windows_size(drive):
    drive.resize(800, 450)
    drive.point(320, 180)
    for fullscreen, size, pointer in ((True, (1920, 1080), (480, 270)), (False, (800, 450), None)):
        drive.game.settings.fullscreen = fullscreen
        drive.frames(3)
        assert drive.game.size == size
        assert not pointer or drive.real_pointer() == pytest.approx(pointer, abs=1)
        assert drive.game.cursor.spot == pytest.approx((320, 180), abs=2)


def test_a_fullscreen_launch_makes_one_window_and_can_leave_it(open_game):
    open_game().game.settings.fullscreen = True
    game = (drive := open_game()).game
    assert (game.fullscreen, game.size) == (True, (1920, 1080))
    game.settings.fullscreen = False
    drive.frames(2)
    assert game.size == (640, 360)
