import json
import subprocess
import sys
from itertools import islice

import pytest

from chase.cli.simulate import simulate
from chase.errors import ChaseError
from chase.level.load import load_info, load_level
from chase.packs.catalogue import campaign, find_level
from chase.replay.script import read_script
from chase.replay.verify import verify_file
from chase.sim.command import FIRE, LOCK, Command
from chase.sim.world import World

SCRIPT = """\
{"tick": 0, "pointer": [640, 360]}
{"tick": 2, "move": [1, 0], "buttons": ["lock", "fire"]}
{"tick": 3, "buttons": []}
"""
PLAYED = [
    *[Command.of((640, 360))] * 2,
    Command.of((640, 360), (1, 0), LOCK | FIRE),
    *[Command.of((640, 360), (1, 0))] * 2,
]


def chase(*arguments, flags=()):
    command = [sys.executable, *flags, "-m", "chase", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def read(folder, data):
    (folder / "inputs.jsonl").write_bytes(data)
    return list(islice(read_script(folder / "inputs.jsonl", (1, 2)), 5))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
def test_a_scripts_fields_hold_until_changed_however_it_was_saved(tmp_path, encoding, line_end):
    assert read(tmp_path, SCRIPT.replace("\n", line_end).encode(encoding)) == PLAYED


def test_the_pointer_stays_at_its_start_until_a_script_moves_it(tmp_path):
    assert read(tmp_path, b"") == [Command.of((1, 2))] * 5
    assert read(tmp_path, b'{"tick": 4.0, "Pointer": [5, 6]}')[3:] == [
        Command.of((1, 2)),
        Command.of((5, 6)),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"tick": 1}', "tick order"),
        ('{"pointer": [1, 2]}', "`tick` must be"),
        ('{"tick": 4.5}', "`tick` must be"),
        ('{"tick": 4, "pionter": [1, 2]}', "Did you mean pointer"),
        ('{"tick": 4, "pointer": [NaN, 2]}', "two numbers"),
        ('{"tick": 4, "move": [2, 0]}', "-1 to 1"),
        ('{"tick": 4, "buttons": ["fier"]}', "Did you mean fire"),
        ('{"tick": 4, "buttons": "fire"}', "must be a list"),
        ("{“tick”: 4}", "straight double"),
        ('{"tick": 4', "not JSON"),
        ("[" * 100_000, "not JSON"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, cause):
    with pytest.raises(ChaseError, match=f"inputs.jsonl, line 4: .*{cause}"):
        read(tmp_path, (SCRIPT + line).encode())


def test_simulate_gives_another_process_the_same_digest_and_a_true_replay(tmp_path):
    script, replay = tmp_path / "inputs.jsonl", tmp_path / "out.chase"
    script.write_text(SCRIPT)
    options = "--inputs", script, "--ticks", 600, "--seed", 7, "--trace", 250, "--record", replay
    result = json.loads(chase("simulate", "race", *options).stdout)
    world = World(load_level(find_level("race")).rules, seed=7)
    start = sorted(zip(world.bodies.id.tolist(), world.bodies.position[0].tolist(), strict=True))
    events = [e for c in islice(read_script(script, world.pointer), 600) for e in world.step(c)]
    assert (result["outcome"], result["ticks"], result["digest"]) == ("open", 600, world.digest())
    assert [tuple(event.values()) for event in result["events"]] == [e[:4] for e in events] != []
    assert [entry["tick"] for entry in result["trace"]] == [0, 250, 500]
    assert [(body["id"], body["x"]) for body in result["trace"][0]["bodies"]] == start
    assert list(result["bodies"][0]) == ["id", "class", "x", "y", "vx", "vy", "radius", "state"]
    verdict = verify_file(replay)
    assert (verdict.valid, verdict.ticks, verdict.marks) == (True, 600, ("script",))


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["nowhere.tmx"], "nowhere.tmx"),
        (["race", "--inputs", "nowhere.jsonl"], "nowhere.jsonl"),
        (["race", "--ticks", "-1"], "--ticks"),
    ],
)
def test_unusable_input_gets_a_short_message_and_status_2(arguments, named):
    done = chase("simulate", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert named in done.stderr
    assert "Traceback" not in done.stderr


def test_a_trace_is_printed_as_it_is_made(monkeypatch, capsys):
    step, printed = World.step, []

    def watched(world, command):
        printed.append(capsys.readouterr().out)
        return step(world, command)

    monkeypatch.setattr(World, "step", watched)
    simulate("homing-1", ticks=4, trace=2)
    assert [text.count('"tick"') for text in printed] == [1, 0, 1, 0]
    result = json.loads("".join(printed) + capsys.readouterr().out)
    assert [entry["tick"] for entry in result["trace"]] == [0, 2]


@pytest.mark.parametrize(("ticks", "trace"), [(0, 1), (1, None)])
def test_with_nothing_to_list_the_lists_are_empty(capsys, ticks, trace):
    simulate("homing-1", ticks=ticks, trace=trace)
    result = json.loads(capsys.readouterr().out)
    assert (result["ticks"], result["events"], result["trace"]) == (ticks, [], [])


def test_the_billing_alone_is_that_of_the_whole_level():
    for entry in campaign().levels[::7]:
        assert load_info(entry.path) == load_level(entry.path).look.info


def test_levels_lists_the_campaign_with_its_files():
    listed = json.loads(chase("levels", "--json").stdout)
    assert [level["id"] for level in listed] == [entry.id for entry in campaign().levels] != []
    assert list(listed[0]) == [
        "id",
        "title",
        "world",
        "path",
        "ace",
        "gold",
        "silver",
        "bronze",
        "proof",
    ]
    assert listed[0]["proof"] == str(campaign().levels[0].proof.absolute())
    assert listed[0]["title"] in chase("levels").stdout


@pytest.mark.parametrize("command", ["check", "simulate", "verify"])
def test_commands_with_no_window_never_import_arcade(command):
    first = campaign().levels[0]
    done = chase(command, first.proof if command == "verify" else first.id, flags=["-Ximporttime"])
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "chase.level.rules" in imported
    assert not imported & {"arcade", "pyglet"}
