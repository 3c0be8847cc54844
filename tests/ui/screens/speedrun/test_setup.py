"""Choosing a category, from the menu and from the command line."""

import threading

import pytest

from chase.cli.play import READ_FIRST
from chase.errors import ChaseError
from chase.packs.category import Category
from chase.replay.clock import format_time
from chase.replay.storage import write_replay
from tests.ui import maps
from tests.ui.driver import PATIENCE
from tests.ui.screens.speedrun.runner import recorded


def test_the_keyboard_alone_runs_a_level_and_comes_back(runner, drive):
    drive.key("Down", "Down", "Return", "Tab", "Down", "Down", "Return")
    runner.adopt()
    assert runner.run.category == "homing-2"
    time = format_time(runner.finish().saved.attempt.ticks)
    drive.key("Escape")
    drive.see("PERSONAL BEST")
    assert time in drive.text
    assert "1 attempt" in drive.text
    for label in ("Run", "Practice", "Watch best"):
        drive.key("Right")
        assert drive.focused == label
    drive.key("Return")
    assert drive.screen == "ViewerView"
    drive.key("Escape", "Escape")
    assert drive.screen == "MenuView"


def test_the_mouse_alone_runs_a_world_pauses_and_leaves(runner, drive):
    for label in ("Speedrun", "Homing", "homing-1", "homing", "homing"):
        drive.click(label)
    runner.adopt()
    drive.point(1000, 280)
    runner.until(lambda: runner.run.index == 1)
    drive.xdo("click", 2)
    drive.click("Reset the run")
    assert runner.session.attempts.attempt == 2
    drive.point(1000, 280)
    runner.until(lambda: drive.screen == "SummaryView")
    runner.wait(0.8)
    drive.click("Categories")
    drive.see("5 levels  ·  2 attempts")


def test_the_pointer_crosses_other_rows_without_changing_the_chosen_one(runner, drive):
    runner.start("homing-1")
    best = runner.finish().saved.attempt
    drive.choose("Categories")
    drive.click("homing-2")
    drive.see("No finished run yet")
    assert not drive.widget("Watch best").enabled
    drive.click("Watch best")
    assert (drive.screen, drive.told()) == ("SetupView", "")
    drive.click("homing-1")
    for label in ("homing-2", "homing-3", "homing-5"):
        drive.point(*drive.widget(label).rect.centre)
        drive.frames()
    drive.click("Watch best")
    assert drive.view.player.replay.started == best.started


def test_a_pad_alone_runs_the_campaign_resets_and_watches(runner, drive, pad):
    pad.tap("dpdown", "dpdown", "a", "a")
    runner.adopt()
    assert runner.run.category == "campaign"
    pad.set("leftx", 1)
    runner.until(lambda: runner.run.index == 1)
    pad.set("back", 1)
    runner.wait(0.6)
    pad.set("back", 0)
    assert runner.run.index == 0
    runner.until(lambda: drive.screen == "SummaryView")
    pad.set("leftx", 0)
    runner.wait(0.8)
    drive.view.focus.current = drive.widget("Run again")
    pad.tap("dpright", "a", "x", "rightshoulder", "righttrigger")
    player = drive.view.player
    drive.until(lambda: player.target is None)
    assert (player.paused, player.index, player.clock.speed) == (True, 1, 2)
    pad.tap("b", "y")
    assert (drive.screen, runner.session.attempts.attempt) == ("RunView", 3)


def test_a_changed_map_keeps_its_old_time_apart_and_in_sight(runner, drive, folder):
    runner.start(folder)
    old = format_time(runner.finish().saved.attempt.ticks)
    maps.dash(folder / "2.tmx", seed=99)
    drive.choose("Categories")
    drive.see("Earlier version")
    assert old in drive.text
    assert "No finished run yet" in drive.text


def test_a_dropped_folder_can_be_run_and_a_broken_map_in_it_is_named(runner, drive, folder):
    drive.choose("Speedrun")
    drive.game.on_file_drop(0, 0, [str(folder)])
    assert [row.label for row in drive.view.rows] == ["trio/", "1.tmx", "2.tmx", "3.tmx"]
    (folder / "2.tmx").write_text("<map")
    drive.key("Return")
    drive.until(lambda: "2.tmx" in drive.told())
    assert drive.screen == "SetupView"
    maps.dash(folder / "2.tmx")
    drive.game.on_file_drop(0, 0, [str(folder)])
    drive.key("Return")
    runner.adopt()
    assert len(runner.run.levels) == 3


def test_many_maps_are_paged(drive, tmp_path):
    for number in range(10):
        maps.dash(tmp_path / "many" / f"{number}.tmx", seed=number)
    drive.choose("Speedrun")
    drive.game.on_file_drop(0, 0, [str(tmp_path / "many")])
    drive.click("Next")
    assert [row.label for row in drive.view.rows] == ["6.tmx", "7.tmx", "8.tmx", "9.tmx"]


def test_the_commands_open_their_screens(command, drive, folder):
    write_replay(ghost := folder / "Ghost Ü.chase", recorded(folder / "1.tmx"))
    command("speedrun")
    assert drive.screen == "SetupView"
    command("speedrun", folder, "--ghost", ghost, "--practice")
    drive.until(lambda: drive.view.session.player.ghosts.words == "Ghost Ü")
    drive.see("One tick")
    command("play", folder / "1.tmx", "--ghost", "OFF")
    assert (drive.screen, drive.game.settings.ghost) == ("PlayView", "off")
    command("play", folder / "1.tmx", "--ghost", "medal", "--ghost", ghost)
    assert drive.game.settings.ghost == "all"
    command("watch", ghost)
    drive.see(ghost.name)


def test_the_commands_refuse_what_they_cannot_use(command, drive, folder):
    write_replay(other := folder / "other.chase", recorded(folder / "2.tmx"))
    for words, advice in (
        (("speedrun", "homeing"), "Did you mean homing"),
        (("speedrun", "toys"), "no goal"),
        (("speedrun", "--practice"), "needs a category"),
        (("speedrun", "homing", "--ghost", other), "other levels"),
        (("play", "homing-1", "--ghost", folder / "none"), "cannot be read"),
        (("play", "homing-1", "--checkpoint", "1"), "no checkpoint"),
        (("watch", folder / "1.tmx"), "1.tmx"),
        (("watch", other, "--map", folder / "1.tmx"), "does not play as"),
    ):
        with pytest.raises(ChaseError, match=advice):
            command(*words)
    assert drive.screen == "MenuView"


@pytest.fixture
def long_run(tmp_path):
    for number in range(READ_FIRST + 1):
        maps.dash(tmp_path / "long" / f"{number}.tmx", seed=number)
    return tmp_path / "long"


def test_a_long_run_shows_its_progress_and_then_starts(command, drive, long_run, monkeypatch):
    may_read, load = threading.Event(), Category.load_level
    monkeypatch.setattr(Category, "load_level", lambda *of: may_read.wait(PATIENCE) and load(*of))
    command("speedrun", long_run, "--ghost", "proof", "--practice")
    drive.see(f"1 / {READ_FIRST + 1}")
    may_read.set()
    drive.reach("RunView")
    assert drive.view.session.practice.allowed
    assert (drive.game.settings.ghost, len(drive.game.settings.maps)) == ("proof", READ_FIRST + 1)


def test_a_long_run_can_be_called_off_and_is_refused_for_a_broken_map(command, drive, long_run):
    command("speedrun", long_run)
    drive.tap("key:escape")
    assert drive.screen == "SetupView"
    (long_run / "2.tmx").write_text("<map")
    command("speedrun", long_run)
    with pytest.raises(ChaseError, match=r"2\.tmx"):
        drive.reach("RunView")
