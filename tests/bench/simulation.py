"""What a tick costs, beside pymunk's bare step, arcade's engine and the all-pairs loop.

The bare step is timed inside our own tick, so it has exactly the same bodies and contacts.
"""

import gc
import math
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from chase.level.units import TICK_RATE
from chase.sim.command import FIRE, Command
from tests import arena as a
from tests.bench import peers

COUNTS = (10, 100, 1_000, 10_000)
SCENES = ("spread", "packed")
RADIUS = 4


def shoal(count, scene):
    """Fish with a way out to reach and a hazard to avoid, so that the rules have work too."""
    side = math.sqrt(count) * RADIUS * (12 if scene == "spread" else 2.8)
    size = side + 400
    world = a.arena(
        a.fish(area=(200, 200, side, side), count=count, radius=RADIUS),
        a.hazard((0, 0, 40, 40)),
        a.way_out((size - 40, 0, 40, 40), needs=count),
        size=(size, size),
    )
    a.run(world, ticks=2 if scene == "spread" else TICK_RATE)
    return world


def milliseconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return (time.perf_counter() - start) * 1000


def compare(count, scene):
    """Median ms for a tick of each. They take turns, since a shared machine's speed drifts."""
    world = shoal(count, scene)
    others = {"arcade": peers.arcade_engine(world, world.pointer)}
    if count <= 1_000:
        others["all pairs"] = peers.all_pairs(world, world.pointer)
    gc.collect()
    space, command, bare = world.physics.space, Command.of(world.pointer), []
    step = space.step
    space.step = lambda seconds: bare.append(milliseconds(step, seconds))
    times = {"bare step": bare, "chase": [], **{name: [] for name in others}}
    for _ in range(9):
        times["chase"] += [milliseconds(world.step, command) for _ in range(8)]
        for name, tick in others.items():
            times[name] += [milliseconds(tick) for _ in range(3 if count >= 1_000 else 8)]
    return {name: median(each) for name, each in times.items()}


def dozen():
    """How many times real time a race of twelve bodies runs at, catches and respawns included."""
    world = a.arena(
        a.player((100, 100), ramp=10),
        a.rival((100, 600)),
        a.rival((200, 600), speed=260),
        a.quarry(area=(300, 100, 800, 500), count=3, respawn=True),
        a.ball(area=(300, 100, 800, 500), count=6, speed=150),
        a.wall((600, 300, 40, 100)),
        catches=1_000,
    )
    commands = [Command.of((640 + 500 * math.sin(n / 200), 200)) for n in range(10 * TICK_RATE)]
    return 10_000 / median(milliseconds(a.play, world, commands) for _ in range(7))


def hunted_shoal(side):
    """Ours over the bare step: 2,000 fish with `sight`, in a well, with a hunter and a decoy."""
    pillars = [a.wall(a.disc(side * x, side * y, 30)) for x in (0.3, 0.7) for y in (0.3, 0.7)]
    world = a.arena(
        a.fish(area=(0, 0, side, side), count=2000, radius=RADIUS, sight=side / 2),
        a.well(a.disc(side / 2, side / 2, side / 2), pull=60, swirl=40),
        a.hunter((40, 40), speed=90),
        *pillars,
        size=(side, side),
        power="decoy",
        power_seconds=0,
    )
    a.run(world, ticks=30, pointer=(side / 3, side / 2), buttons=FIRE)
    space, command, bare = world.physics.space, Command.of((side * 2 / 3, side / 2)), []
    step = space.step
    space.step = lambda seconds: bare.append(milliseconds(step, seconds))
    return sum(milliseconds(world.step, command) for _ in range(240)) / sum(bare)


def idle_parts():
    """Mean µs that a thousand idle parts of each kind add to the tick of a player alone."""
    cells = [(600 + 15 * (n % 40), 20 * (n // 40), 10, 10) for n in range(1000)]
    sorts = {
        "nothing": [],
        "currents": [a.current(cell, ax=100) for cell in cells],
        "launchers": [a.launcher(cell, range=100, delay=0) for cell in cells],
        "signals": [a.timer(sends=f"s{n}", when=f"s{n + 1}", on=1) for n in range(1000)],
    }
    worlds = {name: a.arena(a.player((100, 100)), *parts) for name, parts in sorts.items()}
    times = {name: [] for name in worlds}
    for _ in range(9):
        for name, world in worlds.items():
            times[name].append(milliseconds(a.run, world, 1) * 1000 / TICK_RATE)
    alone = median(times.pop("nothing"))
    return {f"1,000 idle {name} (µs a tick)": median(each) - alone for name, each in times.items()}


def megabytes(count):
    """What a shoal adds to a fresh process's resident memory."""
    program = f"from tests.bench.simulation import grown; print(grown({count}))"
    return float(subprocess.check_output([sys.executable, "-c", program]))


def grown(count):
    def resident():
        return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 2**20

    shoal(10, "spread")  # whatever is loaded on first use
    before = resident()
    world = shoal(count, "spread")
    gc.collect()
    return resident() - before if world else 0


def measure(quick: bool = False) -> dict[str, float]:
    figures = {"a dozen bodies (times real time, target 50)": dozen()} | idle_parts()
    for scene, side in zip(SCENES, (2000, 700), strict=True):
        figures[f"hunted, {scene}: chase over bare step (target 2)"] = hunted_shoal(side)
    for scene in SCENES:
        times = {count: compare(count, scene) for count in (COUNTS[2:] if quick else COUNTS)}
        for count, row in times.items():
            figures |= {f"{scene}, {count}, {name} (ms)": spent for name, spent in row.items()}
        most, fewer = times[10_000], times[1_000]
        figures[f"{scene}: chase over bare step (target 2)"] = most["chase"] / most["bare step"]
        figures[f"{scene}: arcade over chase (target 25)"] = most["arcade"] / most["chase"]
        for name in ("chase", "bare step"):
            figures[f"{scene}: 10,000 over 1,000, {name}"] = most[name] / fewer[name]
    return figures | {f"memory, {count} bodies (MiB)": megabytes(count) for count in COUNTS[2:]}


if __name__ == "__main__":
    for label, figure in measure("--quick" in sys.argv).items():
        print(f"{label}: {figure:.3f}")
