"""What drawing costs: preparing a crowd, whole frames of the shipped levels, and a restart.

Frames are drawn offscreen at 1280 × 720 and waited for, with two ticks of simulation in each.
tests/bench/window.py measures the same in a real window.
"""

import math
import sys
import time
from statistics import median
from unittest.mock import patch

import numpy as np

from chase.level.campaign import campaign, playgrounds
from chase.level.level import Level
from chase.level.load import load_level
from chase.runs.storage import read_replay
from chase.sim.command import Command
from chase.sim.world import World
from chase.ui.draw.options import Options
from chase.ui.offscreen import Film, open_renderer
from tests import arena

CROWD = 10_000
TICKS_A_FRAME = 2


def started(renderer, level):
    from chase.ui.draw.scene import Scene

    scene = Scene(renderer, level)
    scene.start(World(level.rules))
    return scene


def play_frame(scene, commands):
    for command in commands:
        scene.observe(scene.world, scene.world.step(command))
    scene.advance(1 / 60)


def shoal(count):
    fish = arena.fish(area=(0, 0, 1280, 720), count=count, radius=3)
    return Level.plain(arena.rules_of(fish))


def preparing(renderer, film, frames):
    """CPU time up to and including the uploads. Neither side fills any pixels."""
    import arcade
    from arcade.gl import Geometry

    scene = started(renderer, shoal(CROWD))
    world, sprites = scene.world, arcade.SpriteList()
    sprites.extend(arcade.SpriteSolidColor(6, 6) for _ in range(CROWD))
    ours, moved, turned = [], [], []
    scene.draw(film.viewport)
    with (
        patch.object(Geometry, "render", lambda *_, **__: None),
        patch("pyglet.gl.glBlitFramebuffer", lambda *_: None),
    ):
        for _ in range(frames):
            spent = 0.0
            for _ in range(TICKS_A_FRAME):
                events = world.step(Command.of((640, 360)))
                spent += cpu(scene.observe, world, events)
            ours.append(spent + cpu(scene.advance, 1 / 60) + cpu(scene.draw, film.viewport, 0.5))
            places = list(zip(*world.bodies.position.tolist(), strict=True))
            angles = np.degrees(np.arctan2(*world.bodies.velocity)).tolist()
            moved.append(cpu(assign, sprites, "position", places))
            turned.append(cpu(assign, sprites, "angle", angles))
    scene.release()
    return {
        "prepare 10,000 bodies (CPU ms)": median(ours),
        "move 10,000 sprites (CPU ms)": median(moved),
        "turn them too (CPU ms more)": median(turned),
        "prepare over move (target 0.1)": median(ours) / median(moved),
        "prepare over move and turn": median(ours) / (median(moved) + median(turned)),
    }


def assign(sprites, name, values):
    for sprite, value in zip(sprites, values, strict=True):
        setattr(sprite, name, value)
    sprites.write_sprite_buffers_to_gpu()


def cpu(function, *arguments):
    start = time.thread_time()
    function(*arguments)
    return (time.thread_time() - start) * 1000


def draw_calls(renderer, film, count):
    scene = started(renderer, shoal(count))
    for _ in range(60):  # until all that is kept has been drawn
        play_frame(scene, [Command.of((640, 360))])
        before = renderer.calls
        scene.draw(film.viewport)
    scene.release()
    return renderer.calls - before


def commands_for(entry, world, ticks):
    """Its proof, or else a wandering lure."""
    if entry.proof:
        return list(read_replay(entry.proof).tries[-1].commands)[:ticks]
    x, y = world.pointer
    turns = (tick / 70 for tick in range(ticks))
    return [Command.of((x + 200 * math.sin(turn), y + 150 * math.sin(2 * turn))) for turn in turns]


def frame_times(renderer, film, entry, frames, options):
    """The wall-clock ms of each frame, then of a restart with its first frame."""
    level = load_level(entry.path)
    scene = started(renderer, level)
    commands = commands_for(entry, scene.world, frames * TICKS_A_FRAME)

    def finish(start):
        scene.draw(film.viewport, 0.5, options, lure=scene.world.pointer)
        renderer.ctx.finish()
        return (time.perf_counter() - start) * 1000

    for _ in range(3):  # a level is on the screen before it starts
        finish(0)
    times = []
    for first in range(0, len(commands), TICKS_A_FRAME):
        start = time.perf_counter()
        play_frame(scene, commands[first : first + TICKS_A_FRAME])
        times.append(finish(start))
    start = time.perf_counter()
    scene.start(World(level.rules))
    restart = finish(start)
    scene.release()
    return times, restart


def levels(renderer, film, entries, frames, quality):
    rows = {}
    for entry in entries:
        times, restart = frame_times(renderer, film, entry, frames, Options(quality))
        rows[entry.id] = median(times), float(np.percentile(times, 99)), restart
    swarm = (
        {f"{quality}: swarm, median frame (ms)": rows.pop("swarm")[0]} if "swarm" in rows else {}
    )
    slowest = max(rows, key=lambda name: rows[name][0])
    uneven = max(rows, key=lambda name: rows[name][1] / rows[name][0])
    restart = max(rows, key=lambda name: rows[name][2])
    return {
        f"{quality}: median level's median frame (ms)": median(row[0] for row in rows.values()),
        f"{quality}: slowest median frame, {slowest} (ms, target 16.7)": rows[slowest][0],
        f"{quality}: slowest 99th percentile (ms)": max(row[1] for row in rows.values()),
        f"{quality}: median level's p99 over median": median(b / a for a, b, _ in rows.values()),
        f"{quality}: worst p99 over median, {uneven} (target 2)": rows[uneven][1] / rows[uneven][0],
        f"{quality}: slowest restart, {restart} (ms, target 33)": rows[restart][2],
        **swarm,
    }


def measure(quick: bool = False) -> dict[str, float]:
    renderer = open_renderer()
    film = Film(renderer, 1280, 720)
    entries = [*campaign(), *playgrounds()]
    with film.framebuffer.activate():
        figures = preparing(renderer, film, 8 if quick else 40)
        for count in (10, 1000 if quick else CROWD):
            figures[f"draw calls, {count:,} bodies"] = draw_calls(renderer, film, count)
        for quality in ("high",) if quick else ("high", "low"):
            chosen = entries[::8] if quick else entries
            figures |= levels(renderer, film, chosen, 60 if quick else 300, quality)
    film.release()
    return figures


if __name__ == "__main__":
    for label, value in measure("--quick" in sys.argv).items():
        print(f"{label:64} {value:9.2f}")
