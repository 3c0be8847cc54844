"""Plays a replay and draws it: the one loop behind the menu, the viewer and films."""

import math
import time
from collections.abc import Callable, Sequence
from functools import cached_property

from chase.level.level import Level
from chase.render.camera import Viewport
from chase.render.options import GhostOutline, Options
from chase.render.renderer import Renderer
from chase.render.scene import Scene
from chase.replay.playback import Playback
from chase.replay.replay import RecordedLevel, Replay
from chase.sim.events import Event

# Gives a level with its art, or None while its map is being read.
ArtSource = Callable[[RecordedLevel], Level | None]


class ReplayPlayer:
    linger = 0  # ticks for which a try's end stays in view

    def __init__(self, renderer: Renderer, replay: Replay, art: ArtSource) -> None:
        self._renderer, self.replay, self._art = renderer, replay, art
        self.scene: Scene | None = None
        self._lingered = 0

    @cached_property
    def playback(self) -> Playback:
        return Playback(self.replay)

    def sync(self) -> Scene | None:
        """The scene, showing the playback's world. None while the art is awaited."""
        if not (level := self._art(self.playback.level)):
            return None
        if not self.scene or self.scene.level is not level:
            self.release()
            self.scene = Scene(self._renderer, level)
            self.scene.start(self.playback.world)
        elif self.scene.world is not self.playback.world:
            self.scene.start(self.playback.world)
        return self.scene

    def play(self, ticks: int, seconds: float, deadline: float = math.inf) -> None:
        """Play so many ticks, or until `perf_counter`'s deadline, and then age the scene."""
        playback = self.playback
        for _ in range(ticks):
            if playback.between_tries:
                self._lingered += 1
                if playback.finished or self._lingered <= self.linger:
                    continue
                playback.seek(playback.tick)  # which is also where the next try starts
            self._lingered = 0
            if not (scene := self.sync()):
                break
            events = playback.step()
            scene.observe(playback.world, events)
            self.ticked(scene, events)
            if time.perf_counter() > deadline:
                break
        if scene := self.sync():
            scene.advance(seconds)

    def ticked(self, scene: Scene, events: list[Event]) -> None:
        """Called after each tick that is played."""

    def show(
        self,
        viewport: Viewport,
        alpha: float,
        options: Options | None = None,
        ghosts: Sequence[GhostOutline] = (),
    ) -> None:
        if scene := self.scene:
            alpha = 1 if self._lingered else alpha
            scene.draw(viewport, alpha, options, lure=scene.world.pointer, ghosts=ghosts)

    def release(self) -> None:
        if self.scene:
            self.scene.release()
        self.scene = None
