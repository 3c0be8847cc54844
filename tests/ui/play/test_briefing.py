"""A level before its start: the card, and looking round a large map."""

import pytest

from chase.sim.mechanics.firing import Firing
from tests.ui import maps

PLAYER = 100, 360  # so near the edge that a lure left on it would pan the map back


@pytest.fixture
def canyon(tmp_path):
    objects = maps.body("player", *PLAYER), maps.block("exit", 3900, 300, 80, 120)
    return maps.write_map(tmp_path / "canyon.tmx", *objects, columns=100)


@pytest.fixture
def sky(tmp_path):
    return maps.write_map(tmp_path / "sky.tmx", maps.body("player", *PLAYER))


def left_edge(player):
    return player.scene.camera.corner[0]


def test_keys_pan_a_large_map_and_it_stays_where_they_leave_it(drive, canyon):
    player = drive.play(canyon)
    drive.xdo("keydown", "d")
    drive.run(1)
    drive.xdo("keyup", "d")
    reached = left_edge(player)
    assert reached > 900
    drive.run(3)
    assert left_edge(player) == reached
    assert "WASD | Look around" in drive.text
    assert "Any other key starts" in drive.text
    drive.hold("key:a", 0.3)
    assert 0 < left_edge(player) < reached
    assert not player.started


@pytest.mark.parametrize("part", ["rightx", "dpright"])
def test_a_pad_pans_a_large_map(drive, pad, canyon, part):
    player = drive.play(canyon)
    pad.set(part, 1)
    drive.run(1)
    assert left_edge(player) > 900
    assert not player.started
    assert "Right stick | Look around" in drive.text


def test_the_mouse_pans_from_the_edge(drive, canyon):
    player = drive.play(canyon)
    drive.point(1275, 360)
    drive.run(1)
    assert left_edge(player) > 800
    assert not player.started


def test_the_start_brings_the_view_and_the_lure_back_at_once(drive, canyon):
    player = drive.play(canyon)
    drive.hold("key:d", 2)
    drive.key("Return")
    drive.run(0.5)
    assert left_edge(player) == 0
    assert {command.pointer for command in player.recorder.played().commands} == {PLAYER}


def test_keys_pan_straight_after_a_restart(drive, canyon):
    player = drive.play(canyon)
    drive.key("Return", "r")
    drive.hold("key:d", 0.5)
    reached = left_edge(player)
    drive.run(0.5)
    assert left_edge(player) == reached > 400


def test_a_key_that_also_lures_starts_a_large_map(drive, canyon):
    drive.game.settings.bindings["lure_right"] = ["key:d"]
    player = drive.play(canyon)
    drive.key("d")
    assert player.started


def test_on_a_map_that_fits_the_same_keys_start_and_are_not_mentioned(drive, sky):
    player = drive.play(sky)
    assert "Look around" not in drive.text
    drive.key("d")
    assert player.started


def test_a_player_who_has_only_pressed_enter_is_not_told_to_click(drive):
    drive.key("Return")
    drive.see("Press any key to start")
    assert "Arrows | Move the lure" in drive.text


def test_a_keyboard_players_first_shot_starts_on_the_pad_in_every_try(drive, tmp_path):
    objects = maps.body("ball", 900, 300), maps.block("pad", 100, 100, 200, 200)
    player = drive.play(maps.write_map(tmp_path / "a.tmx", *objects, shots=3))
    for _ in range(2):
        drive.key("Return", "f")
        drive.run(0.2)
        assert player.lure == (200, 200)
        assert player.world.mechanic(Firing).shots_left == 2
        drive.hold("key:right", 0.5)
        drive.key("r")


@pytest.mark.parametrize("y", [100, 660])
@pytest.mark.parametrize("x", [100, 640, 1180])
def test_the_card_keeps_off_the_player(drive, tmp_path, x, y):
    drive.play(maps.write_map(tmp_path / "b.tmx", maps.body("player", x, y), hint="Fly."))
    assert not drive.view.briefing.rect.grown(16).holds((x, y))


def test_the_card_keeps_off_a_shoal(drive, tmp_path):
    shoal = maps.block("fish", 300, 580, 680, 120, count=20)
    drive.play(maps.write_map(tmp_path / "a.tmx", shoal))
    assert drive.view.briefing.rect.bottom < 360


def test_the_card_keeps_off_words_on_the_map(drive, tmp_path):
    words = "", (440, 640, 400, 30), "<text>read me</text>", {}
    drive.play(maps.write_map(tmp_path / "a.tmx", maps.body("player", 640, 360), words))
    assert drive.view.briefing.rect.bottom < 360


@pytest.mark.parametrize(
    "hint",
    ["Run and hide. " * 70, "W" * 980, "\n".join(["WWWWWWW " * 7] * 15), "歌" * 300],
    ids=["story", "one word", "many lines", "no spaces"],
)
def test_the_card_shows_all_of_a_long_hint(drive, tmp_path, hint):
    written = hint.replace("\n", "&#10;") + "&#10;THE END"
    drive.play(maps.write_map(tmp_path / "a.tmx", hint=written, gold=5))
    assert "THE END" in drive.text
    card = drive.view.briefing.rect
    assert card.y >= 0 and card.bottom <= 720
