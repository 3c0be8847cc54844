"""`chase login`, `logout`, `submit` and `board`."""

import json
import os
import pty
import select
import subprocess
import sys

import pytest

from chase.cli import boards
from chase.errors import ChaseError
from chase.online import api
from chase.online.account import load_account
from chase.replay.storage import MAGIC, write_replay
from tests.online.commands import chase
from tests.online.mock import DATE, PASSWORD, TOKEN, Reply, problem
from tests.online.runs import win


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(boards, "POLL", 0.01)
    monkeypatch.setattr(boards, "SLOWEST_POLL", 0.01)


def test_login_reads_a_line_and_logout_voids_the_token(mock, home):
    with pytest.raises(ChaseError, match="is wrong"):
        chase("login", mock.url, "--name", "kit", input=f"{PASSWORD} \n")
    assert load_account() is None
    done = chase("login", mock.url, "--name", "kit", "--register", input=f"{PASSWORD}\r\nmore")
    assert ("as Kit" in done.output, TOKEN in done.output) == (True, False)
    assert (load_account().token, len(mock.asked("register"))) == (TOKEN, 1)
    assert [path.name for path in home.iterdir()] == ["account.json"]
    assert chase("logout").exit_code == chase("logout").exit_code == 0
    (request,) = mock.asked("logout")
    assert (request.headers["Authorization"], [*home.iterdir()]) == (f"Bearer {TOKEN}", [])


def test_logout_needs_no_server(mock):
    mock.sign_in()
    mock.stop()
    assert ("here only" in chase("logout").stderr, load_account()) == (True, None)


@pytest.mark.full
def test_a_terminal_is_asked_for_the_password_and_does_not_show_it(mock):
    ours, theirs = pty.openpty()
    command = sys.executable, "-m", "chase", "login", mock.url, "--name", "Kit", "--register"
    ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(command, start_new_session=True, **ends) as process:
        os.close(theirs)
        shown = b""
        with os.fdopen(ours, "r+b", buffering=0) as terminal:
            for words in (b"Password: ", b"again: ", b"as Kit"):
                while words not in shown:
                    assert select.select([terminal], [], [], 60)[0], shown
                    shown += terminal.read(999)
                if words.endswith(b": "):
                    terminal.write(f"{PASSWORD}\n".encode())
            process.wait(60)
    assert (process.returncode, PASSWORD.encode() in shown) == (0, False)


@pytest.mark.parametrize(
    ("arguments", "input", "words"),
    [
        (("login", "http://example.org", "--name", "Kit"), PASSWORD, "Plain HTTP"),
        (("login", "URL", "--name", "Kit"), "", "no password"),
        (("login", "URL", "--name", "Kit"), b"\xff\n", "UTF-8"),
        (("submit", "a.chase"), "", "not signed in"),
        (("board", "deep"), "", "not signed in"),
    ],
)
def test_a_call_that_cannot_be_used_sends_nothing(mock, arguments, input, words):
    with pytest.raises(ChaseError, match=words):
        chase(*(mock.url if one == "URL" else one for one in arguments), input=input)
    assert mock.requests == []


def test_submit_waits_for_each_verdict_and_sends_only_replays(mock, campaign, tmp_path):
    mock.sign_in()
    mock.add("Ana", win())
    write_replay(run := tmp_path / "run.chase", win(dawdle=30))
    (diary := tmp_path / "diary.txt").write_text("Dear diary")
    (huge := tmp_path / "huge.chase").write_bytes(MAGIC + bytes(api.MAX_UPLOAD))
    with pytest.raises(ChaseError, match="cannot be read"):
        chase("submit", run, tmp_path / "missing.chase")
    restarts = [Reply(502), Reply(502)]
    mock.instead["runs/2"] = lambda _: restarts.pop() if restarts else None
    done = chase("submit", run, diary, huge, "--json")
    rows = [(row["file"], row["accepted"], row["rank"]) for row in json.loads(done.stdout)]
    assert rows == [(str(run), True, 2), (str(diary), False, None), (str(huge), False, None)]
    assert (done.exit_code, len(mock.asked("runs"))) == (1, 1)
    done = chase("submit", run)
    assert (done.exit_code, "rank 2" in done.stdout) == (0, True)
    mock.refusal = "It is false."
    assert chase("submit", run).stdout.endswith("REFUSED: It is false.\n")
    mock.instead["runs"] = problem(429, "Come back tomorrow.", wait=86400)
    with pytest.raises(ChaseError, match="tomorrow"):
        chase("submit", run)


def test_board_lists_every_page(mock, campaign):
    mock.sign_in()
    replay = win()
    for number in range(120):
        mock.add(f"r{number}", replay, ticks=100 + number)
    rows = json.loads(chase("board", "homing-1", "--json").stdout)
    assert [row["rank"] for row in rows] == [*range(1, 121)]
    url = f"{mock.url}/api/v1/runs/1/replay"
    assert rows[0] == {"rank": 1, "runner": "r0", "ticks": 100, "date": DATE, "replay": url}
    assert chase("board", "homing-1").stdout.split()[1:5] == ["1", "0.833", "2027-01-18", "r0"]
    assert chase("board", "homing-1", "--assisted", "--json").stdout == "[]\n"


def test_a_board_with_no_end_is_cut_short(mock, campaign):
    mock.sign_in()
    mock.add("Ana", win())
    page = {
        "category": "a",
        "title": "A",
        "assisted": False,
        "page": 1,
        "entries": mock.board("homing-1"),
    }
    mock.instead["board"] = Reply(200, page | {"runners": 10**9, "pages": 10**9})
    assert "only 1 of" in chase("board", "a").stderr
