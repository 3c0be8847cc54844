"""Small maps that ask for much work get a verdict, or a refusal that names the limit."""

import base64
import io
import json
import os
import random
import signal
import subprocess
import sys
import time
import zlib

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image

from chase.level import contours, outlines, problems, work
from chase.level.checks import check_map
from chase.level.load import load_level
from chase.tiled.errors import MapError
from chase.tiled.geometry import IN_PLACE
from chase.tiled.model import Object
from tests.level.maps import GID, circle, line, point, rect, write_map

WORK = "limit of 1,000,000 corners"
ROWS, COLUMNS = np.mgrid[:800, :800]
PLAYER, EXIT = point("player", 20, 20), circle("exit", 1100, 100, 80)


def scribble(corners, **options):
    chance = random.Random(1)
    points = [(chance.randrange(60, 1200), chance.randrange(60, 700)) for _ in range(corners)]
    return line("wall", *points, **options)


def painted(gids, **more):
    data = base64.b64encode(zlib.compress(np.asarray(gids, "<u4").tobytes())).decode()
    rows, columns = np.shape(gids)
    packed = {"encoding": "base64", "compression": "zlib", "data": data}
    return {"type": "tilelayer", "width": columns, "height": rows, **packed, **more}


def edited(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))
    return path


def with_tile(folder, tile, *parts):
    """The tile '~' is given these fields."""
    path = write_map(folder, *parts)
    return edited(path, lambda document: document["tilesets"][0]["tiles"][1].update(tile))


def image(shade, size=(8192, 4096)):
    png = io.BytesIO()
    Image.new("1", size, shade).save(png, "PNG")
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def with_images(folder, *images):
    layers = [{"type": "imagelayer", "image": each} for each in images]
    return edited(write_map(folder), lambda document: document["layers"].extend(layers))


def collides(*shapes):
    return {"type": "wall", "objectgroup": {"objects": shapes}}


def tile_objects(count):
    return [rect("", n, 99, 40, 40, {"gid": GID["~"]}) for n in range(count)]


REFUSED = {
    "scribbled polygon": (lambda at: write_map(at, scribble(1000, closed=True)), WORK),
    "scribbled line": (lambda at: write_map(at, scribble(1000)), WORK),
    "lattice": (
        lambda at: write_map(
            at,
            *(rect("wall", n * 3, 0, 1, 1200) for n in range(400)),
            *(rect("wall", 0, n * 3, 1200, 1) for n in range(400)),
        ),
        WORK,
    ),
    "checkerboard": (lambda at: write_map(at, painted((ROWS + COLUMNS) % 2)), WORK),
    "round tiles": (
        lambda at: with_tile(at, collides(circle("", 20, 20, 40)), painted(ROWS * 0 + GID["~"])),
        WORK,
    ),
    "overhanging tiles": (
        lambda at: with_tile(at, collides(rect("", -2, 0, 44, 9)), painted(ROWS * 0 + GID["~"])),
        WORK,
    ),
    "images": (lambda at: with_images(at, image(0), image(1)), "50,331,648 pixels of images"),
    "tile past its image": (
        lambda at: with_tile(
            at, {"image": "tiles.png", "width": 30_000, "height": 30_000}, *tile_objects(1)
        ),
        "pixels of images",
    ),
    "inherited text": (
        lambda at: with_tile(at, {"type": "é" * 10**6}, *tile_objects(200)),
        "1,000,000 properties",
    ),
    "far layer": (lambda at: write_map(at, painted([[1]], offsetx=2e6)), "1,000,000 px"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_costly_map_is_refused_with_the_limit(name, tmp_path):
    write, limit = REFUSED[name]
    with pytest.raises(MapError, match=limit):
        load_level(write(tmp_path))


def test_what_a_designer_might_draw_is_checked_in_full(tmp_path):
    chance = np.random.default_rng(1)
    caves = np.kron(chance.random((64, 64)) < 0.25, np.ones((4, 4))) * GID["#"]
    caves[:8] = 0
    rocks = [
        rect("wall", x, y, 150, 90, {"rotation": x})
        for x, y in chance.integers(600, 3000, (300, 2)).tolist()
    ]
    parts = painted(caves), PLAYER, EXIT, *rocks, scribble(30, closed=True) | {"y": 900}
    assert check_map(write_map(tmp_path, *parts)) == []


def test_an_image_counts_once_and_only_if_it_is_shown(tmp_path):
    path = with_images(tmp_path, *[image(0)] * 3)
    unused = {"image": image(1)}
    edited(path, lambda document: document["tilesets"][0]["tiles"][1].update(unused))
    assert len(load_level(path).look.map.layers) == 4


def test_a_test_that_would_cost_too_much_is_skipped_aloud(tmp_path, monkeypatch):
    pegs = [circle("bumper", 100 + n % 10 * 40, 200 + n // 10 * 40, 9) for n in range(50)]
    path = write_map(tmp_path, PLAYER, EXIT, rect("wall", 600, 0, 40, 720), *pegs)
    found = {}
    for most in 1_000_000, 3500, 2000:
        monkeypatch.setattr(work, "MOST_WORK", most)
        found[most] = [(each.severity, each.message[:40]) for each in check_map(path)]
    sealed = "error", "this exit cannot be reached by the playe"
    assert found == {
        1_000_000: [sealed],
        3500: [sealed, ("warning", "a test was skipped: whether gaps are wid")],
        2000: [("warning", "a test was skipped: whether the goals ca")],
    }


def test_a_flood_of_warnings_is_cut_short_and_hides_no_error(check, monkeypatch):
    monkeypatch.setattr(problems, "MOST_PROBLEMS", 5)
    found = check(*[point("tree", 9, 9)] * 20, point("ball", 99, 99, mass=0))
    assert (len(found), found[0].id) == (7, 21)
    assert "limit of 5 problems" in found[1].message


POINTS = st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=2, max_size=2)


@given(st.lists(POINTS, min_size=1, max_size=30))
def test_crossings_are_counted_as_shapely_finds_them(edges):
    lines = shapely.linestrings(edges)
    crossing = shapely.crosses(lines[:, None].copy(), lines).sum() // 2
    assert work.Work().crossings(np.array(edges, float)) == crossing


@given(arrays(bool, (6, 6), fill=st.nothing()))
def test_the_corners_of_cells_are_counted_before_they_are_traced(filled):
    edges = contours.edges_of_cells(filled, (0, 0), (1, 1))
    shape = outlines.from_rings(contours.trace(edges)) if len(edges) else None
    corners = sum(map(len, shape.rings)) if shape else 0
    assert contours.count_cells(filled) == (corners, len(edges))


@given(st.floats(-99, 99), st.floats(1, 300), st.floats(1, 300), st.floats(0, 360))
def test_a_rectangle_is_the_shape_that_any_polygon_would_be(x, width, height, rotation):
    drawn = Object(id=1, x=x, y=x, width=width, height=height, rotation=rotation)
    general = outlines.to_shape(outlines.area_of(drawn, IN_PLACE, work.Work()))
    assert outlines.shape_of(drawn, work.Work()) == general


# Each of the command's processes imports this, and meets its fate as it reads a map of that name.
FATES = """
import os, time
from chase.level import checks
read = checks.read_map
def fated(path, **options):
    if path.stem == "crash":
        os.abort()
    if path.stem == "memory":
        raise MemoryError
    if path.stem == "slow":
        path.with_suffix(".part").write_text(str(os.getpid()))
        path.with_suffix(".part").rename(path.with_suffix(".pid"))
        sum(range(10**15))  # one call into C, which no signal handler can interrupt
    return read(path, **options)
checks.read_map = fated
"""


def fated(folder, *names):
    for name in names:
        write_map(folder, point("plaeyr", 9, 9), name=f"{name}.tmj")
    main = "if __name__ == '__main__':\n from chase.cli.app import main\n main()"
    (folder / "fated.py").write_text(FATES + main)
    command = sys.executable, "fated.py", "check", "--json", *(f"{name}.tmj" for name in names)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=folder, text=True, start_new_session=True, **pipes)


def test_one_maps_crash_costs_no_other_its_report(tmp_path):
    process = fated(tmp_path, "crash", "memory", "fine")
    out, err = process.communicate()
    crash, memory, fine = (each["message"] for each in json.loads(out))
    assert "crashed" in crash and "out of memory" in memory and "plaeyr" in fine
    assert process.returncode == 2 and "Traceback" not in err


def test_ctrl_c_ends_a_check_at_any_moment(tmp_path):
    process = fated(tmp_path, "slow")
    while not (tmp_path / "slow.pid").exists():
        assert process.poll() is None
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "slow.pid").read_text()), 0)
