"""Drives the timer of a LiveSplit server. All network waits happen on a thread of its own."""

import socket
import threading
from urllib.parse import urlsplit

from chase.errors import ChaseError
from chase.runs.clock import format_time

PORT = 16834
PATIENCE = 2.0  # seconds that a server may stall, and between tries to reach one


def parse_address(text: str) -> tuple[str, int]:
    """From "host" or "host:port"."""
    try:
        parts = urlsplit(f"//{text.strip()}")
        if parts.hostname and not parts.path and parts.port != 0:
            return parts.hostname, parts.port or PORT
    except ValueError:
        pass
    raise ChaseError(f"{text!r} is not a LiveSplit server's address. Write host or host:port.")


class LiveSplit:
    """Every method returns at once. A server that appears in mid-run is brought up to date."""

    def __init__(self, address: str, patience: float = PATIENCE) -> None:
        self.connected = False
        self._address = parse_address(address)
        self._patience = patience
        self._changed = threading.Condition()
        self._unsent: list[str] = []
        self._story: list[str] = []  # all that the attempt in progress has said
        self._clock: str | None = None  # only the latest reading is worth sending
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="livesplit", daemon=True)
        self._thread.start()

    def start(self) -> None:
        # With game time paused, LiveSplit shows exactly the times that it is sent.
        self._say("reset", "starttimer", "pausegametime", "setgametime 0")

    def show(self, ticks: int) -> None:
        with self._changed:
            self._clock = f"setgametime {format_time(ticks)}"
            self._changed.notify()

    def split(self, ticks: int, *, last: bool = False) -> None:
        self._say(f"setgametime {format_time(ticks)}", "split", over=last)

    def skip(self) -> None:
        self._say("skipsplit")

    def reset(self) -> None:
        self._say("reset", over=True)

    def close(self, wait: float = 0.0) -> None:
        """Send what is left and hang up, waiting at most `wait` seconds for that."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(wait)

    def _say(self, *lines: str, over: bool = False) -> None:
        with self._changed:
            self._unsent += lines
            self._story = [] if over else [*self._story, *lines]
            self._clock = None
            self._changed.notify()

    def _serve(self) -> None:
        while True:
            try:
                with socket.create_connection(self._address, self._patience) as server:
                    server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    self.connected = True
                    while lines := self._next_lines():
                        server.sendall("".join(f"{line}\r\n" for line in lines).encode())
                return
            except (OSError, UnicodeError):
                self.connected = False
                with self._changed:
                    if self._changed.wait_for(lambda: self._closed, self._patience):
                        return
                    self._unsent = list(self._story)
            finally:
                self.connected = False

    def _next_lines(self) -> list[str]:
        """Waits for something to send. Empty once closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._unsent or self._clock or self._closed)
            lines = [*self._unsent, *([self._clock] if self._clock else [])]
            self._unsent, self._clock = [], None
            return lines
