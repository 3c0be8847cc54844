"""What level select and the speedrun set-up share: tabs down the side, and pages of one's items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from chase.level.shapes import Point
from chase.level.themes import DEFAULT_THEME, theme_named
from chase.packs.pack import Pack, PackWorld
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import FAINT, MARGIN, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.ui.screens.base import FOOTER, MenuScreen, Navigator
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget

Item = TypeVar("Item")
LEFT, TOP = 340, 116  # of the items
SIDE = Rect(36, TOP, 256, 0)  # the column of tabs
WORLD_TABS = 6  # there is room for so many; more scroll


@dataclass(eq=False)
class Section:
    """What one tab opens: a world, a whole pack, or something that is listed beside every pack."""

    title: str
    blurb: str
    pack: Pack | None = None
    world: PackWorld | None = None

    @property
    def theme(self) -> str:
        return (self.world or self.pack.worlds[0]).theme if self.pack else DEFAULT_THEME


@dataclass(eq=False, kw_only=True)
class SideTab(Widget):
    section: Section
    shut: bool = False
    more: int = 0  # there are worlds out of sight above it (-1) or below it (1)
    paint_progress: Callable[[Canvas, Rect, Color], float] = lambda *_: 0  # returns its width

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, (x, y) = self.rect, self.rect.centre
        if self.section.world:
            accent = theme_named(self.section.theme).palette.accent
        if self.selected:
            canvas.box(rect, faded(accent, 0.13), 10)
            canvas.box(Rect(rect.x, rect.y + 12, 3, rect.height - 24), accent, 2)
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow)
        if self.shut:
            marks.padlock(canvas, (rect.right - 24, y), 9, FAINT)
        taken = 36 if self.shut else self.paint_progress(canvas, rect, accent)
        color = WHITE if self.selected else FAINT if self.shut else MUTED
        canvas.text(self.label, rect.x + 20, y, 20, color, "Bold", width=rect.width - 26 - taken)
        if way := self.more:
            arrow = [(-1.4, -0.5 * way), (0, 0.5 * way), (1.4, -0.5 * way)]
            marks.stroke(canvas, (x, y + way * (rect.height / 2 + 4)), 5, arrow, MUTED)


@dataclass(eq=False, kw_only=True)
class PackSwitch(Widget):
    switch: Callable[[int], None]

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, (x, y) = self.rect, self.rect.centre
        canvas.box(rect, faded(WHITE, 0.07), 10)
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow)
        canvas.text(self.label, x, y, 20, TEXT, "ExtraBold", "centre", rect.width - 72)
        marks.chevron(canvas, (rect.x + 20, y), -6, accent)
        marks.chevron(canvas, (rect.right - 20, y), 6, accent)

    def press(self, point: Point | None) -> None:
        self.switch(-1 if point and point[0] < self.rect.x + 60 else 1)

    def adjust(self, step: int) -> bool:
        self.switch(step)
        return True


class BrowserScreen(MenuScreen, Generic[Item]):
    """The tabs are of one pack at a time. With several packs, a switch stands above them."""

    heading: str
    heading_right = 1240.0  # where the line above the items must end
    section: Section  # the open one
    items: list[Item]

    def __init__(self, go: Navigator, sections: list[Section]) -> None:
        super().__init__(go)
        self.game.library.refresh()
        self.packs = list(dict.fromkeys(one.pack for one in sections if one.pack))
        self.sections, self.pack, self.page = sections, self.packs[0], 0

    def items_in(self, section: Section) -> list[Item]:
        raise NotImplementedError

    def item_widgets(self, chosen: int) -> Sequence[Widget]:
        """One for each item on the page. `chosen` is the place of the one to start on."""
        raise NotImplementedError

    def tab(self, section: Section, row: int) -> SideTab:
        """`row` counts the tabs of worlds that are in sight."""
        raise NotImplementedError

    def buttons(self) -> list[Widget]:
        ways = ((0, "Previous", -1), (190, "Next", 1)) if self.pages > 1 else ()
        return [
            Button(Rect(SIDE.x, FOOTER - 20, 110, 40), "Back", self.back, group="side"),
            *(
                Button(Rect(LEFT + x, FOOTER - 20, 110, 40), label, partial(self.flip, step))
                for x, label, step in ways
            ),
        ]

    @property
    def page_size(self) -> int:
        raise NotImplementedError

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.items) // self.page_size))

    @property
    def shown(self) -> list[Item]:
        return self.items[self.page * self.page_size :][: self.page_size]

    def open(self, section: Section, item: Item | None = None, on_tab: bool = False) -> None:
        self.section, self.theme, self.pack = section, section.theme, section.pack or self.pack
        self.items = self.items_in(section)
        if item and item not in self.items:
            self.items.insert(0, item)  # one that was named on the command line
        self.page, place = divmod(self.items.index(item) if item else 0, self.page_size)
        items, tabs = self.item_widgets(place), self._tabs()
        start = items[place] if items and not on_tab else next(t for t in tabs if t.selected)
        self.focus.set([*items, *tabs, *self.buttons()], start)

    def flip(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        self.focus.set([*self.item_widgets(0), *self._tabs(), *self.buttons()])

    def on_show_view(self) -> None:
        self.game.mixer.play_song(theme_named(self.theme).song)

    def back(self) -> None:
        self.go.menu()

    def turn(self, step: int) -> None:
        self.game.mixer.cue("move")
        self.open(self.sections[(self.sections.index(self.section) + step) % len(self.sections)])

    def scrolled(self, steps: int) -> None:
        if self.pages > 1:
            self.flip(steps)

    def prompts(self) -> list[Prompt]:
        turn = "LB  RB" if self.game.controls.device == "pad" else "Tab"
        return [(turn, "World"), *super().prompts()]

    def paint(self, canvas: Canvas) -> None:
        """All that lies round the widgets."""
        canvas.opacity = self.entrance
        canvas.fill(Rect(0, 0, 316, 720), faded(self.palette.deep, 0.6))
        canvas.text(self.heading, MARGIN - 8, 36 if self.packs[1:] else 70, 22, MUTED, "ExtraBold")
        x = LEFT + canvas.text(self.section.title, LEFT, 66, 40, WHITE, "ExtraBold", width=600) + 20
        canvas.text(
            self.section.blurb, x, 74, 18, self.palette.accent, width=self.heading_right - x
        )
        if self.pages > 1:
            page = f"{self.page + 1} / {self.pages}"
            canvas.text(page, LEFT + 150, FOOTER, 16, MUTED, "Bold", "centre")

    def _tabs(self) -> list[Widget]:
        listed = [one for one in self.sections if one.pack in (None, self.pack)]
        worlds = [one for one in listed if one.pack and one.world]
        here = worlds.index(self.section) if self.section in worlds else 0
        first = max(0, min(here - WORLD_TABS // 2, len(worlds) - WORLD_TABS))
        seen = worlds[first : first + WORLD_TABS]
        tabs: list[Widget] = []
        for section in (one for one in listed if one in seen or one not in worlds):
            tab = self.tab(section, seen.index(section) if section in seen else 0)
            tab.action, tab.group = partial(self.open, section, on_tab=True), "side"
            tab.eager, tab.selected = True, section is self.section
            tab.more = (section is seen[-1] is not worlds[-1]) - (
                section is seen[0] is not worlds[0]
            )
            tabs.append(tab)
        rect = SIDE._replace(y=60, height=44)
        switch = PackSwitch(rect, self.pack.title, group="side", switch=self._switch_pack)
        return [*tabs, switch] if self.packs[1:] else tabs

    def _switch_pack(self, step: int) -> None:
        pack = self.packs[(self.packs.index(self.pack) + step) % len(self.packs)]
        self.open(next(one for one in self.sections if one.pack is pack))
        switch = next(one for one in self.focus.widgets if isinstance(one, PackSwitch))
        self.focus.set(self.focus.widgets, switch)
