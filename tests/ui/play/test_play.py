import gc
import resource
import sys
from pathlib import Path

import pytest

from chase.level.units import TICK_RATE
from chase.sim.command import BOOST, FIRE
from chase.sim.mechanics.firing import Firing
from tests.ui import maps


@pytest.fixture
def dash(drive, campaign):
    return drive.play(campaign / "homing" / "homing-1.tmx")


@pytest.fixture
def race(tmp_path):
    """Busy, and never over."""
    crowd = maps.block("ball", 100, 400, 1000, 280, count=12, speed=300.0)
    return maps.write_map(tmp_path / "race.tmx", maps.body("player", 640, 200), crowd)


def commands(player):
    return list(player.recorder.played().commands)


def test_the_first_click_only_starts_the_level(drive, tmp_path):
    player = drive.play(maps.table(tmp_path / "table.tmx"))
    drive.point(300, 300)
    drive.click()
    drive.run(0.5)
    assert player.world.tick > 0
    assert player.world.mechanic(Firing).shots_left == 3


def test_a_click_within_one_frame_fires_where_it_was_made(drive, tmp_path):
    player = drive.play(maps.table(tmp_path / "table.tmx"))
    drive.key("space")
    drive.point(300, 300)
    drive.click()
    drive.point(500, 100)
    drive.run(0.3)
    (pressed,) = [command for command in commands(player) if command.buttons & FIRE]
    assert pressed.pointer == pytest.approx((300, 300), abs=1)
    assert player.world.mechanic(Firing).shots_left == 2


def test_a_pause_in_mid_aim_does_not_spend_the_shot(drive, tmp_path):
    player = drive.play(maps.table(tmp_path / "table.tmx"))
    drive.key("space")
    drive.point(300, 300)
    drive.xdo("mousedown", 1)
    drive.run(0.1)
    drive.point(240, 300)
    drive.key("Escape")
    drive.xdo("mouseup", 1)
    drive.key("Escape")
    drive.run(0.2)
    assert player.running
    assert player.world.mechanic(Firing).shots_left == 3
    drive.click()
    drive.run(0.1)
    assert player.world.mechanic(Firing).shots_left == 2


def test_input_reaches_the_first_tick_of_the_frame_that_reads_it(drive, race):
    player = drive.play(race)
    drive.click()
    drive.run(0.2)
    before = player.world.tick
    drive.xdo("mousedown", 3)
    drive.point(200, 100)  # with a button held, X11 calls this a drag
    drive.frames()
    drive.xdo("mouseup", 3)
    assert commands(player)[before].pointer == pytest.approx((200, 100), abs=1)
    assert commands(player)[before].buttons == BOOST


def test_the_same_play_gives_the_same_world_at_any_frame_rate(drive, race):
    digests = set()
    for rate in (30, 60, 144):
        player = drive.play(race)
        drive.tap("key:enter")
        player.update(0)
        for control in ("key:left", "key:down", "key:shift", "key:right", "key:up", "key:left"):
            drive.game.controls.push(control, 1)
            for _ in range(rate // 2):
                player.update(1 / rate)
            drive.game.controls.push(control, 0)
        assert player.world.tick == 3 * TICK_RATE
        assert len({command.pointer for command in commands(player)}) > 100
        digests.add(player.world.digest())
    assert len(digests) == 1


def test_a_stall_does_not_fast_forward(drive, race):
    player = drive.play(race)
    drive.tap("key:enter")
    drive.frames(2)
    before = player.world.tick
    drive.frames(1, seconds=5.0)
    drive.frames(1, seconds=1 / 60)
    assert player.world.tick - before <= TICK_RATE / 10 + 2


def test_a_frame_between_ticks_is_drawn_between_them(drive, race):
    player = drive.play(race)
    drive.tap("key:enter")
    drive.run(0.5)
    player.clock.reset()
    tick, first = player.world.tick, drive.picture()
    player.clock.ticks(0.9 / TICK_RATE)
    assert player.world.tick == tick
    assert drive.picture().tobytes() != first.tobytes()


def test_restart_goes_back_to_the_frozen_start_at_once(drive, dash):
    fresh = dash.world.digest()
    drive.hold("key:up", 0.5)
    assert dash.world.digest() != fresh
    drive.key("r")
    drive.run(0.5)
    assert (drive.screen, dash.world.digest()) == ("PlayView", fresh)


def test_a_world_built_ahead_of_a_restart_plays_like_any_other(drive, race, monkeypatch):
    monkeypatch.setattr("chase.ui.play.level_player.SLOW", -1)
    player, digests = drive.play(race), []
    for _ in range(3):
        drive.hold("key:up", 1)
        digests.append(player.world.digest())
        drive.tap("key:r")
        assert player.world.tick == 0
    assert len(set(digests)) == 1


def test_restart_works_before_the_results_have_come_in(drive, dash):
    drive.game.controls.push("key:right", 1)
    drive.until(lambda: drive.screen == "ResultsView")
    drive.tap("key:r")
    assert (drive.screen, dash.world.tick) == ("PlayView", 0)


def test_a_click_meant_for_the_level_presses_no_button(drive, dash):
    drive.game.controls.push("key:right", 1)
    drive.until(lambda: drive.screen == "ResultsView")
    drive.click("Levels")
    assert drive.screen == "ResultsView"


def test_the_hud_shows_goal_progress_clock_and_shots(drive, tmp_path):
    drive.play(maps.table(tmp_path / "table.tmx"))
    assert {"Pot", "0 / 1", "0.000", "Shots"} <= set(drive.game.ui.written)


def test_results_give_the_medal_and_the_gaps_and_celebrate_a_best(drive, dash):
    drive.tap("key:enter")
    drive.run(2)
    drive.dash()
    slow = drive.view.replay.ticks
    assert {"Silver medal!", "Next medal: gold", f"{(slow - 120) / 120:.3f} to go"} <= set(
        drive.game.ui.written
    )

    drive.tap("key:r")
    drive.dash()
    gain = (slow - drive.view.replay.ticks) / 120
    assert {"Gold medal!", f"−{gain:.3f}"} <= set(drive.game.ui.written)
    assert "to go" not in drive.text


def test_a_pause_stops_the_clock_and_hides_the_map(drive, dash):
    drive.hold("key:up", 0.3)
    hazard = drive.picture().getpixel((60, 330))
    drive.key("Escape")
    tick = dash.world.tick
    drive.run(1)
    assert dash.world.tick == tick
    assert drive.picture().getpixel((60, 330))[0] < hazard[0] / 2
    assert dash.recorder.marks == {"paused"}


def test_hints_name_the_players_bindings_until_they_have_won_with_them(drive, campaign):
    drive.game.settings.bindings["boost"] = ["key:b"]
    drive.play(campaign / "homing" / "homing-1.tmx")
    assert "B | Boost" in drive.text
    drive.dash()
    drive.choose("Next")
    drive.see("Dash 1.2")
    assert "Boost" not in drive.text


def test_the_overlays_switch_on_and_off(drive, dash):
    drive.key("F2", "F3")
    drive.see("fps")
    assert drive.game.options.debug
    assert not dash.started
    drive.key("F2", "F3")
    drive.frames()
    assert "fps" not in drive.text
    assert not drive.game.options.debug


def test_effects_lower_themselves_only_on_a_slow_machine(drive, dash):
    drive.game.settings.effects = "auto"
    drive.frames(1, 3.0)
    drive.frames(70, 1 / 60)
    assert drive.game.options.quality == "high"
    drive.frames(36, 0.1)
    assert drive.game.options.quality == "low"


def test_a_slow_menu_does_not_lower_the_effects(drive):
    drive.game.settings.effects = "auto"
    drive.frames(36, 0.1)
    assert drive.game.options.quality == "high"


@pytest.mark.parametrize("size", [(640, 481), (801, 360)])
def test_the_bars_beside_the_view_are_cleared(drive, dash, size):
    drive.resize(*size)
    drive.game.clear(color=(255, 0, 255))
    picture = drive.picture()
    assert (255, 0, 255) not in [color for _, color in picture.getcolors(2**24)]
    assert picture.getpixel((0, 0)) == picture.getpixel((size[0] - 1, size[1] - 1)) == (0, 0, 0)


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()


@pytest.mark.full
def test_500_restarts_keep_memory_flat(drive, dash):
    def grind(times):
        for turn in range(times):
            drive.tap("key:enter")
            drive.view.update(0.01)
            drive.view.update(0.02)
            drive.tap("key:r")
            if turn % 20 == 0:
                drive.frames()
        gc.collect()
        drive.frames()
        stats = drive.game.ctx.stats
        held = [made - freed for made, freed in (stats.texture, stats.buffer, stats.framebuffer)]
        return resident_bytes(), sys.getallocatedblocks(), held

    memory, blocks, held = grind(100)
    later_memory, later_blocks, later_held = grind(500)
    assert later_held == held
    assert later_blocks - blocks < 2000
    assert later_memory - memory < 8 << 20
