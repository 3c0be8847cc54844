"""Exits, holes, pockets, switches and quarry that nothing can get to."""

import shapely

from chase.level import vocabulary as v
from chase.level.checks.goals import has_presser, has_visitors
from chase.level.checks.roaming import Roaming, number
from chase.level.checks.space import MOST_CORNERS, Traveller, corners
from chase.level.checks.survey import Survey, counted
from chase.level.geometry import to_shapely

FIX = "Open a way wide enough, past walls, hazards and shut doors, or move it."


def check_reach(survey: Survey) -> None:
    if corners(survey.rules) > MOST_CORNERS:
        return
    rules, roaming = survey.rules, Roaming(survey)
    exits = [way_out for way_out in rules.all(v.Exit) if has_visitors(survey, way_out)]
    shut = [way_out for way_out in exits if not roaming.leaves_by(way_out)]
    for way_out in shut:
        note = survey.at(way_out).error if shut == exits else survey.at(way_out).warn
        who = f"{way_out.needs} fish" if way_out.needs else "the player"
        note(f"this exit cannot be reached by {who}", FIX)
    for hole in rules.all(v.Hole):
        if roaming.fills(hole) is False:
            survey.at(hole).error("this hole cannot be reached by a ball that covers it", FIX)
    for switch in rules.all(v.Switch):
        if has_presser(survey, switch) and not roaming.presses(switch):
            note = survey.at(switch).error if switch.goal else survey.at(switch).warn
            note("this switch cannot be reached by anything that presses it", FIX)
    for checkpoint in rules.all(v.Checkpoint) if survey.count["player"] else ():
        if not any(roaming.touching(checkpoint, "player")):
            survey.at(checkpoint).warn("this checkpoint cannot be reached by the player", FIX)
    _pots(survey, roaming)
    _catches(survey, roaming)


def _pots(survey: Survey, roaming: Roaming) -> None:
    pockets = survey.rules.all(v.Pocket)
    if pockets and 0 < survey.terms.pots <= survey.count["ball"]:
        mouths = shapely.union_all([to_shapely(pocket.shape) for pocket in pockets])
        balls = [ball for ball in roaming.of("ball") if ball.spec]
        able = number([ball for ball in balls if roaming.comes_within(ball, mouths, 0)])
        if able < survey.terms.pots:
            survey.at(pockets[0]).error(
                f"pots is {survey.terms.pots}, but {counted(able, 'ball')} can reach a pocket",
                f"A ball's centre must enter. {FIX}",
            )


def _catches(survey: Survey, roaming: Roaming) -> None:
    if not (survey.terms.catches and (players := roaming.of("player"))):
        return
    ground, near, far = roaming.range_of(players[0]), list[Traveller](), list[Traveller]()
    for each in roaming.of("quarry"):
        meets = roaming.comes_within(each, ground, each.radius + players[0].radius)
        (near if meets else far).append(each)
    endless = any(isinstance(each.spec, v.Quarry) and each.spec.respawn for each in near)
    if far and far[0].spec and not endless and number(near) < survey.terms.catches:
        survey.at(far[0].spec).error(
            f"this quarry cannot be reached by the player, which leaves {number(near)} for "
            f"{survey.terms.catches} catches",
            FIX,
        )
