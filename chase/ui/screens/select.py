"""Level select: the worlds down the side, and a page of the chosen one's levels."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from chase.level.medals import medal_times
from chase.packs.campaign import PLAYGROUND, WORLDS, Entry, campaign
from chase.profile.progress import clears_needed
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, MUTED, TEXT, Rect
from chase.replay.clock import format_time
from chase.tiled.sniff import is_map
from chase.ui.screens.cards import LevelCard, ShelfTab, paint_invitation
from chase.ui.screens.shelf_screen import LEFT, ShelfScreen
from chase.ui.shelves import OWN, SHELVES, maps_in, remember, shelf
from chase.ui.standings import Standings
from chase.ui.widgets import marks

if TYPE_CHECKING:
    from chase.ui.window import GameWindow

ROWS, GAP = 2, 18
GRID = Rect(LEFT, 116, 876, 448)
DETAIL = Rect(GRID.x, GRID.bottom + 16, GRID.width, 64)
REFRESH = 1.0  # seconds between looks at the player's folder
BLURBS = {
    "homing": "A plane that hunts your pointer",
    "deep": "Fish that overshoot and orbit",
    "rebound": "Moving blocks and bouncing squares",
    "break": "Pull back, let go, and play the angles",
    "glass": "Rub, tame and park before the song ends",
    "pursuit": "Everything at once",
    PLAYGROUND: "No goals and no clock",
    OWN: "Levels made in Tiled",
}


def show_dropped(game: "GameWindow", paths: list[Path]) -> None:
    """List maps, or folders of them, that were dropped on the window."""
    maps: list[Path] = []
    for path in paths:
        found = [path] if is_map(path) else maps_in(path)
        maps += [one.absolute() for one in found]
        if not found:
            game.notify(f"{path.name} is not a map. Drop a .tmx or .tmj file, or a folder of them.")
    if maps:
        remember(game.settings, maps)
        game.show_view(SelectView(game, Entry(maps[0].name, OWN, maps[0])))


class SelectView(ShelfScreen):
    heading, shelves = "Levels", SHELVES

    def __init__(self, game: "GameWindow", entry: Entry | None = None) -> None:
        super().__init__(game)
        game.library.refresh()
        self.standings = Standings(game)
        self._needed = clears_needed(self.standings.cleared)
        self._campaign = campaign()
        self._refresh_in = REFRESH
        self.entries: list[Entry] = []
        self.open_shelf(entry.world if entry else WORLDS[0], entry)

    @property
    def _page_size(self) -> int:
        return ROWS * (3 if len(self.entries) <= 6 else 4)

    @property
    def _shown(self) -> list[Entry]:
        return self.entries[self.page * self._page_size :][: self._page_size]

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.entries) // self._page_size))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for entry in self._shown:
            self.game.library.card(entry.path)  # every title comes before any slow picture
        self._refresh_in -= seconds
        if self.shelf == OWN and self._refresh_in <= 0:
            self._refresh_in = REFRESH
            self.game.library.refresh()
            if (entries := shelf(OWN, self.game.settings)) != self.entries:
                self.entries = entries
                self.flip(0)

    def paint(self, canvas: Canvas) -> None:
        self.paint_shelf(canvas, BLURBS[self.shelf])
        self.paint_widgets(canvas)
        if self.shelf == OWN and not self.entries:
            paint_invitation(canvas, GRID, self.palette)
        else:
            self._paint_detail(canvas)

    def _shut(self, name: str) -> int:
        """How many more clears would open a world."""
        return 0 if self.game.settings.all_levels_open else self._needed.get(name, 0)

    def open_shelf(self, name: str, entry: Entry | None = None, on_tab: bool = False) -> None:
        super().open_shelf(name)
        self.entries = shelf(name, self.game.settings)
        entry = entry if entry in self.entries else None
        self.page = self.entries.index(entry) // self._page_size if entry else 0
        cards, tabs = self.lay_out()
        tab = next(tab for tab in tabs if tab.selected)
        card = next((card for card in cards if card.entry == entry), cards[0] if cards else tab)
        self.focus.current = tab if on_tab else card

    def lay_out(self) -> tuple[list[LevelCard], list[ShelfTab]]:
        cards, columns = [], self._page_size // ROWS
        width, height = (GRID.width + GAP) // columns, (GRID.height + GAP) // ROWS
        for index, entry in enumerate(self._shown):
            row, column = divmod(index, columns)
            rect = Rect(GRID.x + column * width, GRID.y + row * height, width - GAP, height - GAP)
            card = LevelCard(
                rect, entry.id, partial(self._play, entry), entry=entry, of=self.standings
            )
            card.enabled, card.group = not self._shut(self.shelf), "cards"
            cards.append(card)
        tabs = []
        for row, (name, title) in enumerate(SHELVES.items()):
            entries = [entry for entry in self._campaign if entry.world == name]
            y = GRID.y + 62 * row if row < 6 else GRID.y + 62 * 6 + 18 + 50 * (row - 6)
            rect = Rect(36, y, 256, 58 if row < 6 else 46)
            action = partial(self.open_shelf, name, on_tab=True)
            tab = ShelfTab(rect, title, action, entries=entries, of=self.standings, group="side")
            tab.eager, tab.selected, tab.shut = True, name == self.shelf, bool(self._shut(name))
            tabs.append(tab)
        self.focus.set([*cards, *tabs, self.back_button(), *self.page_buttons()])
        return cards, tabs

    def _play(self, entry: Entry) -> None:
        from chase.ui.screens.play import play

        play(self.game, entry)

    def _paint_detail(self, canvas: Canvas) -> None:
        current, (x, y) = self.focus.current, (DETAIL.x + 2, DETAIL.centre[1])
        if more := self._shut(self.shelf):
            before = SHELVES[WORLDS[list(SHELVES).index(self.shelf) - 1]]
            marks.padlock(canvas, (x + 10, y), 11, TEXT)
            words = f"Clear {more} more level{'s' * (more > 1)} of {before} to open this world."
            canvas.text(words, x + 34, y, 20, TEXT, "Bold")
            return
        if not isinstance(current, LevelCard) or not (card := current.card):
            return
        if not card.level:
            error = card.error.replace(str(current.entry.path), current.entry.path.name)
            canvas.paragraph(error, DETAIL._replace(height=70), 16, BAD)
            return
        right = DETAIL.right - 2
        for name, ticks in reversed(medal_times(card.level.info).items()):
            right -= canvas.text(format_time(ticks), right, y - 12, 17, TEXT, "Bold", "right") + 17
            marks.medal(canvas, (right, y - 12), 11, name)
            right -= 30
        record = self.standings.record(card.level)
        taken = canvas.text(record, DETAIL.right - 2, y + 16, 15, MUTED, align="right")
        room = min(right, DETAIL.right - taken - 20) - x
        canvas.paragraph(card.level.info.hint, Rect(x, DETAIL.y + 7, room, 52), 18, TEXT)
