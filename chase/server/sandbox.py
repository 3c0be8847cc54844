"""Judges each file in a fresh process, under limits on its CPU time and memory."""

import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

import msgspec

from chase.server.environment import Limits
from chase.server.finding import Finding, Job, Refusal
from chase.server.judge import judge
from chase.workers import OUT_OF_TIME, become_worker, limit_cpu

HEARTBEAT = 2.0  # seconds

if sys.platform == "win32":
    CONTEXT = multiprocessing.get_context("spawn")
else:
    import resource

    # Each is forked from a process that has imported the simulation and has done nothing else.
    CONTEXT = multiprocessing.get_context("forkserver")
    CONTEXT.set_forkserver_preload([__name__, "numpy.ma"])  # numpy leaves that till it is used

# Starting one process polls all the others, and two threads must not read one exit status.
_children = threading.Lock()


def warm_up() -> None:
    """So that the first run does not wait for the imports."""
    if sys.platform != "win32":
        from multiprocessing import forkserver

        forkserver.ensure_running()


def judge_apart(job: Job, limits: Limits, wanted: Callable[[], bool]) -> Finding | None:
    """None if its process was killed, or if `wanted`, which is asked each heartbeat, says no."""
    ours, theirs = CONTEXT.Pipe(duplex=False)
    process = CONTEXT.Process(target=_judge, args=(theirs, job, limits), daemon=True)
    with ours:
        with theirs, _children:
            process.start()
        try:
            while not ours.poll(HEARTBEAT):
                if not wanted():
                    return None
            with suppress(EOFError, OSError):
                finding: Finding = msgspec.json.decode(ours.recv_bytes(), type=Finding)
                return finding
            with _children:
                process.join(HEARTBEAT)
        finally:
            with _children:
                process.kill()
                process.join()
    if process.exitcode in (OUT_OF_TIME, -getattr(signal, "SIGXCPU", OUT_OF_TIME)):
        return _past_limit(f"{limits.cpu_seconds} CPU seconds")
    return None


def _past_limit(limit: str) -> Refusal:
    return Refusal(f"Playing it needs more than this server's limit of {limit}.")


def _judge(pipe: Connection, job: Job, limits: Limits) -> None:
    become_worker()
    limit_cpu(limits.cpu_seconds)
    if sys.platform != "win32":
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # the operator's own limit is lower
            resource.setrlimit(resource.RLIMIT_CPU, (limits.cpu_seconds, limits.cpu_seconds + 1))
        with suppress(ValueError):  # likewise, or it is macOS
            resource.setrlimit(resource.RLIMIT_AS, (limits.memory_mib * 2**20,) * 2)
    try:
        finding = judge(job)
    except MemoryError:
        finding = _past_limit(f"{limits.memory_mib} MiB of memory")
    except Exception as error:
        finding = Refusal(f"It cannot be played here ({type(error).__name__}).")
    pipe.send_bytes(msgspec.json.encode(finding))
