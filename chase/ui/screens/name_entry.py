"""Choosing the runner's name: typed, or picked letter by letter with a mouse or a pad."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, digits

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MUTED, WHITE, Rect, faded
from chase.replay.replay import MAX_RUNNER
from chase.ui.screens.base import MenuScreen, Screen
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget, menu_of

PANEL = Rect.around(640, 340, 760, 540)
FIELD = Rect(PANEL.x + 34, PANEL.y + 112, PANEL.width - 68, 60)
LETTERS, COLUMNS = ascii_lowercase + digits + "-_.'", 10
KEY_WIDTH, KEY_HEIGHT, GAP = 62, 52, 8


class NameView(MenuScreen):
    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.go)
        self._parent, self.theme, self.holds = parent, parent.theme, parent.holds
        self.name = self.game.settings.runner
        self._capitals = not self.name
        self._lay_out()

    def back(self) -> None:
        self.game.show_view(self._parent)

    def typed(self, text: str) -> None:
        self.name = (self.name + "".join(filter(str.isprintable, text))).lstrip()[:MAX_RUNNER]

    def pressed(self, control: str) -> None:
        if control in ("key:enter", "pad:start"):
            self._keep()
        elif control in ("key:backspace", "pad:x"):
            self._erase()
        elif control == "key:escape" or not control.startswith("key:"):  # the rest are typed
            super().pressed(control)

    def prompts(self) -> list[Prompt]:
        if self.game.controls.device == "pad":
            return [("A", "Select"), ("X", "Erase"), ("Start", "Done"), ("B", "Cancel")]
        return [("Enter", "Done"), ("Esc", "Cancel")]

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity, accent = self.entrance, self.palette.accent
        marks.panel(canvas, PANEL, self.palette.deep, 0.92)
        canvas.text("Your name", FIELD.x, PANEL.y + 46, 30, WHITE, "ExtraBold")
        words = "It goes into your replays, and labels your ghost for whoever races it."
        canvas.text(words, FIELD.x, PANEL.y + 84, 17, MUTED)
        canvas.box(FIELD, faded(WHITE, 0.07), 10)
        x, y = FIELD.x + 18, FIELD.centre[1]
        x += canvas.text(self.name, x, y, 26, WHITE, "Bold", width=FIELD.width - 40)
        canvas.fill(Rect(x + 2, y - 16, 2, 32), accent)
        self.paint_widgets(canvas)

    def _lay_out(self) -> None:
        widgets: list[Widget] = []
        for index, letter in enumerate(LETTERS.upper() if self._capitals else LETTERS):
            row, column = divmod(index, COLUMNS)
            x, y = (
                FIELD.x + column * (KEY_WIDTH + GAP),
                FIELD.bottom + 22 + row * (KEY_HEIGHT + GAP),
            )
            rect = Rect(x, y, KEY_WIDTH, KEY_HEIGHT)
            widgets.append(Button(rect, letter, partial(self.typed, letter), group="list"))
        choices: dict[str, Callable[[], object]] = {
            "Aa": self._switch_case,
            "Space": partial(self.typed, " "),
            "Erase": self._erase,
            "Cancel": self.back,
            "Done": self._keep,
        }
        first = Rect(FIELD.x, widgets[-1].rect.bottom + 20, 2 * KEY_WIDTH + GAP, KEY_HEIGHT)
        self.focus.set([*widgets, *menu_of(Button, choices, first, GAP)])

    def _switch_case(self) -> None:
        self._capitals = not self._capitals
        self._lay_out()

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _keep(self) -> None:
        self.game.settings.runner = self.name.strip()
        self.back()
