"""Input scripts: JSON Lines that say what a player does, and from which tick."""

import json
import math
from collections.abc import Iterator
from itertools import count, repeat
from pathlib import Path
from typing import Any

from chase.errors import ChaseError, did_you_mean
from chase.files import read_at_most
from chase.level.shapes import Point
from chase.sim.command import BUTTONS, Command

MOST_BYTES = 64 * 2**20
FIELDS = ("tick", "pointer", "move", "buttons")
EXAMPLE = '{"tick": 0, "pointer": [640, 360]}'


class LineError(Exception):
    """What is wrong with one line. The file and the line's number are added to it."""


def read_script(path: Path, start: Point) -> Iterator[Command]:
    """One command a tick, without end. The whole file is checked before the first is given."""
    changes = [(0, Command.of(start))]
    for number, fields in script_lines(path):
        try:
            fields = {known_name("field", name, FIELDS): part for name, part in fields.items()}
            changes.append(_change(fields, *changes[-1]))
        except LineError as error:
            raise ChaseError(f"{path}, line {number}: {error}") from None
    return _held(changes)


def script_lines(path: Path, example: str = EXAMPLE) -> Iterator[tuple[int, dict[str, Any]]]:
    """The object on each line that is not blank, with the line's number."""
    for number, line in enumerate(_text(path).splitlines(), 1):
        if line := line.strip("\ufeff\x1a \t\u00a0"):
            try:
                yield number, _parse(line, example)
            except LineError as error:
                raise ChaseError(f"{path}, line {number}: {error}") from None


def _held(changes: list[tuple[int, Command]]) -> Iterator[Command]:
    for index in count(1):
        tick, command = changes[index - 1]
        if index == len(changes):
            yield from repeat(command)
        yield from repeat(command, changes[index][0] - tick)


def _text(path: Path) -> str:
    data = read_at_most(path, MOST_BYTES, "Name an input script.")
    if len(data) > MOST_BYTES:
        raise ChaseError(f"{path}: an input script may be 64 MiB at most. Leave out idle ticks.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise ChaseError(f"{path}: this is not a text file. Save the script as UTF-8.") from None


def _parse(line: str, example: str) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "it is too large"
        if any(quote in line for quote in "“”'"):
            cause = "its quotes must be straight double ones"
        raise LineError(f"not JSON ({cause}). Each line is one object, like {example}") from None
    if not isinstance(value, dict):
        raise LineError(f"each line is one object, like {example}")
    return value


def _change(fields: dict[str, Any], last_tick: int, held: Command) -> tuple[int, Command]:
    tick = fields.get("tick")
    if not _is_number(tick) or tick != int(tick or 0) or not 0 <= int(tick or 0) < 2**53:
        raise LineError("`tick` must be a whole number, 0 or more.")
    tick = int(tick or 0)
    if tick < last_tick:
        raise LineError(f"tick {tick} follows tick {last_tick}. Put the lines in tick order.")
    pointer = _pair(fields, "pointer", held.pointer)
    move = _pair(fields, "move", held.move)
    if max(map(abs, move)) > 1:
        raise LineError("each part of `move` must be from -1 to 1.")
    buttons = held.buttons
    if "buttons" in fields:
        if not isinstance(names := fields["buttons"], list):
            raise LineError('`buttons` must be a list, like ["fire"] or [].')
        buttons = sum({BUTTONS[known_name("button", name, tuple(BUTTONS))] for name in names})
    return tick, Command.of(pointer, move, buttons)


def _pair(fields: dict[str, Any], name: str, held: Point) -> Point:
    pair = fields.get(name, held)
    if not (isinstance(pair, list | tuple) and len(pair) == 2 and all(map(_is_number, pair))):
        raise LineError(f"`{name}` must be two numbers, like [1, 0].")
    return pair[0], pair[1]


def _is_number(value: object) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def known_name(what: str, typed: object, names: tuple[str, ...]) -> str:
    if (name := str(typed).strip().lower()) in names:
        return name
    advice = did_you_mean(name, names) or f"Use {', '.join(names)}."
    raise LineError(f"there is no {what} {json.dumps(name[:40], ensure_ascii=False)}. {advice}")
