"""The words for a level's goals, in the window and in films."""

from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.level.vocabulary import LevelInfo
from chase.sim.events import Goal, Progress
from chase.sim.focus import subject_of

GOALS: dict[Goal, str] = {
    "catches": "Catch",
    "pots": "Pot",
    "takedowns": "Take down",
    "holes": "Fill the holes",
    "switches": "Press the switches",
    "laps": "Gates",
    "gems": "Take the gems",
    "signal": "Meet the goal",  # unless the map has its own words
    "survive": "Survive",
    "exit": "Reach the exit",
}


def goal_words(progress: Progress, rules: Rules, info: LevelInfo) -> tuple[str, str]:
    """A goal's name, and how it stands."""
    goal, have, need = progress
    if goal == "survive":
        return GOALS[goal], "" if progress.met else f"{(need - have) / TICK_RATE:.1f}"
    if goal == "signal":
        return info.win_text.strip() or GOALS[goal], ""
    if goal == "laps" and (laps := rules.terms.laps) > 1:
        return "Lap", f"{min(laps, have * laps // need + 1)} / {laps}"
    if goal == "exit":
        if need == 1 and subject_of(rules) == "player":
            return GOALS[goal], ""
        return "Bring fish home", f"{have} / {need}"
    return GOALS[goal], f"{min(have, need)} / {need}"
