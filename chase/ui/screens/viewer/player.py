"""The viewer's controls over a replay: pause, speed and seeking, a frame's worth at a time."""

import time
from bisect import bisect_right
from collections.abc import Sequence
from concurrent.futures import Future

from chase.level.level import Level
from chase.level.units import TICK_RATE, to_ticks
from chase.render.clock import Clock
from chase.render.options import GhostOutline
from chase.render.overlay.style import Rect
from chase.render.replay_player import ReplayPlayer
from chase.render.scene import Scene
from chase.replay.art import MapFinder
from chase.replay.replay import RecordedLevel, Replay
from chase.sim.events import Event
from chase.threads import in_background
from chase.ui.widgets.framed_layout import FRAME, within
from chase.ui.window.game_window import GameWindow

SPEEDS = 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0
CATCH_UP = (
    TICK_RATE  # ticks that a second run plays through, keeping its trails; it seeks past more
)
BUDGET = 0.03  # seconds of each frame that simulating may take


class ViewerPlayer(ReplayPlayer):
    """A replay's rules have been through no map checks, so what they break becomes a `fault`."""

    linger = to_ticks(0.5)

    def __init__(self, game: GameWindow, replay: Replay, maps: MapFinder) -> None:
        super().__init__(game.renderer, replay, self._found_art)
        self._game, self._maps = game, maps
        self._searches: dict[RecordedLevel, Future[Level]] = {}
        self.clock = Clock()
        self.paused = False
        self.target: int | None = 0  # the tick that is being sought
        self.fault = ""
        self.false = False  # a try has not ended as the file claims
        self.starts = replay.starts
        self.length = replay.ticks  # of the timeline, which a second run may make longer
        self.audible = True
        self._overtime = 0  # ticks since its own end

    @property
    def tick(self) -> int:
        """Where it is, or is on its way to."""
        return self.playback.tick + self._overtime if self.target is None else self.target

    @property
    def index(self) -> int:
        """Of the try that `tick` is in."""
        if self.target is None:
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
        seconds = 0 if self.paused else seconds
        ticks = self.clock.ticks(seconds) if self.target is None else 0
        self._try_to_advance(ticks, self.clock.game_seconds(seconds))

    def follow(self, leader: "ViewerPlayer", seconds: float) -> None:
        """Keep to another's clock, in place of `update`."""
        self.clock, self.paused = leader.clock, not leader._running
        behind = min(leader.tick, self.length) - self.tick
        if behind and not (self.target is None and 0 < behind <= CATCH_UP):
            self.seek(leader.tick)
        self._try_to_advance(behind, 0 if leader.paused else self.clock.game_seconds(seconds))

    def _try_to_advance(self, ticks: int, seconds: float) -> None:
        if self.fault:
            return
        try:
            self._advance(ticks, seconds, time.perf_counter() + BUDGET)
        except Exception as error:
            cause = str(error).partition("\n")[0] or type(error).__name__
            self.fault = f"This replay’s level cannot be played: {cause}"
            self.release()

    def draw(self, area: Rect = FRAME, ghosts: Sequence[GhostOutline] = ()) -> None:
        alpha = self.clock.alpha if self._running and not self._overtime else 1.0
        self.show(within(self._game.picture, area), alpha, self._game.options, ghosts)

    def ticked(self, scene: Scene, events: list[Event]) -> None:
        if self.audible and self.clock.speed <= 2:
            self._game.mixer.hear(scene.world, events, scene.camera.centre)
        self.false |= self.playback.departed

    @property
    def _running(self) -> bool:
        return not (self.paused or self.over) and self.target is None

    def _advance(self, ticks: int, seconds: float, deadline: float) -> None:
        due = min(self.length, self.tick + ticks * (self.target is None))
        if self.target is None:
            self.play(ticks, seconds, deadline)
        else:
            self._seek(self.target, deadline)
        self._overtime = max(0, due - self.playback.tick) * self.playback.finished
        if self.scene and self.audible:
            look, mixer = self.scene.level.look, self._game.mixer
            mixer.play_song(look.song, locked=look.info.until_song_ends)
            song_time = self.playback.world.tick / TICK_RATE
            mixer.follow(song_time, self.clock.speed, paused=not self._running)

    def _seek(self, target: int, deadline: float) -> None:
        """Going back plays the try again on a new world, so the old one stays in view meanwhile."""
        scene, playback = self.scene, self.playback
        single = target == playback.tick + 1 and not playback.between_tries
        if single and scene and scene.world is playback.world:  # it keeps its trails
            self.play(1, 1 / TICK_RATE)
            self.target = None
            return
        while not (arrived := playback.seek(target, most=16)) and time.perf_counter() < deadline:
            pass
        self.false |= playback.departed
        if scene and scene.world is playback.world:
            scene.start(playback.world)
        if arrived and self.sync():
            self.target = None

    def _found_art(self, level: RecordedLevel) -> Level | None:
        """Maps are read off this thread, and the next level's while this one plays."""
        search = self._search(level)
        if not search.done():
            return None
        if not self.scene or self.scene.level is not search.result():
            later = (one.level for one in self.replay.tries[self.playback.index :])
            self._search(next((one for one in later if one is not level), level))
        return search.result()

    def _search(self, level: RecordedLevel) -> Future[Level]:
        if level not in self._searches:
            self._searches[level] = in_background(lambda: self._maps.find(level))
        return self._searches[level]
