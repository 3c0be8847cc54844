"""Signing in, ranks, boards and races, in the real window."""

import random
import subprocess
import sys
import threading

import pytest

from chase.online import transport
from chase.packs.catalogue import find_level, level_at
from chase.packs.category import find_category
from chase.replay.clock import SlowdownMeter, format_time
from chase.replay.storage import encode
from tests.online.mock import PASSWORD, TOKEN, Reply, problem
from tests.online.runs import win
from tests.ui import maps
from tests.ui.screens.speedrun.runner import Runner


@pytest.fixture(autouse=True)
def never_slowed(monkeypatch):
    monkeypatch.setattr(SlowdownMeter, "slowed", False)


@pytest.fixture
def rivals(mock, campaign):
    """Five runners on the first level. A player who dawdles for a second comes after Cy."""
    mock.sign_in()
    dawdles = {"Ana": 0, "Bo": 10, "Cy": 20, "Di": 900, "Ed": 990}
    runs = {runner: win(dawdle=dawdle) for runner, dawdle in dawdles.items()}
    for runner, replay in runs.items():
        mock.add(runner, replay)
    return runs


def play(drive, level="homing-1", dawdle=1.0):
    drive.play(find_level(str(level)))
    drive.tap("key:enter")
    drive.run(dawdle)
    drive.dash()


def racing(drive, runner):
    drive.reach("PlayView")
    drive.until(lambda: drive.view.player.ghosts.words.endswith(runner))


def unreachable(drive):
    """The labels of the widgets to which no direction leads."""
    focus = drive.view.focus
    reached = [first := focus.current]
    for widget in reached:
        for way in ("up", "down", "left", "right"):
            focus.current = widget
            if (there := focus.toward(way)) and there not in reached:
                reached.append(there)
    focus.current = first
    return [widget.label for widget in focus.widgets if widget not in reached]


NO_NETWORK = """
import sys
from chase.ui.start import run
def tour(go):
    settings = lambda: go.settings(go.game.showing, "Online")
    for screen in (go.menu, go.levels, go.categories, settings):
        screen()
        go.game.frame(0.1)
        go.game.frame(0.1)
    go.game.quitting = True
    print("loaded:", *{"urllib3", "chase.online.transport", "django"} & set(sys.modules))
WATCHED = "socket.connect", "socket.getaddrinfo"
sys.addaudithook(lambda event, _: event in WATCHED and print(event))
run(tour)
"""


def test_a_game_that_is_not_signed_in_loads_no_http_library_and_opens_no_socket(display):
    done = subprocess.run(
        [sys.executable, "-c", NO_NETWORK], capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stdout) == (0, "loaded:\n"), done.stderr


def test_signing_in_by_keys_then_sending_earlier_bests_and_signing_out(drive, mock, home):
    play(drive)
    assert "LEADERBOARD" not in drive.text
    drive.go.settings(drive.view, "Online")
    assert unreachable(drive) == []
    drive.key("Down")
    for text in (mock.url, "kit", "wrong"):
        drive.key("space")
        drive.xdo("type", "--delay", 1, text)
        drive.frames()
        assert (text in drive.text) == (text != "wrong")
        drive.key("Return")
    assert (drive.focused, mock.requests) == ("Sign in", [])
    drive.key("Return")
    drive.see("The name or the password is wrong.")
    assert b'"wrong"' in mock.asked("login")[0].body
    drive.click("Password")
    drive.hold("key:backspace", 1.5)
    drive.game.set_clipboard_text(f"{PASSWORD}\n")
    drive.key("ctrl+v")
    drive.click("Done")
    drive.frames()
    drive.click("Sign in")
    drive.see("Signed in as")
    assert mock.runs == []
    drive.click("Send earlier bests")
    drive.see("1 best accepted")
    drive.key("Escape")
    kept = [path for path in home.rglob("*") if path.is_file()]
    assert [path.name for path in kept if TOKEN.encode() in path.read_bytes()] == ["account.json"]
    assert not any(PASSWORD.encode() in path.read_bytes() for path in kept)
    drive.go.settings(drive.view, "Online")
    drive.click("Sign out")
    drive.until(lambda: mock.asked("logout"))
    assert ("Sign in" in drive.text, (home / "account.json").exists()) == (True, False)


def test_a_pad_can_write_any_address_and_plain_http_is_refused(drive, pad):
    drive.go.settings(drive.view, "Online")
    pad.tap("dpdown", "a")
    for label in (*"http://a", "#+=", "~", "Erase", "abc", *".example"):
        assert unreachable(drive) == []
        drive.view.focus.current = drive.widget(label)
        pad.tap("a")
    pad.tap("start")
    drive.see("Use https:// for a.example")


def test_results_show_the_rank_and_one_press_races_the_next_up(rivals, drive, pad):
    play(drive, dawdle=9)
    drive.see("6th | of 6")
    play(drive)
    drive.see("4th | of 6")
    drive.see("Up from 6th")
    assert "behind Cy" in drive.text
    assert all(f"{runner} | " in drive.text for runner in ("Ana", "Bo", "Cy", "Kit"))
    assert unreachable(drive) == []
    drive.click("Bo")
    drive.reach("ViewerView")
    assert drive.view.player.replay.tries == rivals["Bo"].tries
    drive.key("Escape")
    drive.game.controls.push("pad:rightstick", 1)
    racing(drive, "Cy")
    assert drive.view.player.ghosts.shown[-1].played == rivals["Cy"].tries[0]


@pytest.mark.full
def test_a_best_from_before_is_offered_and_a_marked_time_is_not_sent(mock, open_game):
    play(open_game(), dawdle=0.1)
    mock.sign_in()
    play(drive := open_game())
    drive.see("is not on the board")
    assert mock.runs == []
    drive.click("Send it")
    drive.see("You hold the record")
    assert not drive.widget("Race").enabled
    drive.game.settings.game_speed = 0.9
    play(drive, "homing-2")
    drive.see("A marked time is not sent")
    assert len(mock.runs) == 1


def test_cards_show_first_place_and_lead_to_a_board_of_any_length(rivals, mock, drive, pad):
    for number in range(120):
        mock.add("Kit" if number == 99 else f"r{number}", rivals["Ed"])
    drive.go.levels(level_at(find_level("homing-1")))
    drive.see(f"{format_time(rivals['Ana'].ticks)} | Ana")
    card = drive.view.focus.current.rect
    drive.point(card.x + 30, card.y + 24)
    drive.click()
    drive.see("You are 105th of 125")
    assert unreachable(drive) == []
    pad.tap("dpright", "a")
    drive.see("Kit")
    pad.tap("rightshoulder")
    drive.see("r110")
    drive.click("Marked")
    drive.see("No runs yet")
    pad.tap("b", "x")
    drive.see("Bo")
    pad.tap("dpdown", "a")
    drive.reach("ViewerView")
    assert drive.view.player.replay.runner == "Bo"
    pad.tap("b")
    row = drive.view.rows.row(3)
    drive.point(row.right - 50, row.centre[1])
    drive.click()
    racing(drive, "Di")


def test_a_run_is_ranked_with_its_levels_and_the_next_up_sets_its_pace(mock, campaign, drive):
    runner = Runner(drive)
    runner.start("deep")
    mock.add("Ana", runner.finish(0.1).replay)
    drive.game.online.sign_in(mock.url, "Kit", PASSWORD, register=False)
    drive.go.categories(find_category("deep"))
    drive.see("Ana")
    assert unreachable(drive) == []
    drive.click("Leaderboard")
    drive.see("1 runner")
    drive.key("g")
    runner.adopt()
    drive.until(lambda: runner.session.paces.name == "Ana")
    runner.start("homing")
    runner.finish()
    drive.see("1st | of 1")
    drive.until(lambda: len(mock.runs) == 7)
    assert unreachable(drive) == []


def test_no_frame_waits_for_a_server_that_never_answers(rivals, mock, drive, monkeypatch, home):
    exchange, threads = transport.exchange, set()

    def noted(*request):
        threads.add(threading.current_thread())
        return exchange(*request)

    monkeypatch.setattr(transport, "exchange", noted)
    monkeypatch.setattr(transport, "SILENCE", 9999)
    mock.answering.clear()
    play(drive)
    drive.see("Sending…")
    drive.choose("Levels")
    drive.until(lambda: drive.view.focus.current.card)
    drive.key("l")
    drive.see("Asking the server")
    drive.go.settings(drive.view, "Online")
    drive.click("Sign out")
    drive.see("Sign in")
    drive.game.close()
    assert threads
    assert all(thread.daemon for thread in threads)
    assert len([*home.glob("outbox/*/*.chase")]) == 1


def test_results_say_what_went_wrong(rivals, mock, drive, tmp_path):
    mock.stop()
    play(drive)
    drive.see("Saved for later")
    mock.start()
    drive.see("behind Cy")
    changed = win(maps.dash(tmp_path / "changed.tmx", seed=5), dawdle=20)
    for body, words in ((b"<html>", "not a chase replay"), (encode(changed), "another version")):
        mock.instead["runs/3/replay"] = Reply(200, body)
        drive.click("Race Cy")
        drive.see(words)
    assert (drive.screen, drive.game.settings.ghost_file) == ("ResultsView", "")
    mock.refusal = "It is a copy."
    play(drive, "homing-2")
    drive.until(lambda: "It is a copy." in drive.game.ui.written)
    mock.instead["runs"] = problem(401, "Sign in again.")
    play(drive, "homing-3")
    drive.see("Signed out")


@pytest.mark.full
@pytest.mark.parametrize("seed", range(2))
def test_random_input_beside_a_server_that_comes_and_goes_breaks_nothing(
    rivals, mock, drive, monkeypatch, seed
):
    game, chance, seen = drive.game, random.Random(seed), set()
    monkeypatch.setattr(game, "quit", lambda: None)
    keys = ["up", "down", "left", "right", "right", "enter", "g", "l", "tab", "escape"]

    def click():
        game.on_mouse_motion(x := chance.randrange(640), y := chance.randrange(360), 1, 1)
        game.on_mouse_press(x, y, 1, 0)
        game.on_mouse_release(x, y, 1, 0)

    acts = {
        lambda: drive.tap(f"key:{chance.choice(keys)}"): 20,
        click: 5,
        lambda: game.on_mouse_scroll(0, 0, 0, chance.choice((-1, 1))): 1,
        lambda: game.frame(0.05): 8,
        chance.choice((mock.answering.clear, lambda: mock.instead.update(rank=Reply(500)))): 0.5,
        lambda: (mock.answering.set(), mock.instead.clear()): 2,
    }
    starts = (
        lambda: play(drive),
        lambda: (drive.go.levels(), drive.frames(), drive.tap("key:l")),
        lambda: drive.go.categories(find_category("homing-1")),
        lambda: drive.go.settings(drive.view, "Online"),
    )
    for start in starts * 3:
        if not game.online.link:
            game.online.sign_in(mock.url, "Kit", PASSWORD, register=False)
            mock.answering.set()
            drive.until(lambda: game.online.link)
        game.settings.bindings = type(game.settings)().bindings
        drive.go.menu()
        start()
        for act in chance.choices(list(acts), list(acts.values()), k=50):
            seen.add(drive.screen)
            act()
    assert {"ResultsView", "BoardView", "SetupView", "SettingsView"} <= seen
