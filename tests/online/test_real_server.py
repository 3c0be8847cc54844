"""The commands and the window, against `chase serve` and on a shipped level."""

import json

import pytest

from chase.errors import ChaseError
from chase.online.account import load_account
from chase.packs.catalogue import find_level
from chase.replay.clock import SlowdownMeter
from chase.replay.storage import decode, write_replay
from tests.online.commands import chase
from tests.server.running import PASSWORD, fresh_win, proof_of, serving

LEVEL = "break-1"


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
