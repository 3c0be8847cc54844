"""A replay in the window: played, paused or being sought, a frame's worth at a time."""

import time
from bisect import bisect_right

from chase.level.units import TICK_RATE, to_ticks
from chase.render.clock import Clock
from chase.render.scene import Scene
from chase.replay.playback import Playback
from chase.replay.replay import Replay
from chase.ui.screens.viewer.art import Wardrobe
from chase.ui.widgets.framed_layout import FRAME, within
from chase.ui.window.game_window import GameWindow

SPEEDS = 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0
BUDGET = 0.03  # seconds of each frame that simulating may take
LINGER = to_ticks(0.5)  # for which a try's end stays in view


class Reel:
    """A replay's rules have been through no map checks, so what they break becomes a `fault`."""

    def __init__(self, game: GameWindow, replay: Replay, wardrobe: Wardrobe) -> None:
        self._game, self.replay, self._wardrobe = game, replay, wardrobe
        self.playback: Playback | None = None
        self.scene: Scene | None = None
        self.clock = Clock()
        self.paused = False
        self.target: int | None = 0  # the tick that is being sought
        self.fault = ""
        self.false = False  # a try has not ended as the file claims
        self.starts = replay.starts
        self.length = replay.ticks
        self._lingered = 0

    @property
    def tick(self) -> int:
        """Where it is, or is on its way to."""
        return self.playback.tick if self.playback and self.target is None else self.target or 0

    @property
    def index(self) -> int:
        """Of the try that `tick` is in."""
        if self.playback and self.target is None:
            return self.playback.index
        return bisect_right(self.starts, self.tick) - 1

    @property
    def over(self) -> bool:
        return self.tick >= self.length

    def seek(self, tick: float) -> None:
        self.target, self._lingered = max(0, min(self.length, round(tick))), 0

    def toggle(self) -> None:
        """Pause or play. From the end, it plays again."""
        if self.over:
            self.seek(0)
            self.paused = False
        else:
            self.paused = not self.paused

    def nudge(self, ticks: int) -> None:
        self.paused = True
        self.seek(self.tick + ticks)

    def skip(self, step: int) -> None:
        """To the next try, or back to the start of this one, then of the one before."""
        index = self.index + step + (step < 0 and self.tick - self.starts[self.index] > TICK_RATE)
        self.seek(self.starts[max(0, index)] if index < len(self.starts) else self.length)

    def quicken(self, step: int) -> None:
        self.clock.speed = SPEEDS[
            max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.clock.speed) + step))
        ]

    def update(self, seconds: float) -> None:
        if self.fault:
            return
        try:
            self.playback = self.playback or Playback(self.replay)
            self._advance(self.playback, seconds, time.perf_counter() + BUDGET)
        except Exception as error:
            cause = str(error).partition("\n")[0] or type(error).__name__
            self.fault = f"This replay’s level cannot be played: {cause}"
            self.release()

    def draw(self) -> None:
        if self.scene and self.playback:
            world, game = self.scene.world, self._game
            moving = not (self.paused or self.over or self._lingered) and self.target is None
            alpha = self.clock.alpha if moving else 1.0
            self.scene.draw(within(game.picture, FRAME), alpha, game.options, lure=world.pointer)

    def release(self) -> None:
        if self.scene:
            self.scene.release()
        self.scene = None

    def _advance(self, playback: Playback, seconds: float, deadline: float) -> None:
        if self.target is not None:
            self._seek(playback, self.target, deadline)
        elif scene := self._scene_for(playback):
            for _ in range(0 if self.paused else self.clock.ticks(seconds)):
                if not self._play(playback, scene) or time.perf_counter() > deadline:
                    break
            # Paused, the camera and the effects wait too.
            scene.advance(0 if self.paused else self.clock.game_seconds(seconds))
        if self.scene:
            look, mixer = self.scene.level.look, self._game.mixer
            mixer.play_song(look.song, locked=look.info.until_song_ends)
            still = self.paused or self.over or self.target is not None
            mixer.follow(playback.world.tick / TICK_RATE, self.clock.speed, paused=still)

    def _play(self, playback: Playback, scene: Scene) -> bool:
        """One tick. False at the end of a try."""
        if not playback.between_tries:
            events = playback.step()
            scene.observe(playback.world, events)
            if self.clock.speed <= 2:
                self._game.mixer.hear(playback.world, events, scene.camera.centre)
            self.false |= playback.departed
            return True
        self._lingered += 1
        if self._lingered >= LINGER and not playback.finished:
            self.seek(playback.tick)
            return False
        return True

    def _seek(self, playback: Playback, target: int, deadline: float) -> None:
        """Going back plays the try again on a new world, so the old one stays in view meanwhile."""
        scene = self.scene
        single = target == playback.tick + 1 and not playback.between_tries
        if single and scene and scene.world is playback.world:  # it keeps its trails
            self._play(playback, scene)
            scene.advance(1 / TICK_RATE)
            self.target = None
            return
        while not (arrived := playback.seek(target, most=16)) and time.perf_counter() < deadline:
            pass
        self.false |= playback.departed
        if scene and scene.world is playback.world:
            scene.start(playback.world)
        if arrived and self._scene_for(playback):
            self.target = None

    def _scene_for(self, playback: Playback) -> Scene | None:
        """None while its map is being read."""
        if not (level := self._wardrobe.level(playback.level)):
            return None
        if not self.scene or self.scene.level is not level:
            self.release()
            self.scene = Scene(self._game.renderer, level)
            self.scene.start(playback.world)
            later = (one.level for one in self.replay.tries[playback.index :])
            self._wardrobe.level(
                next((s for s in later if s is not playback.level), playback.level)
            )
        elif self.scene.world is not playback.world:
            self.scene.start(playback.world)
        return self.scene
