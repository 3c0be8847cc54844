"""Works a paddle. A plan is a place to wait, a moment to swing and a place to swing to."""

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, to_ticks
from chase.playtest.forecasts.table import Paddle, Table
from chase.playtest.forecasts.tracks import Rail, rails_of
from chase.playtest.hand import Intent
from chase.playtest.pilots.base import Pilot
from chase.playtest.planner import Errand, field_for, route_needs
from chase.playtest.points import Array, clamp
from chase.playtest.skill import BEAT
from chase.playtest.snapshot import Snapshot

LOOK = 3 * BEAT, 12 * BEAT  # the least and the most ticks between plans


class Batter(Pilot):
    _last: tuple[float, float, float] | None = None

    def can(self, snapshot: Snapshot, errand: Errand) -> bool:
        return errand.verb == "push" and bool(
            len(snapshot.rows("ball")) and self._paddles(snapshot)
        )

    def _paddles(self, snapshot: Snapshot) -> list[tuple[int, v.Mover, Rail]]:
        rails, rows = rails_of(self.chart.rules), snapshot.rows("mover").tolist()
        return [
            (row, spec, rails[spec.id])
            for row in rows
            if isinstance(spec := snapshot.specs[row], v.Mover) and spec.follow and spec.id in rails
        ]

    def plan(self, snapshot: Snapshot, errand: Errand) -> list[Intent]:
        balls, skill = snapshot.rows("ball"), self.skill
        field = field_for(self.chart, route_needs(snapshot, balls[0], self.style), errand.places)
        self.to_go = float(field.distance(snapshot.position[balls]).min())
        soon = snapshot.position[balls] + snapshot.velocity[balls] * 0.5
        row, mover, rail = min(
            self._paddles(snapshot), key=lambda each: abs(each[2].places[::8, None] - soon).min()
        )
        horizon = to_ticks(2.8 * self.style.horizon)
        wait, swing, to = self._ideas(rail, horizon, 2 * skill.options + 30)
        start = rail.nearest(snapshot.position[row])
        held = rail.nearest(self.hand.place)
        stride = min(rail.stride, skill.hand_speed / TICK_RATE)

        def along(tick: Array | float, plans: slice = slice(None)) -> Array:
            """How far along its rail the paddle is, so many ticks from the snapshot."""
            most = stride * np.minimum(tick, skill.delay)
            at = start + clamp(held - start, -most, most)
            most = stride * np.maximum(np.minimum(tick, swing[plans]) - skill.delay, 0)
            at = at + clamp(wait[plans] - at, -most, most)
            most = stride * np.maximum(tick - np.maximum(swing[plans], skill.delay), 0)
            return np.asarray(at + clamp(to[plans] - at, -most, most))

        table = Table(self.chart, snapshot, errand, len(wait))
        drawn = complex(*mover.shape.centre)
        left, top, right, bottom = mover.shape.box
        half, x, y = complex(right - left, bottom - top) / 2, rail.places.real, rail.places.imag
        box = complex(x.min(), y.min()) - half, complex(x.max(), y.max()) + half
        table.run(horizon, Paddle(mover, lambda tick: rail.at(along(tick)) - drawn, box))
        # While no ball is near, there is nothing new to see.
        look = int(clamp((table.first_swing - skill.delay) * 0.6, *LOOK)) // BEAT * BEAT
        worth = table.worth(0.06) - 2e-5 * (abs(wait - start) + abs(to - wait))
        worth[0] += 0.01  # keep to a plan unless another is clearly better
        best = int(worth.argmax())
        self._last = wait[best], swing[best] - look, to[best]
        ticks = skill.delay + np.arange(look) + 2.0  # early by as much as the hand is late
        path = rail.at(along(ticks, slice(best, best + 1)))
        return [Intent(pointer) for pointer in path.tolist()]

    def _ideas(self, rail: Rail, horizon: int, count: int) -> tuple[Array, Array, Array]:
        chance = self.chance
        wait = chance.uniform(0, rail.length, count)
        swing = chance.uniform(0, horizon * 0.7, count)
        to = np.where(chance.random(count) < 0.3, wait, chance.uniform(0, rail.length, count))
        if self._last:
            heirs = count // 3
            size = chance.random(heirs) ** 2 * (np.arange(heirs) > 0)
            for values, last, spread in zip(
                (wait, swing, to), self._last, (40, 20, 40), strict=True
            ):
                values[:heirs] = last + chance.normal(0, spread, heirs) * size
        return clamp(wait, 0, rail.length), swing, clamp(to, 0, rail.length)
