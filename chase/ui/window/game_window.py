"""The game's one window: it owns what screens share, and gives them input and frames."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import arcade
import pyglet
from pyglet import gl

from chase.profile.settings import SettingsFile
from chase.render.camera import Viewport, bars, letterbox
from chase.render.confine import confined
from chase.render.options import Options
from chase.render.overlay.canvas import Canvas
from chase.ui.widgets.notices import Notices
from chase.ui.window.backdrops import Backdrops
from chase.ui.window.desktop import DesktopWindow
from chase.ui.window.exports import Exports
from chase.ui.window.library import MapLibrary
from chase.ui.window.pacing import FrameOverlap, FrameTime, Pacing, paint_frame_times
from chase.ui.window.view import GameView, Saves

if TYPE_CHECKING:
    from chase.audio.mixer import Mixer
    from chase.online.leaderboards import Leaderboards
    from chase.profile.records import Records
    from chase.render.renderer import Renderer


class GameWindow(DesktopWindow):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.settings_file = SettingsFile()
        self.notices = Notices()
        super().__init__(self.settings_file.settings, size)
        self.ui = Canvas(self.ctx)
        self.library, self.exports = MapLibrary(), Exports(self.notify)
        self.pacing, self.overlap = Pacing(), FrameOverlap()
        self._unshown = False  # a frame is drawn, and waits for its flip
        self.debug = self.frame_times = False
        self.opened = False  # the first frame has been shown
        self.quitting = False  # a signal's handler may set this at any moment
        self.apply_settings()

    # These are slow to import, and the menu's first frame does without them.

    @cached_property
    def renderer(self) -> "Renderer":
        from chase.render.renderer import Renderer

        return Renderer(self.ctx)

    @cached_property
    def mixer(self) -> "Mixer":
        from chase.audio.mixer import Mixer

        return Mixer()

    @cached_property
    def records(self) -> "Records":
        from chase.profile.records import Records

        records = Records()
        records.on_save = lambda replay, saved: self.online.offer(replay, saved)
        return records

    @cached_property
    def online(self) -> "Leaderboards":
        from chase.online.leaderboards import Leaderboards

        return Leaderboards()

    @cached_property
    def backdrops(self) -> Backdrops:
        return Backdrops(self.renderer)

    @property
    def showing(self) -> GameView:
        assert isinstance(self.current_view, GameView)
        return self.current_view

    @property
    def picture(self) -> Viewport:
        """Where the 1280 × 720 view is, in the framebuffer."""
        return letterbox(*self.get_framebuffer_size())

    @property
    def options(self) -> Options:
        chosen = self.settings
        quality = self.pacing.quality if chosen.effects == "auto" else chosen.effects
        return Options(quality, chosen.reduced_motion, chosen.reduced_flashes, self.debug)

    def show_view(self, new_view: arcade.View) -> None:
        assert isinstance(new_view, GameView)
        left = self.showing.holds if self.current_view else ()
        new_view.age = 0.0
        super().show_view(new_view)
        for held in left:
            if held not in self.showing.holds:
                held.release()
        self.settings_file.save()

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def apply_settings(self) -> None:
        chosen = self.settings
        if self.opened:
            self.mixer.set_volumes(chosen.volume, chosen.music_volume, chosen.effects_volume)
        if chosen.vsync != self.vsync:
            self.set_vsync(chosen.vsync)
        self.set_update_rate(self.frame_interval())

    def set_update_rate(self, rate: float) -> None:
        """Arcade's own frame skips draws and keeps a backlog after a stall, so run ours."""
        pyglet.clock.unschedule(self.frame)
        pyglet.clock.schedule_interval(self.frame, rate)

    def frame(self, seconds: float) -> None:
        """Simulate and draw. The event loop has just delivered all waiting input."""
        if self.quitting:
            self.quit()
            return
        began = time.perf_counter()
        self.system.before_frame()
        self.match_fullscreen()
        self.switch_to()
        self.showing.age += seconds
        self.showing.update(seconds)
        simulating = time.perf_counter() - began
        self._show()
        if self.opened:
            self.mixer.update()
            self.exports.update()
            self._gather_notices()
        self.notices.update(min(seconds, 0.1))
        self.hide_cursor(self.showing.hides_cursor or self.controls.device == "pad")
        self.on_draw()
        self.pacing.note(FrameTime(seconds, time.perf_counter() - began), self.showing.sets_effects)
        self._unshown = True
        if self.overlap.on:
            self.ctx.flush()
        else:
            self._show()
        if self.opened and self.renderer.in_software:
            self.overlap.note(simulating, time.perf_counter() - began)
        if not self.opened:
            self.opened = True
            self.show_icon()
            self.apply_settings()

    def on_draw(self) -> None:
        # Clearing the whole window would take a fifth of a frame in software.
        for bar in bars(*self.get_framebuffer_size()):
            with confined(self.ctx, bar):
                gl.glClearColor(0, 0, 0, 1)
                gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self.ui.begin(self.picture)
        self.showing.draw_world()
        self.showing.paint(self.ui)
        self.ui.opacity = 1.0
        if self.frame_times:
            paint_frame_times(self.ui, self.pacing, self.options.quality)
        self.exports.paint(self.ui)
        self.notices.paint(self.ui)
        self.ui.flush()

    def on_resize(self, width: int, height: int) -> None:
        self._unshown = False
        if self.current_view:
            self.pacing.forgive()

    def loop(self) -> None:
        pyglet.app.run(None)

    def quit(self) -> None:
        """End the game once this event has been handled."""
        pyglet.app.exit()

    def on_close(self) -> None:
        self.quit()

    def save(self) -> None:
        """Put all that would be lost on disk, or say why not. This needs no display."""
        try:
            for held in self.showing.holds if self.current_view else ():
                if isinstance(held, Saves):
                    held.save()
        finally:  # the error that is ending the game may have broken what was being played
            self._save_files()

    def _save_files(self) -> None:
        self.settings_file.save()
        troubles = self.records.close(), self.settings_file.trouble, self.exports.cancel()
        for trouble in filter(None, troubles):
            with suppress(OSError):  # the terminal may have gone too
                print(f"chase: {trouble}", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self.closed:
            return
        self.save()
        pyglet.clock.unschedule(self.frame)
        if self.current_view:
            held = self.showing.holds
            self.hide_view()
            for one in held:
                one.release()
        self.online.close()
        self.mixer.close()
        super().close()

    @property
    def takes_any_control(self) -> bool:
        return bool(self.current_view) and self.showing.takes_any_control

    def on_text(self, text: str) -> None:
        if self.current_view:
            self.showing.typed(text)

    def control(self, control: str, down: bool) -> None:
        if not self.current_view:
            return
        if not down:
            self.showing.released(control)
            return
        switches: dict[str, Callable[[], Any]] = {
            "debug": lambda: setattr(self, "debug", not self.debug),
            "frame_times": lambda: setattr(self, "frame_times", not self.frame_times),
            "fullscreen": self._switch_fullscreen,
        }
        actions = [] if self.takes_any_control else self.controls.actions(control)
        for action in actions:
            if action in switches:
                switches[action]()
        if not actions or not all(action in switches for action in actions):
            self.showing.pressed(control)

    def pointed(self) -> None:
        if self.current_view:
            self.showing.pointed()

    def interrupt(self) -> None:
        if self.current_view:
            self.showing.interrupted()

    def scrolled(self, steps: int) -> None:
        if self.current_view:
            self.showing.scrolled(steps)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.showing.dropped([Path(path) for path in paths])

    def _show(self) -> None:
        if self._unshown:
            self._unshown = False
            self.flip()

    def _switch_fullscreen(self) -> None:
        self.settings.fullscreen = not self.settings.fullscreen

    def _gather_notices(self) -> None:
        waiting, self.settings_file.notices = self.settings_file.notices, []
        waiting += self.records.notices() + self.online.update()
        for text in (*waiting, self.mixer.take_notice()):
            if text:
                self.notify(text)
