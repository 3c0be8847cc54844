"""Watching replays."""

import shutil
from dataclasses import replace

import pytest

from chase.replay.playback import Playback
from chase.replay.replay import join
from chase.replay.storage import write_replay
from tests.ui import maps
from tests.ui.screens.speedrun.runner import recorded


@pytest.fixture
def trio(folder):
    return join("trio/", [recorded(folder / f"{n}.tmx", dawdle=300) for n in (1, 2, 3)])


def watch(drive, path, replay=None):
    if replay:
        write_replay(path, replay)
    drive.game.on_file_drop(0, 0, [str(path)])
    return settled(drive)


def settled(drive):
    player = drive.view.player
    drive.until(lambda: player.target is None, 0)
    return player


def shows(player, tick):
    """Whether the world on screen is the one that plain playing reaches."""
    playback = Playback(player.replay)
    for _ in range(tick):
        playback.step()
    return player.tick == tick and player.scene.world.digest() == playback.world.digest()


def test_a_whole_run_plays_through_with_each_maps_art(drive, folder, trio):
    player, themes = watch(drive, folder / "run.chase", trio), []
    while not player.over:
        drive.view.update(0.1)
        settled(drive)
        assert player.scene.level.look.map
        themes.append(drive.view.theme)
    assert list(dict.fromkeys(themes)) == ["homing", "deep", "break"]
    assert shows(player, trio.ticks)
    assert not player.false
    drive.key("space")
    assert settled(drive).tick == 0


def test_keys_pause_step_seek_and_change_speed(drive, folder, trio):
    player = watch(drive, folder / "run.chase", trio)
    drive.key("space")
    drive.run(1)
    assert player.tick == 0
    for keys, tick in (
        ("Right Right", 240), ("period", 241), ("comma comma", 239), ("Left", 119),
        ("Next Right Right", trio.starts[1] + 240), ("Prior Prior period", 1),
        ("End", trio.ticks), ("Home", 0),
    ):  # fmt: skip
        drive.key(*keys.split())
        assert shows(settled(drive), tick), keys
    drive.key("space", "minus", "minus")
    drive.run(1)
    assert player.tick == pytest.approx(30, abs=12)
    assert "0.25×" in drive.text


def test_the_bar_is_clicked_and_dragged_and_a_try_is_clicked(drive, folder, trio):
    from chase.ui.screens.viewer.panel import STEP, TRIES

    player = watch(drive, folder / "run.chase", trio)
    bar = drive.widget("Seek").rect
    drive.point(bar.x + 0.9 * bar.width, bar.centre[1])
    drive.xdo("mousedown", 1)
    assert settled(drive).tick == pytest.approx(0.9 * trio.ticks, abs=4)
    drive.point(bar.x + 0.2 * bar.width, 200)
    settled(drive)
    drive.run(1)  # it stays under the mouse while the button is down
    assert player.tick == pytest.approx(0.2 * trio.ticks, abs=4)
    assert shows(player, player.tick)
    drive.xdo("mouseup", 1)
    drive.point(TRIES.centre[0], TRIES.y + 2.5 * STEP)
    drive.click()
    assert settled(drive).tick == trio.starts[2]
    for label in ("Play", "Faster", "Use as ghost"):
        drive.click(label)
    assert (player.paused, player.clock.speed, drive.game.settings.ghost) == (True, 2, "file")
    drive.click("Back")
    assert drive.screen == "MenuView"


def test_the_input_display_follows_the_commands(drive, folder, trio):
    from chase.ui.screens.viewer.panel import INPUT, LEFT

    player = watch(drive, folder / "run.chase", trio)
    for tick, pointer, boosting in ((300, "640, 300", False), (301, "1200, 300", True)):
        player.seek(tick)
        settled(drive)
        lit = max(drive.picture().getpixel(((LEFT + 6) // 2, (INPUT + 152) // 2))) > 200
        assert (pointer in drive.text, lit) == (True, boosting)


def test_art_comes_only_from_a_map_that_plays_alike(drive, folder, tmp_path):
    replay, path = recorded(folder / "1.tmx"), tmp_path / "sent" / "run.chase"
    maps.dash(path.parent / "1.tmx", seed=50)
    assert watch(drive, path, replay).scene.level.look.map is None
    assert "No art" in drive.text
    shutil.copy(folder / "1.tmx", path.parent / "renamed.tmx")
    assert watch(drive, path).scene.level.path.name == "renamed.tmx"


def test_a_replay_that_does_not_end_as_it_claims_is_called_out(drive, folder):
    honest = recorded(folder / "1.tmx", to=(0, 300))
    lie = replace(honest, tries=(replace(honest.tries[0], outcome="won"),))
    watch(drive, folder / "lie.chase", lie)
    assert "does not end" not in drive.text
    drive.key("End")
    drive.see("does not end as it claims")


def test_a_level_that_cannot_be_built_is_a_message(drive, folder, trio, monkeypatch):
    def broken(*_):
        raise ValueError("no room")

    monkeypatch.setattr("chase.replay.playback.World", broken)
    write_replay(folder / "run.chase", trio)
    drive.game.on_file_drop(0, 0, [str(folder / "run.chase")])
    drive.see("cannot be played: no room")


def test_results_lead_to_the_viewer_and_back(drive, folder):
    drive.play(folder / "1.tmx")
    drive.dash()
    results = drive.view
    drive.click("Watch")
    assert settled(drive).scene.level is results.player.level
    drive.key("Escape")
    assert drive.view is results
    assert drive.game.records.attempts(results.player.recorded.key) == 1
    drive.key("r")
    drive.dash()
    assert drive.screen == "ResultsView"
