"""Level select: the worlds down the side, and a page of the chosen one's levels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from chase.level.medals import medal_times
from chase.level.shapes import Point
from chase.online.api import Entry
from chase.packs.catalogue import packs, playgrounds
from chase.packs.pack import Pack, PackLevel, credit
from chase.profile.own_maps import by_folder, levels_folder, own_maps
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import (
    BAD,
    FAINT,
    INK,
    MUTED,
    TEXT,
    WHITE,
    Color,
    Rect,
    faded,
    mixed,
)
from chase.replay.clock import format_time
from chase.replay.replay import RecordedLevel
from chase.ui.play.words import counted, marks_words
from chase.ui.screens.base import FOOTER, Navigator
from chase.ui.screens.browser import LEFT, SIDE, TOP, WORLD_TABS, BrowserScreen, Section, SideTab
from chase.ui.screens.online import entries
from chase.ui.screens.standings import Standings
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget
from chase.ui.window.library import MapCard

ROWS, GAP = 2, 18
GRID = Rect(LEFT, TOP, 876, 448)
DETAIL = Rect(GRID.x, GRID.bottom + 16, GRID.width, 64)
INSET, CAPTION = 6, 58  # of a card
NARROW = 240
FACE: Color = (15, 19, 35)
REFRESH = 1.0  # seconds between looks at the player's folder


@dataclass(eq=False, kw_only=True)
class LevelCard(Widget):
    entry: PackLevel
    standings: Standings
    numbered: bool
    folder: Pack | None = None  # it stands for all of this, whose first level it shows
    record: Entry | None = None  # first place on its leaderboard
    own_record: bool = False
    open_board: Callable[[], None] = lambda: None

    @property
    def card(self) -> MapCard | None:
        return self.standings.library.card(self.entry.path, pictured=True)

    @property
    def frame(self) -> Rect:
        return self.rect.grown(-INSET)._replace(height=self.rect.height - INSET - CAPTION)

    def press(self, point: Point | None) -> None:
        on_record = (
            point and self.record and entries.record_chip(self.frame, self.record).holds(point)
        )
        (self.open_board if on_record else self.action)()

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, card, glow, frame = self.rect, self.card, self.glow, self.frame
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
        elif card and card.error and not self.folder:
            canvas.text("Cannot be played", *frame.centre, 18, BAD, "Bold", "centre")
        elif card and card.gems and not self.folder:
            _paint_gems(canvas, frame, self.standings.gems(card.key), card.gems)
        if self.record and self.enabled:
            entries.paint_record(canvas, frame, self.record, self.own_record, named=glow > 0.5)
        self._paint_caption(canvas, card, frame.bottom + CAPTION / 2, accent)

    def _paint_caption(self, canvas: Canvas, card: MapCard | None, y: float, accent: Color) -> None:
        x, right = self.rect.x + 16, self.rect.right - 16
        if self.folder:
            count = counted(len(self.folder.levels), "level")
            canvas.text(self.folder.title, x, y - 10, 18, TEXT, "Bold", width=right - x - 20)
            canvas.text(count, x, y + 12, 15, accent)
            marks.chevron(canvas, (right - 6, y), 7, accent)
            return
        info = card.info if card else None
        best = self.standings.best(card.key) if card and info else None
        if self.numbered:
            color = accent if self.enabled else FAINT
            x += canvas.text(str(self.entry.number), x, y, 26, color, "ExtraBold") + 12
        narrow = self.rect.width < NARROW  # then its medal goes on the picture, to leave room
        room = right - x + (8 if narrow else -36 * bool(best or self.numbered))
        unread = "" if self.numbered else self.entry.path.stem
        title = info.title or self.entry.id if info else unread
        color = TEXT if self.enabled else FAINT
        size = next((size for size in (18, 16) if measure(title, size, "Bold") <= room), 15)
        canvas.text(title, x, y - 10 * bool(best), size, color, "Bold", width=room)
        if best:
            time = "  ·  ".join(filter(None, (format_time(best.ticks), marks_words(best.marks))))
            canvas.text(time, x, y + 12, 15, MUTED, width=room)
        if best or (self.numbered and self.enabled):
            at = (self.rect.x + 27, y - CAPTION / 2 - 21) if narrow else (right - 14, y)
            if narrow:
                canvas.disc(at, 17, faded(INK, 0.85))
            self.standings.paint(canvas, self.entry, at, 15, accent)


def _paint_gems(canvas: Canvas, frame: Rect, taken: int, total: int) -> None:
    width = 19 * total + 14 if total <= marks.MOST_GEMS else 92
    chip = Rect(frame.right - width - 6, frame.bottom - 30, width, 24)
    canvas.box(chip, faded(INK, 0.85), 12)
    marks.gems(canvas, chip.right - 7, chip.centre[1], 7, taken, total)


class SelectView(BrowserScreen[PackLevel]):
    heading = "Levels"

    def __init__(self, go: Navigator, entry: PackLevel | None = None) -> None:
        toys, self._own = playgrounds(), Section("Your maps", "Levels made in Tiled")
        if entry and not entry.pack:  # its folder may be listed as one
            folders = (one.pack for one in by_folder(own_maps(go.game.settings)) if one.pack)
            entry = next((one for pack in folders for one in pack.levels if one == entry), entry)
        # A pack that is not installed is listed while one of its levels is in hand.
        listed = dict.fromkeys([*packs(), *([entry.pack] if entry and entry.pack else [])])
        sections = [
            Section(world.title, world.description, pack, world)
            for pack in listed
            if pack is not toys
            for world in pack.worlds
        ]
        super().__init__(go, [*sections, Section(toys.title, toys.description), self._own])
        self.standings = Standings(self.game)
        self._needed = {
            world: count
            for pack in self.packs
            for world, count in pack.clears_needed(self.standings.cleared).items()
            if pack.origin != "own" and not self.game.settings.all_levels_open
        }
        self._refresh_in, self._own_paths = REFRESH, list[Path]()
        self._history = cache(self._history_of)
        start = self.sections[0]
        if entry:
            beside = self.sections[-2] if entry.pack is toys else self._own
            start = next((one for one in sections if one.world is entry.world), beside)
        self.open(start, entry if entry and entry.path.is_file() else None)

    @property
    def page_size(self) -> int:
        return ROWS * (3 if len(self.items) <= ROWS * 3 else 4)

    def items_in(self, section: Section) -> list[PackLevel]:
        if section is not self._own:
            return list((section.world or playgrounds()).levels)
        self._own_paths = own_maps(self.game.settings)
        return by_folder(self._own_paths)

    def item_widgets(self, chosen: int) -> list[LevelCard]:
        cards, columns = [], self.page_size // ROWS
        width, height = (GRID.width + GAP) // columns, (GRID.height + GAP) // ROWS
        for index, entry in enumerate(self.shown):
            row, column = divmod(index, columns)
            rect = Rect(GRID.x + column * width, GRID.y + row * height, width - GAP, height - GAP)
            card = LevelCard(
                rect,
                entry.id,
                entry=entry,
                standings=self.standings,
                numbered=bool(self.section.world),
            )
            card.action, card.group = partial(self.go.play, entry), "cards"
            if self.section is self._own and entry.pack:
                card.folder, card.action = entry.pack, partial(self.go.levels, entry)
            card.open_board = partial(self._open_board, entry)
            card.enabled = not self._clears_to_open(self.section)
            cards.append(card)
        return cards

    def buttons(self) -> list[Widget]:
        if not self.section.pack:
            return super().buttons()
        about = partial(self.go.about, self.pack)
        rect = Rect(SIDE.x + 122, FOOTER - 20, 134, 40)
        return [*super().buttons(), Button(rect, "About", about)]

    def tab(self, section: Section, row: int) -> SideTab:
        if not section.world:
            y = TOP + 62 * WORLD_TABS + 18 + 50 * (section is self._own)
            return SideTab(SIDE._replace(y=y, height=46), section.title, section=section)
        tab = SideTab(SIDE._replace(y=TOP + 62 * row, height=58), section.title, section=section)
        tab.shut = bool(self._clears_to_open(section))
        tab.paint_progress = partial(self.standings.paint_world, section.world.levels)
        return tab

    def pressed(self, control: str) -> None:
        if control in entries.OPENS_BOARD and (card := self._ranked_card):
            card.open_board()
        else:
            super().pressed(control)

    def prompts(self) -> list[Prompt]:
        return [entries.board_prompt(self.game)] * bool(self._ranked_card) + super().prompts()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._look_up_records()
        for entry in self.shown:
            self.game.library.card(entry.path)  # every title comes before any slow picture
        self._refresh_in -= seconds
        if self._refresh_in <= 0 and (self.section is self._own or self.pack.origin == "own"):
            self._refresh_in = REFRESH
            self.game.library.refresh()
            if self.section is self._own and own_maps(self.game.settings) != self._own_paths:
                self.items = self.items_in(self._own)
                self.flip(0)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.paint_widgets(canvas)
        if self.section.pack and self.pack.origin != "shipped":
            canvas.text(
                credit(self.pack), SIDE.x + 20, FOOTER - 46, 15, FAINT, width=SIDE.width - 20
            )
        if self.items:
            self._paint_detail(canvas)
        else:
            self._paint_invitation(canvas)

    @property
    def _ranked_card(self) -> LevelCard | None:
        """The one that has the focus, if it may have a leaderboard."""
        here = self.focus.current
        ranked = self.game.online.link and self.section.pack and self.pack.origin != "own"
        return here if ranked and isinstance(here, LevelCard) and here.enabled else None

    def _look_up_records(self) -> None:
        if not (link := self.game.online.link):
            return
        bests = link.bests([entry.id for entry in self.shown if not entry.own])
        for card in self.focus.widgets:
            if isinstance(card, LevelCard):
                card.record = record = None if card.entry.own else bests.get(card.entry.id)
                card.own_record = bool(record and record.runner == link.account.name)

    def _open_board(self, entry: PackLevel) -> None:
        if (card := self.game.library.card(entry.path)) and card.info:
            play = partial(self.go.play, entry)
            self.go.board(entry.id, card.info.title or entry.id, card.key, play)

    def _clears_to_open(self, section: Section) -> int:
        return self._needed.get(section.world, 0) if section.world else 0

    def _history_of(self, level: RecordedLevel, path: Path) -> str:
        """How often a level was played, and its best before the map last changed."""
        count = self.game.records.attempts(level.key)
        parts = [f"{count:,} {'try' if count == 1 else 'tries'}"] if count else []
        for older in self.game.records.older_bests(level.id, [level])[:1]:
            parts.append(f"earlier version: {format_time(older.ticks)}")
        return "  ·  ".join(parts)

    def _paint_detail(self, canvas: Canvas) -> None:
        current, (x, y) = self.focus.current, (DETAIL.x + 2, DETAIL.centre[1])
        if more := self._clears_to_open(self.section):
            before = self.sections[self.sections.index(self.section) - 1].title
            marks.padlock(canvas, (x + 10, y), 11, TEXT)
            words = f"Clear {more} more level{'s' * (more > 1)} of {before} to open this world."
            canvas.text(words, x + 34, y, 20, TEXT, "Bold")
            return
        if not isinstance(current, LevelCard) or not (card := current.card):
            return
        if current.folder:
            words = "  ·  ".join(filter(None, (current.folder.description, credit(current.folder))))
            canvas.text(words, x, y - 12, 18, TEXT, width=DETAIL.width)
            folder = current.folder.folder or current.entry.path.parent
            canvas.text(str(folder), x, y + 16, 15, MUTED, width=DETAIL.width)
            return
        if not card.info:
            error = card.error.replace(str(current.entry.path), current.entry.path.name)
            canvas.paragraph(error, DETAIL._replace(height=70), 16, BAD)
            return
        right = DETAIL.right - 2
        for name, ticks in reversed(medal_times(card.info).items()):
            right -= canvas.text(format_time(ticks), right, y - 12, 17, TEXT, "Bold", "right") + 17
            marks.medal(canvas, (right, y - 12), 11, name)
            right -= 30
        history = self._history(card.level, current.entry.path) if card.level else ""
        taken = canvas.text(history, DETAIL.right - 2, y + 16, 15, MUTED, align="right")
        room = min(right, DETAIL.right - taken - 20) - x
        canvas.paragraph(card.info.hint, Rect(x, DETAIL.y + 7, room, 52), 18, TEXT)

    def _paint_invitation(self, canvas: Canvas) -> None:
        """What stands in place of the cards until the player has a map."""
        marks.panel(canvas, GRID, self.palette.deep, 0.6)
        (x, y), accent = GRID.centre, self.palette.accent
        canvas.box(Rect.around(x, y - 120, 96, 64), accent, 12, outline=2)
        canvas.line((x - 12, y - 120), (x + 12, y - 120), accent, 3)
        canvas.line((x, y - 132), (x, y - 108), accent, 3)
        canvas.text(
            "Drop a Tiled map or a pack on this window", x, y - 44, 28, WHITE, "ExtraBold", "centre"
        )
        canvas.text("or keep your maps in", x, y - 4, 18, MUTED, align="centre")
        folder = Rect(GRID.x + 40, y + 12, GRID.width - 80, 52)
        canvas.paragraph(str(levels_folder()), folder, 18, TEXT, "centre")
        canvas.text("To make one, run", x, y + 96, 18, MUTED, align="centre")
        command = "chase new my-level.tmx"
        marks.keycap(canvas, command, x - marks.keycap_width(command, 20) / 2, y + 134, 20)
