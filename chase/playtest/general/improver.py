"""Makes a win quicker, a few seconds of it at a time.

A sweep goes along the line. In each stretch it tries some other ways, keeps the one that comes out
furthest ahead, and follows the line on from there. So one sweep can gain in many places, and its
cost grows with the level's length and not with the square of that.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.playtest.general.parts import Follow, Moment, Part, Play
from chase.playtest.lines.line import Line, Milestone
from chase.playtest.points import pair
from chase.playtest.steps.flight import LOOK
from chase.playtest.steps.plan import Step
from chase.playtest.steps.tactics import BOOSTING, attempt, wander
from chase.playtest.steps.tasks import tasks_of
from chase.replay.replay import COMMAND, Commands
from chase.sim.mechanics.boost import Boost

SECOND = TICK_RATE
SETTLE = SECOND  # of following after a change, which shows that it leads somewhere
WAYS, MOST_WAYS = 3, 10  # tried in a stretch, and when none of those got through it
SETBACKS = 6  # stretches that nothing gets through, after which a sweep is given up
RISK = 0.5 * SECOND  # that it would give to be spared a brush with harm
WORTH = 1.5  # ticks that a change must gain


class Cursor(NamedTuple):
    moment: Moment
    tick: float  # of the line


class Way(NamedTuple):
    """Some steps off the line, and where they come back to it."""

    parts: list[Part]
    rejoins_at: float
    milestone: Milestone | None = None  # they are cut short once this is matched


class Sweep:
    def __init__(self, line: Line, chance: Random, start: int = 0) -> None:
        self._line, self._chance, self._start = line, chance, start // LOOK * LOOK
        self._tasks = tasks_of(line.rules)
        self.rollouts = 0
        self.win: Play | None = None  # a true one, though perhaps no quicker

    def __iter__(self) -> Iterator[None]:
        """It pauses after each try."""
        line, chance = self._line, self._chance
        opening = Commands(line.commands.packed[: self._start * COMMAND.size])
        cursors = [Cursor(Moment(Play.of(line.rules, [Part(opening)])), self._start)]
        setbacks = 0
        while setbacks < SETBACKS:
            cursor = cursors[-1]
            milestone = next((one for one in line.milestones if one.tick > cursor.tick), None)
            due = milestone.tick if milestone else line.ticks
            stop = cursor.tick + chance.uniform(2, 4) * SECOND
            if due < cursor.tick + 6 * SECOND and chance.random() < 0.5:
                stop = max(stop, due + SETTLE * 1.2)
            best: tuple[float, Cursor | Play] | None = None
            for number in range(MOST_WAYS + 1):
                if best and number > WAYS:
                    break
                tried = self._try(cursor, stop, milestone, number, desperate=not best)
                self.rollouts += 1
                if tried and (not best or tried[0] > best[0] + WORTH):
                    best = tried
                yield
            if not best:
                setbacks += 1
                del cursors[max(len(cursors) - chance.randint(1, 2), 1) :]
            elif isinstance(best[1], Cursor):
                cursors.append(best[1])
            else:
                if (play := Play.of(line.rules, best[1].parts)).won:
                    self.win = play
                return

    def _try(
        self, cursor: Cursor, stop: float, milestone: Milestone | None, number: int, desperate: bool
    ) -> tuple[float, Cursor | Play] | None:
        """The ticks by which it is ahead at `stop`, and where to go on from. None if it failed."""
        line, play = self._line, cursor.moment.resume()
        world, seed = play.world, self._chance.getrandbits(30)
        limit = (
            world.tick
            + (min(stop, line.ticks) - cursor.tick) * 1.15
            + (3 if desperate else 0.4) * SECOND
        )
        halfway = Follow(line, cursor.tick, cursor.tick + (stop - cursor.tick) * 0.55, seed=seed)
        way = self._way(play, cursor, stop, milestone, halfway, desperate) if number else None
        way = way or Way([Part(halfway)], -1)

        def matched() -> bool:
            aim = way.milestone
            return bool(aim and self._tasks.feats(world).get(aim.feat, 0) >= aim.amount)

        def survives(part: Part) -> bool:
            began, eventful = world.tick, False
            for _ in play.run(part):
                eventful |= bool(world.events)
                if play.died or world.tick > limit:
                    return False
                if eventful and (world.tick - began) % LOOK == 0:
                    if isinstance(part.action, Step) and matched():
                        play.cut()
                        break
                    eventful = False
            return not play.died

        for part in way.parts:
            if not matched() and not survives(part):
                return None
        if not play.won:
            if way.milestone and not matched():
                return None
            tick = play.follower.tracker.index if play.follower else way.rejoins_at
            if way.milestone:
                survives(Part(Follow(line, tick, tick, rejoins=True, seed=seed)))
                tick = play.follower.tracker.index if play.follower else tick
            onward = Cursor(Moment(play), tick) if world.outcome == "open" else None
            ends = float("inf") if stop >= line.ticks else max(stop, tick + SETTLE / 2)
            if play.died or not survives(Part(Follow(line, tick, ends, seed=seed))):
                return None
            if onward and play.follower and not play.won:
                ahead = play.follower.tracker.reached - world.tick + self._in_hand(play)
                return ahead - RISK * play.risk, onward
        return line.ticks - world.tick - RISK * play.risk, play

    def _way(
        self,
        play: Play,
        cursor: Cursor,
        stop: float,
        milestone: Milestone | None,
        halfway: Follow,
        desperate: bool,
    ) -> Way | None:
        line, chance, world = self._line, self._chance, play.world
        roll, boosts = chance.random(), world.mechanic(Boost).active
        due = milestone.tick if milestone else line.ticks
        if desperate and roll < 0.5:
            aside = wander(world, chance)
            return Way([Part(aside), Part(halfway._replace(rejoins=True))], -1)
        if due < stop and chance.random() < 0.6:
            tasks = (
                self._tasks.toward(world, milestone.feat) if milestone else self._tasks.open(world)
            )
            if tasks:
                task = self._tasks.nearest(world, tasks, chance)
                steps = attempt(world, task, chance, hasty=True) * (
                    1 if task.means == "lead" else 2
                )
                return Way([*map(Part, steps)], due, milestone)
        if boosts and roll > 0.7:
            burst = Part(halfway._replace(boosts=True), chance.randint(6, 24) * LOOK)
            return Way([burst], -1)
        last = min(stop - SETTLE, due - SECOND / 6)
        if last < cursor.tick + SECOND / 3:
            return Way([Part(halfway._replace(boosts=boosts))], -1)
        tick = chance.uniform(cursor.tick + SECOND / 3, last)
        tick = max(tick, chance.uniform(cursor.tick, last))
        place, velocity = line.at(tick)
        near = 30 + abs(velocity) * chance.uniform(0, 0.15)
        cut = Step(
            go=pair(place),
            near=near,
            pace=chance.choice((1.0, 1.3)),
            berth=chance.choice((8, 24)),
            buttons=BOOSTING if boosts and chance.random() < 0.6 else frozenset(),
        )
        return Way(
            [Part(cut)], max(tick - near / (abs(velocity) + 200) * SECOND, cursor.tick + LOOK)
        )

    def _in_hand(self, play: Play) -> float:
        """What its boost is worth, in ticks."""
        boost, players = play.world.mechanic(Boost), self._line.rules.all(v.Player)
        seconds = players[0].boost_seconds * (boost.factor - 1) if players else 0
        return boost.fuel * seconds * SECOND * 0.4
