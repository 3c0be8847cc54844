"""Exits, holes, pockets, switches and quarry that nothing can get to, or too few missiles can."""

from collections.abc import Iterator
from typing import NamedTuple

from chase.level import vocabulary as v
from chase.level.checks.goals import has_presser, has_visitors, only_missiles_kill
from chase.level.checks.roaming import Roaming, number
from chase.level.checks.space import Traveller
from chase.level.checks.survey import Survey
from chase.level.geometry import to_shapely
from chase.level.outlines import union
from chase.level.problems import counted
from chase.level.properties import default_radius
from chase.level.work import TooMuchWorkError, Work

FIX = "Open a way wide enough, past walls, hazards and shut doors, or move it."
NEVER_SENT = "the senders that it waits for are out of reach, or wait for each other"
SEND_IT = "Open a way to one of them, or start the loop from a switch or a timer with no when."
MISSILE_WIDTH = 2 * default_radius(v.Missile) + 2  # px, with a doubt in the level's favour


class _Unreached(NamedTuple):
    thing: v.Thing | None  # None for the map
    needed: bool
    message: str
    fix: str = FIX


def check_reach(survey: Survey) -> None:
    with survey.bounded("whether the goals can be reached") as work:
        try:
            _check(survey, work, as_points=False)
        except TooMuchWorkError:
            _check(survey, Work(), as_points=True)
            survey.skipped("whether gaps are wide enough")


def _check(survey: Survey, work: Work, *, as_points: bool) -> None:
    roaming, rounds = Roaming(survey, work, as_points=as_points), 0
    walls = [wall for wall in survey.rules.all(v.Fixture) if wall.breakable]
    missiles = survey.count["missile"] + sum(survey.salvos.values())
    rams = any(body.ram for body in survey.rules.all(v.Body))
    scarce = missiles < len(walls) + survey.terms.takedowns and not rams
    # Each round of breaking that the goals must wait for takes a missile at least.
    while scarce and _blocked(roaming) and roaming.break_walls():
        rounds += 1
    while roaming.break_walls():
        pass
    found = list(_unreached(roaming))
    for each in found:
        here = survey.at(each.thing) if each.thing else survey.report
        (here.error if each.needed else here.warn)(each.message, each.fix)
    if scarce and missiles and not any(each.needed for each in found):
        with survey.bounded("whether there are enough missiles") as own:
            if 0 < rounds <= missiles:
                rounds = max(rounds, _in_the_way(survey, walls, own, as_points=as_points))
            _missiles(survey, int(missiles), rounds)


def _blocked(roaming: Roaming) -> bool:
    return any(each.needed for each in _unreached(roaming))


def _in_the_way(survey: Survey, walls: list[v.Fixture], work: Work, *, as_points: bool) -> int:
    """How many walls must be broken, of which no two are near enough for one missile."""
    needed: list[v.Fixture] = []
    for wall in walls:
        work.spend(10 * len(needed))
        area = to_shapely(wall.shape)
        if not any(area.dwithin(to_shapely(other.shape), MISSILE_WIDTH) for other in needed):
            others = {other.id for other in walls if other is not wall}
            if _blocked(Roaming(survey, work, as_points=as_points, broken=others)):
                needed.append(wall)
    return len(needed)


def _missiles(survey: Survey, missiles: int, walls: int) -> None:
    rivals = survey.terms.takedowns if only_missiles_kill(survey) else 0
    if missiles < walls + rivals:
        tasks = [f"break {counted(walls, 'wall')}"] * bool(walls)
        tasks += [f"destroy {counted(rivals, 'rival')}"] * bool(rivals)
        # With great luck, one missile hits two rivals at once.
        note = survey.report.error if missiles < walls else survey.report.warn
        note(
            f"there are too few missiles: a win must {' and '.join(tasks)}, "
            f"and the map has {counted(missiles, 'missile')}",
            "Raise a launcher's count, or add a launcher or a missile.",
        )


def _unreached(roaming: Roaming) -> Iterator[_Unreached]:
    survey, rules = roaming.survey, roaming.survey.rules
    exits = [way_out for way_out in rules.all(v.Exit) if has_visitors(survey, way_out)]
    shut = [way_out for way_out in exits if not roaming.leaves_by(way_out)]
    for way_out in shut:
        who = f"{way_out.needs} fish" if way_out.needs else "the player"
        yield _Unreached(way_out, len(shut) == len(exits), f"this exit cannot be reached by {who}")
    for hole in rules.all(v.Hole):
        if roaming.fills(hole) is False:
            yield _Unreached(hole, True, "this hole cannot be reached by a ball that covers it")
    for switch in rules.all(v.Switch):
        if has_presser(survey, switch) and not roaming.presses(switch):
            cause = "this switch cannot be reached by anything that presses it"
            yield _Unreached(switch, switch.goal, cause)
    for checkpoint in rules.all(v.Checkpoint) if survey.count["player"] else ():
        if not any(roaming.touching(checkpoint, "player")):
            yield _Unreached(checkpoint, False, "this checkpoint cannot be reached by the player")
    for gate in rules.all(v.Gate):
        if not any(roaming.touching(gate, "player")):
            yield _Unreached(gate, True, "this gate cannot be reached by the player")
    for gem in rules.all(v.Gem):
        if not any(each.spec.hunted for each in roaming.touching(gem, "any")):
            yield _Unreached(gem, False, "this gem cannot be reached by a player or fish")
    for thing in rules.things:
        if not roaming.may_hold(thing.when):
            yield _Unreached(thing, False, f"when can never hold: {NEVER_SENT}", SEND_IT)
    if not roaming.may_hold(survey.terms.win):
        yield _Unreached(None, True, f"win can never hold: {NEVER_SENT}", SEND_IT)
    yield from _pots(survey, roaming)
    yield from _catches(survey, roaming)


def _pots(survey: Survey, roaming: Roaming) -> Iterator[_Unreached]:
    pockets = survey.rules.all(v.Pocket)
    if pockets and 0 < survey.terms.pots <= survey.count["ball"]:
        mouths = union([to_shapely(pocket.shape) for pocket in pockets], roaming.work)
        if not all(pocket.fixed for pocket in pockets):
            return
        balls = [ball for ball in roaming.of("ball") if not ball.fired]
        able = number([ball for ball in balls if roaming.comes_within(ball, mouths, 0)])
        if able < survey.terms.pots:
            cause = f"pots is {survey.terms.pots}, but {counted(able, 'ball')} can reach a pocket"
            yield _Unreached(pockets[0], True, cause, f"A ball's centre must enter. {FIX}")


def _catches(survey: Survey, roaming: Roaming) -> Iterator[_Unreached]:
    if not (survey.terms.catches and (players := roaming.of("player"))):
        return
    ground, near, far = roaming.range_of(players[0]), list[Traveller](), list[Traveller]()
    for each in roaming.of("quarry"):
        meets = roaming.comes_within(each, ground, each.radius + players[0].radius)
        (near if meets else far).append(each)
    endless = any(isinstance(each.spec, v.Quarry) and each.spec.respawn for each in near)
    if far and not endless and number(near) < survey.terms.catches:
        yield _Unreached(
            far[0].spec,
            True,
            f"this quarry cannot be reached by the player, which leaves {number(near)} for "
            f"{survey.terms.catches} catches",
        )
