"""Shares a budget of time between the search, the modelled player and the players with no aim."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple

from chase.level.rules import Rules
from chase.playtest.search import Search
from chase.playtest.skill import Style, modelled_style
from chase.playtest.tries import MINUTE, Deadline, Order, Result, Role, play
from chase.replay.replay import Commands
from chase.workers import CONTEXT, become_worker

SHARES: dict[Role, float] = {"search": 0.35, "model": 0.5, "aimless": 0.15}
MODEL_LIMIT = 5 * MINUTE


class PlaytestBudget(NamedTuple):
    seconds: float = 60.0
    cpu: bool = False  # the seconds are CPU time spent on tries, whatever the load
    jobs: int = 1
    tries: int = 20  # by the modelled player
    aimless: int = 5


class Playtest:
    def __init__(self, rules: Rules, budget: PlaytestBudget) -> None:
        self.rules, self.budget = rules, budget
        self.search = Search()
        self.results: list[Result] = []  # without their commands
        self._began = time.time()
        self._cpu = dict.fromkeys(SHARES, 0.0)
        self._ordered = Counter[str]()

    @property
    def spent(self) -> float:
        return sum(self._cpu.values()) if self.budget.cpu else time.time() - self._began

    def run(self, until: Callable[[], object] = lambda: False) -> None:
        """Play until the budget is spent or nothing more is to be learnt.

        `until` is called after each try, and can end the session early by returning true.
        """
        running: set[Future[Result]] = set()
        with _workers(self.rules, self.budget.jobs) as start:
            while not until():
                while len(running) < self.budget.jobs and (order := self._next()):
                    running.add(start(order))
                if not running:
                    return
                done, running = wait(running, 0.25, FIRST_COMPLETED)
                for future in done:
                    self._learn(future.result())

    def _learn(self, result: Result) -> None:
        role = result.order.role
        self._cpu["aimless" if role == "idle" else role] += result.cpu
        self.search.learn(result)
        self.results.append(result._replace(commands=Commands(b"")))

    def _next(self) -> Order | None:
        budget, ordered, left = self.budget, self._ordered, self.budget.seconds - self.spent
        if left <= 0:
            return None
        wanted: dict[Role, bool] = {
            "search": not self.search.settled,
            "model": ordered["model"] < budget.tries,
            "aimless": ordered["aimless"] <= budget.aimless > 0,
        }
        roles = [role for role in SHARES if wanted[role]]
        if not roles:
            return None
        # A win matters most, so the others get little until there is one.
        boost = 1 if self.search.solved else 8
        role = min(
            roles,
            key=lambda role: (
                (self._cpu[role] + 0.1 * (ordered[role] + (role != "search")))
                / (SHARES[role] * (boost if role == "search" else 1))
            ),
        )
        if not self.search.solved and self.spent < budget.seconds / 3:
            role = "search"
        number = ordered[role]
        ordered[role] += 1
        if role == "search":
            order = self.search.order()
        elif role == "model":
            order = Order("model", modelled_style(number), MODEL_LIMIT)
        else:
            order = Order("aimless" if number else "idle", Style(seed=number), MINUTE)
        deadline = Deadline(cpu=left / budget.jobs) if budget.cpu else Deadline(time.time() + left)
        return order._replace(deadline=deadline)


@contextmanager
def _workers(rules: Rules, jobs: int) -> Iterator[Callable[[Order], Future[Result]]]:
    def here(order: Order) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(play(rules, order))
        return future

    if jobs == 1:
        yield here
        return
    with ProcessPoolExecutor(jobs, CONTEXT, _adopt, (rules,)) as pool:
        yield lambda order: pool.submit(_play_adopted, order)


_adopted: list[Rules] = []


def _adopt(rules: Rules) -> None:
    """A worker keeps one copy of the rules, under which its charts are cached."""
    become_worker()
    _adopted.append(rules)


def _play_adopted(order: Order) -> Result:
    return play(_adopted[0], order)
