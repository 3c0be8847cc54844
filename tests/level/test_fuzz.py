"""Any file is a level that can be checked, recorded and drawn, or gets a refusal."""

import json
import shutil
import time
from itertools import count

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from chase.errors import ChaseError
from chase.level.checks import examine
from chase.level.load import load_level
from chase.level.properties import map_properties, properties
from chase.level.vocabulary import CLASSES
from chase.render.plain.picture import draw_map, shown_box
from chase.replay.recorder import Recorder
from chase.replay.replay import RecordedLevel
from chase.replay.storage import read_replay, write_replay
from chase.sim.command import Command
from tests.level.maps import GID, TILES, listed, tiles, write_map
from tests.tiled.maps import NAMES, copy_case
from tests.tiled.test_refusals import ODD, damage

LENGTHS = [0, 1e-200, 1e-4, 0.06, 0.5, 1, 1.0001, 4, 40, 40, 40, 200, 700, 1280, 1e5, 899_999, -40]
VALUES = [0, 1, 1, 2, 3, 0.001, 1e-6, 30, 300, 16_384, 1e9, -1, True, "", "ball, missile", "x\x1b"]


def length(random):
    return random.choice(LENGTHS) if random.random() < 0.3 else random.randrange(0, 720, 20)


def some_of(known, random):
    def value(declared):
        if declared.options or declared.kind == "bool":
            return random.choice(declared.options or (True, False))
        ends = [n for n in (declared.least, declared.most) if n is not None]
        fitting = [n for n in (*ends, 1, 2, 3, 30) if not ends or ends[0] <= n <= ends[1]]
        return random.choice(VALUES if random.random() < 0.03 else fitting)

    chosen = random.sample(sorted(known), min(random.randrange(4), len(known)))
    return {name: value(known[name]) for name in chosen if name != "count" or random.random() < 0.3}


def any_object(random):
    name = random.choice([*CLASSES, "wall", "wall", "launcher", "exit", ""])
    drawn = {key: length(random) for key in ("x", "y", "width", "height")}
    points = [{"x": length(random), "y": length(random)} for _ in range(random.randrange(9))]
    forms = [
        {},
        {"point": True},
        {"gid": random.choice([*GID.values()]) | random.getrandbits(3) << 29},
    ]
    forms += [{"ellipse": True, "height": drawn["width"]}, {"capsule": True}]
    if "radius_max" not in properties(CLASSES.get(name, CLASSES["wall"])):
        forms += [
            {"polygon": points},
            {"polyline": points},
            {"text": {"text": "a b", "wrap": True}},
        ]
    own = some_of(properties(CLASSES[name]), random) if name else {}
    rotation = random.choice([0, 0, 0, 45, 90, 1e-9, 33.3])
    return (
        drawn
        | random.choice(forms)
        | {"type": name, "rotation": rotation, "properties": listed(own)}
    )


def drawn_map(random, folder):
    parts = [any_object(random) for _ in range(random.randrange(9))]
    for _ in range(random.randrange(3)):
        rows = ("".join(random.choices([*TILES, *"." * 60], k=32)) for _ in range(18))
        offset = length(random) * (random.random() < 0.3)
        parts.append(tiles(" ".join(rows), random.choice(["walls", "a"]), offsetx=offset))
    return write_map(folder, *parts, **some_of(map_properties(), random))


def replace_a_value(value, random):
    """Anywhere in a JSON document, with an odd one."""
    if not (value and isinstance(value, dict | list)) or random.random() < 0.08:
        return random.choice([*ODD, *LENGTHS, "\ud800"])
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = replace_a_value(value[key], random)
    return value


def any_file(random, folder):
    kind = random.random()
    if kind < 0.7:
        path = drawn_map(random, folder)
        if kind < 0.25:
            path.write_text(json.dumps(replace_a_value(json.loads(path.read_text()), random)))
        return path
    copy_case(random.choice(NAMES), folder)
    path = random.choice(sorted(folder.glob("map.tm?")))
    victim = random.choice([path, *sorted(filter(type(path).is_file, folder.iterdir()))])
    data = bytearray(victim.read_bytes())
    if victim.suffix != ".png" and kind < 0.9:
        data = damage(data.decode().replace("<object ", '<object class="wall" '), random).encode()
    for _ in range(random.randrange(3) if kind >= 0.9 else 0):
        at = random.randrange(len(data))
        data[at : at + 1] = random.randbytes(random.randrange(3))
    victim.write_bytes(data)
    return path


def holds_up(random, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    path = any_file(random, folder)
    try:
        draft, problems = examine(path)
        left, top, right, bottom = shown_box(draft.look.map)
        draw_map(draft.look.map, 100 / max(right - left, bottom - top))
    except ChaseError as error:
        assert str(error).encode()
        return
    assert all(str(problem).replace("\n", "").isprintable() for problem in problems)
    if all(problem.severity != "error" for problem in problems):
        level = load_level(path)
        recorder = Recorder(RecordedLevel.of(level))
        recorder.step(Command.of((0, 0)))
        write_replay(folder / "map.chase", recorder.scripted())
        assert read_replay(folder / "map.chase").levels[0].rules == level.rules


@settings(max_examples=60)
@given(random=st.randoms(use_true_random=True))
def test_any_file_is_a_level_or_is_refused(random, tmp_path):
    holds_up(random, tmp_path / "map")


@pytest.mark.full
def test_ten_minutes_of_files_are_levels_or_are_refused(tmp_path):
    end = time.monotonic() + 600
    for number in count():

        @seed(number)
        @settings(max_examples=200)
        @given(st.randoms(use_true_random=True))
        def batch(random):
            holds_up(random, tmp_path / "map")

        batch()
        if time.monotonic() > end:
            break
