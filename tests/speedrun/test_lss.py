import pytest

from chase.replay.recorder import record
from chase.sim.command import Command
from chase.speedrun.comparison import Comparison
from chase.speedrun.lss import LssAttempt, to_lss
from chase.speedrun.splits import SplitTally, segments_of
from tests import arena as a
from tests.replay.claims import blank_level
from tests.speedrun.parser import read_lss

LEVELS = [blank_level("a", [3], title="Alpha"), blank_level("b", title="Beta")]


def exported(tmp_path, *arguments):
    path = tmp_path / "splits.lss"
    path.write_bytes(to_lss(*arguments))
    return read_lss(path)


def test_livesplit_reads_the_history_and_agrees_on_the_sum_of_best(tmp_path):
    honest = [
        {"0.3": 120, "0": 360, "1": 720},
        {"0.3": 60},  # reset
        {"0": 240, "1": 630},  # the checkpoint was missed
    ]
    attempts = [LssAttempt(86_400.0, 9.25, times) for times in honest]
    attempts.append(LssAttempt(86_400.0, 1.0, {}))
    found = exported(tmp_path, "homing", LEVELS, attempts)

    assert [found[name] for name in ("timer", "game", "category", "count")] == [
        "LiveSplit", "chase", "Homing", 4,
    ]  # fmt: skip
    assert [(one["game"], one["real"]) for one in found["attempts"]] == [
        (6, 9.25), (None, None), (5.25, 9.25), (None, None),
    ]  # fmt: skip
    assert found["attempts"][0]["started"] == "1970-01-02T00:00:00+00:00"
    assert [tuple(segment.values()) for segment in found["segments"]] == [
        ("-Checkpoint 1", None, 0.5, {"1": 1, "2": 0.5, "3": None}),
        ("Alpha", 2, 2, {"1": 2, "3": 2}),
        ("Beta", 5.25, 3, {"1": 3, "3": 3.25}),
    ]
    parts = [part for times in honest for part in segments_of(times).items()]
    golds = dict(sorted(parts, key=lambda part: -part[1]))
    assert found["sum_of_best"] == Comparison(LEVELS, {}, golds).sum_of_best / 120 == 5


def test_titles_stay_text_and_a_category_with_no_attempts_exports(tmp_path):
    titles = ["</Name> & <b>", "-1 Ω 🐟", "bell\a"]
    levels = [blank_level(str(n), title=title) for n, title in enumerate(titles)]
    found = exported(tmp_path, "a&b/", levels, [])
    assert (found["category"], found["count"]) == ("a&b", 0)
    names = [segment["name"] for segment in found["segments"]]
    assert names == ["</Name> & <b>", "\u2060-1 Ω 🐟", "bell\ufffd"]


def test_checkpoints_have_their_names_and_each_lap_is_a_split(tmp_path):
    things = (
        a.player((100, 300), vx=600.0, accel=0.0, speed=600.0),
        a.checkpoint((900, 0, 20, 720), name="The <Bend>"),
        a.checkpoint((300, 0, 20, 720)),
        a.gate((600, 0, 20, 720)),
    )
    replay = record(a.rules_of(*things, laps=2, edges="wrap"), [Command.of((0, 0))] * 900)
    attempt = LssAttempt(0, 0, SplitTally(replay.tries).times)
    found = exported(tmp_path, "level", replay.levels, [attempt])
    names, times = zip(*((*one.values(),)[:2] for one in found["segments"]), strict=True)
    assert names == ("-Checkpoint 1", "-Lap 1", "-The <Bend>", "-Lap 2", "level")
    assert times[3] - times[1] == pytest.approx(1280 / 600, abs=0.06)
