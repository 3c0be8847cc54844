"""Each device alone, from the menu through a won level to results and back."""

from chase.replay.verify import verify


def won_once(drive):
    assert drive.game.records.cleared() == {"homing-1"}


def test_the_mouse_goes_from_the_menu_through_a_win_and_back(drive):
    drive.click("Levels")
    drive.see("Dash 1.1")
    drive.click("homing-1")
    drive.see("Click to start")
    player = drive.view.player
    drive.point(1000, 300)
    drive.run(1)
    assert player.world.tick == 0

    drive.click()
    drive.reach("ResultsView")
    drive.see("Your first clear")
    assert player.world.outcome == "won"
    assert verify(drive.game.records.replay(drive.view.saved.attempt)).valid

    drive.click("Levels")
    assert (drive.screen, drive.focused) == ("SelectView", "homing-1")
    drive.click("Back")
    drive.see("Continue")
    won_once(drive)


def test_the_keyboard_goes_from_the_menu_through_a_win_and_back(drive):
    drive.key("Down", "Return")
    assert (drive.screen, drive.focused) == ("SelectView", "homing-1")
    drive.key("Return")
    drive.see("Press any key to start")
    drive.xdo("keydown", "Right")
    drive.reach("ResultsView")
    drive.xdo("keyup", "Right")
    drive.see("Your first clear")

    drive.key("Return")
    drive.see("Dash 1.2")
    drive.key("Escape", "Up", "Return")
    assert drive.screen == "MenuView"
    won_once(drive)


def test_a_pad_goes_from_the_menu_through_a_win_and_back(drive, pad):
    pad.tap("dpdown", "a", "a")
    drive.see("Press A to start")
    assert "Left stick" in drive.text
    pad.tap("a")
    pad.set("leftx", 1)
    drive.reach("ResultsView")
    pad.set("leftx", 0)
    drive.see("Your first clear")

    pad.tap("y")
    assert drive.screen == "PlayView"
    pad.tap("start")
    assert drive.screen == "PauseView"
    pad.tap("start", "start", "dpup", "dpup", "a")
    assert drive.screen == "SelectView"
    pad.tap("b")
    assert drive.screen == "MenuView"
    won_once(drive)


def test_a_pad_changes_a_setting(drive, pad):
    drive.view.focus.current = drive.widget("Settings")
    pad.tap("a", "dpdown", "dpleft", "dpleft", "rightshoulder")
    assert drive.game.settings.volume == 0.9
    assert drive.view.page == "Display"


def test_the_mouse_drags_a_slider_and_the_setting_lasts(open_game):
    drive = open_game()
    drive.click("Settings")
    track = drive.widget("Music").track
    drive.point(track.right, track.y)
    drive.xdo("mousedown", 1)
    drive.point(track.x + track.width / 4, track.y + 90)
    drive.xdo("mouseup", 1)
    assert open_game().game.settings.music_volume == 0.25
