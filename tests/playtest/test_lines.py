"""The modelled hand on a line: that it errs as a person does, and mends as one does."""

from itertools import islice

from chase.level.units import TICK_RATE
from chase.playtest.bots import LineHand
from chase.playtest.general.parts import Follow, Part, Play
from chase.playtest.lines.line import Line, Win
from chase.playtest.skill import MODELLED, Style
from chase.playtest.steps.plan import Step
from chase.playtest.tries import Order, play
from chase.replay.replay import Commands
from chase.sim.command import BOOST
from chase.sim.world import World
from tests import arena as a

START, EXIT = a.player((100, 360)), a.way_out((1160, 320, 80, 80), id=90)
PLAIN = a.rules_of(START, EXIT)


def win_of(rules, *steps):
    flown = Play.of(rules, [*map(Part, steps)])
    assert flown.won
    return Commands(bytes(flown.packed))


def tries(rules, line, count):
    return [play(rules, Order("model", Style(n), 30 * TICK_RATE, line=line)) for n in range(count)]


def meddled(rules, line, meddle, seed=0):
    """A modelled try in which `meddle` is called before each tick. Gives its events too."""
    world, events = World(rules), []
    for command in islice(LineHand(world, Line(Win(rules, line)), seed), 20 * TICK_RATE):
        meddle(world)
        events += world.step(command)
        if world.outcome != "open":
            break
    return world, events


def test_with_no_errors_a_line_is_followed_to_the_bit():
    line = win_of(PLAIN, Step(go=(500, 100), buttons=frozenset({"boost"})), Step(go=90))
    followed = Play.of(PLAIN, [Part(Follow(Line(Win(PLAIN, line)), 0, 1e9))])
    assert bytes(followed.packed) == line.packed


def test_a_try_is_the_same_for_its_seed_and_mistimes_its_presses():
    line = win_of(PLAIN, Step(go=(500, 360)), Step(go=90, buttons=frozenset({"boost"})))
    results = tries(PLAIN, line, 5)
    assert results[0].commands == tries(PLAIN, line, 1)[0].commands

    def first_press(commands):
        return next(tick for tick, one in enumerate(commands) if one.buttons & BOOST)

    errors = [first_press(result.commands) - first_press(line) for result in results]
    assert len(set(errors)) >= 4
    assert max(map(abs, errors)) < 4 * MODELLED.timing * TICK_RATE
    assert all(result.won for result in results)


def test_a_surprise_is_answered_only_after_the_reaction_delay():
    line = win_of(PLAIN, Step(go=90))

    def pointers(shoved):
        seen = []

        def meddle(world):
            seen.append(world.pointer)
            if shoved and world.tick == 119:
                world.bodies.put(0, position=(world.bodies.place(0)[0], 420))

        meddled(PLAIN, line, meddle)
        return seen

    same = [one == other for one, other in zip(pointers(False), pointers(True), strict=False)]
    assert MODELLED.delay <= same.index(False) - 120 <= 2 * MODELLED.delay


def test_it_keeps_to_the_line_by_its_own_progress_and_not_by_the_clock():
    rules = a.rules_of(START, a.hazard((400, 200, 60, 520)), a.hazard((800, 0, 60, 520)), EXIT)

    def hold_back(world):
        if world.tick < 1.5 * TICK_RATE:
            world.bodies.put(0, position=(100, 360), velocity=(0, 0))

    assert meddled(rules, win_of(rules, Step(go=90, berth=56)), hold_back)[0].outcome == "won"


def test_it_waits_for_a_blinking_hazard_however_late_it_comes():
    beat = a.hazard((600, 0, 80, 720), when="beat"), a.timer(sends="beat", on=2, off=1.2)
    rules = a.rules_of(START, *beat, EXIT)
    line = win_of(
        rules,
        Step(go=(520, 360), until="not beat", seconds=0),
        Step(go=(520, 360), seconds=0.05),
        Step(go=(520, 360), until="not beat"),
        Step(go=90),
    )
    for late in (0.0, 0.8, 1.6, 2.4):

        def hold_back(world, late=late):
            if world.tick < late * TICK_RATE:
                world.bodies.put(0, position=(100, 360), velocity=(0, 0))

        assert meddled(rules, line, hold_back, seed=int(late * 10))[0].outcome == "won"


def test_it_goes_back_for_a_switch_that_it_missed():
    parts = a.switch(a.disc(400, 360, 12), door=50, id=20), a.door((800, 0, 40, 720), id=50)
    rules = a.rules_of(START, *parts, EXIT)
    missed = []

    def skip_it(world):
        if not missed and world.bodies.place(0)[0] > 350:
            missed.append(world.bodies.put(0, position=(450, 360)))

    assert meddled(rules, win_of(rules, Step(go=20), Step(go=90)), skip_it)[0].outcome == "won"


def test_after_a_death_it_takes_the_line_up_at_the_checkpoint():
    parts = a.checkpoint((600, 60, 40, 120), id=20), a.hazard((0, 700, 1280, 20))
    rules = a.rules_of(START, *parts, EXIT)
    line, places = win_of(rules, Step(go=20), Step(go=(900, 120)), Step(go=90)), []

    def kill_once(world):
        if places or world.bodies.place(0)[0] > 1000:
            places.append(world.bodies.place(0))
        if len(places) == 1:
            world.bodies.put(0, position=(1000, 700))

    world, events = meddled(rules, line, kill_once)
    assert (world.outcome, a.kinds(events).count("returned")) == ("won", 1)
    assert min(x for x, _ in places) > 560
    assert min(abs(complex(*place) - (900 + 120j)) for place in places) < 70


def test_it_loses_where_the_line_has_no_room_for_error_and_says_where():
    def modelled(gap):
        jaws = a.hazard((300, 0, 700, 360 - gap / 2)), a.hazard((300, 360 + gap / 2, 700, 300))
        rules = a.rules_of(START, *jaws, EXIT)
        return tries(rules, win_of(rules, Step(point=90, seconds=9)), 5)

    assert all(result.won for result in modelled(gap=140))
    deaths = [mishap for result in modelled(gap=32) for mishap in result.mishaps]
    assert len(deaths) >= 4
    assert all(
        one.cause in ("hazard 2", "hazard 3") and 280 < one.place[0] < 1000 for one in deaths
    )
