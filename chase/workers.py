"""Work in other processes, which never outlive this one and whose crashes stay their own."""

import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, Literal, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Death = Literal["out of time", "crashed"]

OUT_OF_TIME = 75  # a worker's exit status
# A fork would copy the other threads, such as a progress bar's, in mid-stride.
CONTEXT = multiprocessing.get_context("spawn")
MOST_WORKERS = 60  # Windows waits on no more

_deadline = math.inf  # in a worker, on its own CPU clock


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)  # only Linux has it
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def become_worker() -> None:
    """Call first in a child process. It then ends with its parent, and quietly on Ctrl+C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_watch, daemon=True).start()


def limit_cpu(seconds: float) -> None:
    """From now, after which a worker exits with `OUT_OF_TIME`."""
    global _deadline
    _deadline = time.process_time() + seconds


def each_apart(
    work: Callable[[Job], Result],
    jobs: Sequence[Job],
    instead: Callable[[Job, Death], Result],
    cpu_seconds: float = math.inf,
    prepare: Callable[[], object] = object,
) -> Iterator[Result]:
    """Each job's result, in order, with a process for each core.

    A job that ends its process, or needs more than `cpu_seconds`, gives `instead`'s result.
    `prepare` runs once in each process, outside any job's time.
    """
    waiting = list(enumerate(jobs))[::-1]
    done: dict[int, Result] = {}
    processes: dict[Any, Any] = {}  # by our end of each one's pipe
    busy: dict[Any, int] = {}
    cores = min(usable_cores(), MOST_WORKERS)
    try:
        for number in range(len(jobs)):
            while number not in done:
                while waiting and len(busy) < cores:
                    pipe = next((one for one in processes if one not in busy), None)
                    pipe = pipe or _start(processes, work, cpu_seconds, prepare)
                    busy[pipe], job = waiting.pop()
                    pipe.send(job)
                ready: list[Any] = wait(list(busy))
                for pipe in ready:
                    own = busy.pop(pipe)
                    try:
                        done[own] = pipe.recv()
                    except (EOFError, OSError):
                        (process := processes.pop(pipe)).join()
                        late = process.exitcode == OUT_OF_TIME
                        done[own] = instead(jobs[own], "out of time" if late else "crashed")
            yield done.pop(number)
    finally:
        for process in processes.values():
            process.kill()
            process.join()


class Worker(Generic[Job, Result]):
    """One process for many jobs. It starts with the first, and again after one that ends it."""

    def __init__(self, work: Callable[[Job], Result]) -> None:
        self._work = work
        self._processes: dict[Any, Any] = {}

    def do(self, job: Job) -> Result | None:
        """Waits for the result. None if the process ended."""
        try:
            pipe = next(iter(self._processes), None)
            pipe = pipe or _start(self._processes, self._work, math.inf, object)
            pipe.send(job)
            result: Result = pipe.recv()
        except (EOFError, OSError):
            self._processes.clear()
            return None
        return result


def _start(processes: dict[Any, Any], *arguments: object) -> Any:
    ours, theirs = CONTEXT.Pipe()
    process = CONTEXT.Process(target=_serve, args=(theirs, *arguments), daemon=True)
    process.start()
    theirs.close()
    processes[ours] = process
    return ours


def _serve(
    pipe: Connection, work: Callable[[Any], Any], cpu_seconds: float, prepare: Callable[[], object]
) -> None:
    global _deadline
    become_worker()
    prepare()
    while True:
        try:
            job = pipe.recv()
        except EOFError:
            return
        deadline = _deadline = time.process_time() + cpu_seconds
        result = work(job)
        _deadline = math.inf
        if time.process_time() > deadline:  # it finished between two of the watch's looks
            os._exit(OUT_OF_TIME)
        pipe.send(result)


def _watch() -> None:
    """A thread can end the process even while the main one is inside a long call into C."""
    parent = multiprocessing.parent_process()
    assert parent
    while not wait([parent.sentinel], 0.05):
        if time.process_time() > _deadline:
            os._exit(OUT_OF_TIME)
    os._exit(1)
