"""Properties that are each valid, but together do nothing, or not what they seem to."""

from itertools import pairwise

from chase.level import vocabulary as v
from chase.level.checks.goals import has_goal
from chase.level.checks.survey import Survey
from chase.level.units import LONGEST_TEXT, MOST_HINT_LINES

SHOWN_TITLE = 48  # characters; the card has room for about so many


def check_settings(survey: Survey) -> None:
    rules = survey.rules
    for body in rules.all(v.Body):
        for name in ("radius", "speed"):
            if 0 < getattr(body, f"{name}_max", 0) < getattr(body, name):
                survey.at(body).warn(
                    f"{name}_max is below {name}, so it is ignored",
                    f"Raise {name}_max, or remove it.",
                )
    for mover in rules.all(v.Mover):
        if mover.rides:
            if mover.path or mover.vx or mover.vy:
                survey.at(mover).warn(
                    "this mover rides, so its path, vx and vy are ignored", "Clear them."
                )
        elif mover.follow and not mover.path:
            survey.at(mover).warn(
                "this mover has follow, but no path to slide along",
                "Draw a polyline, and pick it as the mover's path.",
            )
        elif mover.path and (mover.vx or mover.vy):
            survey.at(mover).warn(
                "this mover has a path, so vx and vy are ignored", "Set speed instead."
            )
        elif not (mover.spin or (mover.speed if mover.path else mover.vx or mover.vy)):
            survey.at(mover).warn(
                "this mover never moves", "Give it a path and speed, or vx, vy or spin."
            )
    for current in rules.all(v.Current):
        if not (current.ax or current.ay):
            survey.at(current).warn("this current does not push", "Set push, ax or ay; try 400.")
    for well in rules.all(v.Well):
        if not (well.pull or well.swirl):
            survey.at(well).warn("this well does not pull", "Set pull or swirl; try 400.")
    for timer in rules.all(v.Timer):
        if timer.off and not timer.on:
            survey.at(timer).warn("this timer stays on for good, so off is ignored", "Set on too.")
    for portal in rules.all(v.Portal):
        if portal.turn and not portal.to:
            survey.at(portal).warn(
                "this portal sends nothing, so turn is ignored",
                "Set turn on the portal that leads here.",
            )
    if (
        survey.count["gate"] > 1
        and len({gate.order for gate in rules.all(v.Gate)}) == 1
        and survey.terms.laps > 1
    ):
        survey.at(rules.all(v.Gate)[0]).warn(
            "all gates have one order, so a lap may take them in any", "Number them in order."
        )
    for hazard in rules.all(v.Hazard):
        if not hazard.destroys:
            survey.at(hazard).warn("this hazard destroys nothing", "Name a class in destroys.")
    for pad in rules.all(v.Pad) if not survey.terms.shots else ():
        survey.at(pad).warn(
            "nothing can be fired from this pad, because shots is 0",
            "Set the map's shots property; -1 is no limit.",
        )
    for checkpoint in rules.all(v.Checkpoint) if not survey.count["player"] else ():
        survey.at(checkpoint).warn("there is no player to enter this checkpoint", "Add a player.")
    _doors(survey)
    _medals(survey)
    _words(survey)


def _doors(survey: Survey) -> None:
    switches = survey.rules.all(v.Switch)
    for switch in switches:
        if not (switch.door or switch.goal or switch.sends):
            survey.at(switch).warn(
                "this switch opens no door and is not a goal",
                "Pick its door, name a signal in sends, or tick goal.",
            )
    opened = {switch.door for switch in switches}
    for door in survey.rules.all(v.Door):
        if door.id not in opened and not door.when:
            survey.at(door).warn(
                "no switch opens this door", "Pick it as a switch's door, or give it a when."
            )


def _medals(survey: Survey) -> None:
    info, terms, warn = survey.look.info, survey.terms, survey.report.warn
    times = {"ace": info.ace, "gold": info.gold, "silver": info.silver, "bronze": info.bronze}
    medals = {name: seconds for name, seconds in times.items() if seconds}
    swapped = [pair for pair in pairwise(medals) if medals[pair[0]] > medals[pair[1]]]
    for better, worse in swapped:
        warn(
            f"{better} ({medals[better]:g} s) is easier than {worse} ({medals[worse]:g} s)",
            "Gold is the shortest time and bronze the longest.",
        )
    if medals and not swapped and not has_goal(survey):
        warn("no medal can be earned: the map has no goal", "Add a goal, or clear the medals.")
    if early := [name for name in medals if medals[name] < terms.survive]:
        which = "no medal can" if len(early) == len(medals) else f"{' and '.join(early)} cannot"
        warn(
            f"{which} be earned: survive is {terms.survive:g} s, and {early[-1]} is "
            f"{medals[early[-1]]:g} s",
            "Make each medal's time longer than survive.",
        )
    if late := [name for name in medals if 0 < terms.time_limit < medals[name]]:
        warn(
            f"{late[0]} ({medals[late[0]]:g} s) is past the time limit of {terms.time_limit:g} s, "
            "so every win earns it",
            "Lower the medal's time, or allow more time.",
        )


def _words(survey: Survey) -> None:
    info = survey.look.info
    if survey.terms.win and not info.win_text:
        survey.report.warn(
            "the goal win has no words for the player", "Say what to do in win_text."
        )
    if len(info.hint.splitlines()) > MOST_HINT_LINES:
        survey.report.warn(
            f"the hint is past the limit of {MOST_HINT_LINES} lines, so its end may not be shown",
            "Join some lines. A story can go on the map, as text objects.",
        )
    if SHOWN_TITLE < len(info.title) < LONGEST_TEXT:  # the loader warns of one past that
        survey.report.warn(
            f"the title is over {SHOWN_TITLE} characters, so its end is not shown", "Shorten it."
        )
