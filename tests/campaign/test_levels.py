"""What every shipped level promises."""

from itertools import pairwise

import pytest

from chase.level.checks import check_level
from chase.level.load import load_level
from chase.level.units import TICK_RATE
from chase.packs.catalogue import campaign, known_levels, packs, playgrounds
from chase.replay.replay import join
from chase.replay.storage import read_replay, write_replay
from chase.replay.verify import verify, verify_file
from chase.sim.world import World
from tests.arena import run
from tests.campaign import figures

WORLDS = "homing", "deep", "rebound", "break", "glass", "pursuit"
each_level = pytest.mark.parametrize("entry", campaign().levels, ids=lambda entry: entry.id)


def test_there_are_six_worlds_of_six_levels_each_with_its_own_title_and_hint():
    assert [entry.id for entry in campaign().levels] == [
        f"{w}-{n}" for w in WORLDS for n in range(1, 7)
    ]
    infos = [load_level(entry.path).look.info for entry in campaign().levels]
    assert [info.theme for info in infos] == [entry.world.theme for entry in campaign().levels]
    assert len({info.title for info in infos} - {""}) == 36
    assert len({info.hint for info in infos} - {""}) == 36


@pytest.mark.parametrize("entry", known_levels(), ids=lambda entry: entry.id)
def test_a_shipped_map_has_no_error_or_warning(entry):
    level = load_level(entry.path)
    assert [*level.look.warnings, *check_level(level)] == []


@pytest.mark.parametrize("entry", playgrounds().levels, ids=lambda entry: entry.id)
def test_a_playground_has_no_goal(entry):
    """Gates are a goal by nature, so theirs has the most laps that a map can: hours of them."""
    rules = load_level(entry.path).rules
    goals = [goal.goal for goal in World(rules).progress()]
    assert (goals, rules.terms.laps) == ((["laps"], 1000) if entry.id == "circuit" else ([], 1))


@pytest.mark.parametrize(
    "entry", [entry for pack in packs() for entry in pack.levels], ids=lambda entry: entry.id
)
def test_the_proof_earns_ace_on_todays_map(entry):
    verdict, info = verify_file(entry.proof), load_level(entry.path).look.info
    assert (verdict.valid, verdict.official, verdict.outcome) == (True, True, "won"), verdict
    assert verdict.category == entry.id
    assert verdict.ticks / TICK_RATE <= info.ace < info.gold < info.silver < info.bronze


@pytest.mark.full
def test_the_proofs_make_an_official_run_of_the_whole_campaign(tmp_path):
    proofs = [read_replay(entry.proof) for entry in campaign().levels]
    write_replay(tmp_path / "run.chase", join("campaign", proofs))
    verdict = verify(read_replay(tmp_path / "run.chase"))
    assert (verdict.valid, verdict.official, verdict.outcome) == (True, True, "won")
    assert verdict.ticks == sum(proof.ticks for proof in proofs)


@each_level
@pytest.mark.full
def test_doing_nothing_for_a_minute_does_not_win(entry):
    world = World(load_level(entry.path).rules)
    run(world, seconds=60)
    assert world.outcome != "won"


@each_level
def test_the_manuals_figures_are_of_todays_map(entry):
    row = figures.rows_in(figures.PAGE.read_text(encoding="utf-8"))[entry.id]
    plain = figures.plain_cells(entry, load_level(entry.path))
    assert row[: len(plain)] == plain, f"run python -m tests.campaign.figures {entry.id}"


@pytest.mark.full
@pytest.mark.parametrize("world", WORLDS)
def test_a_world_begins_easily_and_gets_harder_for_the_modelled_player(world):
    measured = [figures.measure(f"{world}-{number}") for number in range(1, 7)]
    rates = [len(level.wins) / figures.TRIES for level in measured]
    assert rates[0] >= 0.9, rates
    assert 0.1 <= rates[-1] < rates[0], rates
    assert all(earlier >= later for earlier, later in pairwise(rates)), rates
    assert all(level.aimless <= 1 for level in measured[1:]), measured
    assert sum(level.solved for level in measured) >= 5, measured
