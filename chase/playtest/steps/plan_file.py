"""Reads a plan: JSON Lines, with a step on each."""

from pathlib import Path
from typing import Any, get_args

import msgspec

from chase.errors import ChaseError, did_you_mean
from chase.level import vocabulary as v
from chase.level.conditions import ConditionError, parse
from chase.level.level import Level
from chase.level.load.values import fold
from chase.level.wiring import senders
from chase.playtest.steps.plan import Step, Target
from chase.replay.script import LineError, known_name, script_lines
from chase.sim.command import BUTTONS
from chase.sim.events import EventKind

FIELDS = (*(field.encode_name for field in msgspec.structs.fields(Step)), "note")
EXAMPLE = '{"go": [640, 360]}'
MOST_STEPS = 1000


def is_plan(path: Path) -> bool:
    """Else it is an input script, whose lines each have a `tick`."""
    _, first = next(script_lines(path, EXAMPLE), (0, {}))
    return not {"tick", "pointer"} & {fold(name) for name in first}


def read_plan(path: Path, level: Level) -> dict[int, Step]:
    """The steps, by the number of each one's line."""
    steps = {}
    for number, fields in script_lines(path, EXAMPLE):
        try:
            fields = {known_name("field", name, FIELDS): part for name, part in fields.items()}
            if fields.pop("note", None) is None or fields:
                steps[number] = _step(fields, level)
        except LineError as error:
            raise ChaseError(f"{path}, line {number}: {error}") from None
        if len(steps) > MOST_STEPS:
            raise ChaseError(f"{path}: a plan may have {MOST_STEPS:,} steps. Leave some out.")
    if not steps:
        raise ChaseError(f"{path}: it has no steps. Write one on each line, like {EXAMPLE}")
    return steps


def _step(fields: dict[str, Any], level: Level) -> Step:
    if "go" in fields and "point" in fields:
        raise LineError("a step has `go` or `point`, and not both.")
    for name in fields.keys() & {"go", "point", "from", "lead"}:
        fields[name] = _target(name, fields[name], level)
    if isinstance(fields.get("buttons"), list):
        fields["buttons"] = [known_name("button", one, tuple(BUTTONS)) for one in fields["buttons"]]
    if "event" in fields:
        fields["event"] = known_name("event", fields["event"], get_args(EventKind))
    if isinstance(fields.get("until"), str):
        fields["until"] = _condition(fields["until"], level)
    try:
        step = msgspec.convert(fields, Step)
    except msgspec.ValidationError as error:
        cause, _, where = str(error).partition(" - at `$.")
        raise LineError(f"`{where or '`'} does not fit: {cause.lower()}.") from None
    if step.circle and step.go is None:
        raise LineError("`circle` needs a `go`, which is what to go round.")
    if step.circle and step.ends_on_arrival:
        raise LineError("`circle` never arrives. End it with `seconds`, `until` or `event`.")
    return step


def _target(field: str, value: object, level: Level) -> Target:
    """An object that plays no part, such as a point with no class, stands for its place."""
    if isinstance(value, list) and field != "lead":
        if len(value) == 2 and all(type(part) in (int, float) for part in value):
            return value[0], value[1]
        raise LineError(f"`{field}` must be two numbers, like [640, 360], or name an object.")
    rules = level.rules
    objects = [each for _, each in level.look.map.objects()] if level.look.map else []
    names = {fold(each.name): each.id for each in reversed(objects) if each.name}
    if isinstance(value, str):
        bodies = rules.body_kinds
        words = {thing.kind() for thing in (*bodies, *rules.all(v.Fixture))}
        words |= {body.tag for body in bodies} | {"wild" * any(f.wild for f in rules.all(v.Fish))}
        word = fold(value)
        if word and word in words:
            return word
        if word not in names:
            advice = did_you_mean(word, sorted({*names, *words})) or "Use its id, or a place."
            raise LineError(
                f"nothing on the map has the name, class or tag {word[:40]!r}. {advice}"
            )
        value = names[word]
    if type(value) is not int:
        raise LineError(f"`{field}` must be an object's id, name, class or tag.")
    if value and any(one.id == value for one in rules.things if not isinstance(one, v.Logic)):
        return value
    for each in objects:
        if each.id == value and field != "lead":
            down = -each.height / 2 if each.tile else each.height / 2
            return each.x + each.offset[0] + each.width / 2, each.y + each.offset[1] + down
    raise LineError(f"the map has no object {value} for `{field}`. Tiled shows each one's id.")


def _condition(text: str, level: Level) -> str:
    try:
        condition = parse(fold(text))
    except ConditionError as error:
        raise LineError(f"`until` cannot be read: {error}.") from None
    sent = senders(level.rules.things)
    for name in sorted(condition.names - sent.keys()):
        advice = did_you_mean(name, sent) or "For a time, use `seconds`."
        raise LineError(f"nothing sends the signal {name[:40]!r}. {advice}")
    return condition.text
