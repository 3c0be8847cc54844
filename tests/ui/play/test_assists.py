from chase.level.units import TICK_RATE
from chase.replay.verify import verify
from tests.ui import maps


def states(player):
    return [str(state) for state in player.world.bodies.state]


def test_a_slower_game_is_marked_and_never_replaces_a_true_best(drive, campaign):
    player = drive.play(campaign / "homing" / "homing-1.tmx")
    drive.tap("key:enter")
    drive.run(2)
    drive.dash()
    true_best = drive.view.saved.attempt

    drive.game.settings.game_speed = 0.5
    drive.tap("key:r", "key:enter")
    player.update(0)
    drive.run(1)
    assert player.world.tick == TICK_RATE / 2
    drive.dash()
    assert drive.view.replay.ticks < true_best.ticks
    assert "Marked: assist" in drive.text
    assert drive.game.records.best(player.recorded.key) == true_best


def test_holding_a_key_rubs_for_each_ball_in_turn_through_ordinary_commands(drive, tmp_path):
    player = drive.play(maps.glass(tmp_path / "glass.tmx"))
    drive.hold("key:e", 3)
    assert states(player) == ["free", "free"]
    assert not player.recorder.marks

    drive.game.settings.hold_to_rub = True
    drive.hold("key:e", 3)
    assert states(player) == ["tamed", "free"]
    drive.run(0.2)
    drive.hold("key:e", 3)
    assert states(player) == ["tamed", "tamed"]
    assert "assist" in player.recorder.marks
    assert verify(player.recorder.replay()).valid


def test_the_arrows_alone_can_rub_at_a_quick_rate(drive, tmp_path):
    player = drive.play(maps.glass(tmp_path / "glass.tmx"))
    for way in ("key:left", "key:right") * 12:
        drive.game.controls.push(way, 1)
        for _ in range(4):
            player.update(1 / 3.5 / 8)
        drive.game.controls.push(way, 0)
    assert states(player) == ["free", "tamed"]
    assert not player.recorder.marks


def test_opening_all_levels_marks_only_those_that_would_be_shut(drive):
    drive.game.settings.all_levels_open = True
    drive.choose("Levels")
    drive.choose("homing-1")
    drive.dash()
    assert "assist" not in drive.view.replay.marks
    drive.choose("Levels")
    drive.choose("Break")
    drive.choose("break-1")
    drive.dash()
    assert "assist" in drive.view.replay.marks
