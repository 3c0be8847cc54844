"""What a try notes beside its inputs, so that it can be raced and compared with no simulation."""

from collections.abc import Sequence
from typing import Literal

from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.vocabulary import Fixture
from chase.replay.replay import TRACK_STEPS, BallTime, Details, GemTime, GoalTime
from chase.sim.events import Event, Goal
from chase.sim.focus import Subject, focus, subject_of
from chase.sim.world import World

Tracked = Subject | Literal["paddle", "ball"]


def tracked_in(rules: Rules, detailed: bool) -> Tracked:
    """What a try's track follows. One with no details knows no paddle or ball."""
    subject = subject_of(rules)
    if subject != "pointer" or not detailed:
        return subject
    if paddle_of(rules):
        return "paddle"
    plays_balls = rules.terms.shots or any(one.rubbed for one in rules.all(Fixture))
    return "ball" if plays_balls else "pointer"


def paddle_of(rules: Rules) -> Fixture | None:
    return next((one for one in rules.all(Fixture) if one.lured), None)


class DetailsLog:
    """Watches a world from its start."""

    def __init__(self, world: World, tracked: Tracked) -> None:
        self._world, self._tracked = world, tracked
        self.progress: list[GoalTime] = []
        self._reached: dict[Goal, int] = {}
        self._balls: list[BallTime] = []
        self._gems: list[GemTime] = []
        paddle = paddle_of(world.rules) if tracked == "paddle" else None
        self._body = self._latest_ball = paddle.id if paddle else 0  # ids; 0 is no body's
        self._last_seen = world.pointer
        self._note_goals()

    @property
    def done(self) -> int:
        """Units of all the goals together."""
        return sum(self._reached.values())

    def details(self) -> Details:
        return Details(tuple(self.progress), tuple(self._balls), tuple(self._gems))

    def observe(self, events: Sequence[Event]) -> None:
        """Call after each tick."""
        for event in events:
            if event.kind in ("fired", "tamed"):
                self._latest_ball = event.id
            elif event.kind == "gem" and event.other is not None:
                self._gems.append(GemTime(event.other, self._world.tick))
        # Only a condition can come to hold with no event and no end.
        if events or self._world.outcome != "open" or self._world.rules.terms.win:
            self._note_goals()

    def choose_ball(self) -> None:
        """Follow the ball that was last fired or tamed, or failing that one that is still tame."""
        if self._tracked != "ball":
            return
        bodies, ball = self._world.bodies, self._latest_ball
        tamed = bodies.id[bodies.state == "tamed"].tolist()
        if ball not in tamed:
            ball = self._latest_ball = min(tamed, default=ball if ball in bodies else 0)
        if ball != self._body:
            self._body = ball
            radius = bodies.radius.item(bodies.row(ball)) if ball else 0
            self._balls.append(BallTime(self._world.tick, round(radius * TRACK_STEPS)))

    def place(self) -> Point:
        """Where the track's subject is, or was last seen."""
        world, tracked = self._world, self._tracked
        if tracked == "pointer":
            return world.pointer
        if tracked == "player" or tracked == "shoal":
            self._last_seen = focus(world, only=tracked) or self._last_seen
        elif self._body in world.bodies:
            self._last_seen = world.bodies.place(world.bodies.row(self._body))
        return self._last_seen

    def _note_goals(self) -> None:
        """Only a new high counts: a switch that is let go and pressed again is no progress."""
        for goal, have, need in self._world.progress():
            if goal != "survive" and (have := min(have, need)) > self._reached.get(goal, 0):
                self._reached[goal] = have
                self.progress.append(GoalTime(goal, have, self._world.tick))
