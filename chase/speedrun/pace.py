"""A run to be compared with: when it reached each split, and each step toward each level's goals.

A step is the nth catch, pot or delivery, whichever body it was. So two runs that take the same
stars in another order are still compared like with like.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from chase.level.rules import Rules
from chase.level.vocabulary import Exit
from chase.replay.recorder import Recorder, with_details
from chase.replay.replay import GoalTime, RecordedLevel, Replay, Try
from chase.sim.events import Goal
from chase.speedrun.splits import SplitTally, Times, split_id

STEP_NAMES: dict[Goal, str] = {
    "catches": "Catch",
    "pots": "Pot",
    "takedowns": "Takedown",
    "holes": "Hole",
    "switches": "Switch",
    "laps": "Gate",
    "gems": "Gem",
}


class Step(NamedTuple):
    title: str
    done: int  # units of all the goals together, by now
    ticks: int


StepFinder = Callable[[Try], list[Step]]


def steps_of(progress: Iterable[GoalTime], rules: Rules) -> list[Step]:
    """In the order reached. Units that came in one tick make one step."""
    names = STEP_NAMES | {"exit": "Fish" if any(one.needs for one in rules.all(Exit)) else ""}
    steps = []
    reached: dict[Goal, int] = {}
    for goal, have, ticks in progress:
        reached[goal] = have
        title = (
            f"{name} {have}" if (name := names.get(goal)) else "Exit" if goal == "exit" else "Goal"
        )
        steps.append(Step(title, sum(reached.values()), ticks))
    return steps


def steps_in(played: Try) -> list[Step]:
    """A try from format 1 is simulated for this, so ask off the frame's path."""
    details = with_details(played).details
    return steps_of(details.progress if details else (), played.level.rules)


def latest_step(recorder: Recorder, start: int = 0) -> Step | None:
    """Of a try that is under way, and began so far into its run."""
    log = recorder.log
    return Step("", log.done, start + log.progress[-1].ticks) if log.progress else None


def retimed(steps: Iterable[Step], start: int, scale: float = 1.0) -> list[Step]:
    return [step._replace(ticks=start + round(step.ticks * scale)) for step in steps]


def time_of(steps: Sequence[Step], done: int) -> int | None:
    """When so many units were first done."""
    place = bisect_left(steps, done, key=lambda step: step.done)
    return steps[place].ticks if place < len(steps) else None


def gap_by_steps(
    latest: Step | None, theirs: Sequence[Step], ticks: int, before: int | None = None
) -> int | None:
    """The gap at my latest step, or what it has since been bound to grow to. Below 0 is ahead.

    `before` is the gap that stood until my first step.
    """
    gap = before
    if latest and (then := time_of(theirs, latest.done)) is not None:
        gap = latest.ticks - then
    due = time_of(theirs, latest.done + 1 if latest else 1)
    return ticks - due if due is not None and ticks - due > (gap or 0) else gap


class Pace(NamedTuple):
    """Every time is in ticks from the run's start."""

    times: Times
    steps: Sequence[Sequence[Step]] = ()  # for each level, as far as they are known

    @classmethod
    def of(
        cls,
        replay: Replay,
        levels: Sequence[RecordedLevel] | None = None,
        find_steps: StepFinder = steps_in,
    ) -> "Pace":
        """Over `levels`, as far as the replay played them, whatever else it holds.

        A level's steps are those of its last try. Format 1 is simulated: see `steps_in`.
        """
        tally, steps = SplitTally(), []
        for tries in tries_at(replay, levels or replay.levels):
            for played in tries:
                tally.add(played)
            steps.append(retimed(find_steps(tries[-1]), tally.ticks - tries[-1].ticks))
        return cls(tally.times, steps)

    @classmethod
    def stretched(
        cls, lines: Sequence[Try | None], lengths: Sequence[int], find_steps: StepFinder = steps_in
    ) -> "Pace":
        """Each level's line, slowed or hurried to last so many ticks. A level may have none."""
        times: Times = {}
        steps, start = [], 0
        for index, (line, length) in enumerate(zip(lines, lengths, strict=True)):
            scale = length / max(1, line.ticks) if line else 0
            for checkpoint, ticks in line.passages if line else ():
                times[split_id(index, checkpoint)] = start + round(ticks * scale)
            steps.append(retimed(find_steps(line), start, scale) if line else [])
            times[split_id(index)] = start = start + length
        return cls(times, steps)


def tries_at(replay: Replay, levels: Sequence[RecordedLevel]) -> list[list[Try]]:
    """The replay's tries at each of these levels, up to the first level that it did not win."""
    visits: dict[str, list[list[Try]]] = defaultdict(list)  # a run may hold one level twice
    for played in replay.tries:
        own = visits[played.level.key]
        if not own or own[-1][-1].outcome == "won":
            own.append([])
        own[-1].append(played)
    found = []
    for level in levels:
        if not visits[level.key]:
            break
        found.append(visits[level.key].pop(0))
        if found[-1][-1].outcome != "won":
            break
    return found
