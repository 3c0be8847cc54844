"""What level select and the speedrun set-up share: shelves down the side, and pages of one."""

from collections.abc import Mapping
from functools import partial

from chase.level.themes import theme_named
from chase.packs.campaign import WORLDS
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MARGIN, MUTED, WHITE, Rect, faded
from chase.ui.menu_screen import FOOTER, MenuScreen
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget

LEFT = 340  # of what the open shelf holds


class ShelfScreen(MenuScreen):
    heading: str
    shelves: Mapping[str, str]  # each one's title, by its name
    shelf: str
    page: int

    @property
    def pages(self) -> int:
        raise NotImplementedError

    def open_shelf(self, name: str) -> None:
        self.shelf = name
        self.theme = next((world for world in WORLDS if world == name), "homing")

    def lay_out(self) -> object:
        """Make the widgets for this shelf and page."""
        raise NotImplementedError

    def on_show_view(self) -> None:
        self.game.mixer.play_song(theme_named(self.theme).song)

    def back(self) -> None:
        from chase.ui.screens.menu import MenuView

        self.game.show_view(MenuView(self.game))

    def turn(self, step: int) -> None:
        names = list(self.shelves)
        self.game.mixer.cue("move")
        self.open_shelf(names[(names.index(self.shelf) + step) % len(names)])

    def scrolled(self, steps: int) -> None:
        if self.pages > 1:
            self.flip(steps)

    def flip(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        self.lay_out()

    def prompts(self) -> list[Prompt]:
        turn = "LB  RB" if self.game.controls.device == "pad" else "Tab"
        return [(turn, "World"), *super().prompts()]

    def back_button(self) -> Widget:
        return Button(Rect(36, FOOTER - 20, 110, 40), "Back", self.back, group="side")

    def page_buttons(self) -> list[Widget]:
        ways = ((0, "Previous", -1), (190, "Next", 1)) if self.pages > 1 else ()
        return [
            Button(Rect(LEFT + x, FOOTER - 20, 110, 40), label, partial(self.flip, step))
            for x, label, step in ways
        ]

    def paint_shelf(self, canvas: Canvas, blurb: str) -> None:
        """All that lies round the widgets."""
        canvas.opacity = self.entrance
        canvas.fill(Rect(0, 0, 316, 720), faded(self.palette.deep, 0.6))
        canvas.text(self.heading, MARGIN - 8, 70, 22, MUTED, "ExtraBold")
        x = LEFT + canvas.text(self.shelves[self.shelf], LEFT, 66, 40, WHITE, "ExtraBold") + 20
        canvas.text(blurb, x, 74, 18, self.palette.accent)
        if self.pages > 1:
            page = f"{self.page + 1} / {self.pages}"
            canvas.text(page, LEFT + 150, FOOTER, 16, MUTED, "Bold", "centre")
