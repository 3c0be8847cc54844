"""Packs in the window: installed by a drop, played in order, and removed."""

import shutil

import pytest

from chase.packs.catalogue import installed_packs
from chase.packs.category import find_maps
from tests.packs.shipping import write_manifest
from tests.ui import maps

WORLDS = [
    {"id": "vault", "title": "The Vault", "levels": ["1.tmx"]},
    {"id": "roof", "title": "The Roof", "unlock_after": 1, "levels": ["2.tmx"]},
]


def two_maps(folder, seed=0):
    for number in (1, 2):
        maps.dash(
            folder / f"{number}.tmx", seed=seed + 200 + number, title=f"Job {number}", gold=60
        )
    return folder


@pytest.fixture
def drop(drive, tmp_path):
    def send(**values):
        values = {"title": "The Heist", "author": "Ann", "ending": "Got away."} | values
        folder = write_manifest(two_maps(tmp_path / "heist"), "heist", WORLDS, **values)
        drive.game.on_file_drop(0, 0, [shutil.make_archive(str(folder), "zip", tmp_path, "heist")])

    return send


def test_a_dropped_pack_stands_beside_the_campaign_until_it_is_removed(drive, drop):
    drop()
    drive.reach("SelectView")
    assert "by Ann" in drive.text and "Job 1" in drive.text and drive.widget("The Roof").shut
    drive.key("Return")
    drive.frames()
    drive.dash()
    assert "The Roof is open" in drive.text
    drive.choose("Next")
    drive.frames()
    drive.dash()
    drive.choose("Finish")
    drive.see("Got away.")
    assert "Gold on every level" in drive.text
    drive.choose("Levels")
    drive.click("About")
    drive.see("2 cleared")
    drive.choose("Remove")
    drive.choose("Remove it")  # as the second click of a double one
    assert installed_packs()
    drive.run(1)
    drive.tap("pad:a")
    assert (drive.screen, installed_packs()) == ("SelectView", [])


def test_a_pack_with_an_installed_id_asks_first_and_a_bad_one_says_why(drive, drop):
    drop(version="1")
    drive.reach("SelectView")
    drop(version="2", author="Bob")
    drive.see("Replace The Heist?")
    assert "by Bob" in drive.text and drive.focused == "Keep the old one"
    drive.click("Replace")
    drive.reach("SelectView")
    drop(auther="Cy")
    drive.see("Did you mean author")
    drive.key("Escape")
    assert [pack.version for pack in installed_packs()] == ["2"]


def test_a_folder_with_no_manifest_is_played_in_order(drive, tmp_path):
    drive.go.play(find_maps(str(two_maps(tmp_path / "caves"))).levels[0])
    drive.frames()
    drive.dash()
    drive.choose("Next")
    assert drive.view.player.level.path.name == "2.tmx"


def test_your_maps_has_a_card_for_each_folder(drive, home):
    two_maps(home / "levels" / "caves")
    write_manifest(two_maps(home / "levels" / "x", 10), "heist", WORLDS, title="The Heist")
    maps.dash(home / "levels" / "alone.tmx", title="Alone")
    drive.go.levels()
    drive.choose("Your maps")
    drive.see("Alone")
    assert "caves | 2 levels" in drive.text and "The Heist | 2 levels" in drive.text
    drive.choose("heist/1")
    assert (drive.view.section.title, drive.widget("The Roof").shut) == ("The Vault", False)
