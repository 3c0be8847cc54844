"""Addresses, the account's file, and what the client makes of servers that misbehave."""

import gzip
import json
import os
import ssl
import time
from dataclasses import replace

import pytest
import trustme

from chase.errors import ChaseError
from chase.online import api, downloads, transport
from chase.online.account import Account, load_account, save_account
from chase.online.address import server_address
from chase.online.client import Server, ServerError
from chase.replay.storage import encode, read_replay
from tests.online.mock import DATE, PASSWORD, TOKEN, Mock, Reply, problem
from tests.online.runs import win

ENTRY = {"rank": 1, "runner": "Ana", "ticks": 99, "date": DATE, "run": 1, "replay": "/x"}


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("boards.example.org", "https://boards.example.org"),
        (" HTTPS://Boards.Example.org:443/boards/deep?x=1#y ", "https://boards.example.org"),
        ("boards.example.org:8443/", "https://boards.example.org:8443"),
        ("bücher.example", "https://xn--bcher-kva.example"),
        ("localhost:8000", "http://localhost:8000"),
        ("http://127.0.0.2:80", "http://127.0.0.2"),
        ("[0:0::1]:8000", "http://[::1]:8000"),
        ("https://localhost", "https://localhost"),
    ],
)
def test_an_address_is_taken_as_people_write_it(typed, address):
    assert server_address(typed) == server_address(address) == address


@pytest.mark.parametrize(
    "host", ["example.org", "192.0.2.1", "localhost.example.org", "127.0.0.1.example", "0.0.0.0"]
)
def test_plain_http_is_only_for_loopback(host):
    with pytest.raises(ChaseError, match="Plain HTTP"):
        Server(f"http://{host}:8000")


@pytest.mark.parametrize(
    "typed",
    ["", "ftp://a", "a b", "a:port", "a:99999", "http://", "[::1", "a" * 400, "\x1b[2J", "\udc80",
     "http://localhost:secret@example.org", "http://example.org\\@localhost", "[::1%x]"],
)  # fmt: skip
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ChaseError, match="not a server’s address") as refusal:
        server_address(typed)
    assert str(refusal.value).isprintable()
    assert "secret" not in str(refusal.value)


def test_the_token_has_a_file_that_only_its_owner_can_read(home):
    account, path = Account("https://example.org", "Kit", TOKEN), home / "account.json"
    path.write_text("{}")
    path.chmod(0o666)
    before = os.umask(0)
    try:
        save_account(account)
    finally:
        os.umask(before)
    assert path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o644)
    assert (load_account(), path.stat().st_mode & 0o777) == (account, 0o600)
    assert TOKEN not in repr(account)


@pytest.mark.parametrize(
    "change", [{"server": "http://example.org"}, {"token": "a\r\nX: b"}, {"name": 5}, {"name": ""}]
)
def test_an_edited_account_cannot_put_the_token_in_danger(home, change):
    sound = {"server": "https://example.org", "name": "Kit", "token": TOKEN}
    (home / "account.json").write_text(json.dumps(sound | change))
    with pytest.raises(ChaseError, match="damaged"):
        load_account()


def test_what_is_no_chase_server_is_not_told_the_password(mock):
    mock.instead[""] = Reply(200, b"<html>")
    with pytest.raises(ServerError, match="does not answer as a chase server"):
        Server(mock.url).sign_in("Kit", PASSWORD)
    assert [request.body for request in mock.requests] == [b""]


@pytest.mark.parametrize("status", [302, 307])
def test_no_redirect_is_followed(mock, other, status):
    server = Server(mock.url, TOKEN)
    for route, request in {
        "login": lambda: server.sign_in("Kit", PASSWORD),
        "runs": lambda: server.upload(b"x"),
        "runs/1/replay": lambda: server.replay(1, 99),
    }.items():
        mock.instead[route] = Reply(status, headers={"Location": other.url + api.PREFIX + route})
        with pytest.raises(ServerError, match="points to"):
            request()
    assert other.requests == []


def test_plain_http_takes_no_proxy(mock, other, monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.setenv(name, other.url)
    monkeypatch.setenv("no_proxy", "")
    assert Server(mock.url).sign_in("Kit", PASSWORD).token == TOKEN
    assert other.requests == []


def test_https_needs_a_certificate_that_is_trusted(monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setattr(transport, "_trusted", transport._trusted.__wrapped__)
    mock = Mock(context)
    try:
        with pytest.raises(ServerError, match="not trusted"):
            Server(mock.url).sign_in("Kit", PASSWORD)
        assert mock.requests == []
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        assert Server(mock.url).sign_in("Kit", PASSWORD).server.startswith("https://")
    finally:
        mock.stop()


def test_a_replay_comes_from_the_server_itself_and_without_the_token(mock, other, campaign):
    mock.add("Ana", replay := replace(win(), runner="Somebody else"))
    entry = ENTRY | {"ticks": replay.ticks, "runner": "../Ana", "replay": f"{other.url}/x"}
    mock.instead["bests"] = Reply(200, {"bests": {"homing-1": entry}})
    server = Server(mock.url, TOKEN)
    (entry,) = server.bests(["homing-1"]).values()
    assert entry.replay == f"{mock.url}/api/v1/runs/1/replay"
    fetched, path = downloads.download(server, entry)
    assert fetched == read_replay(path) == replace(replay, runner="../Ana")
    assert (path.parent.name, other.requests) == ("rivals", [])
    assert not any("Authorization" in request.headers for request in mock.requests)


def test_a_download_must_be_the_run_on_the_board_and_old_ones_go(mock, campaign, monkeypatch, home):
    monkeypatch.setattr(downloads, "KEPT", 1)
    for runner in "ABC":
        mock.add(runner, win())
    server = Server(mock.url)
    entries = server.board("homing-1").entries
    raced = downloads.download(server, entries[0])[1]
    for entry in entries[1:]:
        for path in raced.parent.iterdir():
            os.utime(path, (1, 1))
        last = downloads.download(server, entry, spare=str(raced))[1]
    for body, words in ((encode(win(dawdle=9)), "is not A’s run"), (encode(win())[:-9], "damaged")):
        mock.instead["runs/1/replay"] = Reply(200, body)
        with pytest.raises(ChaseError, match=words):
            downloads.download(server, entries[0])
    assert set(raced.parent.iterdir()) == {raced, last}


def endless(socket):
    while True:
        socket.write(b" " * 2**16)


def dripping(socket):
    while True:
        socket.write(b" ")
        time.sleep(0.02)


def board_with(**changes):
    return Reply(200, {"bests": {"deep": ENTRY | changes}})


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply(200, endless), "too large"),
        (Reply(200, dripping), "too slowly|does not answer"),
        (Reply(200, lambda _: time.sleep(2)), "does not answer"),
        (Reply(200, lambda socket: socket.write(b"{"), {"Content-Length": "99"}), "broke off"),
        (Reply(200, gzip.compress(b'{"bests": {}}'), {"Content-Encoding": "gzip"}), "as a chase"),
        (Reply(200, b'{"x":' + b"[" * 200_000), "as a chase"),
        (Reply(200, b'{"bests": {"\xff": 1}}'), "as a chase"),
        (board_with(ticks=10**400), "as a chase"),
        (board_with(rank=-1), "as a chase"),
        (board_with(run="../../x"), "as a chase"),
        (Reply(404, b"<html>"), "HTTP 404"),
        (Reply(502, b"<html>"), "out of service"),
    ],
)
def test_a_bad_answer_is_a_plain_error_that_proves_nothing(mock, monkeypatch, reply, words):
    if callable(reply.body) and "answer" in words:
        monkeypatch.setattr(transport, "SILENCE", 0.2)
    mock.instead["bests"] = reply
    with pytest.raises(ServerError, match=words) as failure:
        Server(mock.url).bests(["deep"])
    assert failure.value.status == 0


def test_a_servers_words_are_cut_short_and_drive_nothing(mock):
    server, hostile = Server(mock.url), "\x1b[2J\u202e\n" + "x" * 9999
    mock.instead["bests"] = board_with(runner=hostile, date=hostile)
    entry = server.bests(["deep"])["deep"]
    mock.instead["bests"] = problem(429, hostile, wait=10**12)
    with pytest.raises(ServerError) as refusal:
        server.bests(["deep"])
    words = entry.runner + entry.date + str(refusal.value)
    assert (words.isprintable(), len(words) < 400, refusal.value.wait) == (True, True, 3600)
    mock.instead["login"] = Reply(200, {"name": "Kit", "token": "a\r\nCookie: b"})
    with pytest.raises(ServerError):
        server.sign_in("Kit", PASSWORD)
