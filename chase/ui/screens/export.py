"""Saving a replay to send to someone: as a video, a GIF or the replay itself."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from chase.errors import ChaseError
from chase.film.export import FilmExport
from chase.film.shot import GET_VIDEO, GIF, MP4, Shot, has_video
from chase.level.level import Level
from chase.level.units import TICK_RATE
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import GOOD, MEDAL_COLORS, MUTED, TEXT, WHITE, Rect
from chase.replay.clock import format_time
from chase.replay.replay import Replay
from chase.replay.storage import SUFFIX, write_replay
from chase.speedrun.splits import run_title
from chase.ui.screens.base import MenuScreen, Screen
from chase.ui.widgets import marks
from chase.ui.widgets.rows import Choice, Toggle
from chase.ui.widgets.widgets import Button, Widget, menu_of
from chase.ui.window.exports import export_path, show_in_folder

PANEL = Rect(290, 70, 700, 560)
INSIDE = PANEL.grown(-36)
FORMATS = {MP4.suffix: "Video with sound", GIF.suffix: "GIF", SUFFIX: "Replay file"}
NOTES = {
    MP4.suffix: f"An MP4 at {MP4.fps} frames a second. You can play on while it is made.",
    GIF.suffix: "It is silent, and best kept short. You can play on while it is made.",
    SUFFIX: "A small file that anyone with the game can watch, race and verify.",
}
WIDTHS = {MP4.suffix: (854, MP4.width, 1920), GIF.suffix: (480, GIF.width, 1280)}


class ExportView(MenuScreen):
    def __init__(
        self, parent: Screen, replay: Replay, path: Path | None, levels: Sequence[Level], index: int
    ) -> None:
        """`levels` may have its art, and `index` is of the try that can be filmed alone."""
        super().__init__(parent.go)
        self.parent, self.holds, self.theme = parent, parent.holds, parent.theme
        self._replay, self._path, self._index = replay, path, index
        self._maps = [level.path for level in levels if level.path]
        self._title, self._video = run_title(replay.category, replay.levels), has_video()
        self._exports, self._earlier = self.game.exports, self.game.exports.last
        self._chosen: dict[str, Any] = {"Size": 1, "Part": False, "Title and clock": True}
        self._choose("Format", MP4.suffix if self._video else GIF.suffix)
        self.focus.set(self.focus.widgets, self._start)

    def back(self) -> None:
        self.game.show_view(self.parent)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._start.label = "Cancel" if self._exports.film else "Export"
        self._start.enabled = bool(self._exports.film) or not self._lacks_extra
        self._show.enabled = bool(self._saved)

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity, accent = self.entrance, self.palette.accent
        marks.panel(canvas, PANEL, self.palette.deep, 0.94)
        marks.eyebrow(canvas, "Export", INSIDE.x, INSIDE.y + 6, accent)
        x, y, time = INSIDE.x, INSIDE.y + 44, format_time(self._replay.ticks)
        room = INSIDE.width - canvas.text(time, INSIDE.right, y, 26, accent, "Bold", "right")
        canvas.text(self._title, x, y, 32, WHITE, "ExtraBold", width=room - 20)
        self._paint_status(canvas, Rect(x, INSIDE.bottom - 134, INSIDE.width, 70))
        self.paint_widgets(canvas)

    @property
    def _lacks_extra(self) -> bool:
        return self._chosen["Format"] == MP4.suffix and not self._video

    @property
    def _saved(self) -> Path | None:
        return self._exports.last if self._exports.last != self._earlier else None

    def _paint_status(self, canvas: Canvas, rect: Rect) -> None:
        x, y = rect.x, rect.y + 14
        if film := self._exports.film:
            canvas.text(film.path.name, x, y, 17, TEXT, "Bold", width=rect.width - 70)
            canvas.text(f"{film.share:.0%}", rect.right, y, 17, TEXT, "Bold", "right")
            bar = rect._replace(y=y + 22, height=8)
            marks.progress_bar(canvas, bar, film.share, self.palette.accent)
        elif self._lacks_extra:
            canvas.paragraph(GET_VIDEO, rect, 16, MEDAL_COLORS["gold"])
        elif saved := self._saved:
            canvas.text(f"Saved {saved.name}", x, y, 17, GOOD, "Bold", width=rect.width)
            canvas.text(f"in {saved.parent}", x, y + 26, 15, MUTED, width=rect.width)
        else:
            canvas.paragraph(NOTES[self._chosen["Format"]], rect, 16, MUTED)

    def _choose(self, label: str, value: object) -> None:
        self._chosen[label], self._earlier = value, self._exports.last
        options: dict[str, dict[Any, str]] = {"Format": FORMATS}
        if (suffix := self._chosen["Format"]) in WIDTHS:
            sizes = (Shot(width).size for width in WIDTHS[suffix])
            options["Size"] = dict(enumerate(f"{wide} × {high}" for wide, high in sizes))
            if len(self._replay.tries) > 1:
                title = self._replay.tries[self._index].level.title
                options["Part"] = {False: "The whole run", True: f"Only {title}"}
            options["Title and clock"] = {}
        rows: list[Widget] = []
        for name, listed in options.items():
            rect = INSIDE._replace(y=INSIDE.y + 84 + 64 * len(rows), height=56)
            kind: Any = partial(Choice, options=listed) if listed else Toggle
            get, put = partial(self._chosen.get, name), partial(self._choose, name)
            rows.append(kind(rect, name, get=get, put=put))
        choices = {"Export": self._export, "Show in folder": self._reveal, "Back": self.back}
        first = Rect(INSIDE.x, INSIDE.bottom - 52, (INSIDE.width - 24) / 3, 52)
        self._start, self._show, back = menu_of(Button, choices, first, 12)
        self._start.selected = True
        self.focus.set([*rows, self._start, self._show, back])

    def _export(self) -> None:
        if self._exports.film:
            self._exports.cancel()
            return
        replay, suffix = self._replay, self._chosen["Format"]
        title, ticks, start, end = self._title, replay.ticks, 0.0, Shot.end
        if self._chosen["Part"] and suffix != SUFFIX:
            played, start = replay.tries[self._index], replay.starts[self._index] / TICK_RATE
            title, ticks = played.level.title, played.ticks
            end = end if played is replay.tries[-1] else start + ticks / TICK_RATE
        path = export_path(f"{title} {format_time(ticks).replace(':', '.')}", suffix)
        if suffix == SUFFIX:
            try:
                write_replay(path, replay)
                self._exports.saved(path)
            except ChaseError as error:
                self.game.notify(str(error))
            return
        kind, width = MP4 if suffix == MP4.suffix else GIF, WIDTHS[suffix][self._chosen["Size"]]
        shot = Shot(width, kind.fps, start, end, self._chosen["Title and clock"], kind)
        self._exports.film = FilmExport(path, replay, shot, self._path, self._maps)

    def _reveal(self) -> None:
        if self._saved:
            show_in_folder(self._saved, self.game.notify)
