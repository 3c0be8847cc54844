"""Runs with all gems, the week's run, and where the menu leads with two campaigns."""

import shutil
from dataclasses import replace

import pytest

from chase.errors import ChaseError
from chase.packs.category import find_category, find_maps
from chase.packs.weekly import this_week, weekly_levels
from chase.profile.record_names import category_recorded_as
from chase.replay.art import MapFinder
from chase.replay.matching import MapMatcher
from chase.replay.replay import chained
from chase.replay.storage import read_replay
from chase.replay.verify import verify
from tests.packs.shipping import ship, write_manifest
from tests.ui import maps


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    folder = maps.write_campaign(tmp_path.resolve() / "shipped")
    maps.write_hunt(folder / "hunt")
    return ship(folder, monkeypatch)


def take_gems_and_win(runner):
    """After sitting in the exit, which must be shut."""
    runner.go()
    runner.game.controls.push("key:right", 1)
    runner.wait(2)
    runner.game.controls.push("key:right", 0)
    assert runner.run.phase == "playing"
    assert runner.run.world.bodies.place(0)[0] > 840
    runner.dash("up")


def test_a_run_with_all_gems_is_official_and_keeps_its_own_records(runner, drive, command):
    command("speedrun", "hunt/reef-2", "--gems")
    runner.adopt()
    take_gems_and_win(runner)
    runner.until(lambda: runner.session.attempts.saved)
    replay = read_replay(runner.session.attempts.saved.attempt.path)
    verdict, plain = verify(replay), find_category("hunt/reef-2")
    assert (verdict.official, verdict.category) == (True, "hunt/reef-2+gems")
    assert replay.tries[0].gems == 2
    assert MapFinder().find(replay.levels[0]).path == plain.levels[0].path
    assert MapMatcher(find_maps("hunt")).difference(replay) is None
    ordinary = runner.start("hunt/reef-2").attempts
    assert ordinary.best is None
    assert not drive.game.records.older_bests(plain.name, ordinary.levels)


def test_a_run_without_the_gems_cannot_claim_their_category(runner):
    runner.start("hunt/reef-2")
    replay = read_replay(runner.finish().saved.attempt.path)
    name = "hunt/reef-2+gems"
    claimed = replace(replay, category=name, tries=chained(name, replay.levels, replay.tries))
    assert (verify(claimed).valid, verify(claimed).official) == (True, False)


def test_a_designers_pack_is_run_with_all_gems_too(runner, drive, command, campaign, tmp_path):
    mine = write_manifest(tmp_path.resolve() / "mine", "mine")
    for name in ("reef-1.tmx", "reef-2.tmx"):
        shutil.copy(campaign / "hunt" / name, mine)
    command("speedrun", mine, "--gems")
    runner.adopt()
    take_gems_and_win(runner)
    take_gems_and_win(runner)
    attempt = runner.session.attempts.saved.attempt
    assert category_recorded_as(attempt.category) == find_category(str(mine)).with_gems()
    assert MapMatcher(find_maps(str(mine))).difference(read_replay(attempt.path)) is None


def test_a_category_with_no_gems_is_refused(command):
    with pytest.raises(ChaseError, match="no gems"):
        command("speedrun", "homing", "--gems")


def test_the_set_up_offers_gems_only_where_there_are_some(runner, drive):
    drive.go.categories(find_category("homing-1"))
    drive.see("No finished run yet")
    assert not drive.widget("All gems: off").enabled
    drive.go.categories(find_category("hunt/reef"))
    drive.until(lambda: drive.view.chosen.ready)
    drive.frames()
    drive.click("All gems: off")
    drive.see("Reef, all gems")
    drive.click("Run")
    runner.adopt()
    assert [level.id for level in runner.run.levels] == [f"hunt/reef-{n}+gems" for n in range(1, 9)]


def test_the_menu_shows_the_week_and_its_run_is_official(runner, drive):
    week = find_category("weekly")
    assert [entry.id for entry in week.levels] == weekly_levels(this_week())
    for level in week.load():
        drive.see(level.look.info.title)
    drive.key("Down", "Down", "Down", "Right", "Return")
    drive.see("Five levels of The Hunt")
    drive.click("Run")
    runner.adopt()
    replay = read_replay(runner.finish().saved.attempt.path)
    assert (verify(replay).official, replay.category) == (True, this_week())
    other = "weekly/2020-W01"
    moved = replace(replay, category=other, tries=chained(other, replay.levels, replay.tries))
    assert not verify(moved).official


def test_play_leads_a_newcomer_to_the_hunt_and_anyone_else_on_from_where_they_are(runner, drive):
    assert drive.view.up_next.id == "hunt/drift-1"
    runner.start("homing-1")
    runner.finish()
    drive.go.menu()
    assert drive.view.up_next.id == "homing-2"
