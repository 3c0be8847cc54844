"""The levels that play themselves behind the menu."""

import random
from concurrent.futures import Future
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from chase.level.level import Level
from chase.level.load import load_level
from chase.packs.catalogue import known_levels
from chase.packs.pack import PackLevel
from chase.render.clock import Clock
from chase.render.scene import Scene
from chase.replay.playback import Playback
from chase.replay.storage import read_replay
from chase.ui.window.game_window import GameWindow
from chase.ui.window.library import in_background

FADE, LINGER, LONGEST = 0.5, 1.2, 20.0  # seconds
OPENERS = ("homing-4", "deep-6")  # shown first, since a stranger should see a chase


class Act(NamedTuple):
    entry: PackLevel
    level: Level
    playback: Playback


def _prepare(entry: PackLevel) -> Act:
    assert entry.proof
    return Act(entry, load_level(entry.path), Playback(read_replay(entry.proof)))


class Attract:
    def __init__(self, game: GameWindow) -> None:
        self._game = game
        entries = [entry for entry in known_levels() if entry.proof]
        random.shuffle(entries)
        entries.sort(key=lambda entry: entry.id not in OPENERS)
        self._entries = cycle(entries)
        self._next: Future[Act] | None = None
        self.act: Act | None = None
        self._scene: Scene | None = None
        self._clock = Clock()
        self._age = self._ends = 0.0
        self._order()

    @property
    def caption(self) -> str:
        act = self.act
        return f"{act.entry.place}  ·  {act.level.look.info.title}" if act else ""

    @property
    def brightness(self) -> float:
        return max(0.0, min(1.0, self._age / FADE, (self._ends - self._age) / FADE))

    def update(self, seconds: float) -> None:
        if self._age >= self._ends:
            self._change()
        if not (self.act and self._scene):
            return
        playback = self.act.playback
        self._age += self._clock.game_seconds(seconds)
        if self._game.settings.reduced_motion:
            self._age = min(self._age, FADE)  # a still picture
            return
        for _ in range(self._clock.ticks(seconds)):
            if not playback.finished:
                events = playback.step()
                self._scene.observe(playback.world, events)
        if playback.finished:
            self._ends = min(self._ends, self._age + LINGER)
        self._scene.advance(self._clock.game_seconds(seconds))

    def draw(self) -> None:
        assert self.act and self._scene
        playback = self.act.playback
        alpha = 1.0 if playback.finished else self._clock.alpha
        options = replace(self._game.options, debug=False)
        self._scene.draw(self._game.picture, alpha, options, lure=playback.world.pointer)

    def release(self) -> None:
        if self._scene:
            self._scene.release()
        self.act = self._scene = None
        self._age = self._ends = 0.0

    def _order(self) -> None:
        entry = next(self._entries, None)
        self._next = in_background(lambda: _prepare(entry)) if entry else None

    def _change(self) -> None:
        self.release()
        if not (self._next and self._next.done()):
            return
        if self._next.exception():
            self._next = None  # a damaged install; playing that level will say how
            return
        self.act = self._next.result()
        self._scene = Scene(self._game.renderer, self.act.level)
        self._scene.start(self.act.playback.world)
        self._ends = LONGEST
        self._order()
