"""The widgets of level select."""

from dataclasses import dataclass

from chase.level.shapes import Point
from chase.level.themes import Palette, theme_named
from chase.packs.campaign import WORLDS, Entry
from chase.profile.home import levels_folder
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, FAINT, MUTED, TEXT, WHITE, Color, Rect, faded, mixed
from chase.replay.clock import format_time
from chase.ui.library import Card
from chase.ui.play.words import marks_words
from chase.ui.standings import Standings
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Widget

INSET, CAPTION = 6, 58
FACE: Color = (15, 19, 35)


def paint_standing(
    canvas: Canvas, at: Point, radius: float, entry: Entry, of: Standings, accent: Color
) -> None:
    """A level's medal; a tick if it was cleared without one; otherwise an empty socket."""
    earned = of.result(entry)[1]
    if earned or entry.id not in of.cleared:
        marks.medal(canvas, at, radius, earned)
    else:
        canvas.disc(at, radius, accent, outline=1.5)
        marks.tick(canvas, at, radius * 0.48, accent)


@dataclass(eq=False, kw_only=True)
class LevelCard(Widget):
    entry: Entry
    of: Standings

    @property
    def card(self) -> Card | None:
        return self.of.library.card(self.entry.path, pictured=True)

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, card, glow = self.rect, self.card, self.glow
        frame = rect.grown(-INSET)._replace(height=rect.height - INSET - CAPTION)
        if glow:
            canvas.box(rect, faded(accent, 0.3 * glow), 14, blur=14)
        canvas.box(rect, faded(mixed(FACE, accent, 0.1 * glow), 0.96), 14)
        canvas.box(rect, faded(mixed(WHITE, accent, glow), 0.1 + 0.9 * glow), 14, outline=1 + glow)
        if card and card.picture:
            light = 255 if self.enabled else 90
            canvas.picture(card.picture, frame, 9, (light, light, light))
        else:
            canvas.box(frame, faded(WHITE, 0.04), 9)
        if not self.enabled:
            marks.padlock(canvas, frame.centre, 18, MUTED)
        elif card and card.error:
            canvas.text("Cannot be played", *frame.centre, 18, BAD, "Bold", "centre")
        self._paint_caption(
            canvas, Rect(rect.x + 16, frame.bottom, rect.width - 32, CAPTION), accent
        )

    def _paint_caption(self, canvas: Canvas, rect: Rect, accent: Color) -> None:
        card, y = self.card, rect.centre[1]
        level = card.level if card else None
        best = self.of.best(level) if level else None
        ranked = self.entry.world in WORLDS
        x = rect.x
        if ranked:
            number = self.entry.id.rpartition("-")[2]
            x += canvas.text(number, x, y, 26, accent if self.enabled else FAINT, "ExtraBold") + 12
        room = rect.right - x - 36 * bool(best or ranked)
        title = level.title if level else "" if ranked else self.entry.path.stem
        color = TEXT if self.enabled else FAINT
        canvas.text(title, x, y - 10 * bool(best), 18, color, "Bold", width=room)
        if best:
            noted = marks_words(best.marks)
            time = format_time(best.ticks) + (f"  ·  {noted}" if noted else "")
            canvas.text(time, x, y + 12, 15, MUTED, width=room)
        if best or (ranked and self.enabled):
            paint_standing(canvas, (rect.right - 14, y), 15, self.entry, self.of, accent)


@dataclass(eq=False, kw_only=True)
class ShelfTab(Widget):
    entries: list[Entry]
    of: Standings
    shut: bool = False

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect = self.rect
        own = next(
            (theme_named(w).palette.accent for w in WORLDS if theme_named(w).title == self.label),
            accent,
        )
        if self.selected:
            canvas.box(rect, faded(own, 0.13), 10)
            canvas.box(Rect(rect.x, rect.y + 12, 3, rect.height - 24), own, 2)
        if self.glow:
            marks.focus_ring(canvas, rect, own, self.glow)
        color = WHITE if self.selected else FAINT if self.shut else MUTED
        y = rect.centre[1]
        canvas.text(self.label, rect.x + 20, y, 20, color, "Bold")
        if self.shut:
            marks.padlock(canvas, (rect.right - 24, y), 9, FAINT)
            return
        for index, entry in enumerate(reversed(self.entries[:6])):
            paint_standing(canvas, (rect.right - 20 - 19 * index, y), 8, entry, self.of, own)


def paint_invitation(canvas: Canvas, rect: Rect, palette: Palette) -> None:
    """What stands in place of the cards until the player has a map."""
    marks.panel(canvas, rect, palette.deep, 0.6)
    x, y = rect.centre
    accent = palette.accent
    canvas.box(Rect.around(x, y - 120, 96, 64), accent, 12, outline=2)
    canvas.line((x - 12, y - 120), (x + 12, y - 120), accent, 3)
    canvas.line((x, y - 132), (x, y - 108), accent, 3)
    canvas.text("Drop a Tiled map on this window", x, y - 44, 28, WHITE, "ExtraBold", "centre")
    canvas.text("or keep your maps in", x, y - 4, 18, MUTED, align="centre")
    folder = Rect(rect.x + 40, y + 12, rect.width - 80, 52)
    canvas.paragraph(str(levels_folder()), folder, 18, TEXT, "centre")
    canvas.text("To make one, run", x, y + 96, 18, MUTED, align="centre")
    command = "chase new my-level.tmx"
    marks.keycap(canvas, command, x - marks.keycap_width(command, 20) / 2, y + 134, 20)
