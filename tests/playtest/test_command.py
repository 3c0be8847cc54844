"""`chase playtest` as a designer runs it, and the report that it prints."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from chase.level.medals import medal
from chase.level.units import TICK_RATE
from chase.level.vocabulary import LevelInfo
from chase.playtest.medals import suggest_medals
from chase.playtest.report import report_on
from chase.playtest.session import Playtest, PlaytestBudget
from chase.playtest.wording import in_words
from tests.arena import player, rules_of, way_out

PLAYER = '<object id="1" type="player" x="60" y="160"><point/></object>'
EXIT = '<object id="2" type="exit" x="400" y="120" width="60" height="60"/>'
WALL = '<object id="3" type="wall" x="300" y="0" width="20" height="320"/>'
SHORT = rules_of(player((60, 160)), way_out((400, 120, 60, 60)), size=(480, 320))


def a_map(folder, *objects):
    path = folder / "trial.tmx"
    path.write_text(
        '<map orientation="orthogonal" width="12" height="8" tilewidth="40" tileheight="40">'
        f'<objectgroup id="1" name="things">{"".join(objects)}</objectgroup></map>'
    )
    return path


def chase(*words):
    command = [sys.executable, "-m", "chase", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_win_is_a_replay_that_verifies_and_a_picture(tmp_path):
    replay, picture = tmp_path / "win.chase", tmp_path / "routes.png"
    options = "--json", "--cpu", "--seconds", 3, "--jobs", 2, "--tries", 2, "--aimless", 0
    done = chase(
        "playtest", a_map(tmp_path, PLAYER, EXIT), *options, "--record", replay, "-o", picture
    )
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr, report["solved"], report["win_rate"]) == (0, "", True, 1)
    # No plane covers 326 px sooner than at its boosted speed, and none needs two seconds.
    assert 326 / (320 * 1.6) < report["ticks"] / TICK_RATE <= report["medals"]["gold"] < 2
    (verdict,) = json.loads(chase("verify", replay, "--json").stdout)
    assert (verdict["valid"], verdict["outcome"], verdict["ticks"]) == (
        True,
        "won",
        report["ticks"],
    )
    with Image.open(picture) as image:
        strip = image.convert("RGB").crop((200, 100, 201, 220))
        assert image.size == (480, 320)
        assert (255, 224, 102) in [color for _, color in strip.getcolors()]


def test_with_no_win_it_says_how_far_it_got_and_records_nothing(tmp_path):
    level, replay = a_map(tmp_path, PLAYER, EXIT, WALL), tmp_path / "win.chase"
    done = chase("playtest", level, "--seconds", 1, "--record", replay)
    assert done.returncode == 1
    assert "none found" in done.stdout
    assert "exit 0 of 1" in done.stdout
    assert not replay.exists()


def test_a_map_with_no_goal_is_refused(tmp_path):
    done = chase("playtest", a_map(tmp_path, PLAYER))
    assert (done.returncode, done.stdout) == (2, "")
    assert "no goal" in done.stderr


def test_the_map_is_never_overwritten(tmp_path):
    level = a_map(tmp_path, PLAYER, EXIT)
    text = level.read_text()
    assert chase("playtest", level, "--record", level).returncode == 2
    assert level.read_text() == text


def test_the_win_rate_does_not_depend_on_the_search():
    def modelled(seconds):
        session = Playtest(SHORT, PlaytestBudget(seconds, cpu=True, tries=3, aimless=0))
        session.run(until=lambda: report_on(session).model.tries == 3)
        return report_on(session).model

    assert modelled(1000) == modelled(50)


def test_an_idle_win_is_reported():
    session = Playtest(
        rules_of(player((60, 160)), survive=0.5), PlaytestBudget(cpu=True, tries=0, aimless=1)
    )
    session.run(until=lambda: report_on(session).aimless.tries == 1)
    report = report_on(session)
    assert (report.idle, report.aimless.wins, report.win_rate) == ("won", 1, None)


def test_the_words_name_a_loss_count_seconds_and_leave_out_what_was_skipped():
    budget = PlaytestBudget(cpu=True, tries=0, aimless=0)
    session = Playtest(rules_of(player((60, 160)), survive=2, time_limit=0.5), budget)
    session.run(until=lambda: bool(session.results))
    report = report_on(session)
    lines = in_words(report, budget).splitlines()
    assert [line[:10].strip() for line in lines] == ["Best win", "Furthest", "Search"]
    assert f"survive 0.50 s of 2.00 s; lost (time) at {report.furthest.position}" in lines[1]


def test_medals_follow_the_modelled_player():
    medals = suggest_medals(600, [1200, 1500, 1800, 2400, 9000])
    assert (medals.gold, medals.silver, medals.bronze) == pytest.approx((10, 12.5, 15))


@settings(derandomize=True)
@given(st.integers(1, 50_000), st.lists(st.integers(0, 20_000), max_size=5))
def test_the_best_win_earns_gold_and_the_medals_are_in_order(best, slower):
    medals = suggest_medals(best, [best + ticks for ticks in slower])
    assert medals.gold < medals.silver < medals.bronze
    assert medal(LevelInfo(gold=medals.gold), best) == "gold"


@given(st.integers(1, 5000), st.integers(1, 5000), st.lists(st.floats(0, 1), max_size=5))
def test_medals_lie_within_the_time_limit(best, spare, shares):
    limit = (best + spare) / TICK_RATE
    medals = suggest_medals(best, [best + int(share * (spare - 1)) for share in shares], limit)
    assert medals.gold <= medals.silver <= medals.bronze <= limit
    assert medal(LevelInfo(gold=medals.gold), best) == "gold"
