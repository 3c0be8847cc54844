"""Choosing what to run: shelves down the side, their categories, and the chosen one's records."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.level.campaign import WORLDS
from chase.runs.category import CAMPAIGN, Category
from chase.ui.kit import marks
from chase.ui.kit.canvas import Canvas
from chase.ui.kit.marks import Prompt
from chase.ui.kit.style import MARGIN, MUTED, WHITE, Rect, faded
from chase.ui.kit.widgets import Button, Widget
from chase.ui.menu_screen import BACK, FOOTER, MenuScreen
from chase.ui.shelves import OWN, is_map, maps_in, remember
from chase.ui.sound.mixer import theme_song
from chase.ui.speedrun.board import Board, CategoryRow, SetupFocus
from chase.ui.speedrun.card import paint_card, paint_invitation
from chase.ui.speedrun.catalogue import SHELVES, categories_on, shelf_of
from chase.ui.speedrun.loading import Loading
from chase.ui.speedrun.session import Session
from chase.ui.speedrun.view import RunView
from chase.ui.standings import Standings
from chase.ui.views.cards import ShelfTab
from chase.ui.views.settings import SettingsView

if TYPE_CHECKING:
    from chase.ui.window import GameWindow

PAGE, STEP = 7, 74
LIST = Rect(340, 116, 400, PAGE * STEP - 8)
CARD = Rect(LIST.right + 20, LIST.y, 456, LIST.height)
BLURBS = {CAMPAIGN: "Every level, or one world", OWN: "One map, or a folder of them"}


class SetupView(MenuScreen):
    def __init__(self, game: "GameWindow", category: Category | None = None) -> None:
        super().__init__(game)
        game.library.refresh()
        self._standings = Standings(game)
        self._boards: dict[Category, Board] = {}
        self._loading: Loading | None = None
        self.focus = SetupFocus()
        self.page = 0
        self.chosen: Board | None = None
        self._open(shelf_of(category) if category else CAMPAIGN, category)

    def on_show_view(self) -> None:
        self.game.mixer.play_song(theme_song(self.theme))

    def back(self) -> None:
        from chase.ui.views.menu import MenuView

        if self._loading:
            self._loading = None
        else:
            self.game.show_view(MenuView(self.game))

    def pressed(self, control: str) -> None:
        if not self._loading or control in BACK:
            super().pressed(control)

    def turn(self, step: int) -> None:
        names = list(SHELVES)
        self.game.mixer.cue("move")
        self._open(names[(names.index(self.shelf) + step) % len(names)])

    def scrolled(self, steps: int) -> None:
        if self.pages > 1:
            self.page = (self.page + steps) % self.pages
            self._lay_out()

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
        self._open(OWN, (holding[-1] if is_map(paths[0]) else holding[0]) if holding else None)

    def prompts(self) -> list[Prompt]:
        (select, _), back = super().prompts()
        does = "Run" if isinstance(self.focus.current, CategoryRow) else "Select"
        turn = "LB  RB" if self.game.controls.device == "pad" else "Tab"
        return [(turn, "World"), (select, does), back]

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
        canvas.opacity, accent = self.entrance, self.palette.accent
        canvas.fill(Rect(0, 0, 316, 720), faded(self.palette.deep, 0.6))
        canvas.text("Speedrun", MARGIN - 8, 70, 22, MUTED, "ExtraBold")
        x = LIST.x + canvas.text(SHELVES[self.shelf], LIST.x, 66, 40, WHITE, "ExtraBold") + 20
        blurb = BLURBS.get(self.shelf, "The whole world, or one level")
        canvas.text(blurb, x, 74, 18, accent)
        if self.chosen:
            marks.panel(canvas, CARD, self.palette.deep, 0.8)
            inside = Rect(CARD.x + 24, CARD.y + 22, CARD.width - 48, CARD.height - 100)
            paint_card(canvas, inside, self.chosen, accent)
        else:
            paint_invitation(canvas, LIST._replace(width=CARD.right - LIST.x), self.palette.deep)
        if self.pages > 1:
            page = f"{self.page + 1} / {self.pages}"
            canvas.text(page, LIST.x + 150, FOOTER, 16, MUTED, "Bold", "centre")
        self.paint_widgets(canvas)
        if self._loading:
            self._loading.paint(canvas, accent)

    def _open(self, shelf: str, category: Category | None = None, on_tab: bool = False) -> None:
        self.shelf, self.categories = shelf, categories_on(shelf, self.game.settings)
        if category and category not in self.categories:
            self.categories.insert(0, category)  # one that was named on the command line
        self.theme = next((world for world in WORLDS if world == shelf), "homing")
        place = self.categories.index(category) if category else 0
        self.page = place // PAGE
        tab = self._lay_out(place % PAGE)
        here = self.rows[place % PAGE] if self.rows and not on_tab else tab
        for widget in self.focus.widgets:
            widget.glow = 0.0
        self.focus.set(self.focus.widgets, here)

    def _lay_out(self, place: int = 0) -> Widget:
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
            action = partial(self._open, name, on_tab=True)
            tab = ShelfTab(rect, title, action, entries=[], of=self._standings, group="side")
            tab.eager, tab.selected = True, name == self.shelf
            tabs.append(tab)
        self.focus.set([*self.rows, *tabs, *self._buttons()])
        return next(tab for tab in tabs if tab.selected)

    def _buttons(self) -> list[Widget]:
        options = partial(SettingsView, self, "Speedrun")
        buttons: list[Widget] = [
            Button(Rect(36, FOOTER - 20, 110, 40), "Back", self.back, group="side"),
            Button(
                Rect(158, FOOTER - 20, 134, 40), "Options", lambda: self.game.show_view(options())
            ),
        ]
        for x, label, step in ((0, "Previous", -1), (190, "Next", 1)) if self.pages > 1 else ():
            rect = Rect(LIST.x + x, FOOTER - 20, 110, 40)
            buttons.append(Button(rect, label, partial(self.scrolled, step)))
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
                RunView(Session(self.game, loading.course.result(), loading.practice))
            )
        except ChaseError as error:
            self.game.notify(str(error))

    def _watch(self) -> None:
        from chase.ui.viewer.view import ViewerView

        best = self.chosen.best if self.chosen else None
        if best and (replay := self.game.store.replay(best)):
            self.game.show_view(ViewerView(self.game, replay, best.path, self))
        else:
            self.game.notify("Its replay cannot be read." if best else "Finish a run first.")
