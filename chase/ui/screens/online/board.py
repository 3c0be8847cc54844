"""One category's whole board. Any run on it can be watched or raced."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from chase.level.shapes import Point
from chase.online.address import short_address
from chase.online.answers import Answer
from chase.online.api import PAGE_SIZE, Board, Entry
from chase.online.leaderboards import Link
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import FAINT, INK, MARGIN, MUTED, WHITE, Rect, faded
from chase.replay.clock import format_gap
from chase.ui.play.words import counted
from chase.ui.screens.base import FOOTER, MenuScreen, Screen
from chase.ui.screens.dates import day_words
from chase.ui.screens.online.entries import ordinal, paint_entry
from chase.ui.screens.online.fetching import RunFetcher
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.scroll_list import ListFocus, ScrollList
from chase.ui.widgets.widgets import Button, Tab, Widget

SHEET = Rect(MARGIN, 128, 1152, 506)
ROWS = Rect(SHEET.x + 10, SHEET.y + 44, SHEET.width - 14, 451)
ROW, ENTRY_WIDTH = 41, 600
GAP_RIGHT, DAY_RIGHT = 720, 870  # from a row's left
BOARDS = {"Main": False, "Marked": True}  # whether each is of assisted runs


def _pill(row: Rect, place: int) -> Rect:
    """A row's buttons, counted from its right."""
    return Rect(row.right - 102 - 100 * place, row.y + 5, 94, row.height - 10)


@dataclass(eq=False, kw_only=True)
class EntryList(ScrollList):
    """Pointing chooses a row, so that one click watches it, or races it on that button."""

    race: Callable[[], None]

    def point(self, point: Point) -> bool:
        index = self.first + int((point[1] - self.rect.y) // self.step)
        if (
            on_row := self.rect.holds(point)
            and index < self.count()
            and self.row(index).holds(point)
        ):
            self.choose(index)
        return on_row

    def press(self, point: Point | None) -> None:
        if point and self.point(point) and _pill(self.row(self.chosen), 0).holds(point):
            self.race()
        else:
            super().press(point)


class BoardFocus(ListFocus):
    """A list of thousands has no end to leave it by, so left and right go to the buttons."""

    def toward(self, way: str) -> Widget | None:
        if isinstance(self.current, EntryList) and way in ("left", "right"):
            return self.widgets[1 if way == "left" else 2]
        return super().toward(way)


class BoardView(MenuScreen):
    def __init__(
        self,
        parent: Screen,
        link: Link,
        category: str,
        title: str,
        key: str,
        start: Callable[[], object],
    ) -> None:
        """`start` begins a try from `parent`."""
        super().__init__(parent.go)
        self.parent, self.holds, self.theme = parent, parent.holds, parent.theme
        self._link, self._category, self._title = link, category, title
        self._fetcher = RunFetcher(self, key, partial(self._start, start))
        self.focus = BoardFocus()
        self.rows = EntryList(
            ROWS, "Runs", self._watch, step=ROW, count=self._count, paint_row=self._paint_row,
            race=self._race,
        )  # fmt: skip
        link.refresh()
        self._open(assisted=False)
        self.focus.current = self.rows

    def back(self) -> None:
        self.game.show_view(self.parent)

    def turn(self, step: int) -> None:
        self.game.mixer.cue("move")
        self.rows.choose(self.rows.chosen + step * self.rows.room)

    def scrolled(self, steps: int) -> None:
        self.rows.scroll_to(self.rows.first + 3 * steps)
        self.rows.point(self.game.cursor.spot)

    def pointed(self) -> None:
        super().pointed()
        if "mouse:left" not in self.game.controls.down:
            self.rows.point(self.game.cursor.spot)

    def pressed(self, control: str) -> None:
        if "ghost" in self.game.controls.actions(control) and not self.knows(control):
            self._race()
        else:
            super().pressed(control)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._find_me.enabled = bool(self._own)
        self._fetcher.update()

    def prompts(self) -> list[Prompt]:
        (select, does), back = super().prompts()
        if self.focus.current is not self.rows or not self._count():
            return [(select, does), back]
        race = self.game.controls.prompts({"ghost": "Race"})
        turn = "LB  RB" if self.game.controls.device == "pad" else "Tab"
        return [(turn, "Page"), *race, (select, "Watch"), back]

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity, accent = self.entrance, self.palette.accent
        server, first = short_address(self._link.account.server), self._page(1)
        marks.eyebrow(canvas, f"Leaderboard  ·  {server}", MARGIN, 44, accent)
        canvas.text(self._title, MARGIN - 2, 84, 40, WHITE, "ExtraBold", width=820)
        if first.value and first.value.runners:
            own, runners = self._own, first.value.runners
            words = f"You are {ordinal(own.rank)} of {runners:,}" if own else ""
            words = words or counted(runners, "runner")
            canvas.text(words, SHEET.right, 92, 20, accent if own else MUTED, "Bold", "right", 320)
        marks.panel(canvas, SHEET, self.palette.deep, 0.94)
        if self._count():
            for name, x in (("Time", ENTRY_WIDTH - 12), ("Behind", GAP_RIGHT), ("Sent", DAY_RIGHT)):
                canvas.text(name, ROWS.x + x, SHEET.y + 26, 14, FAINT, align="right")
        else:
            words = "No runs yet" if first.value else str(first.error or "Asking the server…")
            middle = Rect(SHEET.x + 200, SHEET.centre[1] - 16, SHEET.width - 400, 120)
            canvas.paragraph(words, middle, 20, MUTED, "centre")
        self.paint_widgets(canvas)

    @property
    def _own(self) -> Entry | None:
        standing = None if self._assisted else self._link.standing(self._category).value
        return standing.entry if standing else None

    def _open(self, assisted: bool) -> None:
        self._assisted, self.rows.first, self.rows.chosen = assisted, 0, 0
        self._find_me = Button(Rect(MARGIN + 122, FOOTER - 20, 120, 40), "Find me", self._go_to_own)
        back = Button(Rect(MARGIN, FOOTER - 20, 110, 40), "Back", self.back)
        widgets: list[Widget] = [self.rows, back, self._find_me]
        for place, (name, marked) in enumerate(BOARDS.items()):
            rect = Rect(MARGIN + 262 + 124 * place, FOOTER - 22, 120, 44)
            tab = Tab(rect, name, partial(self._open, marked), eager=True)
            tab.selected = marked == assisted
            widgets.append(tab)
        self.focus.set(widgets)

    def _page(self, number: int) -> Answer[Board]:
        return self._link.board(self._category, number, self._assisted)

    def _count(self) -> int:
        first = self._page(1).value
        return first.runners if first else 0

    def _entry(self, index: int) -> Entry | None:
        number, place = divmod(index, PAGE_SIZE)
        page = self._page(number + 1).value
        return page.entries[place] if page and place < len(page.entries) else None

    def _go_to_own(self) -> None:
        if own := self._own:
            self.rows.scroll_to(own.rank - 1 - self.rows.room // 2)
            self.rows.choose(own.rank - 1)
            self.focus.current = self.rows

    def _watch(self) -> None:
        if entry := self._entry(self.rows.chosen):
            self._fetcher.watch(entry)

    def _race(self) -> None:
        if entry := self._entry(self.rows.chosen):
            self._fetcher.race(entry)

    def _start(self, start: Callable[[], object]) -> None:
        self.back()
        start()

    def _paint_row(self, canvas: Canvas, row: Rect, index: int) -> None:
        entry, leader, accent, y = (
            self._entry(index),
            self._entry(0),
            self.palette.accent,
            row.centre[1],
        )
        if not entry:
            error = self._page(index // PAGE_SIZE + 1).error
            words = str(error) if error and index == self.rows.first else "…"
            canvas.text(words, row.x + 24, y, 16, FAINT, width=row.width - 48)
            return
        own = entry.runner == self._link.account.name
        digits = len(str(self.rows.first + self.rows.room))
        left = row._replace(x=row.x + 8, width=ENTRY_WIDTH - 8)
        paint_entry(canvas, left, entry, accent if own else None, 19, digits)
        if leader and index:
            gap = format_gap(entry.ticks - leader.ticks)
            canvas.text(gap, row.x + GAP_RIGHT, y, 16, MUTED, align="right", width=120)
        canvas.text(_day(entry), row.x + DAY_RIGHT, y, 16, MUTED, align="right")
        if entry == self._fetcher.wanted:
            canvas.text("Fetching…", row.right - 16, y, 16, accent, "Bold", "right")
        elif index == self.rows.chosen:
            self._paint_pills(canvas, row)

    def _paint_pills(self, canvas: Canvas, row: Rect) -> None:
        by_mouse = self.game.controls.device == "mouse"
        for place, name in enumerate(("Race", "Watch")):
            pill = _pill(row, place)
            lit = by_mouse and pill.holds(self.game.cursor.spot)
            canvas.box(pill, self.palette.accent if lit else faded(WHITE, 0.1), 10)
            canvas.text(name, *pill.centre, 16, INK if lit else WHITE, "Bold", "centre")


def _day(entry: Entry) -> str:
    with suppress(ValueError, OverflowError, OSError):
        return day_words(datetime.fromisoformat(entry.date).astimezone().date())
    return ""
