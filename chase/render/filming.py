"""Turns a stretch of a replay into pictures, and the pictures into a GIF."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import BinaryIO

from PIL import Image

from chase.level.themes import theme_named
from chase.level.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from chase.render.camera import Viewport
from chase.render.gif import ColorCounts, GifPalette, GifWriter
from chase.render.offscreen import OffscreenTarget
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.goals import goal_words
from chase.render.overlay.lettering import measure, shortened
from chase.render.overlay.style import INK, TEXT, Rect, faded
from chase.render.renderer import Renderer
from chase.render.replay_player import ReplayPlayer
from chase.replay.art import MapFinder
from chase.replay.clock import format_time
from chase.replay.playback import Playback
from chase.replay.replay import Replay

RUN_UP = 2.0  # seconds played before the first frame, so that it has its trails
AFTERGLOW = 1.0  # seconds shown after the replay's end
SAMPLED = 14  # frames that the palette is chosen from


@dataclass(frozen=True)
class Shot:
    width: int = 800
    fps: float = 25
    start: float = 0.0  # seconds
    end: float = math.inf
    caption: bool = True

    def moments(self, replay: Replay) -> list[float]:
        """Each frame's time."""
        end = min(self.end, replay.ticks / TICK_RATE + AFTERGLOW)
        count = max(1, math.ceil((end - self.start) * self.fps - 1e-9))
        return [self.start + frame / self.fps for frame in range(count)]


class Film:
    def __init__(self, renderer: Renderer, replay: Replay, maps: MapFinder) -> None:
        self._renderer, self._replay, self._maps = renderer, replay, maps
        self._canvas = Canvas(renderer.ctx)

    def write_gif(self, file: BinaryIO, shot: Shot, progress: Callable[[float], None]) -> None:
        """`progress` is told the share that is done."""
        count = len(shot.moments(self._replay))
        glance = replace(shot, fps=shot.fps / math.ceil(count / SAMPLED))
        steps = count + len(glance.moments(self._replay))
        colors: dict[str, ColorCounts] = defaultdict(ColorCounts)
        done = 0
        for done, (theme, picture) in enumerate(self.frames(glance), 1):
            colors[theme].add(picture)
            progress(done / steps)
        writer = GifWriter(file)
        palettes: dict[str, GifPalette] = {}
        for step, (theme, picture) in enumerate(self.frames(shot), done + 1):
            if theme not in palettes:
                colors[theme].add(picture)
                palettes = {theme: colors[theme].palette()}  # each holds 16 MB, so keep only one
            writer.add(picture, palettes[theme], 1 / shot.fps)
            progress(step / steps)
        writer.finish()

    def frames(self, shot: Shot) -> Iterator[tuple[str, Image.Image]]:
        """Each with its level's theme."""
        height = round(shot.width * VIEW_HEIGHT / VIEW_WIDTH)
        target = OffscreenTarget(self._renderer, shot.width, height)
        player = ReplayPlayer(self._renderer, self._replay, self._maps.find)
        player.playback.seek(round((shot.start - RUN_UP) * TICK_RATE))
        player.sync()
        tick = player.playback.tick
        try:
            for seconds in shot.moments(self._replay):
                while tick < seconds * TICK_RATE:
                    player.play(1, 1 / TICK_RATE)
                    tick += 1
                with target.framebuffer.activate():
                    player.show(target.viewport, 1 - (tick - seconds * TICK_RATE))
                    if shot.caption:
                        self._caption(target.viewport, player.playback)
                yield player.playback.level.info.theme, target.picture()
        finally:
            player.release()
            target.release()

    def _caption(self, viewport: Viewport, playback: Playback) -> None:
        canvas, level, size = self._canvas, playback.level, 20
        goals = [
            goal_words(goal, level.rules) for goal in playback.world.progress() if not goal.met
        ]
        doing = "  ".join(goals[0]).strip() if goals else ""
        words = {"won": "Cleared", "lost": "Lost"}.get(playback.world.outcome, doing)
        title, clock = shortened(level.title, size, "Bold", 420), format_time(playback.tick)
        canvas.begin(viewport)
        x = 10.0
        accent = theme_named(level.info.theme).palette.accent
        for text, color in ((title, TEXT), (clock, accent), (words, TEXT)):
            if text:
                pill = Rect(x, 4, measure(text, size, "Bold") + 30, 32)
                canvas.box(pill, faded(INK, 0.8), 16)
                canvas.text(text, x + 15, 20, size, color, "Bold")
                x = pill.right + 6
        canvas.flush()
