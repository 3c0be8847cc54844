import pytest

from tests.ui import maps


@pytest.fixture
def path(drive, tmp_path):
    path = maps.dash(tmp_path / "mine.tmx")
    drive.play(path)
    return path


@pytest.mark.parametrize("controls", [(), ("key:enter",), ("key:enter", "key:escape")])
def test_a_save_reloads_the_level_whether_frozen_running_or_paused(drive, path, controls):
    drive.tap(*controls)
    maps.table(path)
    drive.see("Table")
    assert (drive.screen, drive.view.player.world.tick) == ("PlayView", 0)
    assert not drive.game.cursor.captured


def test_a_save_reloads_from_the_results(drive, path):
    drive.dash()
    maps.table(path)
    drive.see("Table")
    assert drive.screen == "PlayView"


def test_a_broken_save_shows_its_errors_over_the_last_good_version(drive, path):
    good, player = path.read_bytes(), drive.view.player
    path.write_bytes(good[: len(good) // 2])
    drive.see("This save cannot be played")
    assert "mine.tmx" in drive.text

    maps.write_map(path, maps.body("player", 100, 100, mass=0.0))
    drive.see("mass")
    drive.dash()
    assert player.world.outcome == "won"

    maps.table(path)
    drive.see("Table")
    assert "cannot be played" not in drive.text


def test_a_save_that_plays_but_cannot_be_won_gets_a_notice(drive, path):
    maps.write_map(path, maps.body("ball", 100, 100), pots=1, shots=1)
    drive.until(lambda: "pocket" in drive.told())
