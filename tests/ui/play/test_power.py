"""The lure's power, from each device, and what the HUD and the briefing say of it."""

import pytest

from chase.sim.mechanics.power import Power
from tests.ui import maps

FIRES = "mouse:left", "key:f", "pad:a"


@pytest.fixture
def play(drive, tmp_path):
    def start(power="dim", *more):
        objects = maps.body("player", 640, 360), *more
        path = maps.write_map(tmp_path / "p.tmx", *objects, power=power, power_uses=3)
        return drive.play(path).world.mechanic(Power)

    return start


def push(drive, control, depth):
    drive.game.controls.push(control, depth)
    drive.frames(2)


@pytest.mark.parametrize("control", FIRES)
def test_the_press_that_starts_spends_no_use_and_the_next_holds_the_power(drive, play, control):
    power = play()
    for on, left in (False, 3), (True, 2):
        push(drive, control, 1)
        assert (power.on, power.uses_left) == (on, left)
        push(drive, control, 0)
        assert not power.on


@pytest.mark.parametrize("let_go_in_the_pause", [False, True])
def test_a_pause_neither_ends_the_power_nor_spends_a_use(drive, play, let_go_in_the_pause):
    power = play("repel")
    drive.tap("key:space")
    push(drive, "key:f", 1)
    drive.tap("key:escape")
    push(drive, "key:f", not let_go_in_the_pause)
    drive.tap("key:escape")
    drive.frames(2)
    assert power.on
    push(drive, "key:f", 1)
    push(drive, "key:f", 0)
    assert (power.on, power.uses_left) == (False, 2)


def test_the_click_on_resume_does_not_end_the_power(drive, play):
    power = play()
    drive.click()
    drive.xdo("mousedown", 1)
    drive.frames(2)
    drive.key("Escape")
    drive.xdo("mouseup", 1)
    drive.click("Resume")
    drive.frames(2)
    assert (drive.screen, power.on, power.uses_left) == ("PlayView", True, 2)


def test_holding_a_power_does_not_slow_the_keys(drive, play):
    play()
    drive.tap("key:space")
    player, moves = drive.view.player, []
    for depth in 0, 1:
        push(drive, "key:f", depth)
        before = player.world.pointer[0]
        drive.hold("key:right", 0.2)
        moves.append(player.world.pointer[0] - before)
    assert moves[1] == pytest.approx(moves[0], rel=0.1)


def test_the_briefing_names_its_control_and_the_hud_counts_gems(drive, play):
    play("decoy", maps.body("gem", 640, 360), maps.body("gem", 100, 100))
    assert "Left click | Leave a decoy" in drive.text
    assert "Decoy" in drive.text and "0 / 2" in drive.text
    drive.tap("key:space")
    drive.frames(2)
    assert "1 / 2" in drive.text
