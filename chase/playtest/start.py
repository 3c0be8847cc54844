"""What `--from` names: a replay, an input script or a plan, and how it goes on today's map."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.rules import Rules, fingerprint
from chase.level.units import TICK_RATE
from chase.playtest.gems import new_world
from chase.playtest.general.parts import LONGEST_STEP, Part, Play
from chase.playtest.general.pilot import Advice
from chase.playtest.lines.line import Win
from chase.playtest.steps.plan import Step
from chase.playtest.steps.plan_file import is_plan, read_plan
from chase.playtest.steps.targets import followers, middle_of
from chase.playtest.tries import LONGEST_TRY
from chase.replay.replay import COMMAND, Commands, RecordedLevel, Try
from chase.replay.script import read_script
from chase.replay.storage import is_replay, read_replay
from chase.sim.command import Command

LINGER = 3  # s that a plan's last pointer is held, for what it has set going
SCRIPT_OVER = 60 * TICK_RATE  # ticks with no change, after which a script is taken to have ended


class FlownStep(Struct):
    """Where and when a step of a plan ended."""

    line: int
    ticks: int
    position: tuple[int, int]
    signals: list[str]  # those that were on
    gave_up: bool  # none of its ends came


class Start(NamedTuple):
    commands: Commands
    advice: Advice  # for the search, if the commands do not win
    steps: list[FlownStep]


def read_start(path: Path, level: Level, rules: Rules) -> Start:
    """`rules` are the level's, perhaps with all gems."""
    if is_replay(path):
        played = _try_at(path, level)
        win = Win(played.level.rules, played.commands, played.seed)
        return Start(played.commands, win if played.outcome == "won" else played.commands, [])
    if path.suffix.lower() == ".chase":
        read_replay(path)  # which says what is wrong with it
    if is_plan(path):
        return _flown(read_plan(path, level), rules)
    script = _until_over(read_script(path, new_world(rules).pointer))
    commands = Commands(b"".join(COMMAND.pack(*one) for one in islice(script, LONGEST_TRY)))
    return Start(commands, commands, [])


def _try_at(path: Path, level: Level) -> Try:
    """Of a run, its last try at this level."""
    replay, key = read_replay(path), fingerprint(level.rules)
    own = [one for one in replay.tries if one.level.key == key]
    own = own or [one for one in replay.tries if one.level.id == RecordedLevel.of(level).id]
    if not own and len(replay.levels) > 1:
        raise ChaseError(f"{path}: this run did not play the level. Name a replay that did.")
    return (own or replay.tries)[-1]


def _until_over(commands: Iterator[Command]) -> Iterator[Command]:
    last, held = None, 0
    for command in commands:
        last, held = command, held + 1 if command == last else 0
        if held > SCRIPT_OVER:
            return
        yield command


def _flown(steps: dict[int, Step], rules: Rules) -> Start:
    play, flown = Play(new_world(rules)), []
    world, place = play.world, 0j
    for line, step in (*steps.items(), (0, Step(seconds=LINGER))):
        began = world.tick
        for _ in play.run(Part(step)):
            if len(rows := followers(world)) and not play.died and world.tick % 6 == 0:
                place = middle_of(world, rows).place
            if play.died or world.tick >= LONGEST_TRY:
                break
        gave_up = world.tick - began >= LONGEST_STEP + round(step.seconds * TICK_RATE)
        if line:
            at = round(place.real), round(place.imag)
            flown.append(FlownStep(line, world.tick, at, sorted(world.signals.on), gave_up))
        if gave_up or play.died or world.outcome != "open" or world.tick >= LONGEST_TRY:
            break
    return Start(Commands(bytes(play.packed)), tuple(steps.values()), flown)
