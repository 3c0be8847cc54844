"""Measures The Hunt for docs/hunt.md: `python -m tests.campaign.hunt_figures [--all]`.

It measures each level whose play or proof has changed since its row was written, or all of them.
"""

import cmath
import math
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import NamedTuple

from chase.level.load import load_level
from chase.level.units import TICK_RATE
from chase.packs.catalogue import find_level, find_pack
from chase.playtest.session import BASELINES, MODEL_LIMIT
from chase.playtest.skill import modelled_style
from chase.playtest.tries import Order, play
from chase.replay.storage import read_replay
from chase.sim.command import BOOST, Command
from chase.sim.focus import focus
from chase.sim.world import World
from tests.campaign import figures

PAGE = figures.PAGE.with_name("hunt.md")
SEEDS = range(1000, 1010)  # the levels were tuned on those below
COLUMNS = 11
DASHES = 16  # directions


class Figures(NamedTuple):
    wins: list[float]  # the modelled hand's times
    idle_wins: bool
    nearest: float  # the quicker win by pointing at the nearest goal, or infinity
    lost_early: bool


def lost_early(rules):
    """Whether a dash in any direction, with or without boost, loses within three seconds."""
    for way, buttons in product(range(DASHES), (0, BOOST)):
        if not buttons and way % 2:
            continue
        world = World(rules)
        lure = complex(*(focus(world) or world.pointer)) + cmath.rect(1500, math.tau * way / DASHES)
        command = Command.of((lure.real, lure.imag), buttons=buttons)
        while world.outcome == "open" and world.tick < 3 * TICK_RATE:
            world.step(command)
        if world.outcome == "lost":
            return True
    return False


def measure(level_id):
    path = find_level(level_id)
    rules, line = load_level(path).rules, read_replay(path.with_suffix(".chase")).tries[0].commands
    tries = (play(rules, Order("model", modelled_style(n), MODEL_LIMIT, line=line)) for n in SEEDS)
    idle, *nearest = (play(rules, order) for order in BASELINES)
    return Figures(
        sorted(one.ticks / TICK_RATE for one in tries if one.won),
        idle.won,
        min((one.ticks / TICK_RATE for one in nearest if one.won), default=math.inf),
        lost_early(rules),
    )


def plain_cells(entry):
    cells = figures.plain_cells(entry, load_level(entry.path))
    gems = read_replay(entry.path.with_suffix(".gems.chase")).ticks / TICK_RATE
    return [*cells, f"{gems:.1f}"]


def measured_cells(found):
    best, nearest = (min(times, default=math.inf) for times in (found.wins, [found.nearest]))
    return [str(len(found.wins)), *(f"{t:.1f}" if t < math.inf else "–" for t in (best, nearest))]


def write_table(rows):
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows if len(row) == COLUMNS)
    text = re.sub(r"(?<=:\|\n)(\| `.*\n)*", lambda _: table, PAGE.read_text("utf-8"), count=1)
    PAGE.write_text(text, "utf-8")


def main(everything):
    levels = find_pack("hunt").levels
    old = {} if everything else figures.rows_in(PAGE.read_text("utf-8"))
    rows = {entry.id: plain_cells(entry) for entry in levels}
    stale = [id for id, row in rows.items() if old.get(id, [])[:3:2] != row[:3:2]]
    for id in rows.keys() - stale:
        rows[id] += old[id][len(rows[id]) :]
    with ProcessPoolExecutor() as pool:
        for id, found in zip(stale, pool.map(measure, stale), strict=True):
            print(id, found, flush=True)
            rows[id] += measured_cells(found)
            write_table(rows.values())  # so that a run that is stopped can be taken up again
    write_table(rows.values())
    figures.draw_sheet(levels, "hunt.jpg", (240, 135), columns=8)


if __name__ == "__main__":
    main("--all" in sys.argv)
