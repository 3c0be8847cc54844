"""The pause's page of practice: speed, where to start, and the saved moment."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MUTED, WHITE, Rect
from chase.replay.moments import checkpoints_of
from chase.speedrun.splits import checkpoint_title
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.practice import RATES
from chase.ui.play.run_session import RunSession
from chase.ui.screens.base import MenuScreen, Screen
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.rows import Choice
from chase.ui.widgets.widgets import Button, Widget, menu_of

WIDTH, PADDING, HEADING, ROW_STEP = 860, 32, 112, 74


class PracticeView(MenuScreen):
    """A new place to start from takes effect on leaving, since it gives up the try."""

    def __init__(
        self,
        parent: Screen,
        player: LevelPlayer,
        resume: Callable[[], None],
        run: RunSession | None,
    ) -> None:
        super().__init__(parent.go)
        self.theme, self.holds = parent.theme, parent.holds
        self._player, self._resume, self._run = player, resume, run
        self._first = run.attempts.first if run else 0
        self._checkpoint = player.practice.checkpoint
        self._lay_out()

    def back(self) -> None:
        run, player = self._run, self._player
        moved = self._checkpoint != player.practice.checkpoint
        if moved:
            player.start_from(self._checkpoint)
        if run and (self._first != run.attempts.first or (moved and not run.run.index)):
            run.start_at(self._first)
        elif moved and run:
            run.run.retry()
            run.player.restart()
        elif moved:
            player.restart()
        self._resume()

    def prompts(self) -> list[Prompt]:
        select, (back, _) = super().prompts()
        return [select, (back, "Play")]

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity, panel = self.entrance, self._panel
        marks.panel(canvas, panel, self.palette.deep, 0.9)
        x = panel.x + PADDING
        canvas.text("Practice", x, panel.y + 44, 32, WHITE, "ExtraBold")
        words = "Whatever you use here marks the try, so it never replaces an unmarked best."
        canvas.text(words, x, panel.y + 82, 17, MUTED)
        row = self._player.practice.prompts(self.game.controls)
        marks.prompts(canvas, row, x, panel.bottom - 34)
        self.paint_widgets(canvas)

    def _lay_out(self) -> None:
        player, practice = self._player, self._player.practice
        rows: list[tuple[str, str, object, str, dict[Any, str]]] = [
            ("Speed", "", practice, "rate", {rate: f"{rate:.0%}" for rate in RATES})
        ]
        if self._run and not self._run.single:
            titles = {n: f"{n + 1}  {one.title}" for n, one in enumerate(self._run.course.recorded)}
            rows.append(
                ("First level", "The run, and each reset, starts here", self, "_first", titles)
            )
        if found := checkpoints_of(player.recorded):
            places = {one.id: checkpoint_title(one, n) for n, one in enumerate(found, 1)}
            note = "A try from a checkpoint is not saved"
            rows.append(("Start from", note, self, "_checkpoint", {None: "The start", **places}))
        self._panel = Rect.around(640, 345, WIDTH, HEADING + ROW_STEP * len(rows) + 132)
        rect = Rect(self._panel.x + PADDING, self._panel.y + HEADING, WIDTH - 2 * PADDING, 66)
        widgets: list[Widget] = []
        for label, note, owner, name, options in rows:
            get, put = partial(getattr, owner, name), partial(setattr, owner, name)
            widgets.append(Choice(rect, label, note=note, options=options, get=get, put=put))
            rect = rect._replace(y=rect.y + ROW_STEP)
        choices: dict[str, Callable[[], object]] = {
            "Play": self.back,
            "Save moment": partial(self._use, "save_moment"),
            "Load moment": partial(self._use, "load_moment"),
        }
        if self._run:
            choices["End practice"] = self._end
        first = Rect(rect.x, rect.y + 8, (rect.width + 10) / len(choices) - 10, 48)
        play, save, load, *_ = buttons = menu_of(Button, choices, first, 10)
        play.selected = True
        save.enabled, load.enabled = practice.can_save(player.recorder), bool(practice.saved)
        self.focus.set([*widgets, *buttons], play)

    def _use(self, action: str) -> None:
        self._player.use(action)
        self._resume()

    def _end(self) -> None:
        assert self._run
        self._run.end_practice()
        self._resume()
