"""Settings. Each change takes effect at once, and all are saved on leaving."""

from functools import partial
from typing import Any

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MARGIN, MUTED, WHITE, Rect, faded
from chase.replay.replay import MAX_RUNNER
from chase.ui.screens.base import FOOTER, MenuScreen, Screen
from chase.ui.screens.online import account_page
from chase.ui.screens.rebinding import Rebinding
from chase.ui.screens.text_entry import TextField, TextView
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.rows import Choice, Opener, Row, Slider, Toggle
from chase.ui.widgets.widgets import Button, Tab, Widget

BODY = Rect(MARGIN + 24, 184, 1104, 456)
SHEET_TOP, PADDING, ROW_STEP = 98, 24, 74
BINDINGS, ONLINE = "Bindings", "Online"
RUNNER = TextField(
    "Your name",
    "It goes into your replays, and labels your ghost for whoever races it.",
    MAX_RUNNER,
    capitals=True,
)
QUALITIES = {"auto": "Automatic", "low": "Low", "medium": "Medium", "high": "High"}
GHOSTS = {
    "off": "None",
    "best": "Your best",
    "medal": "Best and the next medal",
    "file": "Best and a replay",
    "proof": "Best and the proof",
    "all": "Best, medal and replay",
}
PACES = {
    "best": "Your best",
    "segments": "Your best segments",
    "medal": "The next medal",
    "file": "A replay",
}
FACTOR = {"least": 0.25, "most": 3}

# Each row: the setting, its widget, its label, a note, and the widget's own arguments.
PAGES: dict[str, list[tuple[str, type[Row], str, str, dict[str, Any]]]] = {
    "Sound": [
        ("volume", Slider, "Volume", "", {}),
        ("music_volume", Slider, "Music", "", {}),
        ("effects_volume", Slider, "Effects", "Whatever makes a sound can also be seen", {}),
    ],
    "Display": [
        ("fullscreen", Toggle, "Fullscreen", "", {}),
        ("vsync", Toggle, "Vertical sync", "No tearing, for a little more delay", {}),
        ("effects", Choice, "Effects", "Automatic lowers them when frames are slow",
         {"options": QUALITIES}),
        ("reduced_motion", Toggle, "Reduced motion", "No shake, drift or confetti", {}),
        ("reduced_flashes", Toggle, "Reduced flashes", "Softer bursts", {}),
    ],
    "Controls": [
        ("mouse_sensitivity", Slider, "Mouse sensitivity", "At 100% it moves as on the desktop",
         FACTOR),
        ("lure_speed", Slider, "Lure speed", "How fast the keys and the stick move it", FACTOR),
        ("dead_zone", Slider, "Stick dead zone", "Raise it if the lure drifts by itself",
         {"most": 0.6}),
    ],
    BINDINGS: [],
    "Assists": [
        ("game_speed", Slider, "Game speed", "The clock slows with it",
         {"least": 0.3, "step": 0.1}),
        ("hold_to_rub", Toggle, "Hold to rub", "Holding {rub} tames the next grey ball", {}),
        ("all_levels_open", Toggle, "All levels open", "Play every world from the start", {}),
    ],
    "Speedrun": [
        ("runner", Opener, "Your name", "It goes into your replays", {}),
        ("ghost", Choice, "Ghosts", "Drop a replay on its level to race it", {"options": GHOSTS}),
        ("compare", Choice, "Compare with", "What a run’s gaps are to", {"options": PACES}),
        ("splits_panel", Toggle, "Splits beside the level", "Off: the level fills the window", {}),
        ("input_display", Toggle, "Input display", "Shows what your hand does, for streams", {}),
        ("livesplit", Toggle, "Drive LiveSplit", "Through its TCP server, at {server}", {}),
    ],
    ONLINE: [],
}  # fmt: skip
FOOTNOTES = {"Assists": "A time set with an assist is marked, and never replaces an unmarked best."}


class SettingsView(MenuScreen):
    def __init__(self, parent: Screen, page: str = "") -> None:
        super().__init__(parent.go)
        self._parent, self.theme, self.holds = parent, parent.theme, parent.holds
        self.rebinding = Rebinding(self.game, BODY, self._lay_out)
        self.account = account_page.AccountPage(self, BODY, self._lay_out)
        self._open(page or next(iter(PAGES)))

    @property
    def takes_any_control(self) -> bool:  # type: ignore[override]
        return self.rebinding.waiting is not None

    def back(self) -> None:
        self.game.show_view(self._parent)

    def turn(self, step: int) -> None:
        names = list(PAGES)
        self.game.mixer.cue("move")
        self._open(names[(names.index(self.page) + step) % len(names)])

    def pressed(self, control: str) -> None:
        if not self.rebinding.take(control, self.focus.current):
            super().pressed(control)

    def pointed(self) -> None:
        if not self.rebinding.waiting:
            super().pointed()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.rebinding.update(seconds)
        self.account.update()

    def prompts(self) -> list[Prompt]:
        pad = self.game.controls.device == "pad"
        unbind = [("X" if pad else "Delete", "Unbind")] if self.page == BINDINGS else []
        return [*unbind, ("LB  RB" if pad else "Tab", "Page"), *super().prompts()]

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity = self.entrance
        canvas.text("Settings", BODY.x - PADDING, 58, 40, WHITE, "ExtraBold")
        footnote = FOOTNOTES.get(self.page, "")
        bottom = BODY.y + ROW_STEP * len(PAGES[self.page]) + (52 if footnote else 16)
        bottom += account_page.HEIGHT * (self.page == ONLINE)
        # The backdrop is too lively to read small print on.
        sheet = Rect(BODY.x - PADDING, SHEET_TOP, BODY.width + 2 * PADDING, 0)
        height = (BODY.bottom if self.page == BINDINGS else bottom) - SHEET_TOP
        marks.panel(canvas, sheet._replace(height=height), self.palette.deep, 0.86)
        canvas.fill(Rect(BODY.x, 162, BODY.width, 1), faded(WHITE, 0.12))
        if self.page == BINDINGS:
            self.rebinding.paint_table(canvas, self.focus.current)
        elif self.page == ONLINE:
            self.account.paint(canvas)
        elif footnote:
            canvas.text(footnote, BODY.x + 24, bottom - 32, 17, MUTED)
        self.paint_widgets(canvas)
        self.rebinding.paint_question(canvas, self.palette.accent)

    def _open(self, page: str) -> None:
        self.page = page
        self._lay_out()
        self.focus.current = next(widget for widget in self.focus.widgets if widget.selected)

    def _lay_out(self) -> None:
        step = BODY.width / len(PAGES)
        widgets: list[Widget] = []
        for index, name in enumerate(PAGES):
            rect = Rect(BODY.x + step * index, 110, step - 4, 46)
            tab = Tab(rect, name, partial(self._open, name), group="tabs", eager=True)
            tab.selected = name == self.page
            widgets.append(tab)
        for row, (name, kind, label, note, extra) in enumerate(PAGES[self.page]):
            rect = Rect(BODY.x, BODY.y + ROW_STEP * row, BODY.width, 66)
            get, put = partial(getattr, self.game.settings, name), partial(self._put, name)
            server = self.game.settings.livesplit_server
            note = note.format(rub=self.game.controls.label("rub"), server=server)
            widgets.append(kind(rect, label, note=note, get=get, put=put, **extra))
            if name == "runner":
                widgets[-1].action = self._enter_name
        if self.page == BINDINGS:
            widgets += self.rebinding.widgets()
        elif self.page == ONLINE:
            widgets += self.account.widgets()
        widgets.append(Button(Rect(MARGIN, FOOTER - 20, 110, 40), "Back", self.back))
        self.focus.set(widgets)

    def _enter_name(self) -> None:
        keep = partial(self._put, "runner")
        self.game.show_view(TextView(self, RUNNER, self.game.settings.runner, keep))

    def _put(self, name: str, value: object) -> None:
        if value != getattr(self.game.settings, name):
            setattr(self.game.settings, name, value)
            self.game.apply_settings()
