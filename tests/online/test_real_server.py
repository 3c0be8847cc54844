"""The commands and the window, against `chase serve` and on a shipped level."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from chase.errors import ChaseError
from chase.online.account import load_account
from chase.packs.catalogue import find_level
from chase.packs.category import known_category
from chase.packs.install import install
from chase.replay.clock import SlowdownMeter
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel, join
from chase.replay.storage import decode, read_replay, write_replay
from tests.online.commands import chase
from tests.online.test_sending import Game
from tests.server.running import PASSWORD, fresh_win, proof_of, serving, until

LEVEL = "break-1"
PACK = Path(__file__).parents[1] / "packs" / "samples" / "format-1.chasepack"


@pytest.fixture
def campaign():
    """The server knows only the shipped one."""


@pytest.fixture
def real(tmp_path):
    with serving(tmp_path / "server", "--workers", "1") as running:
        yield running


def test_one_runner_submits_and_another_wins_is_ranked_and_races_them(
    real, open_game, tmp_path, monkeypatch
):
    write_replay(run := tmp_path / "run.chase", theirs := fresh_win(1, LEVEL))
    write_replay(proof := tmp_path / "proof.chase", proof_of(LEVEL))
    (cut := tmp_path / "cut.chase").write_bytes(run.read_bytes()[:-20])
    chase("login", real.url, "--name", "Ana Lu", "--register", input=PASSWORD)
    done = chase("submit", run, proof, cut, "--json")
    rows = [(row["accepted"], row["rank"], row["assisted"]) for row in json.loads(done.stdout)]
    assert (done.exit_code, rows) == (1, [(True, 1, False), (True, 1, True), (False, None, False)])
    (row,) = json.loads(chase("board", LEVEL, "--json").stdout)
    assert decode(real.request("GET", row["replay"].removeprefix(real.url)).body) == theirs
    with pytest.raises(ChaseError, match="nowhere"):
        chase("board", "nowhere")
    token = load_account().token
    chase("logout")
    assert real.request("POST", "/api/v1/runs", b"", token).status == 401

    monkeypatch.setattr(SlowdownMeter, "slowed", False)
    drive = open_game()
    drive.go.settings(drive.view, "Online")
    for label, text in {"Server": real.url, "Name": "Kit", "Password": PASSWORD}.items():
        drive.choose(label)
        drive.game.on_text(text)
        drive.tap("key:enter")
    drive.click("Create an account")
    drive.see("Signed in as")
    player, commands = drive.play(find_level(LEVEL)), fresh_win(2, LEVEL).tries[0].commands
    player.input.command = lambda world, _: commands[world.tick]
    drive.tap("key:enter")
    while drive.screen == "PlayView":
        drive.view.update(0.1)
    drive.run(1)
    drive.see("2nd | of 2")
    drive.key("g")
    drive.reach("PlayView")
    drive.until(lambda: player.ghosts.words == "Best, Ana Lu")
    assert player.ghosts.shown[-1].played == theirs.tries[0]


def own_run(name):
    """Each level as its proof plays it, but for the last input."""
    category, parts = known_category(name), []
    for entry, level in zip(category.levels, category.load(), strict=True):
        proof = entry.path.with_suffix(".gems.chase") if category.gems else entry.proof
        *commands, last = read_replay(proof).tries[-1].commands
        parts.append(record(RecordedLevel.of(level), [*commands, last._replace(x=last.x + 1)]))
    return replace(join(category.name, parts), marks=frozenset())


@pytest.mark.full
def test_bests_with_all_gems_of_a_week_and_of_an_installed_pack_are_ranked(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("CHASE_HOME", str(tmp_path / "server" / "home"))
        install(PACK)
    install(PACK)
    runs = {name: own_run(name) for name in ("hunt/salvage-1+gems", "weekly/2026-W01", "heist")}
    with serving(tmp_path / "server", "--workers", "1") as running:
        chase("login", running.url, "--name", "Kit", "--register", input=PASSWORD)
        game = Game()
        try:
            for run in runs.values():
                game.records.save(run)
            until(lambda: not game.online.link.sender.waiting)
            assert game.online.update() == []
        finally:
            game.close()
        for name, run in runs.items():
            (row,) = json.loads(chase("board", name, "--json").stdout)
            assert (row["runner"], row["ticks"]) == ("Kit", run.ticks)
