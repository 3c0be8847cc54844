"""Lures the player or a shoal. Each time it looks, it flies many plans ahead and takes the best.

A plan is the errand's own heading with some detours laid over it. Most are variations on the last
one chosen, so a good line gets better from look to look and the pointer does not dither.
"""

from typing import Any

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, TOP_SPEED
from chase.playtest.forecasts.flock import FlockForecast
from chase.playtest.forecasts.missiles import salvos
from chase.playtest.hand import Intent
from chase.playtest.pilots.aims import DONE, Aim, Reach, Situation
from chase.playtest.pilots.base import Pilot
from chase.playtest.pilots.catch import Catch
from chase.playtest.pilots.dangers import danger, missile_gaps, safety
from chase.playtest.pilots.plans import Plans
from chase.playtest.pilots.tricks import Bait, Nudge
from chase.playtest.planner import DOERS, Errand, field_for, route_needs
from chase.playtest.points import Array, into, limit, unit
from chase.playtest.skill import BEAT
from chase.playtest.snapshot import Snapshot
from chase.sim.command import BOOST
from chase.sim.steering import BRAKING

STRIDE = 6  # ticks in a step of the forecast
DT = STRIDE / TICK_RATE
SAMPLE = 9  # fish that stand for a shoal
DEATH = 30.0  # s that losing the player, or a shoal that has no fish to spare, counts as
FARTHEST = 330.0  # px from the craft to the pointer


class Lurer(Pilot):
    _last: Plans | None = None
    _catch: Catch | None = None

    def can(self, snapshot: Snapshot, errand: Errand) -> bool:
        return bool(len(snapshot.rows("player")) or len(snapshot.rows("fish")))

    def plan(self, snapshot: Snapshot, errand: Errand) -> list[Intent]:
        skill, lag = self.skill, self.skill.delay // STRIDE
        rows = self._crew(snapshot, errand)
        steps, kept = round(self.style.horizon / DT), skill.rethink * BEAT // STRIDE
        plans = Plans.around(self._last, steps, skill.options, self.chance)
        craft = FlockForecast(self.chart, snapshot, rows, skill.options, DT)
        speed = self._top_speed(snapshot, rows[0])
        place = complex(snapshot.position[rows].mean())
        who = route_needs(snapshot, rows[0], self.style)
        situation = Situation(
            self.chart,
            snapshot,
            errand,
            self.style,
            who,
            place,
            speed,
            lag + steps,
            DT,
            skill.options,
        )
        aim = self._aim(situation)
        self.to_go = aim.to_go
        boosting = self._boosting(snapshot, craft.spec, plans)
        pointers, cost = self._fly(situation, aim, craft, plans, boosting)

        best = int((cost + plans.fuss()).argmin())
        self._last = plans.after(best, kept)
        knots = np.concatenate(([self.hand.place], pointers[:kept, best]))
        path = np.interp(np.arange(1, kept * STRIDE + 1) / STRIDE, np.arange(kept + 1), knots)
        buttons = BOOST if boosting[0, best] else 0
        return [Intent(pointer, 0j, buttons) for pointer in path.tolist()]

    def _crew(self, snapshot: Snapshot, errand: Errand) -> list[int]:
        """The player, or some of the fish that are most likely to be the ones to get there."""
        player, fish = snapshot.rows("player"), snapshot.rows("fish")
        if len(player) and (errand.verb != "herd" or not len(fish)):
            return [int(player[0])]
        if errand.verb == "herd":
            field = field_for(self.chart, route_needs(snapshot, fish[0], self.style), errand.places)
            fish = fish[np.argsort(field.distance(snapshot.position[fish]))]
            fish = fish[: max(int(errand.needed * 1.2) + 1, min(len(fish) // 2, 3 * errand.needed))]
        picks = np.linspace(0, len(fish) - 1, min(SAMPLE, len(fish))).round().astype(int)
        return list(fish[picks].tolist())

    def _top_speed(self, snapshot: Snapshot, row: int) -> float:
        spec = snapshot.specs[row]
        assert isinstance(spec, v.Chaser)
        ramped = spec.speed + spec.ramp * ((snapshot.tick - snapshot.since[row]) / TICK_RATE + 0.4)
        return float(min(max(ramped, 1.0), TOP_SPEED))

    def _aim(self, situation: Situation) -> Aim:
        snapshot, errand = situation.snapshot, situation.errand
        if errand.verb in ("reach", "herd"):
            return Reach(situation)
        if (
            errand.verb == "catch"
            and situation.who.kind == "player"
            and len(snapshot.rows("quarry"))
        ):
            self._catch = Catch(situation, self._catch)
            return self._catch
        if errand.verb in ("push", "shove") and len(snapshot.rows(DOERS[errand.verb])):
            return Nudge(situation, DOERS[errand.verb])
        if errand.verb == "bait" and (errand.places or len(snapshot.rows("rival"))):
            return Bait(situation)
        return Aim(situation)

    def _boosting(self, snapshot: Snapshot, spec: v.Body, plans: Plans) -> Array:
        """Whether boost is on at each step of each plan. It is used in bursts, not fluttered."""
        held = bool(self.hand.past[-1].buttons & BOOST)
        left = 0.0
        if isinstance(spec, v.Player) and self.style.boosts and (held or snapshot.fuel > 0.5):
            left = snapshot.fuel * spec.boost_seconds - held * self.skill.delay / TICK_RATE
        lasting = (np.arange(len(plans.detour)) + 1.5) * DT < left
        return np.asarray(lasting[:, None] & plans.boost)

    def _fly(
        self, situation: Situation, aim: Aim, craft: FlockForecast, plans: Plans, boosting: Array
    ) -> tuple[Array, Array]:
        """Each plan's pointer after each step, and its cost in seconds."""
        chart, snapshot, skill, spec = self.chart, situation.snapshot, self.skill, craft.spec
        assert isinstance(spec, v.Chaser)
        lag, boost = skill.delay // STRIDE, spec.boost if isinstance(spec, v.Player) else 1.0
        speeds = np.minimum(situation.speed * np.where(boosting, boost, 1.0), TOP_SPEED)
        missiles = salvos(chart, snapshot, situation.place, situation.steps * DT, situation.plans)
        shoal = len(craft.position) > 1
        # Fish jostle, so each keeps most of its place in the shoal instead of reaching the pointer.
        crowding = self._crowding(snapshot, craft) if shoal else 0.0
        leader = abs(craft.position[:, :1] - craft.position[:, 0]).sum(axis=0).argmin()
        escort = None
        if spec.kind() == "fish" and len(players := snapshot.rows("player")):
            escort = FlockForecast(chart, snapshot, [int(players[0])], situation.plans, DT)
        screen, follow = self.screen(situation.place), 1 - np.exp(-DT / skill.hand_lag)
        trust, pointers = plans.trust * self.style.pace, []
        pointer: Any = self.hand.place
        for step in range(situation.steps):
            place, velocity = craft.position, craft.velocity
            if shoal:
                place, velocity = (np.add.reduce(a) / len(a) for a in (place, velocity))
            if step < lag:  # what the hand has done since the snapshot
                past = self.hand.past[step * STRIDE + STRIDE // 2]
                target, speed = past.pointer, situation.speed * (boost if past.buttons else 1.0)
            else:
                heading, speed = aim.heading(step, craft), speeds[step - lag]
                if shoal:  # where its routes part, the fish in the middle decides for all
                    heading = unit(np.add.reduce(heading) + heading[leader] * len(heading))
                wish = heading * trust[step - lag] + plans.detour[step - lag]
                goal = place + velocity * (DT / follow) + self._lure(spec, wish, velocity, speed)
                goal = into(screen, chart.wrapped(goal))
                move = limit((goal - pointer) * follow, skill.hand_speed * DT)
                target, pointer = pointer + move * 0.4, pointer + move
                pointers.append(pointer)
            for salvo in missiles:
                salvo.chase(place, velocity, DT)
            craft.chase(target + crowding if shoal else target, speed)
            if escort and isinstance(escort.spec, v.Player):
                escort.chase(target, escort.spec.speed)
            aim.react(craft)

        trail, flights = np.array(craft.trail), [salvo.flown(snapshot) for salvo in missiles]
        seconds, done = aim.judge(trail, flights)
        done = np.logical_or.accumulate(done)
        # Time spent after finishing counts for a plan, so that sooner is better.
        seconds = np.where(done, aim.onward(trail) - DONE - DT * done.cumsum(axis=0), seconds)
        cost = (seconds.mean(axis=0) * 0.6 + seconds[-1] * 0.4).mean(axis=0)
        gaps = safety(situation, craft, trail, [] if shoal else flights)
        exposed = ~done if aim.ends else np.True_
        cost += danger(situation, gaps, exposed, self._death(situation) if shoal else DEATH)
        if shoal:  # a missile takes one fish, however many of the sample it passes
            one_fish = self._death(situation) / len(snapshot.rows("fish"))
            for gap in missile_gaps(situation, trail, flights):
                cost += (gap.min(axis=(0, 2)) < 4 * craft.radius).sum(axis=0) * one_fish
        if escort:
            gaps = safety(situation, escort, np.array(escort.trail), flights)
            cost += danger(situation, gaps, np.True_, DEATH)
        return np.array(pointers).reshape(-1, situation.plans), cost

    def _death(self, situation: Situation) -> float:
        spare = 1 - situation.errand.needed / len(situation.snapshot.rows("fish"))
        return min(4 * self.style.caution / max(spare, 0.01), DEATH)

    def _crowding(self, snapshot: Snapshot, craft: FlockForecast) -> Array:
        packed = craft.radius * np.sqrt(len(snapshot.rows("fish"))) * 0.9
        places = craft.position[:, :1]
        return np.asarray(limit(places - places.mean(), packed) * 0.7)

    def _lure(self, spec: v.Chaser, wish: Array, velocity: Array, speed: Any) -> Any:
        """Where to point, from the craft, for it to fly at this share of its top speed."""
        if spec.steering == "inertial":
            return limit((wish * 1.15 - velocity / speed) * 260 + wish * 50, 200 * self.style.lead)
        braking = speed * speed / (2 * BRAKING * spec.accel + 1)
        return limit(wish * abs(wish) * (braking + 50), FARTHEST)
