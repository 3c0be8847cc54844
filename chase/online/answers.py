"""Answers that a screen can ask for in every frame. They are fetched meanwhile, and kept."""

import math
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from chase.errors import ChaseError
from chase.threads import in_background

T = TypeVar("T")
FRESH, RETRY = 60.0, 10.0  # seconds until an answer, or a failure, is asked for again
AT_ONCE, KEPT = 4, 200


@dataclass
class Answer(Generic[T]):
    value: T | None = None  # the latest that came, however old
    error: ChaseError | None = None  # of the latest request
    current: bool = False  # whether it was asked for since the boards last changed
    expires: float = -math.inf


class Answers:
    """For the game's thread alone."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Answer[Any]] = {}
        self._jobs: dict[Hashable, Future[Any]] = {}
        self._outdated: set[Hashable] = set()  # of those jobs

    def get(self, key: Hashable, fetch: Callable[[], T]) -> Answer[T]:
        self._collect()
        answer = self._kept[key] = self._kept.pop(key, Answer())  # the latest used is last
        if len(self._kept) > KEPT:
            del self._kept[next(iter(self._kept))]
        due = time.monotonic() >= answer.expires
        if due and key not in self._jobs and len(self._jobs) < AT_ONCE:
            self._jobs[key] = in_background(fetch)
        return answer

    def outdate(self) -> None:
        """The boards have changed. What is known still shows until it is replaced."""
        self._outdated = set(self._jobs)
        for answer in self._kept.values():
            answer.current, answer.expires = False, -math.inf

    def _collect(self) -> None:
        for key in [key for key, job in self._jobs.items() if job.done()]:
            job, answer = self._jobs.pop(key), self._kept.get(key, Answer())
            try:
                answer.value, answer.error, lasts = job.result(), None, FRESH
            except ChaseError as error:
                answer.error, lasts = error, max(RETRY, getattr(error, "wait", 0))
            if key in self._outdated:
                self._outdated.remove(key)
            else:
                answer.current, answer.expires = True, time.monotonic() + lasts
