"""`chase playtest --from`, `--write` and `--gems`, and the baselines, as a designer runs them."""

import json

import pytest
from typer.testing import CliRunner

from chase.cli.commands import app
from chase.errors import ChaseError
from chase.level.load import load_level
from chase.level.units import TICK_RATE
from chase.replay.playback import Playback
from chase.replay.storage import read_replay
from chase.replay.verify import verify_file
from tests.level import maps

PLAYER, EXIT = maps.point("player", 100, 360), maps.rect("exit", 500, 320, 80, 80)
QUICK = "--cpu", "--jobs", "1", "--tries", "0", "--aimless", "0"
DETOUR = {"go": [300, 120]}, {"seconds": 0.5}, {"go": "exit"}


def playtest(*words):
    """Its exit status, and its report as data."""
    done = CliRunner().invoke(app, ["playtest", *QUICK, *map(str, words), "--json"])
    if isinstance(done.exception, ChaseError):
        raise done.exception
    return done.exit_code, json.loads(done.stdout)


def lines(path, *objects):
    path.write_text("\n".join(map(json.dumps, objects)))
    return path


@pytest.fixture
def level(tmp_path):
    return maps.write_map(tmp_path, PLAYER, EXIT, maps.circle("gem", 100, 120, 28))


def test_a_plan_a_script_and_a_replay_each_give_a_line_to_grade(level, tmp_path):
    plan, replay = lines(tmp_path / "plan.jsonl", *DETOUR), tmp_path / "win.chase"
    status, flown = playtest(level, "--from", plan, "--as-is", "--record", replay, "--tries", 2)
    assert (status, flown["win_rate"], flown["model_follows"]) == (0, 1, True)
    assert [step["line"] for step in flown["given"]["steps"]] == [1, 2, 3]
    again = playtest(level, "--from", replay, "--as-is", "--tries", 2)[1]
    assert (again["given"]["result"], again["model"]) == (flown["given"]["result"], flown["model"])
    other = playtest(level, "--from", replay, "--as-is", "--tries", 2, "--first-seed", 2)[1]
    assert other["model"]["win_ticks"] != flown["model"]["win_ticks"]
    script = lines(tmp_path / "script.jsonl", {"tick": 60, "pointer": [900, 360]})
    # Half a second's wait, 0.29 s to top speed over 46.5 px, and then 339.5 px at 320 px/s.
    assert playtest(level, "--from", script, "--as-is")[1]["ticks"] == pytest.approx(222, abs=2)


def test_a_plan_that_does_not_win_is_told_step_by_step(tmp_path):
    level = maps.write_map(tmp_path, PLAYER, EXIT, maps.rect("hazard", 300, 300, 40, 120))
    plan = lines(tmp_path / "plan.jsonl", {"seconds": 0.25}, {"point": "exit", "near": 0})
    done = CliRunner().invoke(app, ["playtest", str(level), *QUICK, "--from", str(plan), "--as-is"])
    assert done.exit_code == 1
    assert "destroyed by hazard 3 at (28" in done.stdout
    assert "line 1 ended at (100, 360) after 0.25 s" in done.stdout


def test_the_proof_of_an_earlier_map_leads_to_one_of_todays(level, tmp_path):
    plan, proof = lines(tmp_path / "plan.jsonl", *DETOUR), level.with_suffix(".chase")
    playtest(level, "--from", plan, "--as-is", "--write")
    maps.write_map(tmp_path, PLAYER, maps.rect("exit", 600, 500, 80, 80))
    status, report = playtest(level, "--from", proof, "--seconds", 1.5, "--write")
    assert (status, report["given"]["result"]["won"]) == (0, False)
    assert read_replay(proof).levels[0].rules == load_level(level).rules


def test_write_sets_the_medals_and_keeps_the_quicker_proof(level, tmp_path):
    rules, proof = load_level(level).rules, level.with_suffix(".chase")
    slow, quick = lines(tmp_path / "a.jsonl", *DETOUR), lines(tmp_path / "b.jsonl", DETOUR[2])
    times = []
    for plan in (slow, quick, slow):
        report = playtest(level, "--from", plan, "--as-is", "--write")[1]
        verdict, loaded = verify_file(proof), load_level(level)
        assert (verdict.valid, verdict.ticks, loaded.rules) == (True, report["ticks"], rules)
        assert {name: getattr(loaded.look.info, name) for name in report["medals"]} == report[
            "medals"
        ]
        assert 1.05 <= loaded.look.info.ace / (verdict.ticks / TICK_RATE) < 1.13
        times.append(verdict.ticks)
    assert times[0] > times[1] == times[2]


def test_write_replaces_nothing_that_it_could_not_make_again(level):
    level.with_suffix(".chase").write_text("someone's notes")
    for target in (level, "homing-1"):
        with pytest.raises(ChaseError, match=r"would be lost|never change"):
            playtest(target, "--write")
    assert load_level(level).look.info.gold == 0


def test_a_win_with_all_gems_is_an_ordinary_replay_beside_the_map(level, tmp_path):
    text, plan = level.read_bytes(), lines(tmp_path / "plan.jsonl", {"go": "exit"})
    assert playtest(level, "--gems", "--from", plan, "--as-is")[1]["furthest"]["ending"] == "gems"
    lines(plan, {"go": "gem"}, {"go": "exit"})
    assert playtest(level, "--gems", "--from", plan, "--as-is", "--write")[1]["gems"] == [1, 1]
    replay = read_replay(path := tmp_path / "map.gems.chase")
    assert (verify_file(path).outcome, replay.levels[0].rules) == ("won", load_level(level).rules)
    playback = Playback(replay)
    assert "gem" in [event.kind for _ in range(replay.ticks) for event in playback.step()]
    assert (level.read_bytes(), level.with_suffix(".chase").exists()) == (text, False)


@pytest.mark.parametrize(
    ("wall", "wins"), [((), True), ((maps.rect("hazard", 300, 300, 40, 120),), False)]
)
def test_the_baselines_say_whether_pointing_at_the_goal_is_enough(tmp_path, wall, wins):
    level = maps.write_map(tmp_path, PLAYER, EXIT, *wall, time_limit=3.5)
    plan = lines(tmp_path / "plan.jsonl", {"go": "exit"})
    report = playtest(level, "--from", plan, "--as-is", "--aimless", 1)[1]
    idle, plain, boosting = report["baselines"].values()
    assert (idle["ending"], plain["won"], boosting["won"]) == ("time", wins, wins)
    assert boosting["ticks"] < plain["ticks"]
    assert report["early_loss"] != wins
