"""Choosing what to run: shelves down the side, their categories, and the chosen one's records."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.packs.category import CAMPAIGN, Category
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import Rect
from chase.tiled.sniff import is_map
from chase.ui.menu_screen import BACK, FOOTER
from chase.ui.screens.cards import ShelfTab
from chase.ui.screens.settings import SettingsView
from chase.ui.screens.shelf_screen import LEFT, ShelfScreen
from chase.ui.screens.speedrun.board import Board, CategoryRow, SetupFocus
from chase.ui.screens.speedrun.card import paint_card, paint_invitation
from chase.ui.screens.speedrun.catalogue import SHELVES, categories_on, shelf_of
from chase.ui.screens.speedrun.loading import Loading
from chase.ui.screens.speedrun.session import RunSession
from chase.ui.screens.speedrun.view import RunView
from chase.ui.shelves import OWN, maps_in, remember
from chase.ui.standings import Standings
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget

if TYPE_CHECKING:
    from chase.ui.window import GameWindow

PAGE, STEP = 7, 74
LIST = Rect(LEFT, 116, 400, PAGE * STEP - 8)
CARD = Rect(LIST.right + 20, LIST.y, 456, LIST.height)
BLURBS = {CAMPAIGN: "Every level, or one world", OWN: "One map, or a folder of them"}


class SetupView(ShelfScreen):
    heading, shelves = "Speedrun", SHELVES

    def __init__(self, game: "GameWindow", category: Category | None = None) -> None:
        super().__init__(game)
        game.library.refresh()
        self._standings = Standings(game)
        self._boards: dict[Category, Board] = {}
        self._loading: Loading | None = None
        self.focus = SetupFocus()
        self.page = 0
        self.chosen: Board | None = None
        self.open_shelf(shelf_of(category) if category else CAMPAIGN, category)

    def back(self) -> None:
        if self._loading:
            self._loading = None
        else:
            super().back()

    def pressed(self, control: str) -> None:
        if not self._loading or control in BACK:
            super().pressed(control)

    def dropped(self, paths: list[Path]) -> None:
        maps = [one.absolute() for p in paths for one in ([p] if is_map(p) else maps_in(p))]
        if not maps:
            super().dropped(paths)
            return
        remember(self.game.settings, maps)
        self.game.library.refresh()
        self._boards.clear()
        own = categories_on(OWN, self.game.settings)
        holding = [category for category in own if maps[0] in category.paths]
        self.open_shelf(OWN, (holding[-1] if is_map(paths[0]) else holding[0]) if holding else None)

    def prompts(self) -> list[Prompt]:
        turn, (select, _), back = super().prompts()
        does = "Run" if isinstance(self.focus.current, CategoryRow) else "Select"
        return [turn, (select, does), back]

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.categories) // PAGE))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if isinstance(current := self.focus.current, CategoryRow):
            self._choose(current.board)
        if self._loading:
            self._start_if_loaded(self._loading)
            return
        for board in (self.chosen, *(row.board for row in self.rows)):
            if board:
                board.update()

    def paint(self, canvas: Canvas) -> None:
        accent = self.palette.accent
        self.paint_shelf(canvas, BLURBS.get(self.shelf, "The whole world, or one level"))
        if self.chosen:
            marks.panel(canvas, CARD, self.palette.deep, 0.8)
            inside = Rect(CARD.x + 24, CARD.y + 22, CARD.width - 48, CARD.height - 100)
            paint_card(canvas, inside, self.chosen, accent)
        else:
            paint_invitation(canvas, LIST._replace(width=CARD.right - LIST.x), self.palette.deep)
        self.paint_widgets(canvas)
        if self._loading:
            self._loading.paint(canvas, accent)

    def open_shelf(self, name: str, category: Category | None = None, on_tab: bool = False) -> None:
        super().open_shelf(name)
        self.categories = categories_on(name, self.game.settings)
        if category and category not in self.categories:
            self.categories.insert(0, category)  # one that was named on the command line
        place = self.categories.index(category) if category else 0
        self.page = place // PAGE
        tab = self.lay_out(place % PAGE)
        here = self.rows[place % PAGE] if self.rows and not on_tab else tab
        for widget in self.focus.widgets:
            widget.glow = 0.0
        self.focus.set(self.focus.widgets, here)

    def lay_out(self, place: int = 0) -> Widget:
        """Returns the open shelf's tab."""
        self.rows: list[CategoryRow] = []
        for index, category in enumerate(self.categories[self.page * PAGE :][:PAGE]):
            board = self._boards.setdefault(category, Board(self.game, category))
            rect = Rect(LIST.x, LIST.y + STEP * index, LIST.width, STEP - 8)
            row = CategoryRow(rect, category.name, partial(self._run, board), board=board)
            row.group, row.number = "list", str(index) * bool(index and self.shelf != OWN)
            self.rows.append(row)
        self._choose(self.rows[place].board if self.rows else None)
        tabs = []
        for index, (name, title) in enumerate(SHELVES.items()):
            rect = Rect(36, LIST.y + 56 * index + 14 * (index > 0) + 14 * (name == OWN), 256, 52)
            action = partial(self.open_shelf, name, on_tab=True)
            tab = ShelfTab(rect, title, action, entries=[], of=self._standings, group="side")
            tab.eager, tab.selected = True, name == self.shelf
            tabs.append(tab)
        self.focus.set([*self.rows, *tabs, *self._buttons()])
        return next(tab for tab in tabs if tab.selected)

    def _buttons(self) -> list[Widget]:
        options = partial(SettingsView, self, "Speedrun")
        buttons: list[Widget] = [
            self.back_button(),
            Button(
                Rect(158, FOOTER - 20, 134, 40), "Options", lambda: self.game.show_view(options())
            ),
            *self.page_buttons(),
        ]
        choices = {
            "Run": lambda: self._run(self.chosen),
            "Practice": lambda: self._run(self.chosen, practice=True),
            "Watch best": self._watch,
        }
        for index, (label, action) in enumerate(choices.items() if self.rows else ()):
            rect = Rect(CARD.x + 24 + 140 * index, CARD.bottom - 66, 128, 44)
            buttons.append(Button(rect, label, action, group="card"))
        return buttons

    def _choose(self, board: Board | None) -> None:
        self.chosen = board
        for row in self.rows:
            row.selected = row.board is board

    def _run(self, board: Board | None, practice: bool = False) -> None:
        if board:
            self._loading = Loading(board.category, practice)

    def _start_if_loaded(self, loading: Loading) -> None:
        if not loading.course.done():
            return
        self._loading = None
        try:
            self.game.show_view(
                RunView(RunSession(self.game, loading.course.result(), loading.practice))
            )
        except ChaseError as error:
            self.game.notify(str(error))

    def _watch(self) -> None:
        from chase.ui.screens.viewer.view import ViewerView

        best = self.chosen.best if self.chosen else None
        if best and (replay := self.game.records.replay(best)):
            self.game.show_view(ViewerView(self.game, replay, best.path, self))
        else:
            self.game.notify("Its replay cannot be read." if best else "Finish a run first.")
