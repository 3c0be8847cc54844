"""The general pilot: what it sees to do, the wins that it finds, and the time that it saves."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from chase.level.rules import with_all_gems
from chase.playtest.general.improver import Sweep
from chase.playtest.general.parts import Part, Play
from chase.playtest.general.pilot import GeneralPilot
from chase.playtest.lines.line import Line, Win
from chase.playtest.session import Playtest, PlaytestBudget
from chase.playtest.skill import Style
from chase.playtest.steps.plan import Step
from chase.playtest.steps.tasks import ready, tasks_of
from chase.playtest.tries import Order, play
from chase.replay.replay import Commands
from chase.sim.world import World
from tests import arena as a
from tests.playtest.puzzles import PUZZLES
from tests.playtest.unseen import UNSEEN
from tests.sim.mixes import mix

START, EXIT, EAST = a.player((500, 360)), a.way_out((1160, 320, 80, 80), id=90), (800, 0, 40, 720)
SWITCHES = [a.switch((60, 60 + 200 * n, 40, 40), sends="abc"[n], id=20 + n) for n in range(3)]


def to_do(*parts, **terms):
    world = a.arena(START, *parts, **terms)
    return {task[:3] for task in ready(tasks_of(world.rules).open(world))}


def solve(rules, advice=(), most=150):
    pilot = GeneralPilot(rules, 0, advice)
    pilot.work(lambda: pilot.rollouts >= most)
    return pilot.best


def events_of_a_win(rules, commands):
    world = World(rules)
    events = a.play(world, commands)
    assert (world.outcome, world.tick) == ("won", len(commands))
    return a.kinds(events)


def test_the_wiring_says_which_switches_open_the_way():
    door = a.door(EAST, when="a and b and not c")
    assert to_do(EXIT, door, *SWITCHES) == {("lead", "player", 20), ("lead", "player", 21)}


def test_a_timer_is_started_and_then_waited_for():
    timer = a.timer(when="a", delay=5, sends="late", id=30)
    world = a.arena(START, EXIT, a.hazard(EAST, when="not late"), timer, SWITCHES[0])
    tasks = tasks_of(world.rules)
    assert [task.target for task in ready(tasks.open(world))] == [20]
    a.run(world, 3, pointer=(80, 80))
    assert ("wait", 30) in {(task.means, task.target) for task in tasks.open(world)}


def test_a_hunter_is_baited_or_rammed_by_whatever_can_hurt_it():
    mine = a.hazard((100, 100, 40, 40), destroys=("hunter",), id=20)
    ball = a.ball((400, 360), tether=1, ram=300, id=21)
    parts = a.hunter((900, 100), id=30), mine, ball, a.hazard((100, 600, 40, 40))
    assert to_do(*parts, takedowns=1) == {("bait", 30, 20), ("swing", 21, 30)}


def test_a_loop_of_wires_ends():
    timers = a.timer(when="not b", sends="a"), a.timer(when="not a", sends="b")
    assert to_do(*timers, win="a and b") >= {("wait", "", 2)}


@pytest.mark.parametrize("name", ["two switches", "blinking", "bait", "wrecking ball"])
def test_a_puzzle_is_won_in_a_few_short_tries(name):
    assert events_of_a_win(PUZZLES[name], solve(PUZZLES[name])) is not None


@pytest.mark.full
@pytest.mark.parametrize("name", [*PUZZLES, *UNSEEN])
def test_the_search_solves_each_puzzle_in_eighty_cpu_seconds(name):
    rules = (PUZZLES | UNSEEN)[name]
    session = Playtest(rules, PlaytestBudget(80, cpu=True, tries=0, aimless=0))
    session.run(until=lambda: session.search.solved)
    assert "returned" not in events_of_a_win(rules, session.search.best.commands)


def test_a_plan_that_dies_is_mended():
    rules = PUZZLES["blinking"]
    plan = (Step(go=(250, 360)), Step(go=(600, 360)), Step(go="exit"))
    assert Play.of(rules, [*map(Part, plan)]).died
    assert "vanished" in events_of_a_win(rules, solve(rules, plan))


def test_every_gem_is_taken_before_the_level_would_end():
    rules = a.rules_of(START, a.quarry((600, 360), speed=0), a.gem((1100, 350, 20, 20)), catches=1)
    assert play(with_all_gems(rules), Order("idle", most_ticks=1)).progress[0] == ("gems", 0, 1)
    assert events_of_a_win(rules, solve(with_all_gems(rules))) == ["gem", "caught"]


def test_a_sweep_takes_the_detours_and_the_waits_out_of_a_win():
    rules = a.rules_of(START, EXIT)
    steps = Step(go=(600, 160)), Step(seconds=1), Step(go=(900, 520)), Step(go=90)
    best = Commands(bytes(Play.of(rules, [*map(Part, steps)]).packed))
    assert len(best) > 500
    for seed in range(3):
        list(sweep := Sweep(Line(Win(rules, best)), Random(seed)))
        best = min(best, Commands(bytes(sweep.win.packed)), key=len)
    events_of_a_win(rules, best)
    assert len(best) < 120 * 646 / 320 + 20  # straight there, with no boost


def plays_a_mix(folder, seed):
    rules = mix(folder, seed, extreme=seed % 3 == 0).rules
    goals = {"survive": 0, "takedowns": seed % 2, "pots": 1 - seed % 2, "all_gems": seed % 5 == 0}
    rules = replace(rules, terms=replace(rules.terms, **goals, win="a and b" * (seed % 4 == 0)))
    line = play(rules, Order("aimless", Style(seed), 90)).commands
    orders = [Order(role, Style(seed), 48) for role in ("search", "model", "nearest")]
    for order in (*orders, Order("model", Style(seed), 120, line=line)):
        result, world = play(rules, order), World(with_all_gems(rules, False))
        a.play(world, result.commands)
        assert world.tick == result.ticks
    list(islice(Sweep(Line(Win(rules, line)), Random(seed)), 2))
    solve(rules, most=1)


@pytest.mark.parametrize("seed", [9, 13, 48])
def test_every_player_can_play_any_mix_of_objects(tmp_path, seed):
    plays_a_mix(tmp_path, seed)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(100, 160))
def test_many_more_mixes(tmp_path, seed):
    plays_a_mix(tmp_path, seed)


def test_quarry_that_is_wanted_only_for_its_signal_is_caught():
    keys = a.quarry(area=(100, 100, 300, 500), count=3, speed=0, sends="keys")
    rules = a.rules_of(START, keys, a.door(EAST, when="keys"), EXIT)
    assert play(rules, Order("search", Style(), 2400)).won
