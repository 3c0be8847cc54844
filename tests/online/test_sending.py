"""Which bests are sent, and how they wait for a server that is absent, busy or broken."""

import os
import time

import pytest

from chase.online.account import Account, forget_account, load_account, save_account
from chase.online.earlier_bests import earlier_bests
from chase.online.leaderboards import Leaderboards
from chase.profile.records import Records
from chase.replay.storage import decode
from tests.online.mock import PASSWORD, TOKEN, Reply, problem, until
from tests.online.runs import win
from tests.packs.shipping import ship
from tests.ui import maps


class Game:
    """The records and the leaderboards, joined as the window joins them."""

    def __init__(self):
        self.online, self.records, self.told = Leaderboards(), Records(), []
        self.records.on_save = self.online.offer

    def until(self, condition):
        until(lambda: self.told.extend(self.online.update()) or condition())

    def settle(self):
        self.until(lambda: not self.online.link.sender.waiting)
        self.told += self.online.update()

    def close(self):
        self.online.close()
        self.records.close()


@pytest.fixture
def start(campaign):
    games = []

    def start():
        while games:
            games.pop().close()
        games.append(Game())
        return games[0]

    yield start
    games[0].close()


def sent(mock):
    return [decode(request.body) for request in mock.asked("runs")]


def waiting(home):
    return list(home.glob("outbox/*/*"))


def test_only_unmarked_bests_on_shared_levels_are_sent(mock, start, tmp_path, home):
    mock.sign_in()
    game, own = start(), maps.dash(tmp_path / "mine.tmx")
    first, best = win(dawdle=60), win(dawdle=30, marks=["paused"])
    for replay in (win(marks=["assist"]), first, win(dawdle=90), best, win(own)):
        game.records.save(replay)
        game.settle()
    assert sent(mock) == [first, best]
    assert {request.query["category"][0] for request in mock.asked("rank")} == {"homing-1"}
    assert (waiting(home), game.told) == ([], [])


def test_earlier_bests_go_only_when_asked_for(mock, start, tmp_path, campaign, monkeypatch):
    game, bests = start(), [win(), win("deep-1")]
    others = win(dawdle=30), win("homing-2", marks=["slowed"]), win("homing-3")
    for replay in (*others, *bests, win(maps.dash(tmp_path / "mine.tmx"))):
        game.records.save(replay)
    maps.dash(campaign / "homing" / "homing-3.tmx", seed=99)
    ship(campaign, monkeypatch)
    game.online.sign_in(mock.url, "kit", PASSWORD, register=False)
    game.until(lambda: game.online.link)
    assert game.online.link.sender.waiting == 0
    for _ in range(2):
        assert game.online.send_bests(earlier_bests(game.records)) == 2
        game.settle()
    assert sorted(sent(mock), key=lambda replay: replay.started) == bests


@pytest.mark.parametrize("links", [True, False])
def test_a_best_waits_on_disk_for_a_later_start(mock, start, home, monkeypatch, links):
    def refuse(*_):
        raise PermissionError

    if not links:
        monkeypatch.setattr(os, "link", refuse)
    mock.sign_in()
    mock.stop()
    game = start()
    game.records.save(win(dawdle=30))
    game.records.save(best := win()).attempt.path.unlink()
    game.until(lambda: "cannot be reached" in game.online.link.sender.trouble)
    game = start()
    mock.start()
    game.settle()
    assert (sent(mock), waiting(home)) == ([best], [])


def test_a_run_is_kept_until_its_verdict_and_sent_again_if_the_server_lost_it(mock, start, home):
    mock.sign_in()
    mock.judging, game = False, start()
    game.records.save(best := win())
    game.until(lambda: mock.asked("runs/1"))
    assert (game.online.link.stage("homing-1"), len(waiting(home))) == ("checking", 1)
    mock.instead["runs/1"] = lambda _: None if mock.asked("runs")[1:] else problem(404, "Gone.")
    game.until(lambda: sent(mock) == [best, best])
    mock.judging = True
    game.settle()
    assert game.online.link.delivered["homing-1"].outcome == "accepted"


def test_a_busy_server_is_given_the_time_that_it_asks_for(mock, start):
    mock.sign_in()
    game, times = start(), []

    def busy_once(_):
        times.append(time.monotonic())
        return None if times[1:] else problem(429, "Later.", wait=1)

    mock.instead["runs"] = busy_once
    game.records.save(win())
    game.until(lambda: times)
    game.records.save(win("homing-2"))
    game.settle()
    assert (len(mock.runs), times[1] - times[0] >= 1) == (2, True)


@pytest.mark.parametrize("reply", [Reply(500), Reply(401, b"Proxy"), problem(403, "Banned.")])
def test_a_run_that_fails_stays_and_holds_up_no_other(mock, start, home, reply):
    mock.sign_in()
    mock.instead["runs"] = lambda sent: reply if decode(sent.body).category == "deep-1" else None
    mock.answering.clear()
    game = start()
    for level in ("homing-1", "homing-2", "deep-1"):
        game.records.save(win(level))
    mock.answering.set()
    game.until(lambda: len(game.online.link.delivered) == 2)
    assert len(waiting(home)) == 1


def test_a_refusal_is_told_and_a_server_with_no_board_is_not_sent_the_maps(mock, start, home):
    mock.sign_in()
    mock.refusal, game = "It is a copy.", start()
    game.records.save(win())
    game.settle()
    mock.instead["runs"] = Reply(413)
    game.records.save(win("homing-2"))
    game.settle()
    mock.instead["rank"] = problem(404, "No such board.")
    game.records.save(win("deep-1"))
    game.settle()
    assert game.told[0] == "Your best at homing-1 is not ranked. It is a copy."
    assert ("too large" in game.told[1], len(game.told)) == (True, 2)
    assert (len(sent(mock)), waiting(home)) == (2, [])


def test_bests_wait_out_a_void_token_and_go_to_no_other_account(mock, other, start):
    save_account(Account(mock.url, "Kit", "void"))
    game = start()
    game.records.save(win())
    game.until(lambda: not game.online.link)
    assert ("signed out" in game.told[0], load_account().token) == (True, "")
    game, asked = start(), len(mock.requests)
    game.records.save(win("homing-2"))
    game.online.sign_in(other.url, "Kit", PASSWORD, register=False)
    game.until(lambda: game.online.link)
    assert (game.online.link.sender.waiting, len(mock.requests)) == (0, asked)
    game.online.sign_in(mock.url, "Kit", PASSWORD, register=False)
    game.until(lambda: len(mock.runs) == 2)
    assert other.runs == []


@pytest.mark.parametrize("token", [TOKEN, None])
def test_a_login_or_a_logout_beside_an_open_game_has_its_way(mock, start, token):
    save_account(Account(mock.url, "Kit", "void"))
    game, account = start(), token and mock.sign_in()
    if not account:
        forget_account()
    game.records.save(win())
    game.until(lambda: game.online.account == account)
    assert load_account() == account
    game.until(lambda: len(mock.runs) == bool(account))
