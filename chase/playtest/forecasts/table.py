"""Rolls the balls among walls, movers and pockets under many plans, and keeps the score."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.playtest.forecasts.balls import Balls
from chase.playtest.forecasts.tracks import Block, blocks
from chase.playtest.navigation.chart import Chart
from chase.playtest.navigation.outline import FAR, outline_of
from chase.playtest.planner import Errand
from chase.playtest.points import Array, clamp
from chase.playtest.snapshot import Snapshot

MOST_BALLS = 12
LONGEST_STEP = 12  # ticks
STILL = 8.0  # px/s
NEVER = 1e9


class Shots(NamedTuple):
    place: Array
    velocity: Array
    tick: Array  # of the release, counted from the snapshot

    def take(self, which: Array) -> "Shots":
        return Shots(self.place[which], self.velocity[which], self.tick[which])


class Paddle(NamedTuple):
    mover: v.Mover
    shift: Callable[[float], Array]  # from where it is drawn, under each plan, by tick
    box: tuple[complex, complex]  # the corners of all that it can reach


class Moment(NamedTuple):
    tick: int
    balls: Balls
    scored: Array


class Table:
    def __init__(self, chart: Chart, snapshot: Snapshot, errand: Errand, plans: int) -> None:
        self._chart, self._scene, self._errand = chart, snapshot, errand
        self._solids = chart.solids(snapshot.gone)
        self._hazards = chart.hazards("ball", snapshot.gone)
        self._goals = chart.outline(tuple(place.shape for place in errand.places))
        self._potting = isinstance(errand.places[0], v.Pocket)
        rows = snapshot.rows("ball")
        rows = rows[np.argsort(np.isin(snapshot.id[rows], list(snapshot.fired)), kind="stable")]
        rows = rows[:MOST_BALLS]
        self.balls = Balls(
            [spec for row in rows if isinstance(spec := snapshot.specs[row], v.Ball)],
            snapshot.radius[rows],
            np.repeat(snapshot.position[rows, None], plans, axis=1),
            np.repeat(snapshot.velocity[rows, None], plans, axis=1),
        )
        self._counts = ~np.isin(snapshot.id[rows], list(snapshot.fired))  # the level's own balls
        # The tick at which each of them was potted, or else each switch pressed.
        self.scored = np.full((len(rows if self._potting else errand.places), plans), NEVER)
        self._start = np.zeros(plans, np.intp)  # the tick that each plan begins at
        self.first_swing = NEVER  # the tick when a ball first comes within the paddle's reach
        self._penalty = np.zeros(plans)

    def shoot(self, pad: v.Pad, shots: Shots, before: list[Moment]) -> None:
        """Begin each plan at its own shot, from the story of a table that was left alone."""
        ticks = np.array([moment.tick for moment in before])
        self._start = shots.tick.astype(np.intp)
        then = np.searchsorted(ticks, self._start, "right") - 1
        position, velocity, live = (
            np.hstack([getattr(moment.balls, name) for moment in before])[:, then]
            for name in ("position", "velocity", "live")
        )
        position += velocity * (np.minimum(self._start - ticks[then], LONGEST_STEP) / TICK_RATE)
        self.scored = np.hstack([moment.scored for moment in before])[:, then]
        in_the_way = abs(position - shots.place) < self.balls.reach + pad.radius + 3
        self._penalty += 5 * (in_the_way & live).any(axis=0)
        self.balls = Balls(
            [*self.balls.specs, v.Ball(id=0, x=0, y=0, mass=pad.mass, drag=pad.drag)],
            np.append(self.balls.radius, pad.radius),
            np.vstack((position, shots.place)),
            np.vstack((velocity, shots.velocity)),
        )
        self.balls.live[:-1] = live
        self._counts = np.append(self._counts, False)

    def story(self, ticks: int) -> list[Moment]:
        """Run, keeping each step."""
        moments = [Moment(0, self.balls.snapshot(), self.scored.copy())]
        self.run(ticks, None, moments)
        return moments

    def run(
        self, ticks: int, paddle: Paddle | None = None, moments: list[Moment] | None = None
    ) -> None:
        balls, chart = self.balls, self._chart
        self._nearest = np.full(balls.position.shape, FAR)
        last = int(np.max(self._start)) + ticks + LONGEST_STEP
        movers = blocks(chart, self._scene, np.arange(last + 1))
        tick, stride = 0, max(balls.radius.min(initial=FAR), 6.0) * 1.1 * TICK_RATE
        while tick < ticks and len(balls.specs):
            fastest = balls.fastest()
            if fastest < STILL and not (paddle or chart.has_currents):
                break
            span = int(clamp(stride / (fastest + 1), 1, 5 if paddle else LONGEST_STEP))
            tick += span
            balls.roll(chart, span)
            cells = self._solids.grid.cells(balls.position)  # the same for every outline
            self._meet_walls(cells, span)
            for block in movers:
                self._meet_mover(block, paddle, tick, span)
            balls.collide(span)
            self._score(cells, tick)
            if moments is not None:
                moments.append(Moment(tick, balls.snapshot(), self.scored.copy()))

    def _meet_walls(self, cells: Array, span: int) -> None:
        balls, chart, solids = self.balls, self._chart, self._solids
        near = ((solids.clearance_in(cells) < balls.reach + 3) & balls.live).nonzero()
        if len(near[0]):
            places = balls.position[near]
            kick = chart.kick_at(places, balls.reach[near[0], 0]) if chart.bumpers else 0.0
            balls.bounce(near, solids, places, span, springiness=chart.wall_bounce, kick=kick)

    def _meet_mover(self, block: Block, paddle: Paddle | None, tick: int, span: int) -> None:
        balls, (mover, outline, shifts) = self.balls, block
        if paddle and paddle.mover is mover:
            low, high = balls.position - paddle.box[0], paddle.box[1] - balls.position
            within = np.minimum(np.minimum(low.real, low.imag), np.minimum(high.real, high.imag))
            if not ((within > -balls.reach) & balls.live).any():
                return
            self.first_swing = min(self.first_swing, tick)
            shift, before = paddle.shift(tick), paddle.shift(tick - 1)
        else:
            shift, before = shifts[self._start + tick], shifts[self._start + tick - 1]
        local = balls.position - shift
        near = ((abs(local - outline.centre) < outline.radius + balls.reach) & balls.live).nonzero()
        if len(near[0]):
            moving = (shift - before)[near[1]] * TICK_RATE
            balls.bounce(near, outline, local[near], span, moving=moving)

    def _score(self, cells: Array, tick: int) -> None:
        balls, pockets = self.balls, self._chart.pockets
        gap = self._goals.clearance_in(cells)
        np.minimum(self._nearest, gap, out=self._nearest)
        if not self._potting:
            ball, plan = ((gap < balls.radius[:, None] - 2) & balls.live).nonzero()
            if len(ball):
                at = balls.position[ball, plan]
                each = [outline_of(s.shape).clearance_anywhere(at) for s in self._errand.places]
                np.minimum.at(
                    self.scored, (np.argmin(each, axis=0), plan), self._start[plan] + tick
                )
        leaving = sunk = pockets.clearance_in(cells) < -1
        if not self._hazards.empty:
            leaving = sunk | (self._hazards.clearance_in(cells) < balls.reach)
        ball, plan = (leaving & balls.live).nonzero()
        if len(ball):
            balls.live[ball, plan], balls.velocity[ball, plan] = False, 0
            own = self._counts[ball]
            potted = own & sunk[ball, plan] & self._potting
            self.scored[ball[potted], plan[potted]] = self._start[plan[potted]] + tick
            # A loss that is far off can still be headed off.
            np.add.at(self._penalty, plan[own & ~potted], 0.7 + 0.8 / (1 + tick / TICK_RATE))

    def worth(self, haste: float) -> Array:
        """Of each plan: about 1 for each goal scored, less `haste` for each second that took."""
        made = np.where(
            self.scored < NEVER, np.maximum(1 - haste * self.scored / TICK_RATE, 0.4), 0
        )
        close = 0.3 / (1 + np.maximum(self._nearest, 0) / 80)
        if self._potting:
            each = np.maximum(made, close[: len(made)]) * self._counts[: len(made), None]
            worth = np.sort(each, axis=0)[-self._errand.needed :].sum(axis=0)
        else:
            worth = made.sum(axis=0) + close.max(axis=0, initial=0) / 2
        finished = (self.scored < NEVER).sum(axis=0) >= self._errand.needed
        return worth - self._penalty * np.where(finished & (self._penalty < 5), 0.1, 1.0)
