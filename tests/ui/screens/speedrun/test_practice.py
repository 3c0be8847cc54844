"""Saved moments, and starting from a checkpoint or a later level."""

import pytest

from chase.replay.playback import Playback
from chase.replay.storage import write_replay
from chase.replay.verify import verify
from tests.ui import maps
from tests.ui.screens.speedrun.runner import recorded


@pytest.fixture
def staged(tmp_path):
    things = maps.body("player", 340, 300), maps.block("checkpoint", 600, 0, 40, 720)
    return maps.write_map(tmp_path / "staged.tmx", *things, maps.block("exit", 840, 0, 440, 720))


def arrive(drive, player):
    drive.until(lambda: not player.practice.going_back, 0)


def test_a_saved_moment_is_loaded_again_and_again_even_after_a_loss(drive, folder):
    player = drive.play(folder / "1.tmx")
    drive.hold("key:up", 0.5)
    drive.key("z")
    saved = player.recorder.ticks, player.world.digest()
    assert player.recorder.marks == set()
    for leave in (lambda: drive.dash("left"), lambda: drive.key("r")):
        leave()
        drive.key("x")
        arrive(drive, player)
        assert (player.running, player.recorder.ticks, player.world.digest()) == (True, *saved)
    drive.dash()
    verdict = verify(drive.view.replay)
    assert (verdict.valid, verdict.outcome, "practice" in verdict.marks) == (True, "won", True)


def test_a_long_way_back_is_spread_over_frames(drive, folder, monkeypatch):
    monkeypatch.setattr("chase.ui.play.practice.REBUILDING", 0)
    player = drive.play(folder / "1.tmx")
    drive.key("Return")
    drive.run(2)
    before = player.recorder.ticks
    drive.key("q")
    drive.frames(5)
    assert (player.recorder.ticks, "Loading" in drive.text) == (before, True)


def test_a_pad_saves_a_moment_from_the_pause(drive, pad, folder):
    player = drive.play(folder / "1.tmx")
    pad.tap("a")
    drive.run(0.5)
    ticks = player.recorder.ticks
    pad.tap("start", "dpdown", "dpdown", "a")
    assert not drive.widget("Load moment").enabled
    pad.tap("dpright", "a")
    drive.run(0.5)
    drive.tap("pad:leftstick")
    arrive(drive, player)
    assert player.recorder.ticks == ticks


def test_a_checkpoint_is_started_from_as_a_known_line_passed_it(drive, staged):
    write_replay(staged.with_suffix(".chase"), proof := recorded(staged))
    player = drive.play(staged)
    drive.key("Escape")
    for label in ("Practice", "Start from", "Play"):
        drive.choose(label)
    playback = Playback(proof)
    playback.seek(proof.tries[0].passages[0].ticks)
    for _ in range(2):
        arrive(drive, player)
        assert (player.started, player.world.digest()) == (False, playback.world.digest())
        drive.dash()
        assert "Marked: practice" in drive.text
        drive.key("r")
    assert (drive.game.records.attempts(proof.key), drive.game.records.cleared()) == (0, set())


def test_with_no_line_the_player_is_put_on_the_checkpoint_and_nothing_is_saved(
    command, drive, staged
):
    command("play", staged, "--checkpoint", "1")
    player = drive.view.player
    arrive(drive, player)
    assert player.world.bodies.place(0) == (620, 360)
    drive.dash()
    assert "not saved" in drive.text
    assert "Keep as proof" not in drive.text
    assert drive.view.replay.key != player.recorded.key
    assert drive.game.records.cleared() == set()


def test_a_run_is_practised_from_a_later_level_against_that_part_of_the_best(runner, drive, folder):
    session = runner.start(folder)
    best = runner.finish(0, 0.5, 0).saved.attempt
    drive.view.again()
    drive.key("Escape")
    for label in ("Practice", "First level", "Play"):
        drive.choose(label)
    assert (session.player.recorded.title, "2 / 3" in runner.text) == ("Leg 2", True)
    summary = runner.finish(0, 0)
    rest = best.ticks - best.times["0"]
    assert session.attempts.rows[-1].gap == summary.saved.attempt.ticks - rest < 0
    assert "not saved" in runner.text
    assert (drive.game.records.attempts(best.key), drive.game.records.best(best.key)) == (1, best)
    summary.again()
    assert session.index == 1
    drive.key("Escape")
    for label in ("Practice", "End practice"):
        drive.choose(label)
    assert (session.index, runner.run.marks) == (0, set())
