"""Plays a stretch of a replay into pictures and sound, and those into a file."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from PIL import Image

from chase.film.gif import ColorCounts, GifPalette, GifWriter
from chase.film.shot import MP4, Shot
from chase.film.soundtrack import Soundtrack
from chase.level.themes import theme_named
from chase.level.units import TICK_RATE
from chase.render.camera import Viewport
from chase.render.offscreen import OffscreenTarget
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.goals import goal_words
from chase.render.overlay.lettering import measure, shortened
from chase.render.overlay.style import INK, TEXT, Rect, faded
from chase.render.renderer import Renderer
from chase.render.replay_player import ReplayPlayer
from chase.render.scene import Scene
from chase.replay.art import MapFinder
from chase.replay.clock import format_time
from chase.replay.playback import Playback
from chase.replay.replay import Replay
from chase.sim.events import Event

RUN_UP = 2.0  # seconds played before the first frame, so that it has its trails and echoes
SAMPLED = 14  # frames that a GIF's palette is chosen from

Progress = Callable[[float], object]  # it is told the share that is done


class _HeardPlayer(ReplayPlayer):
    soundtrack: Soundtrack | None = None

    def ticked(self, scene: Scene, events: list[Event]) -> None:
        if self.soundtrack:
            self.soundtrack.hear(scene, self.playback, events)


def _first_tick(shot: Shot) -> int:
    return max(0, round((shot.start - RUN_UP) * TICK_RATE))


class Film:
    def __init__(self, renderer: Renderer, replay: Replay, maps: MapFinder) -> None:
        self._renderer, self._replay, self._maps = renderer, replay, maps
        self._canvas = Canvas(renderer.ctx)

    def write(self, path: Path, shot: Shot, progress: Progress) -> None:
        """Raises OSError. A failure leaves part of a file, so write to a draft."""
        if shot.format == MP4:
            self._write_mp4(path, shot, progress)
        else:
            with path.open("wb") as file:
                self.write_gif(file, shot, progress)

    def _write_mp4(self, path: Path, shot: Shot, progress: Progress) -> None:
        from chase.film.mp4 import Mp4Writer  # PyAV is an extra

        moments = shot.moments(self._replay.ticks)
        sound = Soundtrack(_first_tick(shot) / TICK_RATE, shot.start)
        with closing(sound), closing(Mp4Writer(path, shot.size, shot.fps)) as writer:
            for index, (_, picture) in enumerate(self.frames(shot, sound)):
                writer.add_picture(picture)
                writer.add_sound(sound.take(moments[index]))
                progress((index + 1) / len(moments))
            writer.add_sound(sound.take(moments[-1] + 1 / shot.fps))
            writer.finish()

    def write_gif(self, file: BinaryIO, shot: Shot, progress: Progress) -> None:
        count = len(shot.moments(self._replay.ticks))
        glance = replace(shot, fps=shot.fps / math.ceil(count / SAMPLED))
        steps = count + len(glance.moments(self._replay.ticks))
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

    def frames(
        self, shot: Shot, sound: Soundtrack | None = None
    ) -> Iterator[tuple[str, Image.Image]]:
        """Each with its level's theme."""
        target = OffscreenTarget(self._renderer, *shot.size)
        player = _HeardPlayer(self._renderer, self._replay, self._maps.find)
        player.playback.seek(_first_tick(shot))
        player.soundtrack = sound
        player.sync()
        tick = player.playback.tick
        try:
            for seconds in shot.moments(self._replay.ticks):
                while tick < seconds * TICK_RATE - 1e-6:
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
            goal_words(goal, level.rules, level.info)
            for goal in playback.world.progress()
            if not goal.met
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
