"""What The Hunt promises, beyond what every shipped level does."""

import math

import pytest

from chase.level import vocabulary as v
from chase.level.load import load_level
from chase.level.units import TICK_RATE
from chase.packs.catalogue import campaign, find_pack
from chase.packs.category import find_category
from chase.replay.storage import read_replay
from chase.replay.verify import verify_file
from tests.campaign import figures, hunt_figures

HUNT = find_pack("hunt")
each_level = pytest.mark.parametrize("entry", HUNT.levels, ids=lambda entry: entry.id)


def test_there_are_six_worlds_of_eight_whose_titles_and_hints_are_their_own():
    assert [len(world.levels) for world in HUNT.worlds] == [8] * 6
    assert len(find_category("weekly/2027-W03").levels) == 5
    infos = [load_level(entry.path).look.info for entry in (*HUNT.levels, *campaign().levels)]
    assert len({info.title for info in infos} - {""}) == len(infos)
    assert len({info.hint for info in infos} - {""}) == len(infos)


def test_the_proofs_total_sixteen_minutes():
    assert sum(read_replay(entry.proof).ticks for entry in HUNT.levels) >= 16 * 60 * TICK_RATE


@each_level
def test_a_level_is_built_as_its_place_asks_and_its_figures_are_current(entry):
    level, is_boss = load_level(entry.path), entry.number == 8
    assert level.look.info.theme == entry.world.theme + "-boss" * is_boss
    assert any(body.lured for body in level.rules.body_kinds)
    checkpoints = len(level.rules.all(v.Checkpoint))
    assert checkpoints >= max(2 * is_boss, read_replay(entry.proof).ticks > 40 * TICK_RATE)
    row = figures.rows_in(hunt_figures.PAGE.read_text("utf-8"))[entry.id]
    plain = hunt_figures.plain_cells(entry)
    assert row[: len(plain)] == plain, "run python -m tests.campaign.hunt_figures"


@each_level
def test_a_second_proof_takes_the_three_gems_that_the_quick_one_passes_by(entry):
    verdict = verify_file(path := entry.path.with_suffix(".gems.chase"))
    assert (verdict.official, verdict.outcome, verdict.category) == (True, "won", entry.id)
    assert read_replay(path).tries[0].gems == load_level(entry.path).gems == 3
    assert read_replay(entry.proof).tries[0].gems == 0


@pytest.mark.full
@each_level
def test_the_idea_is_needed_and_finishing_is_for_everyone(entry):
    found, gold = hunt_figures.measure(entry.id), load_level(entry.path).look.info.gold
    assert len(found.wins) >= (8 if entry.number == 1 else 1)
    assert found.wins[0] <= gold < found.nearest
    assert entry.number == 1 or found.nearest == math.inf
    assert not (found.idle_wins or found.lost_early)
