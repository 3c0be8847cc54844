"""Shares a budget of time between the search, the modelled player and the players with no skill."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple

from chase.level.rules import Rules
from chase.playtest.bots import has_forecasts
from chase.playtest.general.pilot import Advice
from chase.playtest.search import Search
from chase.playtest.skill import Style, modelled_style
from chase.playtest.start import Start
from chase.playtest.tries import MINUTE, Deadline, Order, Result, Role, Tester, play
from chase.replay.replay import Commands
from chase.workers import CONTEXT, become_worker

SHARES: dict[Role, float] = {"search": 0.35, "model": 0.5, "aimless": 0.15}
MODEL_LIMIT = 5 * MINUTE
BASELINES = (
    Order("idle", Style(), MINUTE),
    Order("nearest", Style(boosts=False), 2 * MINUTE),
    Order("nearest", Style(boosts=True), 2 * MINUTE),
)
HAND_COST = 2.5  # the CPU time of a try that follows a line, over that of replaying the line


class PlaytestBudget(NamedTuple):
    seconds: float = 60.0
    cpu: bool = False  # the seconds are CPU time spent on tries, whatever the load
    jobs: int = 1
    tries: int = 20  # by the modelled player
    aimless: int = 5
    first_seed: int = 0
    searches: bool = True


class Playtest:
    def __init__(
        self,
        rules: Rules,
        budget: PlaytestBudget,
        start: Start | None = None,
        proof: Result | None = None,
    ) -> None:
        """A `start` gets the search to itself: a `proof` that is quicker comes in at its end."""
        self.rules, self.budget, self.start = rules, budget, start
        self.search = Search(rules, budget.first_seed, advised=bool(start))
        self.results: list[Result] = []  # without their commands
        self.rollouts = 0
        # Whether the modelled player follows the best win, and does not find its own way.
        leads = any(body.lured and body.hunted for body in rules.body_kinds)
        self.follows = leads and bool(start or not has_forecasts(rules))
        self._began = time.time()
        self._cpu = dict.fromkeys(SHARES, 0.0)
        self._ordered = Counter[str]()
        self._line: Result | None = None
        self._tick_cost, self._proof = 1e-4, proof
        self.given = start and play(rules, Order("given", opening=start.commands.packed))
        if first := self.given or proof:
            self._learn(first)

    @property
    def spent(self) -> float:
        return sum(self._cpu.values()) if self.budget.cpu else time.time() - self._began

    def run(self, until: Callable[[], object] = lambda: False) -> None:
        """Play until the budget is spent or nothing more is to be learnt.

        `until` is called after each try, and can end the session early by returning true.
        """
        running: dict[Future[Result], Role] = {}
        advice = self.start.advice if self.start else ()
        with _workers(self.rules, advice, self.budget.jobs) as start:
            while not until():
                while len(running) < self.budget.jobs and (
                    order := self._next("search" in running.values())
                ):
                    running[start(order)] = order.role
                if not running:
                    break
                for future in wait(running, 0.25, FIRST_COMPLETED).done:
                    del running[future]
                    self._learn(future.result())
        self._end_search()

    def _learn(self, result: Result) -> None:
        role = result.order.role
        self._cpu[role if role in SHARES else "search" if role == "given" else "aimless"] += (
            result.cpu
        )
        self._tick_cost = result.tick_cost or self._tick_cost
        self.rollouts += result.rollouts
        # The win that is graded is the one that is reported, though a later try be quicker.
        is_graded = self.follows and self._line and self._line.won
        if role == "given" or (self.budget.searches and not is_graded):
            self.search.learn(result)
        self.results.append(result._replace(commands=Commands(b"")))

    def _end_search(self) -> None:
        if self._proof:
            self.search.learn(self._proof)
        self._proof, self._line = None, self._line or self.search.best

    def _wants_search(self) -> bool:
        budget, best = self.budget, self.search.best
        if not budget.searches or self.search.settled or self._line:
            return False
        if not (self.follows and best and best.won):
            return True
        # The modelled player needs the final line, so the search must leave it time.
        grading = budget.tries * best.ticks * self._tick_cost * HAND_COST
        if not budget.cpu:
            grading *= self.spent / max(sum(self._cpu.values()), 1e-3)
        return budget.seconds - self.spent > min(grading, budget.seconds * 0.6)

    def _next(self, searching: bool) -> Order | None:
        budget, ordered, left = self.budget, self._ordered, self.budget.seconds - self.spent
        if left <= 0:
            return None
        searches, solved = self._wants_search(), self.search.solved
        if not (searches or searching):
            self._end_search()
        has_line = self._line and self._line.won
        wanted: dict[Role, bool] = {
            "search": searches,
            "model": ordered["model"] < budget.tries and bool(has_line or not self.follows),
            "aimless": ordered["aimless"] < budget.aimless + len(BASELINES) and budget.aimless > 0,
        }
        roles = [role for role in SHARES if wanted[role]]
        if not roles:
            return None
        # A win matters most, so the others get little until there is one.
        boost = 1 if solved else 8
        role = min(
            roles,
            key=lambda role: (
                (self._cpu[role] + 0.1 * (ordered[role] + (role != "search")))
                / (SHARES[role] * (boost if role == "search" else 1))
            ),
        )
        if searches and not solved and self.spent < budget.seconds / 3:
            role = "search"
        number = ordered[role]
        ordered[role] += 1
        if role == "search":
            order = self.search.order()
        elif role == "model":
            line = self._line.commands if self._line and self.follows else None
            order = Order(role, modelled_style(budget.first_seed + number), MODEL_LIMIT, line=line)
        elif number < len(BASELINES):
            order = BASELINES[number]
        else:
            order = Order(role, Style(budget.first_seed + number - len(BASELINES) + 1), MINUTE)
        deadline = Deadline(cpu=left / budget.jobs) if budget.cpu else Deadline(time.time() + left)
        return order._replace(deadline=deadline)


@contextmanager
def _workers(
    rules: Rules, advice: Advice, jobs: int
) -> Iterator[Callable[[Order], Future[Result]]]:
    tester = Tester(rules, advice)

    def here(order: Order) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(tester.do(order))
        return future

    if jobs == 1:
        yield here
        return
    with ProcessPoolExecutor(jobs, CONTEXT, _adopt, (tester,)) as pool:
        yield lambda order: pool.submit(_do_adopted, order)


_adopted: list[Tester] = []


def _adopt(tester: Tester) -> None:
    """A worker keeps one copy of the rules, under which its charts are cached."""
    become_worker()
    _adopted.append(tester)


def _do_adopted(order: Order) -> Result:
    return _adopted[0].do(order)
