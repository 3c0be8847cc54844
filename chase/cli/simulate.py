"""`chase simulate`: play a level with no window, and print what happened."""

import sys
from itertools import islice, repeat
from pathlib import Path
from typing import Annotated

import typer

SIX_HOURS = 6 * 3600 * 120


def simulate(
    level: Annotated[str, typer.Argument(metavar="LEVEL", help="A map's path or a level's id.")],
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
) -> None:
    """Play a level with no window, and print the result as JSON."""

    import msgspec

    from chase.errors import ChaseError
    from chase.files import same_file
    from chase.level.campaign import find_level
    from chase.level.load import load_level
    from chase.runs.recorder import Recorder
    from chase.runs.replay import Stage
    from chase.runs.storage import write_replay
    from chase.sim.command import Command
    from chase.sim.report import describe_bodies, describe_event
    from chase.sim.script import read_script

    path = find_level(level)
    loaded = load_level(path)
    if record and any(same_file(record, source) for source in (path, inputs) if source):
        raise ChaseError(f"{record}: the replay would replace this input. Choose another name.")
    for warning in loaded.look.warnings:
        print(f"chase: {warning}", file=sys.stderr)
    recorder = Recorder(Stage.of(path, loaded.rules, loaded.look.billing), seed)
    world = recorder.world
    commands = read_script(inputs, world.pointer) if inputs else repeat(Command.of(world.pointer))
    events: list[object] = []
    frames = []
    for command in islice(commands, ticks):
        if trace and world.tick % trace == 0:
            frame = {"tick": world.tick, "bodies": describe_bodies(world)}
            frames.append(msgspec.Raw(msgspec.json.encode(frame)))  # a tenth of the memory
        events += map(describe_event, recorder.step(command))
        if world.outcome != "open":
            break
    if record:
        write_replay(record, recorder.scripted())
    result = {
        "outcome": world.outcome,
        "reason": world.reason,
        "ticks": world.tick,
        "digest": world.digest(),
        "bodies": describe_bodies(world),
        "events": events,
        "trace": frames,
    }
    sys.stdout.write(msgspec.json.encode(result).decode() + "\n")
