"""The words for a level's goals, in the window and in films."""

from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.sim.events import Goal, Progress
from chase.sim.focus import subject_of

GOALS: dict[Goal, str] = {
    "catches": "Catch",
    "pots": "Pot",
    "takedowns": "Take down",
    "holes": "Fill the holes",
    "switches": "Press the switches",
    "survive": "Survive",
    "exit": "Reach the exit",
}


def goal_words(progress: Progress, rules: Rules) -> tuple[str, str]:
    """A goal's name, and how it stands."""
    goal, have, need = progress
    if goal == "survive":
        return GOALS[goal], "" if progress.met else f"{(need - have) / TICK_RATE:.1f}"
    if goal == "exit":
        if need == 1 and subject_of(rules) == "player":
            return GOALS[goal], ""
        return "Bring fish home", f"{have} / {need}"
    return GOALS[goal], f"{min(have, need)} / {need}"
