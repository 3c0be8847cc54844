"""What screens have in common, and the navigator through which they reach each other."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from chase.level.themes import DEFAULT_THEME, Palette, theme_named
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.packs.pack import Pack, PackLevel
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MARGIN, eased
from chase.replay.replay import RecordedLevel, Replay
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Focus, Widget
from chase.ui.window.game_window import GameWindow
from chase.ui.window.view import GameView

if TYPE_CHECKING:
    from chase.level.level import Level
    from chase.packs.category import Category
    from chase.speedrun.course import Course
    from chase.ui.play.level_session import LevelSession
    from chase.ui.play.run_session import RunSession

ENTRANCE = 0.18  # seconds. Input works from the first frame; only the picture eases in.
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
# After a try, its last burst is left to be seen, and a click meant for it must press no button.
LINGER = 0.45  # seconds


class Navigator(Protocol):
    """Each method shows a screen."""

    game: GameWindow

    def menu(self) -> None: ...
    def levels(self, entry: PackLevel | None = None) -> None: ...
    def settings(self, parent: "Screen", page: str = "") -> None: ...
    def resume(self, session: "LevelSession") -> None: ...
    def results(self, session: "LevelSession") -> None: ...
    def loss(self, session: "LevelSession") -> None: ...
    def pause(self, session: "LevelSession", paused: "Screen") -> None: ...
    def ending(self, pack: Pack) -> None: ...
    def categories(self, category: "Category | None" = None) -> None: ...
    def loading(self, category: "Category", then: Callable[["Course"], None]) -> None: ...
    def run(self, session: "RunSession") -> None: ...
    def summary(self, session: "RunSession") -> None: ...
    def replays(self) -> None: ...
    def about(self, pack: Pack) -> None: ...
    def history(self, title: str, key: str, theme: str) -> None: ...

    def play(
        self, entry: PackLevel, level: "Level | None" = None, checkpoint: int | None = None
    ) -> None:
        """Go to a level's start, or stay put and say why it cannot be read."""

    def watch(
        self,
        replay: Replay,
        path: Path | None,
        levels: Sequence["Level"] = (),
        tick: int = 0,
        against: Replay | None = None,
    ) -> None:
        """Leaving the viewer comes back here. `levels` may have the replay's art."""

    def board(self, category: str, title: str, key: str, start: Callable[[], object]) -> None:
        """A leaderboard, if the player is signed in. `start` begins a race from this screen."""

    def export(
        self, replay: Replay, path: Path | None, levels: Sequence["Level"] = (), index: int = 0
    ) -> None:
        """`index` is of the try that can be filmed alone."""

    def open_files(self, paths: list[Path], screen: "Screen") -> None:
        """Packs are installed, and maps listed. A replay is raced on its level, or watched."""


class Screen(GameView):
    theme = DEFAULT_THEME
    levels_in_play: Sequence[RecordedLevel] = ()

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.game)
        self.go, self.game = go, go.game

    @property
    def palette(self) -> Palette:
        return theme_named(self.theme).palette

    @property
    def entrance(self) -> float:
        """From 0 to 1 as the screen comes in."""
        return eased(self.age / ENTRANCE)

    def draw_world(self) -> None:
        self.game.backdrops.draw(self.theme, self.game.picture, self.game.options)

    def dropped(self, paths: list[Path]) -> None:
        self.interrupted()
        self.go.open_files(paths, self)


class MenuScreen(Screen):
    """A screen of widgets that the mouse, the keys and a pad can each work alone."""

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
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


class OutcomeScreen(MenuScreen):
    """What follows a try or a run, once its end has lingered."""

    shown = 0.0  # seconds; unlike `age`, it carries on after a visit to another screen

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.shown += min(seconds, 0.1)

    def pressed(self, control: str) -> None:
        if self.shown >= LINGER or control in ("key:enter", "key:escape"):
            super().pressed(control)

    def pointed(self) -> None:
        if self.shown >= LINGER + ENTRANCE:
            super().pointed()
