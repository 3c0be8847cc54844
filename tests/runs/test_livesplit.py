import socket
import threading
from itertools import islice

import pytest

from chase.errors import ChaseError
from chase.runs.livesplit import LiveSplit, parse_address
from tests.runs.listener import Listener

START = ["reset", "starttimer", "pausegametime", "setgametime 0"]


def test_the_server_hears_a_run():
    with Listener() as server:
        timer = LiveSplit(server.address, patience=60)
        timer.start()
        timer.skip()
        timer.split(7215, last=True)
        timer.close()
        assert list(server.lines()) == [*START, "skipsplit", "setgametime 1:00.125", "split"]


def test_a_server_that_comes_late_or_comes_back_is_brought_up_to_date():
    story = [*START, "setgametime 1.000", "split"]
    with Listener(listening=False) as server:
        timer = LiveSplit(server.address, patience=0.05)
        timer.start()
        timer.split(120)
        server.socket.listen()
        first = server.lines()
        assert list(islice(first, 6)) == story
        first.close()

        heard = []
        second = threading.Thread(target=lambda: heard.extend(islice(server.lines(), 6)))
        second.start()
        while second.is_alive():
            timer.show(121)  # only sending shows that a connection is gone
            second.join(0.01)
        timer.close(60)
    assert heard == story


@pytest.mark.parametrize("stuck_in", ["connect", "sendall"])
def test_the_game_goes_on_while_the_network_is_stuck(monkeypatch, stuck_in):
    stuck, released = threading.Event(), threading.Event()
    real = getattr(socket.socket, stuck_in)

    def slow(*arguments):
        stuck.set()
        released.wait(60)
        stuck.clear()
        return real(*arguments)

    monkeypatch.setattr(socket.socket, stuck_in, slow)
    with Listener() as server:
        timer = LiveSplit(server.address, patience=60)
        timer.start()
        assert stuck.wait(60)
        for tick in range(1, 1201):
            timer.show(tick)
        timer.close()
        assert stuck.is_set()
        released.set()
        assert list(server.lines()) == [*START, "setgametime 10.000"]


def test_a_server_that_never_reads_is_dropped_and_tried_again():
    with Listener() as server:
        timer = LiveSplit(server.address, patience=0.05)
        with server.socket.accept()[0]:
            again = []
            waiting = threading.Thread(target=lambda: again.append(server.socket.accept()[0]))
            waiting.start()
            while waiting.is_alive():
                for _ in range(5000):
                    timer.split(10**9, last=True)
                waiting.join(0.001)
            timer.close(60)
        assert len(again) == 1
        again[0].close()


def test_addresses_are_parsed_or_refused():
    assert parse_address(" Desk ") == ("desk", 16834)
    assert parse_address("[::1]:99") == ("::1", 99)
    for text in ("", "desk:0", "desk:port", "desk:70000", "ws://desk"):
        with pytest.raises(ChaseError, match="host:port"):
            parse_address(text)
