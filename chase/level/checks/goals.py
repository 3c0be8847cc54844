"""Goals that the map has nothing to meet, wherever things stand."""

from typing import get_args

from chase.level import vocabulary as v
from chase.level.checks.survey import Survey
from chase.level.problems import counted


def check_goals(survey: Survey) -> None:
    terms, count, rules = survey.terms, survey.count, survey.rules

    def needs(goal: str, kind: str, least: int = 1) -> None:
        if (wanted := getattr(terms, goal)) and count[kind] < least:
            survey.report.error(
                f"{goal} is {wanted}, but the map has {counted(count[kind], kind)}",
                f"Add {counted(least - count[kind], kind)}, or lower {goal}.",
            )

    respawns = any(quarry.respawn and quarry.count for quarry in rules.all(v.Quarry))
    needs("catches", "player")
    needs("catches", "quarry", 1 if respawns else terms.catches)
    needs("pots", "pocket")
    needs("pots", "ball", terms.pots)
    if count["hunter"] < terms.takedowns:
        needs("takedowns", "rival", terms.takedowns - count["hunter"])
    if terms.takedowns and only_missiles_kill(survey) and not survey.ever_has("missile"):
        survey.report.error(
            f"takedowns is {terms.takedowns}, but nothing on the map destroys a rival or hunter",
            "Add a missile, a launcher, a ram, a deadly mover, or a hazard that lists it.",
        )
    if terms.time_limit and terms.survive >= terms.time_limit:
        survey.report.error(
            f"survive is {terms.survive:g} s, but time runs out at {terms.time_limit:g} s",
            "Lower survive, or allow more time.",
        )
    _exits(survey)
    _switches(survey)


def only_missiles_kill(survey: Survey) -> bool:
    """Whether nothing else on the map destroys a rival or a hunter."""
    if any(body.ram for body in survey.rules.all(v.Body)):
        return False
    targets = {(body.kind(), body.tag): body for body in survey.rules.all(v.Body) if body.takedown}
    fixtures = survey.rules.all(v.Fixture)
    return not any(one.harms(body) for body in targets.values() for one in fixtures)


def has_goal(survey: Survey) -> bool:
    terms, count = survey.terms, survey.count
    return bool(
        terms.catches or terms.pots or terms.takedowns or terms.survive or terms.win
        or count["gate"] or count["hole"] or count["exit"]
        or any(each.goal for each in survey.rules.all(v.Switch))
    )  # fmt: skip


def has_visitors(survey: Survey, way_out: v.Exit) -> bool:
    return survey.count["fish" if way_out.needs else "player"] >= max(way_out.needs, 1)


def _exits(survey: Survey) -> None:
    exits = survey.rules.all(v.Exit)
    another_will_do = any(has_visitors(survey, way_out) for way_out in exits)
    for way_out in exits:
        if has_visitors(survey, way_out):
            continue
        note = survey.at(way_out).warn if another_will_do else survey.at(way_out).error
        if way_out.needs:
            note(
                f"this exit needs {way_out.needs} fish, but the map has "
                f"{counted(survey.count['fish'], 'fish')}",
                "Add fish, or lower needs.",
            )
        else:
            note("there is no player to reach this exit", "Add a player, or set needs for fish.")


def has_presser(survey: Survey, switch: v.Switch) -> bool:
    if switch.by == "locked":
        return bool(survey.count["hole"])
    return any(map(survey.ever_has, get_args(v.BodyClass) if switch.by == "any" else [switch.by]))


def _switches(survey: Survey) -> None:
    for switch in survey.rules.all(v.Switch):
        pressers = sum(
            survey.count[kind]
            for kind in get_args(v.BodyClass)
            if switch.by in (kind, "any") or (kind, switch.by) == ("ball", "locked")
        )
        endless = switch.by in ("any", "ball", "missile") and (survey.terms.shots or survey.salvos)
        if 0 < pressers < switch.needs and not endless:
            note = survey.at(switch).error if switch.goal else survey.at(switch).warn
            note(
                f"this switch needs {switch.needs} bodies, but only {pressers} can press it",
                "Add some, or lower needs.",
            )
        if not has_presser(survey, switch):
            wanted = {"any": "body", "locked": "hole to lock a ball in"}.get(switch.by, switch.by)
            note = survey.at(switch).error if switch.goal else survey.at(switch).warn
            note(
                f"nothing can press this switch: the map has no {wanted}", "Add one, or change by."
            )
