"""Level select, unlocking, the ending, and the menu's backdrop."""

from concurrent.futures import Future

from chase.level.load import load_level
from chase.replay.recorder import record
from chase.replay.storage import write_replay
from chase.sim.command import Command
from tests.packs.shipping import ship, write_manifest
from tests.ui import maps
from tests.ui.driver import Driver


def test_four_clears_open_the_next_world_and_the_last_level_ends_the_campaign(drive):
    drive.choose("Levels")
    drive.choose("Deep")
    drive.choose("deep-1")
    assert drive.screen == "SelectView"
    drive.see("Clear 4 more levels of Homing")

    drive.choose("Homing")
    drive.choose("homing-1")
    news = []
    for _ in range(9):
        drive.dash()
        news.append("Deep is open" in drive.text)
        drive.choose("Next")
    assert news.index(True) == 3
    assert news.count(True) == 1
    drive.dash()
    drive.choose("Finish")
    drive.see("10 / 10")
    assert drive.screen == "EndingView"


def test_next_never_leads_into_a_shut_world(drive, campaign):
    drive.play(campaign / "homing" / "homing-5.tmx")
    drive.dash()
    drive.choose("Next")
    assert drive.view.session.entry.id == "homing-1"


def test_a_second_pack_of_many_long_worlds_is_data_only(campaign, open_game, monkeypatch):
    hunt = campaign / "hunt"
    sizes = {"drift": 9, **{f"far{n}": 1 for n in range(7)}}
    worlds = [maps.write_world(hunt, id, sizes[id], 20 + n) for n, id in enumerate(sizes)]
    worlds[1]["unlock_after"] = 1
    write_manifest(hunt, "hunt", worlds, title="The Hunt")
    ship(campaign, monkeypatch)
    drive = open_game()
    drive.choose("Levels")
    drive.choose("The Hunt")
    drive.choose("Campaign")
    assert drive.focused == "The Hunt"
    drive.choose("Next")
    drive.choose("hunt/drift-9")
    drive.dash()
    assert "Drift 9" in drive.text and "Far0 is open" in drive.text
    assert drive.game.records.cleared() == {"hunt/drift-9"}

    drive.choose("Levels")
    drive.choose("Drift")
    drive.tap(*["key:down"] * 7)
    drive.choose("hunt/far6-1")
    drive.dash()
    drive.choose("Finish")
    drive.see("2 / 16")

    drive.choose("Main menu")
    drive.choose("Speedrun")
    drive.tap("key:left", "key:up", "key:right")
    drive.click("hunt/far0")
    drive.click("Run")
    drive.reach("RunView")
    assert drive.view.session.run.category == "hunt/far0"


def test_progress_lasts_and_shows_on_the_card(open_game, campaign):
    drive = open_game()
    drive.choose("Play")
    drive.dash()
    time = f"{drive.view.replay.ticks / 120:.3f}"

    drive = open_game()
    drive.see("Homing 2")
    drive.choose("Levels")
    drive.see(time)
    drive.until(lambda: drive.widget("homing-1").card.picture)

    maps.dash(campaign / "homing" / "homing-1.tmx", seed=999)
    drive.tap("key:escape")
    drive.choose("Levels")
    drive.tap("key:left")
    drive.see(f"earlier version: {time}")


def test_the_shipped_campaign_is_whole_on_its_first_frame(display, monkeypatch):
    from chase.ui.start import open_window

    # Nothing that is done off the game's thread ever finishes.
    monkeypatch.setattr("chase.ui.window.library.in_background", lambda _: Future())
    drive = Driver(open_window((640, 360)))
    try:
        drive.go.levels()
        drive.frames()
        assert {"First Flight", "Wrecking Crew"} <= set(drive.game.ui.written)
        assert all(drive.widget(f"homing-{number}").card.picture for number in range(1, 7))
    finally:
        drive.close()


def test_a_thumbnail_is_drawn_again_only_when_its_map_changes(tmp_path, home):
    from chase.ui.window.thumbnails import drawn_thumbnail, kept_thumbnail

    path = maps.dash(tmp_path / "map.tmx")
    assert kept_thumbnail(load_level(path), home) is None
    drawn = drawn_thumbnail(load_level(path), home)
    assert kept_thumbnail(load_level(path), home).tobytes() == drawn.tobytes()

    maps.table(path)
    assert drawn_thumbnail(load_level(path), home).tobytes() != drawn.tobytes()
    (kept,) = home.iterdir()
    kept.write_bytes(kept.read_bytes()[:200])
    assert kept_thumbnail(load_level(path), home) is None


def test_maps_in_the_players_folder_appear_while_it_is_shown(drive, home):
    drive.choose("Levels")
    drive.choose("Your maps")
    drive.see("Drop a Tiled map")
    maps.dash(home / "levels" / "from a friend" / "Уровень.TMX", title="Погоня")
    (home / "levels" / "broken.tmx").write_text("<map")
    (home / "levels" / "tiles.json").write_text('{"type": "tileset"}')
    drive.see("Погоня")
    drive.see("Cannot be played")
    assert len(drive.view.items) == 2

    drive.choose("broken.tmx")
    assert drive.screen == "SelectView"
    assert "broken.tmx" in drive.told()
    drive.choose("Уровень.TMX")
    assert drive.screen == "PlayView"


def test_many_maps_come_in_pages(drive, home):
    for number in range(10):
        maps.dash(home / "levels" / f"{number}.tmx")
    drive.choose("Levels")
    drive.choose("Your maps")
    drive.choose("Next")
    drive.see("2 / 2")
    drive.choose("9.tmx")
    drive.tap("key:escape")
    drive.choose("Levels")
    assert drive.focused == "9.tmx"


def test_a_dropped_map_is_listed_from_then_on(open_game, tmp_path):
    drive = open_game()
    paths = [str(maps.table(tmp_path / "table.tmx")), str(tmp_path / "notes.txt")]
    drive.game.on_file_drop(0, 0, paths)
    assert (drive.screen, drive.focused) == ("SelectView", "table.tmx")
    assert "notes.txt is not a map" in drive.told()

    drive = open_game()
    drive.choose("Levels")
    drive.choose("Your maps")
    drive.see("Table")


def test_the_window_tells_the_desktop_its_name_and_icon_and_that_it_takes_drops(drive):
    game = drive.game
    assert drive.xdo("getwindowname", game._window).strip() == "chase"
    from pyglet.libs.x11 import xlib

    for name, kind in ((b"XdndAware", 4), (b"_NET_WM_ICON", 6)):  # an atom; cardinals
        atom = xlib.XInternAtom(game._x_display, name, False)
        assert game.get_single_property(game._window, atom, kind)[1] > 0


def test_proofs_play_behind_the_menu(campaign, open_game):
    path = campaign / "deep" / "deep-1.tmx"
    proof = record(load_level(path).rules, [Command.of((1000, 300))] * 600)
    write_replay(path.with_suffix(".chase"), proof)
    drive = open_game()
    drive.see("Deep 1")
    drive.until(lambda: drive.view.attract.player.playback.world.outcome == "won")
    assert not drive.game.records.cleared()


def test_a_map_on_an_unplugged_drive_comes_back_with_it(tmp_path):
    from chase.profile.own_maps import own_maps, remember
    from chase.profile.settings import Settings

    settings, away = Settings(), maps.dash(tmp_path / "stick" / "away.tmx")
    remember(settings, [away])
    away.parent.rename(tmp_path / "unplugged")
    remember(settings, [here := maps.dash(tmp_path / "here.tmx")])
    assert own_maps(settings) == [here]
    (tmp_path / "unplugged").rename(away.parent)
    assert own_maps(settings) == [here, away]
