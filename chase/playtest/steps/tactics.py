"""Guesses at a few steps that may get a task done. Only flying them tells whether they do."""

import cmath
import math
from random import Random

from msgspec.structs import replace

from chase.level import vocabulary as v
from chase.playtest.navigation.chart import chart_of
from chase.playtest.navigation.routes import NO_WAY
from chase.playtest.points import pair
from chase.playtest.steps.plan import Buttons, Step
from chase.playtest.steps.prerequisites import Task
from chase.playtest.steps.targets import (
    Spot,
    followers,
    locate,
    middle_of,
    needs_of,
    rows_of,
    way_to,
)
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.power import Power
from chase.sim.world import World

BOOSTING: Buttons = frozenset({"boost"})
FIRING: Buttons = frozenset({"fire"})


def attempt(
    world: World, task: Task, chance: Random, plain: bool = False, hasty: bool = False
) -> list[Step]:
    """Steps toward a task, a little different each time.

    A `plain` one presses nothing idly. A `hasty` one does not hold back, or stop short.
    """
    between, target, doer = chance.uniform, task.target, task.doer
    side = chance.choice((-1, 1))
    if task.means == "wait":
        return [wander(world, chance) for _ in range(2)]
    if task.means == "lead" and not isinstance(doer, int):
        pace, berth = chance.choice((1, 1, 1, 0.7, 0.45)), chance.choice((8, 24, 24, 56))
        step = Step(go=target, lead=doer, pace=pace, berth=berth, near=0, seconds=between(1.5, 4))
        if hasty:
            step = replace(step, pace=chance.choice((1.0, 1.3)), seconds=0, berth=min(berth, 24))
            return [_with_buttons(world, step, chance, boost=0.7)]
        return [replace(step, pace=1.0, berth=24) if plain else _with_buttons(world, step, chance)]
    if task.means == "lead":  # it follows the lure, but so may a player who must keep clear
        if world.rules.terms.power == "repel" and chance.random() < 0.7:  # drive it from behind
            behind = Step(point=doer, beyond=between(90, 130), source=target, buttons=FIRING)
            return [replace(behind, seconds=between(1.5, 3))]
        beyond = between(0, 120)
        steps = [Step(point=target, beyond=beyond, source=doer, seconds=between(0.5, 3))]
        if chance.random() < 0.3:
            steps = [Step(go=target, lead=doer, near=0, seconds=between(0.5, 3))]
        elif world.rules.terms.power == "decoy" and chance.random() < 0.6:
            steps = [replace(steps[0], seconds=0, buttons=FIRING), wander(world, chance)]
        return steps
    if task.means == "push":
        behind = Step(go=doer, beyond=between(50, 110), source=target, near=25, seconds=3)
        through = Step(go=doer, beyond=-30, source=target, near=12, seconds=between(0.4, 1.2))
        return [behind, replace(through, pace=between(0.5, 1))]
    if task.means == "swing":
        return _swing(world, task, chance)
    # Wait with the target between, or by it, and step aside at the last moment.
    thing = chart_of(world.rules).by_id.get(target)
    in_front = getattr(thing, "solid", False) and not getattr(thing, "moves", False)
    beyond = -between(40, 110) if in_front or chance.random() < 0.15 else between(60, 220)
    source = doer if len(rows_of(world, doer)) else "launcher"
    wait = Step(
        go=target, beyond=beyond, source=source, threat=between(60, 170), seconds=between(1, 4)
    )
    aside = Step(go=doer, circle=side * between(120, 260), seconds=between(0.4, 1.2))
    return [wait, _with_buttons(world, aside, chance)]


def wander(world: World, chance: Random) -> Step:
    """A wait, a dart or a turn, with no aim."""
    between, rows = chance.uniform, followers(world)
    if not len(rows):
        left, top, right, bottom = world.rules.box
        anywhere = round(between(left, right)), round(between(top, bottom))
        return _with_buttons(world, Step(point=anywhere, seconds=between(0.2, 1.5)), chance)
    chart, led, roll = chart_of(world.rules), middle_of(world, rows), chance.random()
    if roll < 0.25:
        here = pair(led.place + led.velocity * between(0, 0.2))
        return _with_buttons(world, Step(go=here, seconds=between(0.2, 1.8)), chance, boost=0)
    for kind in ("missile", "hunter") if roll < 0.5 else ():
        if (threat := locate(world, chart, kind, led.place)) and abs(
            threat.place - led.place
        ) < 400:
            radius = chance.choice((-1, 1)) * between(120, 320)
            step = Step(go=kind, circle=radius, seconds=between(0.4, 2))
            return _with_buttons(world, step, chance)
    who = needs_of(world, chart, rows)
    for _ in range(6):
        spot = led.place + cmath.rect(between(80, 380), between(0, math.tau))
        if chart.in_sight(who, led.place, spot):
            break
    else:
        spot = led.place
    step = Step(go=pair(spot), near=0, seconds=between(0.3, 1.5))
    if world.rules.terms.power in ("decoy", "repel") and chance.random() < 0.2:
        return Step(point=pair(spot), buttons=FIRING, seconds=between(0.3, 1))
    return _with_buttons(world, step, chance)


def _swing(world: World, task: Task, chance: Random) -> list[Step]:
    """What trails on a rope flies on when its leader turns, and wide when it circles."""
    between, side, target = chance.uniform, chance.choice((-1, 1)), task.target
    rope = 120.0
    ball = locate(world, chart_of(world.rules), task.doer, 0j)
    if ball and isinstance(ball.thing, v.Body) and len(rows := followers(world)):
        rope = ball.thing.length or abs(ball.place - middle_of(world, rows).place)
    run_up = Step(go=target, beyond=-between(250, 420), near=60, seconds=between(0.8, 2))
    run_in = Step(go=target, near=between(0.5, 1.5) * rope + 40, seconds=3)
    turn = Step(go=target, circle=side * between(1, 2.5) * rope, seconds=between(0.5, 1.2))
    spot = locate(world, chart_of(world.rules), target, ball.place if ball else 0j)
    if spot and not getattr(spot.thing, "devours", False) and chance.random() < 0.6:
        turn = Step(go=target, seconds=between(0.6, 1.2))  # it does no harm to fly into it
    if spot and ball and not _has_route(world, spot):
        return _fling(world, spot.place, cmath.phase(ball.place - spot.place), rope, chance)
    if world.mechanic(Boost).active and chance.random() < 0.75:
        run_in = replace(run_in, near=between(1.2, 2.2) * rope + 40)
        turn = replace(turn, buttons=BOOSTING)
    is_close = spot and ball and abs(spot.place - ball.place) < 280
    return [run_up] * (chance.random() < (0.8 if is_close else 0.2)) + [run_in, turn]


def _fling(world: World, at: complex, bearing: float, rope: float, chance: Random) -> list[Step]:
    """Fly straight at what is out of reach, and swerve short of it, so that the ball goes on."""
    between = chance.uniform
    bearing += between(-1, 1)
    start = at + cmath.rect(between(2.4, 3.2) * rope, bearing)
    aside = at + cmath.rect(3 * rope, bearing + chance.choice((-1, 1)) * between(0.7, 1.6))
    boosts = world.mechanic(Boost).active and chance.random() < 0.6
    buttons = BOOSTING if boosts else frozenset()
    return [
        Step(go=pair(start), near=40, seconds=3),
        Step(seconds=0.4),
        Step(point=pair(at), near=between(1.2, 1.6) * rope + 40, seconds=2, buttons=buttons),
        Step(point=pair(aside), seconds=1, buttons=buttons),
    ]


def _has_route(world: World, spot: Spot) -> bool:
    """Whether what follows the lure can get to it."""
    if not len(rows := followers(world)):
        return False
    chart, place = chart_of(world.rules), middle_of(world, rows).place
    way = way_to(chart, needs_of(world, chart, rows), spot, place)
    return way.distance_from(place) < NO_WAY


def _with_buttons(world: World, step: Step, chance: Random, boost: float = 0.4) -> Step:
    if world.mechanic(Boost).active and chance.random() < boost:
        return replace(step, buttons=BOOSTING)
    power = world.mechanic(Power)
    if power.active and power.uses_left and chance.random() < 0.2:
        return replace(step, buttons=FIRING, seconds=min(step.seconds or 2, chance.uniform(0.3, 2)))
    return step
