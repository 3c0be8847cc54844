"""Searches the real World for a win, going back to saved moments to try other steps.

Moments are kept by how much had been done by then. Most tries start from those with most done,
and the rest from earlier ones, in case that was a dead end. Among equals, the one that is nearest
to a task comes first, until it or its neighbourhood has been tried too often.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.playtest.general.parts import Follow, Moment, Part, Play
from chase.playtest.steps.flight import LOOK
from chase.playtest.steps.plan import Step
from chase.playtest.steps.prerequisites import Task
from chase.playtest.steps.tactics import attempt, wander
from chase.playtest.steps.targets import followers, middle_of, rows_of
from chase.playtest.steps.tasks import MOST_TASKS, ready, tasks_of
from chase.replay.replay import Commands
from chase.sim.world import World

Guide = tuple[Part, ...]  # what is left of a plan or a line that does not quite win

SAVE_EVERY = 10 * LOOK  # ticks
KEPT = 60  # moments with one score
CELL = 80.0  # px across a neighbourhood
FAVOUR = 8.0  # so that a score gets about four times as many tries as the one before
# Costs, in seconds to go.
HASTE = 0.1  # of each second played
TRIED, TRIED_NEAR, DIED, RISK = 0.4, 0.12, 0.6, 2.0
WILD_FISH = 25.0  # of all the fish, while they have yet to join
LOST_FISH = 25.0  # of all that had joined


@dataclass(eq=False)
class Node:
    moment: Moment
    parent: "Node | None"
    score: int
    to_go: float  # s
    cell: object
    guide: Guide
    risk: float  # that it has run since the start
    cost: float = 0.0  # grows with each try from it


class Explorer:
    def __init__(
        self, rules: Rules, seed: int, opening: Sequence[Part] = (), guide: Guide = ()
    ) -> None:
        """It keeps to the `opening`, and takes the `guide` as advice."""
        self._rules, self._chance, self._tasks = rules, Random(seed), tasks_of(rules)
        self._nodes: dict[int, list[Node]] = {}  # by score
        self._guided: list[Node] = []
        self._tries, self._visits = Counter[int](), Counter[object]()
        self._shoal = sum(fish.number for fish in rules.all(v.Fish))
        self.most_ticks, self.rollouts = math.inf, 0
        self._root = self.furthest = self._node(Play.of(rules, opening), None, guide, False)
        self._keep(self._root)

    def extend(self) -> Play | None:
        """One more try. Gives a true win, if that led to one."""
        node, top = self._pick(), max(self._nodes)
        play = node.moment.resume()
        own, guide = (
            self._ideas(play.world, node) if self.rollouts or not node.guide else ([], node.guide)
        )
        self.rollouts += 1
        nodes = self._fly(play, node, own, guide)
        last = nodes[-1] if nodes else node
        # A shoal's jostling is what a savepoint does not keep, so each gain must be played anew.
        doubtful = self._shoal > 1 and last.score > top and self.rollouts > 1
        if play.won or doubtful:
            claimed, play = play, Play.of(self._rules, opening := self._root.moment.parts)
            parts = claimed.parts if claimed.won else last.moment.parts
            true = self._fly(play, self._root, parts[len(opening) :], (), least=top)
            if play.won:
                return play
            if true and last.guide:
                true[-1].guide = last.guide
            if not true or true[-1].score < last.score or claimed.won:
                self._blame(node, 2 * DIED)
            nodes = [one for one in nodes if one.score <= top and not claimed.won] + true
        if play.died:
            self._blame(nodes[-1] if nodes else node, DIED * self._chance.uniform(1, 2))
        for one in nodes:
            self._keep(one)
        return None

    def _pick(self) -> Node:
        chance = self._chance

        def noise() -> float:
            return 0.3 * math.log(chance.expovariate(1) + 1e-9)

        if self._guided and chance.random() < 0.25 + 100 / (200 + self.rollouts):
            node = min(self._guided, key=lambda one: self._guided_cost(one) + noise())
        else:
            top = max(self._nodes)
            score = min(self._nodes, key=lambda n: (self._tries[n] + 15) ** 1.5 * _neglect(top - n))
            node = min(self._nodes[score], key=lambda one: self._cost(one) + noise())
            self._tries[score] += 1
        node.cost += TRIED
        self._visits[node.cell] += 1
        while node.parent and node.cost > TRIED and chance.random() < 0.4:
            node = node.parent
        return node

    def _cost(self, node: Node) -> float:
        played = node.moment.tick / TICK_RATE
        spent = HASTE * played + RISK * node.risk + node.cost
        return node.to_go + spent + TRIED_NEAR * self._visits[node.cell]

    def _guided_cost(self, node: Node) -> float:
        """A guide may know better than the tasks do, so the way along it counts in their place."""
        action = node.guide[0].action
        along = action.start / TICK_RATE / 2 if isinstance(action, Follow) else -len(node.guide)
        return self._cost(node) - node.to_go - 5.0 * node.score - along

    def _blame(self, node: Node | None, cost: float) -> None:
        """The moments just before a death are likely to be doomed."""
        for share in (4.0, 1.0, 0.3):
            if node:
                node.cost += cost * share
                node = node.parent

    def _ideas(self, world: World, node: Node) -> tuple[list[Part], Guide]:
        """What to try from a node: steps of its own, and then perhaps the rest of its guide."""
        chance, fresh = self._chance, node.cost <= TRIED
        count = 0 if fresh and chance.random() < 0.7 else chance.choice((0, 0, 1, 1, 2))
        steps = [wander(world, chance) for _ in range(count)]
        if node.guide and chance.random() < 0.6:
            varied = (_varied(part, chance) for part in node.guide[:2])
            return [*map(Part, steps)], (*varied, *node.guide[2:])
        tasks = self._open(world)
        if not tasks or (self._tries[node.score] > 60 and chance.random() < 0.1):
            tasks = self._tasks.others(world) or tasks
        if not tasks:
            return [*map(Part, steps), Part(wander(world, chance))], ()
        task = chance.choice(tasks if chance.random() < 0.3 else ready(tasks))
        if chance.random() < (0.85 if fresh else 0.5):
            task = self._tasks.nearest(world, tasks, chance)
        steps += attempt(world, task, chance)
        return [*map(Part, steps)], node.guide if chance.random() < 0.5 else ()

    def _open(self, world: World) -> list[Task]:
        tasks = self._tasks.open(world)
        return tasks if len(tasks) <= MOST_TASKS else self._chance.sample(tasks, MOST_TASKS)

    def _fly(
        self, play: Play, node: Node, own: Sequence[Part], guide: Guide, least: int | None = None
    ) -> list[Node]:
        """Play some parts, and give the moments on the way.

        A try with no guide ends with its first gain. With `least`, this is a play being checked:
        it goes on to its end, and only moments with that score are wanted.
        """
        world, nodes = play.world, list[Node]()

        def save(rest: Guide, cut: bool) -> None:
            if score >= (least or 0):
                nodes.append(self._node(play, nodes[-1] if nodes else node, rest, cut, node.risk))

        score = self._score(world)
        for number, part in enumerate((*own, *guide), -len(own)):
            began, eventful = world.tick, False
            for _ in play.run(part):
                eventful |= bool(world.events)
                if (played := world.tick - began) % LOOK:
                    continue
                if play.died or world.tick >= self.most_ticks:
                    return nodes
                before, score, eventful = score, self._score(world) if eventful else score, False
                if score > before or played % SAVE_EVERY == 0:
                    save(_from_here(guide[number:], play) if number >= 0 else guide, cut=True)
                if score > before and not guide and least is None:
                    return nodes
            if world.outcome != "open" or play.died:
                return nodes
            score = self._score(world)
            save(guide[max(number + 1, 0) :], cut=False)
        return nodes

    def _score(self, world: World) -> int:
        return self._tasks.score(world, self._tasks.feats(world))

    def _node(
        self, play: Play, parent: Node | None, guide: Guide, cut: bool, risk: float = 0
    ) -> Node:
        world, feats = play.world, self._tasks.feats(play.world)
        score, place = self._tasks.score(world, feats), middle_of(world, followers(world)).place
        tasks, seconds = self._open(world), self._tasks.seconds
        wait = max((seconds(world, one) for one in tasks if one.means == "wait"), default=0)
        active = [task for task in tasks if task.means != "wait"]
        to_go = wait + min((seconds(world, task) for task in ready(active)), default=0)
        if self._shoal > 1:
            wild = len(rows_of(world, "wild"))
            saved = len(world.bodies.of(v.Fish)) - wild + feats.get("exit", 0)
            to_go += LOST_FISH * max(1 - saved / max(self._shoal - wild, 1), 0)
            to_go += WILD_FISH * wild / self._shoal
        done = frozenset(feats.keys() - {"wild", "exit"})
        cell = score, done, place.real // CELL, place.imag // CELL, int(wait)
        return Node(Moment(play, cut), parent, score, to_go, cell, guide, risk + play.risk)

    def _keep(self, node: Node) -> None:
        (kept := self._nodes.setdefault(node.score, [])).append(node)
        if len(kept) > KEPT:
            kept.remove(max(kept, key=self._cost))
        if node.guide:
            self._guided.append(node)
        if len(self._guided) > 4 * KEPT:
            self._guided.remove(max(self._guided[1:], key=self._guided_cost))
        self.furthest = max(self.furthest, node, key=lambda one: (one.score, -one.to_go))


def _neglect(behind: int) -> float:
    """How many times fewer tries a score gets, for being so far behind the best."""
    return float(FAVOUR ** min(behind, 2) * max(behind - 1, 1))


def _from_here(guide: Guide, play: Play) -> Guide:
    """What is left of a guide whose first part is under way."""
    action = guide[0].action if guide else None
    if play.follower and isinstance(action, Follow):
        return (
            guide[0]._replace(
                action=action._replace(start=play.follower.tracker.index, rejoins=True)
            ),
        )
    return () if isinstance(action, Commands) else guide


def _varied(part: Part, chance: Random) -> Part:
    action = part.action
    if isinstance(action, Follow):
        return Part(action._replace(seed=chance.getrandbits(30)))
    if not isinstance(action, Step) or chance.random() < 0.3:
        return part
    sizes = "beyond", "circle", "threat", "seconds"
    changes = {name: getattr(action, name) * chance.uniform(0.6, 1.4) for name in sizes}
    changes["pace"] = action.pace * chance.choice((1, 1, 0.7))
    changes["berth"] = chance.choice((action.berth, 56))
    for name in ("go", "point"):
        if isinstance(place := getattr(action, name), tuple):
            changes[name] = tuple(part + chance.gauss(0, 25) for part in place)
    return Part(replace(action, **changes))
