"""What drawing a crowd costs, offscreen. tests/bench/window.py times whole frames."""

import sys
import time
from statistics import median
from unittest.mock import patch

import numpy as np

from chase.level.level import Level
from chase.render.offscreen import OffscreenTarget, open_renderer
from chase.sim.command import Command
from chase.sim.world import World
from tests import arena

CROWD = 10_000
TICKS_A_FRAME = 2


def started(renderer, level):
    from chase.render.scene import Scene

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


def measure(quick: bool = False) -> dict[str, float]:
    renderer = open_renderer()
    film = OffscreenTarget(renderer, 1280, 720)
    with film.framebuffer.activate():
        figures = preparing(renderer, film, 8 if quick else 40)
        for count in (10, 1000 if quick else CROWD):
            figures[f"draw calls, {count:,} bodies"] = draw_calls(renderer, film, count)
    film.release()
    return figures


if __name__ == "__main__":
    for label, value in measure("--quick" in sys.argv).items():
        print(f"{label:64} {value:9.2f}")
