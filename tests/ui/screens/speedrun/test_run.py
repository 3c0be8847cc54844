"""Repeated attempts at a category."""

import numpy as np
import pytest

from chase.replay.clock import format_gap, format_seconds, format_time
from chase.replay.storage import read_replay
from chase.replay.verify import verify
from tests.speedrun.listener import Listener, connected, stored
from tests.ui import maps


def test_a_run_goes_from_level_to_level_and_leaves_a_file_that_verifies(runner, drive):
    runner.start("homing")
    runner.wait(1.4)
    assert runner.run.ticks == 0
    runner.dash("left")
    assert "Destroyed" in runner.text
    failed = runner.run.ticks
    summary = runner.finish()
    attempt = summary.saved.attempt
    replay = read_replay(attempt.path)
    assert [one.outcome for one in replay.tries] == ["lost", *["won"] * 5]
    verdict = verify(replay)
    assert (verdict.official, verdict.ticks, verdict.marks) == (True, attempt.ticks, ())
    # Real time adds four pauses between levels and one before a retry.
    assert attempt.real == pytest.approx(attempt.ticks / 120 + 4 * 2.0 + 1.0, abs=0.5)
    for words in (attempt.path.name, format_time(failed), format_seconds(attempt.real)):
        assert words in runner.text
    drive.click("Copy path")
    assert drive.game.get_clipboard_text() == str(attempt.path)


def test_one_key_retries_with_the_clock_running_and_only_a_held_key_resets(runner, drive, folder):
    session = runner.start(folder)
    runner.dash()
    runner.go()
    runner.wait(0.5)
    before = runner.run.ticks
    drive.key("r")
    assert (runner.run.index, runner.run.ticks, runner.run.world.tick) == (1, before, 0)
    drive.xdo("keydown", "BackSpace")
    runner.wait(0.3)
    assert "Keep holding" in runner.text
    drive.xdo("keyup", "BackSpace")
    runner.wait(1)
    assert session.attempts.attempt == 1
    drive.xdo("keydown", "BackSpace")
    runner.wait(4)  # held on through the next start, it resets only once
    drive.xdo("keyup", "BackSpace")
    assert (session.attempts.attempt, runner.run.index) == (2, 0)
    assert session.player.recorded.title == "Leg 1"


def test_in_one_level_a_retry_or_a_loss_is_the_next_attempt(runner, drive, folder):
    session = runner.start(folder / "1.tmx")
    runner.go()
    runner.wait(0.5)
    drive.key("r", "r")
    runner.dash("left")
    summary = runner.finish()
    assert [one.outcome for one in drive.game.records.history(session.attempts.key)] == [
        "open", "lost", "won",
    ]  # fmt: skip
    assert len(summary.replay.tries) == 1


@pytest.mark.parametrize("key", ["r", "BackSpace", "Return"])
def test_the_summary_restarts_at_once(runner, drive, folder, key):
    session = runner.start(folder / "1.tmx")
    runner.dash()
    assert drive.screen == "SummaryView"
    drive.key(key)
    assert (drive.screen, session.attempts.attempt) == ("RunView", 2)
    runner.finish()


@pytest.mark.parametrize("how", ["key", "focus"])
def test_a_pause_stops_the_clock_hides_the_map_and_puts_the_pointer_back(
    runner, drive, folder, how
):
    def hazard_in_sight():
        red, green, _ = np.asarray(drive.picture(), float)[30:290, :100].mean(axis=(0, 1))
        return red > 1.5 * green

    runner.start(folder)
    runner.go()
    drive.point(540, 400)
    runner.wait(0.2)
    ticks, pointer, lure = runner.run.ticks, drive.real_pointer(), runner.run.world.pointer
    assert hazard_in_sight()
    if how == "key":
        drive.key("Escape")
    else:
        drive.game.on_deactivate()
        drive.game.on_activate()
    runner.wait(5)
    drive.point(1100, 100)
    assert (drive.screen, runner.run.ticks) == ("RunPauseView", ticks)
    assert not hazard_in_sight()
    drive.key("Escape")
    runner.wait(0.2)
    assert drive.real_pointer() == pytest.approx(pointer, abs=1)
    assert runner.run.world.pointer == pytest.approx(lure, abs=3)
    assert runner.run.marks == {"paused"}
    assert "Marked: paused" in runner.text


@pytest.mark.parametrize(("panel", "lure"), [(True, (500, 450)), (False, (400, 400))])
def test_the_lure_is_under_the_pointer_with_the_splits_or_without(
    runner, drive, folder, panel, lure
):
    drive.game.settings.splits_panel = panel
    runner.start(folder)
    runner.go()
    drive.point(400, 400)
    runner.wait(0.05)
    assert runner.run.world.pointer == pytest.approx(lure, abs=3)
    assert ("Sum of best" in runner.text) == panel
    assert f"Real {format_seconds(runner.run.real)}" in runner.text


def test_no_figure_lies_over_the_level(runner, drive, folder):
    from chase.ui.widgets.framed_layout import FRAME

    runner.start(folder)
    runner.go()
    runner.wait(0.2)
    box = [round(edge / 2) for edge in (FRAME.x, FRAME.y + 2, FRAME.right, FRAME.bottom)]
    whole = drive.picture().crop(box)
    drive.view.paint = lambda canvas: None
    assert whole.tobytes() == drive.picture().crop(box).tobytes()


def test_slow_loads_and_saves_mark_nothing_but_a_stall_in_play_does(runner, folder, monkeypatch):
    def slowly(owner, name):
        real = getattr(owner, name)

        def slow(*args, **named):
            runner.now += 3
            return real(*args, **named)

        monkeypatch.setattr(owner, name, slow)

    session = runner.start(folder)
    slowly(runner.game.records, "save")
    slowly(session, "_lay_out")
    summary = runner.finish()
    assert summary.saved.attempt.marks == set()
    summary.again()
    runner.go()
    runner.wait(0.2)
    runner.now += 0.5
    runner.wait(0.2)
    assert "Marked: slowed" in runner.text


def test_splits_and_the_summary_show_where_time_went(runner, drive, folder):
    runner.start(folder)
    first = runner.finish(0.5, 0, 0.5)
    assert "Your first finish" in runner.text
    best = first.saved.attempt.ticks
    first.again()
    assert runner.text.count(format_time(best)) == 5  # split, last attempt, best, possible, sum
    runner.dash()
    ahead = runner.session.attempts.gap
    assert ahead == pytest.approx(-60, abs=6)
    assert format_gap(ahead) in runner.text
    summary = runner.finish(2, 0.5)
    assert summary.plot.bars == pytest.approx([-60, 240, 0], abs=6)
    assert summary.plot.chosen == 1
    assert format_time(best + ahead + min(0, summary.plot.bars[2])) in runner.text  # sum of best
    drive.key("Up", "Right", "Return")
    drive.until(lambda: drive.view.player.target is None, 0)
    assert drive.view.player.playback.level.title == "Leg 3"
    drive.key("Escape")
    assert drive.view is summary


def test_one_level_is_plotted_along_its_route(runner, folder):
    runner.start(folder / "1.tmx")
    runner.finish().again()
    summary = runner.finish(1.0)
    assert "WHERE THE TIME WENT" in runner.text
    assert summary.sheet.route[-1][1] == summary.saved.attempt.ticks - summary.saved.previous.ticks


def test_an_assisted_run_is_marked_and_leaves_the_best_standing(runner, folder):
    runner.start(folder)
    best = runner.finish(0.5, 0.5, 0.5).saved.attempt
    runner.game.settings.game_speed = 0.5
    runner.drive.view.again()
    summary = runner.finish()
    assert summary.saved.attempt.ticks < best.ticks
    assert runner.game.records.best(best.key) == best
    assert "Marked: assist" in runner.text
    assert not any(row.gold for row in summary.plot.rows)


def test_quitting_in_mid_run_counts_the_attempt(runner, open_game, folder):
    key = runner.start(folder).attempts.key
    runner.dash()
    assert open_game().game.records.attempts(key) == 1


def test_a_long_list_of_splits_keeps_the_current_one_and_the_last_in_sight(runner, tmp_path):
    for number in range(1, 21):
        maps.dash(tmp_path / "long" / f"{number}.tmx", seed=number, title=f"Leg {number}.")
    runner.start(tmp_path / "long")
    for _ in range(14):
        runner.dash()
    assert all(f"Leg {number}." in runner.text for number in (13, 15, 16, 20))
    assert "Leg 1." not in runner.text


def test_livesplit_is_driven_only_once_it_is_turned_on(runner, drive, folder):
    with Listener() as server:
        drive.game.settings.livesplit_server = server.address
        session = runner.start(folder)
        runner.dash()
        assert session.attempts.timer is None
        drive.key("Escape")
        for label in ("Settings", "Speedrun", "Drive LiveSplit", "Back", "Resume"):
            drive.click(label)
        connected(session.attempts.timer)
        drive.point(512, 280)
        runner.go()
        session.reset()
        runner.go()
        drive.point(1000, 280)
        runner.until(lambda: drive.screen == "SummaryView")
        times = [format_time(ticks) for ticks in runner.run.times.values()]
        runner.wait(0.8)
        drive.choose("Categories")
        lines = list(server.lines())
    assert lines[:2] == ["reset", "starttimer"]
    assert stored(lines)[-1] == times


def test_a_level_looks_the_same_when_a_later_attempt_comes_back_to_it(runner, drive, folder):
    def first_level():
        runner.wait(1)
        runner.go()
        session.player.restart()  # its scenery drifts with time
        return drive.picture().crop((0, 20, 512, 308)).tobytes()

    drive.game.settings.ghost = "off"
    session = runner.start(folder)
    first = first_level()
    runner.dash()
    runner.go()
    assert drive.picture().crop((0, 20, 512, 308)).tobytes() != first
    session.reset()
    assert first_level() == first
