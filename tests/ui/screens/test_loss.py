"""A lost try: its cause, and the one press that starts the next."""

import pytest

from tests.ui import maps


@pytest.fixture
def lost(drive, campaign):
    player = drive.play(campaign / "homing" / "homing-1.tmx")
    drive.dash("left")
    assert drive.screen == "LossView"
    return player


@pytest.mark.parametrize("control", ["mouse:left", "key:up", "key:r", "pad:a"])
def test_one_press_starts_the_next_try(drive, lost, control):
    drive.tap(control)
    drive.run(0.3)
    assert (drive.screen, lost.running) == ("PlayView", True)
    assert 0 < lost.recorder.ticks <= 36
    assert drive.game.records.attempts(lost.recorded.key) == 1


def test_a_press_meant_for_the_lost_try_starts_nothing(drive, campaign):
    drive.play(campaign / "homing" / "homing-1.tmx")
    drive.game.controls.push("key:left", 1)
    drive.until(lambda: drive.screen == "LossView")
    drive.tap("mouse:left", "key:up")
    assert drive.screen == "LossView"


def test_the_mouse_reaches_the_menu_and_the_replay(drive, lost):
    drive.point(*drive.view.menu_button.centre)
    drive.click()
    drive.click("Watch")
    assert drive.view.player.replay.outcome == "lost"


def test_more_help_is_offered_to_a_player_who_is_stuck(drive, lost):
    assert "Rewind" in drive.text
    for _ in range(2):
        assert "Slow motion" not in drive.text
        drive.tap("key:r")
        drive.dash("left")
    assert "Slow motion" in drive.text


def test_the_hazard_is_marked_where_it_was_hit(drive, lost):
    assert {"Destroyed", "Hazard"} <= set(drive.game.ui.written)
    assert "You hit the spikes" in drive.text
    [culprit] = drive.view.culprits
    (x, y), [(start, end)] = culprit.place, culprit.edges
    assert x == pytest.approx(440 + 16, abs=6)
    assert (start[0], end[0], (start[1] + end[1]) / 2) == pytest.approx((440, 440, y))


PLAYER, EXIT = maps.body("player", 100, 100, speed=1.0), maps.block("exit", 1200, 600, 40, 40)
SHOAL = maps.block("fish", 300, 100, 100, 100, count=10, vx=300.0, accel=0.0)
CAUSES = {
    "Missile": ([PLAYER, EXIT, maps.body("missile", 300, 100, 6)], {}, 100),
    "Hunter": ([PLAYER, EXIT, maps.body("hunter", 300, 100, 20)], {}, 136),
    "Got there first": (
        [PLAYER, maps.body("rival", 700, 500), maps.body("quarry", 800, 500, 8, speed=0.0)],
        {"catches": 1},
        776,
    ),
    "lost here": (
        [SHOAL, maps.block("hazard", 500, 0, 40, 720), maps.block("exit", 0, 600, 40, 40, needs=5)],
        {},
        490,
    ),
    "This ended it": (
        [PLAYER, EXIT, maps.block("switch", 80, 80, 60, 40, sends="alarm")],
        {"lose": "alarm"},
        110,
    ),
}


@pytest.mark.parametrize("label", CAUSES)
def test_each_kind_of_loss_is_marked_at_its_cause(drive, tmp_path, label):
    things, values, x = CAUSES[label]
    drive.play(maps.write_map(tmp_path / "trap.tmx", *things, **values))
    drive.tap("key:enter")
    drive.until(lambda: drive.screen == "LossView", 0.1)
    assert label in drive.view.culprits[0].label
    assert drive.view.culprits[0].place[0] == pytest.approx(x, abs=12)
