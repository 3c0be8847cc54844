"""Sends an outbox's runs on a thread of its own, and keeps each one until it has a verdict."""

import threading
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Literal

from chase.errors import ChaseError
from chase.files import read_at_most
from chase.online import api
from chase.online.account import Account
from chase.online.client import Server, ServerError
from chase.online.outbox import Outbox, tag_in, tag_of
from chase.replay.storage import decode

AT_ONCE = 3  # runs that await their verdicts; a long one must not hold up the rest
POLL, SLOWEST_POLL = 0.3, 10.0  # seconds
RETRY, SLOWEST_RETRY = 2.0, 300.0  # seconds
TOO_LARGE = f"It is over the {api.MAX_UPLOAD // 2**20} MiB that a server takes."


@dataclass(frozen=True)
class Delivery:
    """How a run's sending ended. An "unneeded" one has no board, or the board has one as quick."""

    category: str
    outcome: Literal["accepted", "refused", "unneeded"]
    reason: str = ""
    rank_before: int | None = None


@dataclass
class Upload:
    """A run that the server has, and has yet to judge."""

    id: int
    category: str
    rank_before: int | None
    began: float


class Sender:
    """The game's thread only adds runs and reads attributes, so it never waits for the server."""

    def __init__(self, account: Account) -> None:
        self._account, self._server, self._outbox = account, Server.of(account), Outbox(account)
        self.deliveries: SimpleQueue[Delivery] = SimpleQueue()
        self.trouble = ""  # why runs are waiting
        self.token_void = not account.token
        self._lock, self._wake = threading.Lock(), threading.Event()
        self._waiting = self._outbox.waiting()  # it is replaced, never changed
        self._uploads: dict[Path, Upload] = {}
        self._failures: Counter[Path] = Counter()
        self._thread: threading.Thread | None = None
        self._stopped = False
        self._start()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def stage(self, category: str) -> Literal["waiting", "checking"] | None:
        tag = tag_of(category)
        path = next((path for path in self._waiting if tag_in(path) == tag), None)
        return ("checking" if path in self._uploads else "waiting") if path else None

    def add(self, category: str, replay: Path | bytes) -> None:
        """Raises OSError."""
        path = self._outbox.add(category, replay)
        with self._lock:
            self._waiting = [path, *(one for one in self._waiting if tag_in(one) != tag_in(path))]
        self._start()

    def hurry(self) -> None:
        """Try again now, unless the server has asked for time."""
        self._wake.set()

    def stop(self) -> None:
        """A request under way is not waited for: sending a run twice is harmless."""
        self._stopped = True
        self._wake.set()

    def _start(self) -> None:
        self._wake.set()
        if self._waiting and not (self._thread or self.token_void):
            self._thread = threading.Thread(target=self._work, name="sender", daemon=True)
            self._thread.start()

    def _work(self) -> None:
        retry, quiet_until = RETRY, 0.0
        while not (self._stopped or self.token_void):
            self._wake.clear()
            pause: float | None
            try:
                self._collect_verdicts()
                if time.monotonic() >= quiet_until:
                    self._send_next()
                    self.trouble = ""
                retry, pause = RETRY, self._pause(quiet_until)
            except ServerError as error:
                self.trouble, self.token_void = str(error), error.status == 401
                quiet_until = max(quiet_until, time.monotonic() + error.wait)
                retry, pause = min(2 * retry, SLOWEST_RETRY), retry
            self._wake.wait(pause)

    def _pause(self, quiet_until: float) -> float | None:
        now, pauses = time.monotonic(), []
        if self._next():
            pauses.append(max(0.0, quiet_until - now))
        for upload in self._uploads.values():
            pauses.append(min(SLOWEST_POLL, max(POLL, (now - upload.began) / 5)))
        return min(pauses, default=None)

    def _next(self) -> Path | None:
        """The newest, but one that the server keeps failing on goes behind the others."""
        unsent = [path for path in self._waiting if path not in self._uploads]
        full = len(self._uploads) >= AT_ONCE
        return None if full else min(unsent, key=self._failures.__getitem__, default=None)

    def _collect_verdicts(self) -> None:
        for path, upload in list(self._uploads.items()):
            try:
                self._note(path, upload, self._server.run(upload.id))
            except ServerError as error:
                if not error.wait:  # it may have lost the run, which is harmless to send again
                    del self._uploads[path]
                raise

    def _send_next(self) -> None:
        if self._stopped or not (path := self._next()):
            return
        try:
            data = read_at_most(path, api.MAX_UPLOAD)
            replay = decode(data) if len(data) <= api.MAX_UPLOAD else None
        except ChaseError as error:  # if it is gone, another game has sent it
            damaged = Delivery("", "refused", f"It cannot be sent: {error}")
            self._finish(path, damaged if path.exists() else Delivery("", "unneeded"))
            return
        if not replay:
            self._finish(path, Delivery("", "refused", TOO_LARGE))
            return
        try:
            self._send(path, data, replay.category, replay.ticks)
        except ServerError as error:
            self._failures[path] += not error.wait
            if error.status != 413:
                raise
            self._finish(path, Delivery(replay.category, "refused", str(error)))

    def _send(self, path: Path, data: bytes, category: str, ticks: int) -> None:
        """A replay holds its maps, so it goes only to a server that has a board for them."""
        try:
            entry = self._server.standing(category, self._account.name).entry
        except ServerError as error:
            if error.status != 404:
                raise
            self._finish(path, Delivery(category, "unneeded"))
            return
        if entry and entry.ticks <= ticks:
            self._finish(path, Delivery(category, "unneeded"))
        elif not self._stopped:
            run = self._server.upload(data)
            rank = entry.rank if entry else None
            self._note(path, Upload(run.id, category, rank, time.monotonic()), run)

    def _note(self, path: Path, upload: Upload, run: api.Run) -> None:
        if run.status == "queued":
            self._uploads[path] = upload
        else:
            reason = run.reason or ""
            self._finish(path, Delivery(upload.category, run.status, reason, upload.rank_before))

    def _finish(self, path: Path, delivery: Delivery) -> None:
        self._outbox.remove(path)
        self.deliveries.put(delivery)
        with self._lock:
            self._waiting = [one for one in self._waiting if one != path]
        self._uploads.pop(path, None)
