"""Turns a stretch of a replay into pictures, and the pictures into a GIF."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import BinaryIO

from PIL import Image

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.level.themes import theme_named
from chase.level.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from chase.packs.catalogue import known_levels
from chase.render.gif import ColorCounts, GifPalette, GifWriter
from chase.render.offscreen import OffscreenTarget
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.goals import goal_words
from chase.render.overlay.lettering import measure, shortened
from chase.render.overlay.style import INK, TEXT, Rect, faded
from chase.render.renderer import Renderer
from chase.render.scene import Scene
from chase.replay.clock import format_time
from chase.replay.playback import Playback
from chase.replay.replay import RecordedLevel, Replay

RUN_UP = 2.0  # seconds played before the first frame, so that it has its trails
AFTERGLOW = 1.0  # seconds shown after the replay's end
SURVEYED = 14  # frames that the palette is chosen from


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


def level_of(stage: RecordedLevel, maps: Mapping[str, Level]) -> Level:
    """The stage with its art, if `maps` (by fingerprint) or the game has a map that plays alike."""
    if stage.key in maps:
        return maps[stage.key]
    for entry in known_levels():
        if entry.id == stage.id:
            try:
                level = load_level(entry.path)
            except ChaseError:
                break
            if fingerprint(level.rules) == stage.key:
                return level
    return Level.plain(stage.rules, stage.info)


class Studio:
    def __init__(self, renderer: Renderer, replay: Replay, maps: Mapping[str, Level]) -> None:
        self._renderer, self._replay, self._maps = renderer, replay, maps
        self._canvas = Canvas(renderer.ctx)

    def write_gif(self, file: BinaryIO, shot: Shot, progress: Callable[[float], None]) -> None:
        """`progress` is told the share that is done."""
        count = len(shot.moments(self._replay))
        glance = replace(shot, fps=shot.fps / math.ceil(count / SURVEYED))
        steps = count + len(glance.moments(self._replay))
        surveys: dict[str, ColorCounts] = defaultdict(ColorCounts)
        done = 0
        for done, (theme, picture) in enumerate(self.frames(glance), 1):
            surveys[theme].add(picture)
            progress(done / steps)
        writer = GifWriter(file)
        palettes: dict[str, GifPalette] = {}
        for step, (theme, picture) in enumerate(self.frames(shot), done + 1):
            if theme not in palettes:
                surveys[theme].add(picture)
                palettes = {theme: surveys[theme].palette()}  # each holds 16 MB, so keep only one
            writer.add(picture, palettes[theme], 1 / shot.fps)
            progress(step / steps)
        writer.finish()

    def frames(self, shot: Shot) -> Iterator[tuple[str, Image.Image]]:
        """Each with its level's theme."""
        film = OffscreenTarget(
            self._renderer, shot.width, round(shot.width * VIEW_HEIGHT / VIEW_WIDTH)
        )
        playback = Playback(self._replay)
        playback.seek(round((shot.start - RUN_UP) * TICK_RATE))
        scene, stage, tick = self._scene(playback), playback.level, playback.tick
        try:
            for seconds in shot.moments(self._replay):
                due = seconds * TICK_RATE
                while tick < due:
                    events, tick = playback.step(), tick + 1
                    if playback.level is not stage:
                        scene.release()
                        scene, stage = self._scene(playback), playback.level
                    elif playback.world is not scene.world:
                        scene.start(playback.world)
                    if tick <= playback.length:
                        scene.observe(playback.world, events)
                    scene.advance(1 / TICK_RATE)
                with film.framebuffer.activate():
                    alpha = 1 - (tick - due) if tick <= playback.length else 1
                    scene.draw(film.viewport, alpha, lure=playback.world.pointer)
                    if shot.caption:
                        self._caption(film, playback)
                yield stage.info.theme, film.picture()
        finally:
            scene.release()
            film.release()

    def _scene(self, playback: Playback) -> Scene:
        scene = Scene(self._renderer, level_of(playback.level, self._maps))
        scene.start(playback.world)
        return scene

    def _caption(self, film: OffscreenTarget, playback: Playback) -> None:
        canvas, stage, size = self._canvas, playback.level, 20
        goals = [
            goal_words(goal, stage.rules) for goal in playback.world.progress() if not goal.met
        ]
        doing = "  ".join(goals[0]).strip() if goals else ""
        words = {"won": "Cleared", "lost": "Lost"}.get(playback.world.outcome, doing)
        title, clock = shortened(stage.title, size, "Bold", 420), format_time(playback.tick)
        canvas.begin(film.viewport)
        x = 10.0
        accent = theme_named(stage.info.theme).palette.accent
        for text, color in ((title, TEXT), (clock, accent), (words, TEXT)):
            if text:
                pill = Rect(x, 4, measure(text, size, "Bold") + 30, 32)
                canvas.box(pill, faded(INK, 0.8), 16)
                canvas.text(text, x + 15, 20, size, color, "Bold")
                x = pill.right + 6
        canvas.flush()
