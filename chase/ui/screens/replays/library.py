"""The replay library: categories down the side, their replays, and what to do with one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from chase.errors import ChaseError
from chase.level.medals import medal
from chase.profile.database import Attempt
from chase.profile.replay_library import FILTERS, ORDERS, Query, ReplayList, is_kept, latest_key
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, FAINT, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_time
from chase.ui.play.words import all_marks, counted
from chase.ui.screens.base import FOOTER, MenuScreen, Navigator
from chase.ui.screens.dates import moment_words
from chase.ui.screens.replays.card import ReplayCard
from chase.ui.screens.replays.categories import PlayedCategory, categories_played
from chase.ui.screens.speedrun.figures import GOLD
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.scroll_list import ListFocus, ScrollList
from chase.ui.widgets.widgets import Button, Tab, Widget

SIDE = Rect(24, 104, 268, 520)
PANEL = Rect(320, 104, 648, 526)
LIST = Rect(PANEL.x + 10, PANEL.y + 54, PANEL.width - 14, 462)
CARD = Rect(PANEL.right + 16, PANEL.y, 272, PANEL.height)
COLUMNS = {"Level": (0, 190), "Date": (190, 160), "Time": (350, 132), "Marks": (482, 134)}
PAGES = {"key:pageup": -1, "key:pagedown": 1, "pad:lefttrigger": -1, "pad:righttrigger": 1}


@dataclass(eq=False, kw_only=True)
class Heading(Widget):
    way: int = 0  # the list is in this column's order (1), or its reverse (-1)

    def paint(self, canvas: Canvas, accent: Color) -> None:
        x, y = self.rect.x + 18, self.rect.centre[1]
        if self.glow:
            marks.focus_ring(canvas, self.rect, accent, self.glow)
        x += marks.eyebrow(canvas, self.label, x, y, accent if self.way else FAINT) + 14
        if way := self.way:
            marks.stroke(canvas, (x, y), 5, [(-1, -way / 2), (0, way / 2), (1, -way / 2)], accent)


class LibraryView(MenuScreen):
    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self.focus = ListFocus()
        self.categories = categories_played(self.game.records)
        self._listed: list[PlayedCategory | None] = [None, *self.categories.values()]
        self.side = ScrollList(
            SIDE, "Categories", lambda: self.focus.set(self.focus.widgets, self.list), group="side",
            step=52, count=self._listed.__len__, paint_row=self._paint_category,
            changed=self._open_category,
        )  # fmt: skip
        self.list = ScrollList(
            LIST, "Replays", lambda: self.card.watch(), group="rows", step=42,
            count=lambda: len(self.replays), paint_row=self._paint_replay, changed=self._lay_out,
        )  # fmt: skip
        self._ask(Query())
        self.focus.set(self.focus.widgets, self.list)

    @property
    def chosen(self) -> Attempt | None:
        return next(iter(self.replays.rows(self.list.chosen, 1)), None)

    def back(self) -> None:
        if self.card.loading:
            self.card.loading = None
        else:
            self.go.menu()

    def turn(self, step: int) -> None:
        self.game.mixer.cue("move")
        self.side.choose((self.side.chosen + step) % len(self._listed))

    def scrolled(self, steps: int) -> None:
        under = self.side if self.game.cursor.spot[0] < PANEL.x else self.list
        under.scroll_to(under.first + 3 * steps)

    def pressed(self, control: str) -> None:
        here, query = self.side if self.focus.current is self.side else self.list, self.query
        if control in PAGES:
            here.choose(here.chosen + PAGES[control] * here.room)
        elif control in ("key:home", "key:end"):
            here.choose(here.count() * (control == "key:end"))
        elif control in ("key:f", "pad:x"):
            self._ask(replace(query, filter=_after(query.filter, list(FILTERS))))
        elif control in ("key:o", "pad:y"):
            self._order_by(_after(query.order, list(ORDERS)))
        else:
            super().pressed(control)

    def prompts(self) -> list[Prompt]:
        names = ("LB  RB", "X", "Y") if self.game.controls.device == "pad" else ("Tab", "F", "O")
        (select, does), back = super().prompts()
        does = "Watch" if self.focus.current is self.list and len(self.replays) else does
        return [*zip(names, ("Level", "Filter", "Order"), strict=True), (select, does), back]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.replays.rows(self.list.first, self.list.room)
        if self.list.chosen >= len(self.replays) > 0 or self.card.attempt != self.chosen:
            self.list.choose(self.list.chosen)  # some files have gone
            self._lay_out()
        self.card.start_race_if_loaded()

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity, accent = self.entrance, self.palette.accent
        canvas.fill(Rect(0, 0, 304, 720), faded(self.palette.deep, 0.6))
        canvas.text("Replays", SIDE.x + 20, 62, 22, MUTED, "ExtraBold")
        here = self._listed[self.side.chosen]
        title = here.title if here else "Every replay"
        x = PANEL.x + canvas.text(title, PANEL.x, 58, 36, WHITE, "ExtraBold", width=380) + 16
        canvas.text(f"{len(self.replays):,}", x, 64, 18, accent, "Bold")
        marks.panel(canvas, PANEL, self.palette.deep, 0.86)
        canvas.fill(Rect(PANEL.x, LIST.y - 6, PANEL.width, 1), faded(WHITE, 0.1))
        if not len(self.replays):
            words = "Every try that you win or lose is recorded, and listed here."
            canvas.text("No replays here yet", *LIST.centre, 26, WHITE, "ExtraBold", "centre")
            if self.query.filter == "Kept":
                words = "Choose a replay, and then Keep."
            canvas.text(words, LIST.centre[0], LIST.centre[1] + 36, 17, MUTED, align="centre")
        self.card.paint(canvas, self.palette)
        self.paint_widgets(canvas)
        if self.card.loading:
            self.card.loading.paint(canvas, accent)

    def _open_category(self) -> None:
        if here := self._listed[self.side.chosen]:
            self.theme = here.theme
        self._ask(replace(self.query, category=here.name if here else None))

    def _order_by(self, order: str) -> None:
        query = self.query
        self._ask(replace(query, order=order, reverse=order == query.order and not query.reverse))

    def _ask(self, query: Query) -> None:
        self.query = query
        self.replays = ReplayList(self.game.records, query, list(self.categories))
        self.list.chosen = self.list.first = 0
        self._lay_out()

    def _lay_out(self) -> None:
        query, attempt = self.query, self.chosen
        played = (
            self.categories.get(attempt.category) if attempt else self._listed[self.side.chosen]
        )
        self.card = ReplayCard(self.go, CARD, attempt, played)
        widgets: list[Widget] = [self.list, self.side]
        for index, name in enumerate(FILTERS):
            rect, choose = (
                Rect(CARD.right - 100 * (4 - index), 40, 100, 46),
                replace(query, filter=name),
            )
            tab = Tab(rect, name, partial(self._ask, choose), group="filters", eager=True)
            tab.selected = name == query.filter
            widgets.append(tab)
        for name, (x, width) in COLUMNS.items():
            rect, way = Rect(LIST.x + x, PANEL.y + 7, width, 34), -1 if query.reverse else 1
            heading = Heading(rect, name, partial(self._order_by, name), group="headings")
            heading.selected, heading.way = name == query.order, way * (name == query.order)
            widgets.append(heading)
        history: Callable[[], None] | None = partial(self._history, played) if played else None
        widgets += self.card.buttons(self._keep, history)
        back = Button(Rect(SIDE.x + 12, FOOTER - 20, 110, 40), "Back", self.back, group="side")
        self.focus.set([*widgets, back])

    def _keep(self) -> None:
        old, settings = self.chosen.path if self.chosen else None, self.game.settings
        try:
            self.replays.keep(self.list.chosen, not is_kept(old))
        except ChaseError as error:
            self.game.notify(str(error))
        if self.chosen and settings.ghost_file == str(old):
            settings.ghost_file = str(self.chosen.path)
        self._lay_out()

    def _history(self, played: PlayedCategory) -> None:
        if key := self.chosen.key if self.chosen else latest_key(self.game.records, played.name):
            self.go.history(played.title, key, played.theme)

    def _paint_category(self, canvas: Canvas, rect: Rect, index: int) -> None:
        x, y, room = rect.x + 20, rect.centre[1], rect.width - 30
        color = WHITE if index == self.side.chosen else MUTED
        if not (played := self._listed[index]):
            canvas.text("Every replay", x, y, 19, color, "Bold")
            return
        canvas.text(played.title, x, y - 9, 18, color, "Bold", width=room)
        words = f"{played.place}  ·  {counted(played.attempts, 'attempt')}"
        canvas.text(words, x, y + 12, 14, FAINT, width=room)

    def _paint_replay(self, canvas: Canvas, rect: Rect, index: int) -> None:
        for attempt in self.replays.rows(index, 1):
            level, date, time, marked = (rect.x + x + 18 for x, _ in COLUMNS.values())
            y, played = rect.centre[1], self.categories.get(attempt.category)
            won, title = attempt.outcome == "won", played.title if played else attempt.category
            canvas.text(title, level, y, 17, TEXT, "Bold", width=date - level - 12)
            canvas.text(moment_words(attempt.started), date, y, 15, MUTED, width=time - date - 8)
            if won and played and played.info and (earned := medal(played.info, attempt.ticks)):
                marks.medal(canvas, (time + 8, y), 9, earned)
            words, color = format_time(attempt.ticks), WHITE if won else BAD
            canvas.text(words, marked - 22, y, 17, color, "Bold", "right")
            notes = ", ".join(filter(None, ("lost" * (not won), all_marks(attempt.marks))))
            color = BAD if not won else MUTED if attempt.clean else GOLD
            canvas.text(notes, marked, y, 15, color, width=rect.right - marked - 28)
            if is_kept(attempt.path):
                marks.bookmark(canvas, (rect.right - 18, y), 8, self.palette.accent)


def _after(name: str, names: list[str]) -> str:
    return names[(names.index(name) + 1) % len(names)]
