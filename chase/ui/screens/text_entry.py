"""Entering a line of text: typed, pasted, or picked letter by letter with a mouse or a pad."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase, digits, punctuation

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import MUTED, WHITE, Rect, faded
from chase.ui.screens.base import REPEAT_AFTER, REPEAT_EVERY, MenuScreen, Screen
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget, menu_of

PANEL = Rect.around(640, 340, 760, 540)
FIELD = Rect(PANEL.x + 34, PANEL.y + 112, PANEL.width - 68, 60)
COLUMNS, ROWS = 10, 4
KEY_WIDTH, KEY_HEIGHT, GAP = 62, 52, 8
DOT = "•"
ERASE, COMMAND = {"key:backspace", "pad:x"}, {"key:ctrl", "key:super"}


@dataclass(frozen=True)
class TextField:
    title: str
    note: str
    longest: int
    extra: str = "-_.'"  # the four signs that stand beside the letters
    capitals: bool = False  # whether an empty one starts with them
    secret: bool = False  # it is shown as dots, and keeps the spaces at its ends


class TextView(MenuScreen):
    def __init__(
        self, parent: Screen, field: TextField, text: str, keep: Callable[[str], None]
    ) -> None:
        super().__init__(parent.go)
        self._parent, self.theme, self.holds = parent, parent.theme, parent.holds
        self._field, self.text, self._keep = field, text, keep
        self._capitals, self._signs, self._hidden = field.capitals and not text, False, field.secret
        self._opened_by_space = "key:space" in self.game.controls.down
        self._erase_in = 0.0
        self._lay_out()

    def back(self) -> None:
        self.game.show_view(self._parent)

    def typed(self, text: str) -> None:
        if not (self._opened_by_space and text == " "):
            self._add(text)

    def pressed(self, control: str) -> None:
        controls = self.game.controls
        if control in ("key:enter", "pad:start"):
            self._done()
        elif control in ERASE:
            self._erase(REPEAT_AFTER)
        elif COMMAND & controls.down and controls.name(control) == "V":
            if "key:alt" not in controls.down:  # with both, Windows means AltGr
                self._add(self.game.get_clipboard_text()[: 2 * self._field.longest])
        elif control == "key:escape" or not control.startswith("key:"):  # the rest are typed
            super().pressed(control)

    def released(self, control: str) -> None:
        super().released(control)
        self._opened_by_space &= control != "key:space"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if ERASE & self.game.controls.down:
            self._erase_in -= min(seconds, REPEAT_EVERY)
            if self._erase_in <= 0:
                self._erase(REPEAT_EVERY / 2)

    def prompts(self) -> list[Prompt]:
        if self.game.controls.device == "pad":
            return [("A", "Select"), ("X", "Erase"), ("Start", "Done"), ("B", "Cancel")]
        return [("Enter", "Done"), ("Esc", "Cancel")]

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity, accent = self.entrance, self.palette.accent
        marks.panel(canvas, PANEL, self.palette.deep, 0.92)
        canvas.text(self._field.title, FIELD.x, PANEL.y + 46, 30, WHITE, "ExtraBold")
        canvas.text(self._field.note, FIELD.x, PANEL.y + 84, 17, MUTED)
        canvas.box(FIELD, faded(WHITE, 0.07), 10)
        x, y = FIELD.x + 18, FIELD.centre[1]
        shown = (DOT * len(self.text) if self._hidden else self.text)[-100:]
        while measure(shown, 26, "Bold") > FIELD.width - 40:  # the end is where the typing is
            shown = "…" + shown[2:]
        x += canvas.text(shown, x, y, 26, WHITE, "Bold")
        canvas.fill(Rect(x + 2, y - 16, 2, 32), accent)
        self.paint_widgets(canvas)

    def _lay_out(self) -> None:
        letters = ascii_lowercase.upper() if self._capitals else ascii_lowercase
        keys = punctuation if self._signs else letters + digits + self._field.extra
        widgets: list[Widget] = []
        for index, letter in enumerate(keys):
            row, column = divmod(index, COLUMNS)
            x, y = (
                FIELD.x + column * (KEY_WIDTH + GAP),
                FIELD.bottom + 22 + row * (KEY_HEIGHT + GAP),
            )
            rect = Rect(x, y, KEY_WIDTH, KEY_HEIGHT)
            widgets.append(Button(rect, letter, partial(self._add, letter), group="list"))
        choices: dict[str, Callable[[], object]] = {
            "Aa": partial(self._switch, capitals=not self._capitals or self._signs),
            "abc" if self._signs else "#+=": partial(self._switch, signs=not self._signs),
            "Space": partial(self._add, " "),
            "Erase": self._erase,
            "Cancel": self.back,
            "Done": self._done,
        }
        width = (FIELD.width + GAP) / len(choices) - GAP
        first = Rect(FIELD.x, FIELD.bottom + 34 + ROWS * (KEY_HEIGHT + GAP), width, KEY_HEIGHT)
        widgets += menu_of(Button, choices, first, GAP)
        if self._field.secret:
            rect = Rect(FIELD.right - 96, FIELD.y - 56, 96, 40)
            widgets.append(Button(rect, "Show" if self._hidden else "Hide", self._reveal))
        self.focus.set(widgets)

    def _switch(self, capitals: bool = False, signs: bool = False) -> None:
        self._capitals, self._signs = capitals, signs
        self._lay_out()

    def _reveal(self) -> None:
        self._hidden = not self._hidden
        self._lay_out()

    def _add(self, text: str) -> None:
        text = self.text + "".join(filter(str.isprintable, text))
        self.text = (text if self._field.secret else text.lstrip())[: self._field.longest]

    def _erase(self, again_in: float = 0.0) -> None:
        self.text, self._erase_in = self.text[:-1], again_in

    def _done(self) -> None:
        self._keep(self.text if self._field.secret else self.text.strip())
        self.back()
