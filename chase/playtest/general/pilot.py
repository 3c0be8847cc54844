"""The general pilot: it looks for a win until there is one, and then for a quicker one."""

import math
from collections.abc import Callable, Iterator
from random import Random

from chase.level.rules import Rules
from chase.playtest.general.explorer import Explorer, Guide, Node
from chase.playtest.general.improver import Sweep
from chase.playtest.general.parts import Follow, Part, Play
from chase.playtest.lines.line import Line, Win, line_of
from chase.playtest.steps.plan import Step
from chase.replay.replay import COMMAND, Commands

# A plan, a win of an earlier map, or plain inputs.
Advice = tuple[Step, ...] | Win | Commands

FRESH_START = 2500  # tries with no gain, after which a search starts again
OTHER_ROUTE = 120  # tries for another way to the end from somewhere on a win
PROMISING = 1.3  # times the best win; a new route that is within this is worth a sweep


class GeneralPilot:
    """It keeps its search from one turn to the next."""

    def __init__(self, rules: Rules, seed: int, advice: Advice = ()) -> None:
        self._rules, self._chance, self._advice = rules, Random(seed), advice
        self.best: Commands | None = None  # the quickest win that it has found or been told of
        self.rollouts = 0
        self._explorer: Explorer | None = None
        self._told: Node | None = None
        self._work = self._search()

    def learn(self, win: Commands) -> None:
        if self.best is None or len(win) < len(self.best):
            self.best = win

    def work(self, time_is_up: Callable[[], bool]) -> None:
        """Search until the time is up, or there is a better win."""
        before = self.best
        while self.best is before and not time_is_up():
            next(self._work)
            self.rollouts += 1

    def news(self) -> Commands | None:
        """With no win, the play that got most done, unless it has been asked for already."""
        if not self._explorer or self._told is self._explorer.furthest:
            return None
        self._told = self._explorer.furthest
        return Commands(bytes(Play.of(self._rules, self._told.moment.parts).packed))

    def _search(self) -> Iterator[None]:
        chance = self._chance
        while self.best is None:
            explorer = Explorer(self._rules, chance.getrandbits(30), guide=self._guide())
            score, since = 0, 0
            while self.best is None and explorer.rollouts - since < FRESH_START:
                self._found(explorer.extend())
                if explorer.furthest.score > score:
                    score, since = explorer.furthest.score, explorer.rollouts
                if not self._explorer or score >= self._explorer.furthest.score:
                    self._explorer = explorer
                yield
        self._explorer, sweeps = None, 0
        while True:
            sweeps += 1
            line = line_of(Win(self._rules, self.best))
            start = 0 if sweeps < 3 or chance.random() < 0.4 else chance.randrange(line.ticks)
            if sweeps % 4 or not line.milestones:
                yield from self._sweep(line, start)
            else:
                yield from self._another_route(line)

    def _guide(self) -> Guide:
        advice = self._advice
        if isinstance(advice, Win):
            return (Part(Follow(line_of(advice), 0, math.inf), len(advice.commands) * 2 + 1200),)
        return (Part(advice),) if isinstance(advice, Commands) else tuple(map(Part, advice))

    def _sweep(self, line: Line, start: int) -> Iterator[None]:
        yield from (sweep := Sweep(line, self._chance, start))
        self._found(sweep.win)

    def _another_route(self, line: Line) -> Iterator[None]:
        """A sweep keeps the order of the milestones. This may find a better one, or skip some."""
        start = self._chance.choice([0, 0, *(one.tick for one in line.milestones[:-1])])
        opening = Part(Commands(line.commands.packed[: start * COMMAND.size]))
        explorer = Explorer(self._rules, self._chance.getrandbits(30), [opening])
        explorer.most_ticks = math.ceil(start + (line.ticks - start) * PROMISING)
        while explorer.rollouts < OTHER_ROUTE:
            self._found(win := explorer.extend())
            yield
            if win:
                yield from self._sweep(Line(Win(self._rules, Commands(bytes(win.packed)))), start)
                return

    def _found(self, win: Play | None) -> None:
        if win:
            self.learn(Commands(bytes(win.packed)))
