"""`chase simulate`: play a level with no window, and print what happened."""

import sys
from itertools import islice, repeat
from pathlib import Path
from typing import Annotated

import typer

from chase.cli.outputs import REPLAY, OutputFile
from chase.cli.parameters import Force, LevelName

EVENT_FIELDS = ("tick", "kind", "id", "other")
SIX_HOURS = 6 * 3600 * 120


def simulate(
    level: LevelName,
    inputs: Annotated[Path | None, typer.Option(metavar="FILE", help="An input script.")] = None,
    ticks: Annotated[
        int, typer.Option(metavar="N", min=0, max=SIX_HOURS, help="Stop after so many ticks.")
    ] = 7200,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", min=-(2**63), max=2**63 - 1, help="In place of the map's seed."),
    ] = None,
    trace: Annotated[
        int | None,
        typer.Option(metavar="EVERY", min=1, help="List the bodies every so many ticks."),
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="REPLAY", help="Save a replay.")] = None,
    force: Force = False,
) -> None:
    """Play a level with no window, and print the result as JSON."""
    import msgspec

    from chase.level.load import load_level
    from chase.level.problems import grouped
    from chase.packs.catalogue import find_level
    from chase.replay.recorder import Recorder
    from chase.replay.replay import RecordedLevel
    from chase.replay.script import read_script
    from chase.replay.storage import encode as encode_replay
    from chase.sim.command import Command
    from chase.sim.world import describe_bodies

    path = find_level(level)
    loaded = load_level(path)
    if recording := record and OutputFile(record, REPLAY, force):
        recording.check([*loaded.look.files, *([inputs] if inputs else [])])
    for warning in grouped(loaded.look.warnings):
        print(f"chase: {warning}", file=sys.stderr)
    recorder = Recorder(RecordedLevel.of(loaded), seed)
    world = recorder.world
    commands = read_script(inputs, world.pointer) if inputs else repeat(Command.of(world.pointer))
    # A trace can be gigabytes, so it comes first and is printed as it is made.
    encode, events = msgspec.json.encode, bytearray()
    for command in islice(commands, ticks):
        if trace and world.tick % trace == 0:
            frame = encode({"tick": world.tick, "bodies": describe_bodies(world)})
            sys.stdout.write(("," if world.tick else '{"trace":[') + frame.decode())
        for event in recorder.step(command):
            events += b"," + encode({name: getattr(event, name) for name in EVENT_FIELDS})
        if world.outcome != "open":
            break
    if recording:
        recording.write(encode_replay(recorder.scripted()))
    result = {
        "outcome": world.outcome,
        "reason": world.reason,
        "ticks": world.tick,
        "digest": world.digest(),
        "bodies": describe_bodies(world),
        "events": msgspec.Raw(b"[" + events[1:] + b"]"),
    }
    if trace and world.tick:
        print("]," + encode(result).decode().removeprefix("{"))
    else:
        print(encode(result | {"trace": []}).decode())
