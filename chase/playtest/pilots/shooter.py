"""Aims shots. It rolls hundreds on a model table, so banks and combinations need no rules."""

import math

import numpy as np

from chase.level import vocabulary as v
from chase.level.shapes import rectangle
from chase.level.units import TICK_RATE, TOP_SPEED, to_ticks
from chase.playtest.forecasts.table import NEVER, Moment, Shots, Table
from chase.playtest.hand import Intent, reach_ticks, stroke
from chase.playtest.navigation.outline import outline_of
from chase.playtest.pilots.base import Pilot
from chase.playtest.planner import Errand, field_for, route_needs
from chase.playtest.points import Array, bearings, into, limit, scatter, unit
from chase.playtest.skill import BEAT
from chase.playtest.snapshot import Snapshot
from chase.sim.command import FIRE
from chase.sim.mechanics.firing import CLICK, SLING

SETTLE = 8  # ticks for the pointer to come to rest
ROLL = 4.5  # s that a shot is followed
LONGEST_WAIT = 3.5  # s that it will hold a shot for its moment


class Shooter(Pilot):
    _busy_until = 0  # the last shot is still doing its work
    _story: list[Moment]  # of the table if no shot were fired
    _patience = 0  # when to stop waiting for the balls to rest

    def can(self, snapshot: Snapshot, errand: Errand) -> bool:
        return errand.verb == "push" and snapshot.shots_left != 0

    def plan(self, snapshot: Snapshot, errand: Errand) -> list[Intent]:
        balls = snapshot.rows("ball")
        if len(balls):
            field = field_for(
                self.chart, route_needs(snapshot, balls[0], self.style), errand.places
            )
            self.to_go = float(field.distance(snapshot.position[balls]).min())
        calm = 25 if self.skill.errs else 120 * self.style.pace**3
        rolling = len(balls) and abs(snapshot.velocity[balls]).max() > calm
        if snapshot.tick < self._busy_until or (rolling and snapshot.tick < self._patience):
            return [Intent(self.hand.place)] * BEAT
        self._story = Table(self.chart, snapshot, errand, 1).story(to_ticks(LONGEST_WAIT + 1))
        left, top, right, bottom = self.chart.box
        anywhere = v.Pad(id=0, shape=rectangle(left, top, right - left, bottom - top))
        pads = self.chart.rules.all(v.Pad) or [anywhere]
        pads = [pads[index] for index in self.chance.permutation(len(pads))[:4]]
        count = 10 * self.skill.options // len(pads) + 200
        tried = [
            (self._roll(snapshot, errand, pad, shots)[0], shots, pad)
            for pad in pads
            if len(
                (
                    shots := self._playable(
                        snapshot, pad, self._ideas(snapshot, errand, pad, count)
                    )
                ).tick
            )
        ]
        if not tried:
            return [Intent(self.hand.place)] * (5 * BEAT)
        worth, shots, pad = max(tried, key=lambda each: np.sort(each[0])[-5:].mean())
        shot, last_score = self._refined(snapshot, errand, pad, shots, worth)
        release = snapshot.tick + int(shot.tick[0])
        self._busy_until = max(snapshot.tick + last_score + BEAT, release + 4 * BEAT)
        self._patience = release + to_ticks(ROLL)
        return self._gesture(self._fumbled(shot))

    def _refined(
        self, snapshot: Snapshot, errand: Errand, pad: v.Pad, shots: Shots, worth: Array
    ) -> tuple[Shots, int]:
        """The best shot near the best of these, and the tick of its last score."""
        for spread in (1.0, 0.3)[: 1 if self.skill.errs else 2]:
            parents = shots.take(np.argsort(-worth)[:12])
            shots = self._playable(snapshot, pad, self._near(snapshot, parents, spread))
            worth = self._roll(snapshot, errand, pad, shots)[0]
        # A shot that works only when it is perfect is no use, to a player or to a rough model.
        shots, repeats = shots.take(np.argsort(-worth)[:14]), 10
        again = shots.take(np.repeat(np.arange(len(shots.tick)), repeats))
        worth, last = self._roll(snapshot, errand, pad, self._fumbled(again, least=0.003))
        worth = worth.reshape(-1, repeats).mean(axis=1)
        best = worth.argmax(keepdims=True)
        return shots.take(best), int(np.median(last.reshape(-1, repeats)[best]))

    def _roll(
        self, snapshot: Snapshot, errand: Errand, pad: v.Pad, shots: Shots
    ) -> tuple[Array, Array]:
        table = Table(self.chart, snapshot, errand, len(shots.tick))
        table.shoot(pad, shots, self._story)
        table.run(to_ticks(ROLL))
        haste = 0.015 if self.skill.errs else 0.04 / self.style.caution**0.5
        last = np.where(table.scored < NEVER, table.scored, 0).max(axis=0, initial=0)
        return table.worth(min(haste, 0.06)), last

    def _ideas(self, snapshot: Snapshot, errand: Errand, pad: v.Pad, count: int) -> Shots:
        """Half at a ball, half anywhere; from the pad, and from behind a ball if that is on it."""
        chance, (left, top, right, bottom) = self.chance, pad.shape.box
        place = chance.uniform(left, right, count) + 1j * chance.uniform(top, bottom, count)
        heading = bearings(chance, count)
        goals = np.array([complex(*goal.shape.centre) for goal in errand.places])
        targets = chance.choice(goals, count)
        rows = [row for row in snapshot.rows("ball") if snapshot.id[row] not in snapshot.fired]
        if rows:
            ball = chance.choice(rows, count)
            home, apart = (
                unit(targets - snapshot.position[ball]),
                snapshot.radius[ball] + pad.radius,
            )
            behind = snapshot.position[ball] - home * (apart + chance.uniform(10, 160, count))
            place = np.where(chance.random(count) < 0.3, into(pad.shape.box, behind), place)
            cut = np.where(chance.random(count) < 0.5, home, bearings(chance, count))
            at_ball = isinstance(errand.places[0], v.Pocket) | (chance.random(count) < 0.6)
            targets = np.where(at_ball, snapshot.position[ball] - cut * apart, targets)
        heading = np.where(chance.random(count) < 0.6, unit(targets - place), heading)
        speed = min(pad.speed, TOP_SPEED) * np.minimum(chance.uniform(0.25, 1.3, count), 1)
        wait = chance.uniform(0, LONGEST_WAIT * TICK_RATE, count) * chance.random(count) ** 0.5
        return Shots(place, heading * speed, wait * self._timed(snapshot))

    def _timed(self, snapshot: Snapshot) -> bool:
        return bool(len(snapshot.rows("mover")) or abs(snapshot.velocity).max(initial=0) > 60)

    def _near(self, snapshot: Snapshot, parents: Shots, spread: float) -> Shots:
        """The parents themselves, and variations on each."""
        chance, kept = self.chance, len(parents.tick)
        shots = parents.take(np.tile(np.arange(kept), 20))
        count = len(shots.tick)
        size = spread * chance.random(count) * (np.arange(count) >= kept)
        turn = np.exp(size * (0.05j * chance.normal(size=count) + 0.2 * chance.normal(size=count)))
        wait = shots.tick + size * chance.normal(0, 25, count) * self._timed(snapshot)
        return Shots(shots.place + size * 8 * scatter(chance, count), shots.velocity * turn, wait)

    def _playable(self, snapshot: Snapshot, pad: v.Pad, shots: Shots) -> Shots:
        """Those that start on the pad and in the clear, cut down to what the hand can do."""
        place, velocity, skill = shots.place, shots.velocity, self.skill
        velocity = limit(velocity, min(pad.speed, TOP_SPEED))
        pull = -velocity / SLING
        room = into(self.chart.box, place + pull) - place
        share = np.minimum(
            (abs(room.real) + 1e-6) / (abs(pull.real) + 1e-6),
            (abs(room.imag) + 1e-6) / (abs(pull.imag) + 1e-6),
        )
        velocity = velocity * share
        fits = outline_of(pad.shape).clearance_anywhere(place) < -3
        fits &= self.chart.solids(snapshot.gone).clearance(place) > pad.radius + 4
        fits &= abs(velocity) > 2 * CLICK * SLING
        far = float(abs(place - self.hand.place).max())
        soonest = skill.delay + to_ticks(skill.pause) + 2 * SETTLE + 2
        soonest += reach_ticks(far, skill) + reach_ticks(min(pad.speed, TOP_SPEED) / SLING, skill)
        return Shots(place, velocity, np.maximum(np.rint(shots.tick), soonest)).take(fits)

    def _fumbled(self, shots: Shots, least: float = 0.0) -> Shots:
        skill, count, normal = self.skill, len(shots.tick), self.chance.standard_normal
        wide = max(skill.aim, least) * normal(count)
        hard = max(skill.power, least) * normal(count)
        late = np.rint(skill.timing * TICK_RATE * normal(count))
        return Shots(shots.place, shots.velocity * np.exp(hard + 1j * wide), shots.tick + late)

    def _gesture(self, shot: Shots) -> list[Intent]:
        place, skill = complex(shot.place[0]), self.skill
        back = place - complex(shot.velocity[0]) / SLING
        going = stroke(self.hand.place, place, reach_ticks(abs(place - self.hand.place), skill))
        going += [place] * SETTLE
        ticks = max(int(shot.tick[0]) - skill.delay - len(going) - 1, 2 * SETTLE)
        # Time in hand goes into a slower pull.
        pulling = min(ticks - SETTLE, math.ceil(2.5 * reach_ticks(abs(back - place), skill)))
        drawn = [place, *stroke(place, back, pulling)] + [back] * (ticks - pulling - 1)
        return [
            *(Intent(pointer, steady=True) for pointer in going),
            *(Intent(pointer, 0j, FIRE, True) for pointer in drawn),
            Intent(back, steady=True),
        ]
