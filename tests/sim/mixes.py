"""Seeded maps that mix every declared class and property, wired and linked at random."""

import random

from chase.errors import ChaseError
from chase.level import vocabulary as v
from chase.level.load import load_level
from chase.level.properties import properties
from tests.level.maps import circle, line, rect, write_map

SIZE = 640, 360
CONDITIONS = ["a", "b", "not a", "a and not b", "b or c", "not c"]
ORDINARY = {
    "count": [1, 2, 12], "radius": [2, 7, 14], "mass": [0.5, 4], "bounce": [0, 0.5, 1],
    "drag": [0.3], "needs": [1, 2, 3], "health": [1, 3], "order": [0, 1, 2], "laps": [2],
    "spin": [-70, 200, 900], "turn": [90, 37], "tag": ["red", "blue"], "only": ["red", "red,blue"],
    "destroys": ["ball,hunter", "fish,quarry"], "shots": [0], "power_uses": [9],
}  # fmt: skip
SECONDS = {"seconds", "every", "delay", "on", "off", "boost_seconds", "power_seconds"}


def value(chance, declared, ids, extreme):
    if declared.wire:
        return chance.choice(CONDITIONS if declared.wire == "condition" else "abc")
    if declared.targets:
        fit = [n for n, kind in ids.items() if {kind, "any"} & set(declared.targets)]
        return "object", chance.choice(fit or [0])
    if extreme and declared.kind == "float" and chance.random() < 0.5:
        return float(chance.choice([declared.least, declared.most]))
    if declared.name in ORDINARY:
        return chance.choice(ORDINARY[declared.name])
    if declared.options:
        return chance.choice(declared.options)
    if declared.kind == "bool":
        return chance.random() < 0.7
    if declared.name in SECONDS:
        return chance.choice([0.01, 0.3, 0.8])
    return chance.choice([40, 150, 400]) * (chance.choice([-1, 1]) if declared.least < 0 else 1)


def drawn(chance, cls, ids, extreme):
    share = 0.8 if issubclass(cls, v.Logic | v.Portal) else 0.22
    own = {
        name: value(chance, declared, ids, extreme)
        for name, declared in properties(cls).items()
        if not declared.cosmetic and name not in ("radius_max", "rub") and chance.random() < share
    }
    x, y = chance.randrange(20, SIZE[0] - 20), chance.randrange(20, SIZE[1] - 20)
    if issubclass(cls, v.Body):
        if own.pop("count", 1) > 1 and cls is not v.Player:
            return rect(cls.kind(), 0, 0, *SIZE, **own | {"count": 6, "radius": 5})
        return circle(cls.kind(), x, y, 2 * min(own.pop("radius", 10), 60), **own)
    across, down = chance.choice([2, 20, 90]), chance.choice([2, 20, 90])
    corners = (x, y), (x + across + 9, y + 7), (x + 5, y + down + 9)
    return chance.choice(
        [
            rect(cls.kind(), x, y, across, down, **own),
            circle(cls.kind(), x, y, across, **own),
            line(cls.kind(), *corners, closed=True, **own),
        ]
    )


def mix(folder, seed, extreme=False):
    """A level that loads. With `extreme`, some numbers are at the ends of their ranges."""
    chance = random.Random(seed)
    while True:
        others = [cls for cls in v.CLASSES.values() if cls is not v.Player]
        classes = [v.Player, v.Mover, v.Timer, v.Portal, *chance.choices(others, k=16)]
        ids = {n: cls.kind() for n, cls in enumerate(classes, 1)} | {len(classes) + 1: "route"}
        parts = [drawn(chance, cls, ids, extreme) for cls in classes]
        terms = {"edges": chance.choice(["bounce", "wrap"]), "survive": 999.0}
        terms |= chance.choice([{"shots": -1}, *({"power": p} for p in ("dim", "repel", "decoy"))])
        tiles = {"type": "tilelayer", "name": "ground", "width": 16, "height": 9, "data": [0] * 144}
        start = circle(
            "checkpoint", 320, 180, 900
        )  # so that a play does not end at its first death
        route = line("", (100, 100), (500, 140), (300, 300))
        try:
            return load_level(write_map(folder, tiles, *parts, route, start, **terms))
        except ChaseError:
            continue
