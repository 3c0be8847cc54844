"""Ghosts and practice, in ordinary play and in runs."""

from dataclasses import replace

import pytest

from chase.profile.settings import SettingsFile
from chase.replay.playback import Playback
from chase.replay.storage import write_replay
from chase.replay.verify import verify
from tests.ui.screens.speedrun.runner import recorded


def place_in(replay, tick):
    playback = Playback(replay)
    playback.seek(tick)
    return pytest.approx(playback.world.bodies.position[:, 0], abs=0.25)


def test_ghosts_fly_together_where_their_replays_did_and_a_key_switches_them(drive, folder):
    level = folder / "1.tmx"
    drive.game.records.save(best := recorded(level, dawdle=80))
    write_replay(level.with_suffix(".chase"), proof := recorded(level))
    write_replay(folder / "x.chase", friend := replace(recorded(level, dawdle=20), runner="Kit"))
    drive.game.settings.ghost_file = str(folder / "x.chase")
    player = drive.play(level)
    ghosts, seen = player.ghosts, []
    ghosts.opponents(wait=True)
    with_ghost = drive.picture()
    for _ in range(6):
        seen.append(ghosts.words)
        drive.key("g")
    assert seen == ["Best", "Best, Gold", "Best, Kit", "Best, Gold, Kit", "Best, Proof", "off"]
    drive.game.settings.ghost = "all"
    mine, _, theirs = ghosts.outlines(64)
    assert (mine[:2], theirs[:2]) == (place_in(best, 64), place_in(friend, 64))
    gold = 120  # ticks
    assert ghosts.outlines(64 * gold / proof.ticks)[1][:2] == place_in(proof, 64)
    drive.game.settings.ghost = "off"
    assert drive.picture() != with_ghost
    assert not player.started


def test_a_new_best_is_the_next_attempts_ghost(runner, drive, folder):
    session = runner.start(folder)
    drive.key("g")
    assert "No ghost yet" in drive.told()
    summary = runner.finish(0, 1, 0)
    summary.again()
    runner.dash()
    runner.go()
    ghosts = session.player.ghosts
    drive.until(lambda: ghosts.words == "Best", 0)
    assert ghosts.outlines(100)[0].x == pytest.approx(640, abs=1)  # it dawdled here


def test_a_dropped_replay_is_a_ghost_on_its_level_and_is_watched_elsewhere(runner, drive, folder):
    write_replay(second := folder / "Rival.CHASE", recorded(folder / "2.tmx"))
    (broken := folder / "broken.chase").write_bytes(second.read_bytes()[:-9])
    session = runner.start(folder)
    runner.dash()
    drive.game.on_file_drop(0, 0, [str(broken)])
    assert "broken.chase" in drive.told()
    drive.game.on_file_drop(0, 0, [str(second)])
    drive.choose("Resume")
    runner.go()
    drive.until(lambda: session.player.ghosts.words == "Rival", 0)
    assert SettingsFile().settings.ghost_file == str(second)
    drive.play(folder / "1.tmx")
    drive.game.on_file_drop(0, 0, [str(second)])
    assert drive.screen == "ViewerView"
    drive.key("Escape")
    assert drive.screen == "PlayView"


def test_slow_motion_and_single_ticks_mark_a_try(drive, folder):
    player = drive.play(folder / "1.tmx")
    drive.key("Return")
    for ticks in (60, 30):
        drive.key("t")
        drive.run(0.2)
        before = player.recorder.ticks
        drive.run(1)
        assert player.recorder.ticks - before == pytest.approx(ticks, abs=1)
    drive.key("period")
    drive.run(1)
    before = player.recorder.ticks
    drive.key("period", "period", "period")
    drive.run(1)
    assert player.recorder.ticks == before + 3
    assert f"Tick {before + 3}" in drive.text
    drive.key("t", "t")
    drive.dash()
    assert "Marked: practice" in drive.text


def test_a_rewind_undoes_a_loss_and_the_try_still_verifies(drive, folder):
    player = drive.play(folder / "1.tmx")
    drive.key("Return")
    drive.run(1)
    drive.dash("left")
    lost = player.recorder.ticks
    drive.key("q")
    drive.until(lambda: not player.practice.going_back, 0)
    assert (drive.screen, player.recorder.ticks) == ("PlayView", lost - 120)
    drive.run(0.8)
    drive.dash()
    assert drive.view.saved.attempt.outcome == "won"
    assert "practice" in drive.view.replay.marks
    assert verify(drive.view.replay).valid


def test_holding_rewind_goes_further_back_to_the_same_state(drive, folder):
    player = drive.play(folder / "1.tmx")
    drive.key("Return")
    digests = {}
    for tick in range(480):
        drive.game.controls.push("key:down", tick % 90 < 10)
        drive.view.update(1 / 120)
        digests[player.recorder.ticks] = player.world.digest()
    drive.xdo("keydown", "q")
    drive.run(0.8)
    assert player.recorder.ticks == 480
    assert "Back 2.5 s" in drive.text
    drive.xdo("keyup", "q")
    drive.until(lambda: not player.practice.going_back, 0)
    assert player.recorder.ticks == 180
    assert player.world.digest() == digests[180]


def test_a_run_ignores_practice_keys_until_practice_is_on(runner, drive, folder):
    runner.start(folder)
    runner.go()
    drive.key("t", "period", "q")
    runner.wait(2)
    assert runner.run.ticks >= 240
    assert runner.run.marks == set()
    drive.key("Escape")
    drive.choose("Practice")
    drive.choose("Play")
    runner.dash("left")
    lost = runner.run.ticks
    drive.key("q")
    runner.until(lambda: not runner.session.practice.going_back)
    assert (runner.run.phase, runner.run.ticks) == ("playing", lost - 120)
    runner.wait(0.6)
    summary = runner.finish()
    assert "practice" in summary.saved.attempt.marks
    assert verify(summary.replay).valid
