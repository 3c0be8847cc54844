"""A screen of widgets that the mouse, the keys and a pad can each work alone."""

from typing import TYPE_CHECKING

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MARGIN
from chase.ui.screen import Screen
from chase.ui.widgets import marks
from chase.ui.widgets.focus import Focus
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Widget

if TYPE_CHECKING:
    from chase.ui.window import GameWindow

# Menus keep these whatever the bindings, so that no rebinding can lock a player out.
WAYS = {
    control: way
    for way, key in (("up", "w"), ("down", "s"), ("left", "a"), ("right", "d"))
    for control in (f"key:{way}", f"key:{key}", f"pad:dpad-{way}", f"pad:leftstick-{way}")
}
CONFIRM = ("key:enter", "key:space", "pad:a", "pad:start")
BACK = ("key:escape", "pad:b", "mouse:back")
TURNS = {
    "key:pageup": -1,
    "key:pagedown": 1,
    "key:tab": 1,
    "pad:leftshoulder": -1,
    "pad:rightshoulder": 1,
}
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09  # seconds
FOOTER = VIEW_HEIGHT - 40


class MenuScreen(Screen):
    def __init__(self, game: "GameWindow") -> None:
        super().__init__(game)
        self.focus = Focus()
        self._repeating: str | None = None
        self._repeat_in = 0.0
        self._dragged: Widget | None = None

    def back(self) -> None:
        """Leave the screen, as Esc does."""

    def turn(self, step: int) -> None:
        """Go to the next or the last tab."""

    def knows(self, control: str) -> bool:
        """Whether menus have their own use for a control."""
        return control in (*WAYS, *CONFIRM, *BACK, "mouse:left")

    def prompts(self) -> list[Prompt]:
        pad = self.game.controls.device == "pad"
        return [("A" if pad else "Enter", "Select"), ("B" if pad else "Esc", "Back")]

    def paint_widgets(self, canvas: Canvas) -> None:
        for widget in self.focus.widgets:
            widget.paint(canvas, self.palette.accent)
        marks.prompts(canvas, self.prompts(), VIEW_WIDTH - MARGIN, FOOTER, "right")

    def update(self, seconds: float) -> None:
        self.focus.update(seconds)
        if self._repeating in self.game.controls.down:
            self._repeat_in -= min(seconds, REPEAT_EVERY)
            if self._repeat_in <= 0:
                self._repeat_in = REPEAT_EVERY
                self._move(WAYS[self._repeating])

    def pressed(self, control: str) -> None:
        if control in WAYS:
            self._repeating, self._repeat_in = control, REPEAT_AFTER
            self._move(WAYS[control])
        elif control in CONFIRM:
            self._press(self.focus.current, clicked=False)
        elif control == "mouse:left":
            self._dragged = self.focus.under(self.game.cursor.spot)
            self._press(self._dragged, clicked=True)
        elif control in BACK:
            self.game.mixer.cue("back")
            self.back()
        elif control in TURNS:
            self.turn(TURNS[control])

    def released(self, control: str) -> None:
        if control == "mouse:left":
            self._dragged = None

    def pointed(self) -> None:
        spot = self.game.cursor.spot
        if self._dragged and "mouse:left" in self.game.controls.down:
            self._dragged.drag(spot)
        elif (widget := self.focus.under(spot)) and widget is not self.focus.current:
            self.focus.current = widget
            self.game.mixer.cue("move")

    def _move(self, way: str) -> None:
        here = self.focus.current
        if here and way in ("left", "right") and here.adjust(1 if way == "right" else -1):
            self.game.mixer.cue("move")
        elif there := self.focus.toward(way):
            self.focus.current = there
            self.game.mixer.cue("move")
            if there.eager and not there.selected:
                there.action()

    def _press(self, widget: Widget | None, clicked: bool) -> None:
        if widget is None:
            return
        self.focus.current = widget
        self.game.mixer.cue("confirm" if widget.enabled else "denied")
        if widget.enabled:
            widget.press(self.game.cursor.spot if clicked else None)
