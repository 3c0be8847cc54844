import json
from dataclasses import replace
from itertools import chain, repeat

import pytest
from PIL import Image
from typer.testing import CliRunner

from chase.cli.commands import app
from chase.errors import ChaseError
from chase.level.rules import REVISION
from chase.replay.recorder import record
from chase.replay.replay import join
from chase.replay.storage import write_replay
from chase.sim.command import Command
from tests import arena as a
from tests.cli.test_verify_and_splits import chase
from tests.replay.claims import blank_level, run_of, tried
from tests.replay.courses import EAST, FIRST, PLANE, SECOND, course

ONE, TWO = blank_level("one", [7], title="One"), blank_level("two", width=900, title="Two")


@pytest.fixture
def compare(tmp_path):
    def run(*replays):
        for name, replay in zip("ab", replays, strict=True):
            write_replay(tmp_path / name, replay)
        arguments = ["compare", str(tmp_path / "a"), str(tmp_path / "b"), "--json"]
        found = json.loads(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout)
        return found | {"splits": [tuple(split.values()) for split in found["splits"]]}

    return run


def test_splits_count_failed_tries_and_a_missed_one_is_null(compare):
    first = run_of("x/", [ONE, TWO], tried(ONE, 100, passages=[(7, 40)]), tried(TWO, 50))
    second = run_of("x/", [ONE, TWO], tried(ONE, 30, "lost"), tried(ONE, 60), tried(TWO, 45))
    splits = [("Checkpoint 1", 40, None), ("One", 100, 90), ("Two", 150, 135)]
    assert (
        compare(first, second).items() >= {"a": 150, "b": 135, "gap": -15, "splits": splits}.items()
    )


def test_a_level_is_found_within_a_longer_run(compare):
    whole = run_of("x/", [ONE, TWO], tried(ONE, 100), tried(TWO, 9, "lost"), tried(TWO, 50))
    part = run_of("two", [TWO], tried(TWO, 55))
    assert (compare(whole, part)["gap"], compare(part, whole)["gap"]) == (-4, 4)


def test_stars_taken_in_another_order_are_compared_by_their_count(compare):
    rules = a.rules_of(
        a.player((640, 300), **PLANE),
        a.quarry((740, 300), speed=0),
        a.quarry((340, 300), speed=0),
        catches=2,
    )
    east, west = Command.of((740, 300)), Command.of((340, 300))
    runs = (
        chain(repeat(east, 200), repeat(west, 600)),
        chain(repeat(west, 200), repeat(east, 600)),
    )
    found = compare(*(record(rules, commands) for commands in runs))
    (name, near, far), (_, *ends) = found["splits"]
    assert (name, near < far, ends) == ("Catch 1", True, [found["a"], found["b"]])


@pytest.mark.parametrize(
    ("other", "words"), [(SECOND, "the other of Second"), (course("first", 450), "two versions")]
)
def test_other_levels_are_refused(compare, other, words):
    with pytest.raises(ChaseError, match=words):
        compare(record(FIRST, repeat(EAST)), record(other, repeat(EAST)))


def test_the_table_and_the_picture_need_no_display(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    late = record(FIRST, chain(repeat(Command.of((100, 300)), 60), repeat(EAST)))
    write_replay(tmp_path / "a", replace(record(FIRST, repeat(EAST)), runner="[red]é"))
    write_replay(tmp_path / "b", late)
    done = chase("compare", tmp_path / "a", tmp_path / "b", "-o", tmp_path / "gap.png")
    assert "[red]é" in done.stdout and done.stdout.endswith("+0.500\n"), done.stderr
    assert Image.open(tmp_path / "gap.png").size == (1280, 720)


def test_verify_gives_the_claims_and_the_splits(tmp_path):
    run = join("x/", [record(level, repeat(EAST)) for level in (FIRST, SECOND)])
    write_replay(tmp_path / "a", replace(run, runner="Åsa", started=1.7e9, real=3.5))
    read, unread = json.loads(chase("verify", tmp_path / "a", tmp_path / "b", "--json").stdout)
    claims = {"runner": "Åsa", "started": 1.7e9, "real": 3.5, "revision": REVISION}
    assert read.items() >= claims.items()
    assert read["splits"][1::2] == [
        {"name": "First", "ticks": run.starts[1]}, {"name": "Second", "ticks": run.ticks},
    ]  # fmt: skip
    assert (unread.keys(), unread["runner"], unread["splits"]) == (read.keys(), None, [])
