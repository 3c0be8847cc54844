"""Decides when a level is won or lost, from the goals and losses that the mechanics supply."""

from typing import TYPE_CHECKING, get_args

from chase.sim.events import Goal, Loss, Outcome, Progress

if TYPE_CHECKING:
    from chase.sim.world import World

# A replay stores the last goal or the first loss as its reason, so these orders are fixed.
GOALS, LOSSES = get_args(Goal), get_args(Loss)


class Referee:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._goals = world.hooks("goals")
        self._early_goals = [goals for goals in self._goals if not goals.__self__.goal_phase]
        self._losses, self._unlocks = world.hooks("losses"), world.hooks("unlock")
        self._stalemates = world.hooks("stalemate")
        self._due = True
        self.sandbox = not self.progress(0)
        self._idle = self.sandbox and not world.rules.terms.lose
        self._unlock(0)

    def review(self) -> None:
        """Judge this tick, though it may bring no event."""
        self._due = True

    def progress(self, ticks: int) -> list[Progress]:
        found = [
            (goals.__self__.goal_phase, GOALS.index(goal.goal), goal)
            for goals in self._goals
            for goal in goals(ticks)
            if goal.need
        ]
        return [goal for *_, goal in sorted(found)]

    def judge(self, ticks: int) -> tuple[Outcome, Goal | Loss] | None:
        """The result, if the level ends now that so many ticks are done."""
        if self._idle:
            return None
        if self._due or self._world.events:
            self._due = False
            self._unlock(ticks)
            self._world.clear_away()
            if losses := [loss for losses in self._losses for loss in losses(ticks)]:
                return "lost", min(losses, key=LOSSES.index)
            goals = self.progress(ticks)
            if goals and all(goal.met for goal in goals):
                return "won", goals[-1].goal
        for stalemate in self._stalemates:
            if loss := stalemate():
                return "lost", loss
        return None

    def _unlock(self, ticks: int) -> None:
        for unlock in self._unlocks:
            unlock(ticks, all(goal.met for goals in self._early_goals for goal in goals(ticks)))
