"""A stand-in for a LiveSplit server, on a loopback port of the test's own."""

import socket
import time


class Listener:
    def __init__(self, listening=True):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self.socket.bind(("127.0.0.1", 0))  # bound at once, so nobody else can have the port
        self.socket.settimeout(60)
        self.address = f"127.0.0.1:{self.socket.getsockname()[1]}"
        if listening:
            self.socket.listen()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def lines(self):
        """What the next client says, until it hangs up."""
        client, _ = self.socket.accept()
        client.settimeout(60)
        with client, client.makefile() as stream:
            for line in stream:
                yield line.rstrip("\n")


def connected(timer):
    deadline = time.monotonic() + 60
    while not timer.connected:
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return timer


def stored(lines):
    """The game times that LiveSplit keeps as splits after these lines and one more reset.

    By its TimerModel: a reset stores every split that it holds. One list for each attempt.
    """
    attempts, splits, clock = [], None, None
    for line in (*lines, "reset"):
        word, _, value = line.partition(" ")
        if word == "setgametime":
            clock = value
        elif splits is None:
            splits = [] if word == "starttimer" else None
        elif word in ("split", "skipsplit"):
            splits.append(clock if word == "split" else None)
        elif word == "unsplit":
            del splits[-1:]
        elif word == "reset":
            attempts.append(splits)
            splits = None
    return attempts
