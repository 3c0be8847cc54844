import socket
import threading
from itertools import islice

import pytest

from chase.errors import ChaseError
from chase.speedrun.livesplit import LiveSplit, parse_address
from tests.speedrun.listener import Listener, connected, stored

START = ["reset", "starttimer", "pausegametime", "setgametime 0"]


def test_the_server_hears_a_run():
    with Listener() as server:
        timer = connected(LiveSplit(server.address, patience=60))
        timer.start()
        timer.reach([None, 7215], last=True)
        timer.close()
        assert list(server.lines()) == [*START, "skipsplit", "setgametime 1:00.125", "split"]


def test_a_server_that_comes_late_is_shown_the_place_but_stores_only_the_next_attempt():
    with Listener(listening=False) as server:
        timer = LiveSplit(server.address, patience=0.05)
        timer.start()
        timer.reach([120])
        server.socket.listen()
        connected(timer).reach([120, 240], last=True)
        timer.start()
        timer.reach([60, 180], last=True)
        timer.close()
        assert stored(server.lines()) == [[None, None], ["0.500", "1.500"]]


@pytest.mark.parametrize("marked", [False, True])
def test_a_server_that_comes_back_keeps_nothing_of_the_attempt_that_it_missed_part_of(marked):
    with Listener() as server:
        timer = connected(LiveSplit(server.address, patience=0.05))
        timer.start()
        timer.reach([120])
        first = server.lines()
        heard = list(islice(first, 6))
        first.close()
        if marked:
            timer.withdraw()
        second = threading.Thread(target=lambda: heard.extend(islice(server.lines(), 6)))
        second.start()
        while second.is_alive():
            timer.show(126)  # only sending shows that a connection is gone
            second.join(0.01)
        timer.close(60)
    assert stored(heard[:6]) == [["1.000"]]
    assert [any(splits) for splits in stored(heard)] == [False, False]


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
                    timer.start()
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
