"""The replay library, histories, two runs in the viewer, and exports."""

import sys
from dataclasses import replace

import pytest
from PIL import Image

from chase.replay.storage import read_replay, write_replay
from tests.ui import maps
from tests.ui.screens.speedrun.runner import recorded
from tests.ui.screens.speedrun.test_viewer import settled, shows, watch


@pytest.fixture
def played(drive, folder):
    """The library, with three wins of one level and then a loss of another. The second is best."""
    replays = [recorded(folder / "1.tmx", dawdle=ticks) for ticks in (90, 30, 60)]
    replays.append(recorded(folder / "2.tmx", to=(0, 300)))
    for number, replay in enumerate(replays):
        drive.game.records.save(replace(replay, marks=frozenset(), started=1.7e9 + number))
    drive.choose("Replays")
    drive.frames()
    return replays


def test_the_pointer_chooses_a_replay_only_by_a_click(drive, played):
    rows = drive.view.list
    drive.point(*rows.row(1).centre)
    drive.click()
    drive.point(*rows.row(3).centre)
    drive.click("Watch")
    assert settled(drive).replay.ticks == played[2].ticks
    drive.key("Escape")
    drive.click("Time")
    drive.click("Watch")
    assert settled(drive).replay.ticks == played[1].ticks


def test_a_pad_filters_keeps_and_races(drive, folder, played):
    drive.tap("pad:x", "pad:x", "pad:dpad-right", "pad:dpad-down", "pad:dpad-down")
    assert (drive.view.chosen.outcome, drive.focused) == ("lost", "Keep")
    drive.tap("pad:a", "pad:x")
    kept = drive.view.chosen.path
    assert (len(drive.view.replays), read_replay(kept).ticks) == (1, played[3].ticks)
    drive.choose("Race")
    drive.reach("PlayView")
    assert (drive.view.player.level.path.name, drive.game.settings.ghost_file) == (
        "2.tmx",
        str(kept),
    )


def test_a_changed_map_cannot_be_raced(drive, folder, played):
    maps.dash(folder / "2.tmx", seed=7)
    drive.choose("Race")
    drive.see("have changed")
    assert drive.screen == "LibraryView"


def test_an_empty_library_has_nothing_to_press(drive):
    drive.choose("Replays")
    drive.key("Return", "Down", "End", "Tab", "o", "f")
    drive.see("No replays here yet")
    assert not any(one.enabled for one in drive.view.focus.widgets if one.group == "card")


def test_a_point_of_the_history_opens_its_replay(drive, played):
    drive.key("Tab")
    drive.choose("History")
    drive.see("Attempts | 3 | Finishes | 3 | Reset rate | 0%")
    drive.point(*drive.view.chart.points[0])
    drive.click()
    assert settled(drive).replay.ticks == played[0].ticks
    drive.key("Escape", "Left", "Return")
    assert settled(drive).replay.ticks == played[2].ticks


def test_two_runs_keep_to_one_clock_until_the_slower_ends(drive, folder):
    quick, slow = (recorded(folder / "1.tmx", dawdle=ticks) for ticks in (30, 150))
    watch(drive, folder / "quick.chase", quick)
    write_replay(folder / "slow.chase", replace(slow, runner="Snail"))
    first = watch(drive, folder / "slow.chase")
    second = drive.view.pair.players[1]
    while not first.over:
        drive.frames(1, 0.1)
        drive.until(lambda: second.target is None and second.tick == first.tick, 0)
        assert first.playback.tick == min(first.tick, quick.ticks)
    assert shows(second, slow.ticks)
    drive.see("This run leads by 1.000 at the end")
    drive.key("Left", "comma", "c")
    drive.until(lambda: (first.target, second.target, second.tick) == (None, None, first.tick), 0)
    assert shows(second, slow.ticks - 121) and shows(first, quick.ticks - 1)
    assert drive.view.pair.overlaid


def test_the_viewer_compares_with_the_best(drive, played):
    drive.key("Down", "Return", "c", "End")
    drive.see("Your best leads by 0.250")


def test_a_gif_is_made_while_the_game_goes_on(drive, folder, home):
    watch(drive, folder / "a.chase", recorded(folder / "1.tmx"))
    drive.choose("Export")
    drive.widget("Format").put(".gif")
    drive.widget("Size").put(0)
    drive.choose("Export")
    drive.key("Escape")
    assert (drive.screen, drive.game.exports.film.running) == ("ViewerView", True)
    drive.until(lambda: not drive.game.exports.film)
    (made,) = (home / "exports").iterdir()
    assert Image.open(made).size == (480, 270) and made.name in drive.told()


def test_exports_replace_nothing_and_a_cancelled_one_leaves_nothing(drive, folder, home):
    replay = recorded(maps.dash(folder / "odd.tmx", title="../CON: é?"))
    watch(drive, folder / "a.chase", replay)
    drive.choose("Export")
    drive.key("Return", "Return")
    drive.widget("Format").put(".chase")
    drive.key("Return", "Return")
    files = list((home / "exports").iterdir())
    assert [read_replay(path).ticks for path in files] == [replay.ticks] * 2


def test_without_the_extra_video_says_how_to_get_it(drive, folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    watch(drive, folder / "a.chase", recorded(folder / "1.tmx"))
    drive.choose("Export")
    drive.widget("Format").put(".mp4")
    drive.see("pip install")
    assert not drive.widget("Export").enabled
