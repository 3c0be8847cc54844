"""The page of Settings on which actions get their controls."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from chase.profile.bindings import (
    ACTIONS,
    DEVICES,
    Device,
    bound,
    conflicts,
    default_bindings,
    device_of,
    is_control,
    rebind,
    working,
)
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import (
    BAD,
    FAINT,
    INK,
    MARGIN,
    MUTED,
    TEXT,
    VIEW,
    WHITE,
    Color,
    Rect,
    faded,
)
from chase.ui.input.controls import Controls
from chase.ui.screens.base import FOOTER
from chase.ui.widgets import marks
from chase.ui.widgets.rows import Choice
from chase.ui.widgets.widgets import Button, Widget
from chase.ui.window.game_window import GameWindow

ROWS, ROW_HEIGHT = 8, 41
GROUPS = {
    "Every level": list(ACTIONS)[:8],
    "Glass": list(ACTIONS)[8:14],
    "Speedruns and practice": list(ACTIONS)[14:22],
    "Tools": list(ACTIONS)[22:],
}
COLUMNS: dict[Device, tuple[str, float, float]] = {
    "key": ("Keyboard", 354, 220),
    "mouse": ("Mouse", 582, 220),
    "pad": ("Gamepad", 810, 294),
}
ASKS = {"key": "Press a key", "mouse": "Click a button", "pad": "Press a button or push a stick"}
PATIENCE = 5.0  # seconds. A pad has no button to spare for cancelling.
UNBIND = ("key:delete", "pad:x")


@dataclass(eq=False, kw_only=True)
class BindingCell(Widget):
    """One action's controls on one device. `label` is the action's name."""

    device: Device
    game: GameWindow

    @property
    def clashes(self) -> list[str]:
        return conflicts(self.game.settings.bindings, self.label, self.device)

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, clashes, controls = self.rect, self.clashes, self.game.controls
        canvas.box(rect, faded(BAD, 0.16) if clashes else faded(WHITE, 0.055), 8)
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow, 8)
        listed = working(self.game.settings.bindings, self.label)
        names = _names(controls, [one for one in listed if device_of(one) == self.device])
        color = BAD if clashes else TEXT if names else FAINT
        canvas.text(names or "–", *rect.centre, 16, color, "Bold", "centre", rect.width - 44)
        if clashes:
            at = rect.right - 16, rect.centre[1]
            canvas.disc(at, 9, BAD)
            canvas.text("!", *at, 15, INK, "ExtraBold", "centre")


def _names(controls: Controls, listed: list[str]) -> str:
    return ", ".join(map(controls.name, listed))


class Rebinding:
    def __init__(self, game: GameWindow, body: Rect, changed: Callable[[], None]) -> None:
        self._game, self._body, self._changed = game, body, changed
        self._group = next(iter(GROUPS))
        self.waiting: tuple[str, Device] | None = None
        self._left = 0.0

    def widgets(self) -> list[Widget]:
        body = self._body
        options = {name: name for name in GROUPS}
        top = body._replace(y=body.y - 8, height=50)
        found: list[Widget] = [
            Choice(top, "Actions for", options=options, get=lambda: self._group, put=self._show)
        ]
        for row, action in enumerate(GROUPS[self._group]):
            for device in DEVICES:
                _, x, width = COLUMNS[device]
                rect = Rect(body.x + x, self._top(row), width, ROW_HEIGHT - 5)
                ask = partial(self._ask, action, device)
                found.append(BindingCell(rect, action, ask, device=device, game=self._game))
        reset = Rect(MARGIN + 122, FOOTER - 20, 130, 40)
        return [*found, Button(reset, "Reset all", self._reset)]

    def take(self, control: str, focused: Widget | None) -> bool:
        """Use a press, if it is this page's business."""
        bindings = self._game.settings.bindings
        if self.waiting:
            (action, device), self.waiting = self.waiting, None
            cancels = control == "key:escape" and action != "pause"
            if cancels or device_of(control) != device or not is_control(control):
                self._game.mixer.cue("back")
            else:
                rebind(bindings, action, device, control)
                self._game.mixer.cue("denied" if conflicts(bindings, action, device) else "confirm")
            return True
        if isinstance(focused, BindingCell) and control in UNBIND:
            rebind(bindings, focused.label, focused.device, None)
            self._game.mixer.cue("back")
            return True
        return False

    def update(self, seconds: float) -> None:
        self._left -= min(seconds, 0.1)
        if self._left <= 0:
            self.waiting = None

    def paint_table(self, canvas: Canvas, focused: Widget | None) -> None:
        body, bindings = self._body, self._game.settings.bindings
        for title, x, width in COLUMNS.values():
            marks.eyebrow(canvas, title, body.x + x + width / 2, self._top(0) - 17, MUTED, "centre")
        for row, action in enumerate(GROUPS[self._group]):
            canvas.text(ACTIONS[action].title, body.x + 24, self._top(row) + 18, 18, TEXT, "Bold")
        cells = [(action, device) for action in bindings for device in DEVICES]
        if isinstance(focused, BindingCell):
            cells.insert(0, (focused.label, focused.device))
        for action, device in cells:
            if others := conflicts(bindings, action, device):
                titles = " and ".join(ACTIONS[name].title for name in (action, *others))
                shared = [c for c in bound(bindings, action, device) if c in bindings[others[0]]]
                words = f"Conflict: {_names(self._game.controls, shared)} is bound to {titles}."
                canvas.text(words, body.x + 24, self._top(ROWS) + 20, 17, BAD, "Bold", width=850)
                break

    def paint_question(self, canvas: Canvas, accent: Color) -> None:
        if not self.waiting:
            return
        action, device = self.waiting
        canvas.fill(VIEW, faded(INK, 0.75))
        rect = Rect.around(*VIEW.centre, 560, 200)
        marks.panel(canvas, rect, opacity=0.98)
        x = rect.centre[0]
        marks.eyebrow(canvas, ACTIONS[action].title, x, rect.y + 46, accent, "centre")
        canvas.text(ASKS[device], x, rect.y + 90, 30, WHITE, "ExtraBold", "centre")
        canvas.text("Or wait, to leave it unchanged", x, rect.y + 134, 16, MUTED, align="centre")
        canvas.box(Rect.around(x, rect.y + 166, 400 * self._left / PATIENCE, 4), accent, 2)

    def _top(self, row: int) -> float:
        return self._body.y + 84 + ROW_HEIGHT * row

    def _show(self, group: str) -> None:
        self._group = group
        self._changed()

    def _ask(self, action: str, device: Device) -> None:
        self.waiting, self._left = (action, device), PATIENCE

    def _reset(self) -> None:
        self._game.settings.bindings = default_bindings()
        self._game.notify("Every action has its first controls again.")
