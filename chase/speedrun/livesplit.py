"""Drives the timer of a LiveSplit server. All network waits happen on a thread of its own.

LiveSplit knows no marks, and a reset stores whatever splits it holds as bests, in real time too.
So it is sent splits only for an unmarked attempt that it has timed from the first tick. Any other
attempt moves it on by skipping.
"""

import socket
import threading
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlsplit

from chase.errors import ChaseError
from chase.replay.clock import format_time

PORT = 16834
PATIENCE = 2.0  # seconds that a server may stall, and between tries to reach one
SHOW_EVERY = 6  # ticks between readings of the clock
# With game time paused, LiveSplit shows exactly the times that it is sent.
START = "reset", "starttimer", "pausegametime", "setgametime 0"


def parse_address(text: str) -> tuple[str, int]:
    """From "host" or "host:port"."""
    try:
        parts = urlsplit(f"//{text.strip()}")
        if parts.hostname and not parts.path and parts.port != 0:
            # LiveSplit listens on IPv4 only, and Windows takes seconds to give up on IPv6.
            host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname
            return host, parts.port or PORT
    except ValueError:
        pass
    raise ChaseError(f"{text!r} is not a LiveSplit server's address. Write host or host:port.")


class LiveSplit:
    """Every method returns at once. A server that appears in mid-run is shown the run's place."""

    def __init__(self, address: str, patience: float = PATIENCE) -> None:
        self.connected = False
        self.running = False  # whether an attempt is under way
        self._address = parse_address(address)
        self._patience = patience
        self._changed = threading.Condition()
        self._unsent: list[str] = []
        self._clock: str | None = None  # only the latest reading is worth sending
        self._passed = 0  # splits that this attempt has taken or missed
        self._timed = False  # whether the server is being sent this attempt's splits
        self._held = 0  # how many of them it has been sent
        self._owed = 0  # splits to take back from a server that is out of reach
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="livesplit", daemon=True)
        self._thread.start()

    def start(self, *, late: bool = False) -> None:
        with self._changed:
            self.running, self._timed = True, self.connected and not late
            self._passed = self._held = 0
            if self.connected:
                self._owed = 0
            self._say(*START)

    def show(self, ticks: int) -> None:
        if ticks % SHOW_EVERY == 0 and self.running:
            with self._changed:
                self._clock = f"setgametime {format_time(ticks)}"
                self._changed.notify()

    def reach(self, times: Sequence[int | None], *, last: bool = False) -> None:
        """`times` has the ticks at every split so far, and None for one that was missed."""
        with self._changed:
            for ticks in times[self._passed :]:
                if ticks is not None:
                    self._say(f"setgametime {format_time(ticks)}")
                self._say("split" if self._timed and ticks is not None else "skipsplit")
                self._passed += 1
                self._held += self._timed
            self.running = not last

    def withdraw(self) -> None:
        """Take back this attempt's splits, and send no more."""
        with self._changed:
            held, self._held, self._timed = self._held, 0, False
            if held and self.running:
                self._owed = held
                self._say(*["unsplit"] * held, *["skipsplit"] * held)

    def reset(self, *, counts: bool) -> None:
        with self._changed:
            if not counts:
                self.withdraw()
            self.running = False
            self._say("reset")

    def close(self, wait: float = 0.0) -> None:
        """Send what is left and hang up, waiting at most `wait` seconds for that."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(wait)

    def _say(self, *lines: str) -> None:
        self._clock = None
        if self.connected:
            self._unsent += lines
            self._changed.notify()

    def _serve(self) -> None:
        while True:
            with suppress(OSError, UnicodeError):
                self._talk()
            with self._changed:
                self.connected = self._timed = False
                if self._changed.wait_for(lambda: self._closed, self._patience):
                    return

    def _talk(self) -> None:
        with socket.create_connection(self._address, self._patience) as server:
            server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with self._changed:
                self.connected, self._unsent = True, ["unsplit"] * self._owed
                if self.running:
                    # The reset would keep earlier splits, and this attempt may yet be marked.
                    self._unsent += ["unsplit"] * self._held
                    self._unsent += [*START, *["skipsplit"] * self._passed]
                self._owed = self._held = 0
            while lines := self._next_lines():
                server.sendall("".join(f"{line}\r\n" for line in lines).encode())

    def _next_lines(self) -> list[str]:
        """Waits for something to send. Empty once closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._unsent or self._clock or self._closed)
            lines = [*self._unsent, *([self._clock] if self._clock else [])]
            self._unsent, self._clock = [], None
            return lines
