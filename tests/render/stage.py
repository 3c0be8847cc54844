"""A scene that a test plays and photographs."""

from pathlib import Path

import numpy as np

from chase.level.level import Level
from chase.level.load import load_level
from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.render.offscreen import OffscreenTarget
from chase.render.options import Options
from chase.sim.command import Command
from chase.sim.world import World

# Machado, Oliveira and Fernandes (2009), for full deuteranopia, in linear light.
DEUTERANOPIA = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])


class Stage:
    def __init__(self, renderer, level, width):
        from chase.render.scene import Scene

        if isinstance(level, Path):
            level = load_level(level)
        elif isinstance(level, Rules):
            level = Level.plain(level)
        self.scene, self.film = (
            Scene(renderer, level),
            OffscreenTarget(renderer, width, width * 9 // 16),
        )
        self.restart()

    def restart(self):
        self.world = World(self.scene.level.rules)
        self.scene.start(self.world)

    def play(self, seconds=0, ticks=0, pointer=None, buttons=0):
        command = Command.of(pointer or self.world.pointer, buttons=buttons)
        for _ in range(ticks + round(seconds * TICK_RATE)):
            self.step(command)
        return self

    def step(self, command):
        self.scene.observe(self.world, self.world.step(command))
        self.scene.advance(1 / TICK_RATE)

    def settle(self):
        """Let every spark die."""
        self.scene.advance(2)
        return self

    def photo(self, alpha=1.0, lure=None, ghosts=(), **options):
        with self.film.framebuffer.activate():
            self.scene.draw(self.film.viewport, alpha, Options(**options), lure=lure, ghosts=ghosts)
        return np.asarray(self.film.picture()).astype(int)

    def release(self):
        self.scene.release()
        self.film.release()


def around(photo, x, y, reach):
    return photo[round(y - reach) : round(y + reach), round(x - reach) : round(x + reach)]


def changed(one, other, by=24):
    return np.abs(one - other).max(axis=2) > by


def middle(mask):
    rows, columns = np.nonzero(mask)
    return columns.mean() + 0.5, rows.mean() + 0.5


def lightness(photo):
    """As a deuteranope sees it, and then with no colour at all."""
    seen = np.clip((photo / 255) ** 2.2 @ DEUTERANOPIA.T, 0, 1)
    return (seen @ (0.2126, 0.7152, 0.0722)) ** (1 / 2.2)


def likeness(one, other):
    """How alike two forms are, from -1 to 1, whatever their colour, brightness and contrast."""
    return np.corrcoef(lightness(one).ravel(), lightness(other).ravel())[0, 1]
