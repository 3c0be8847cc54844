"""What follows a try: its time and medal, or why it was lost."""

from collections.abc import Callable, Sequence

from chase.level.medals import medal
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.packs.campaign import WORLDS, campaign
from chase.profile.progress import clears_needed
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import VIEW, Rect, eased, faded, mixed
from chase.ui.menu_screen import CONFIRM, MenuScreen
from chase.ui.play.hud import paint_hud
from chase.ui.play.level_session import LevelSession
from chase.ui.play.scorecard import Scorecard
from chase.ui.screen import ENTRANCE, Resource
from chase.ui.screens.ending import EndingView
from chase.ui.shelves import SHELVES, following, place_of
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button

# The last burst is left to be seen, and a click meant for the level must not press a button.
LINGER = 0.45  # seconds
WIDTH = 620


class ResultsView(MenuScreen):
    """Making one saves the try."""

    def __init__(self, session: LevelSession) -> None:
        super().__init__(session.game)
        game, player = session.game, session.player
        self.session, self.player = session, player
        self.theme = player.recorded.info.theme
        self.levels_in_play = [player.recorded]
        self.won = player.world.outcome == "won"
        self.replay = player.recorder.replay()
        before = game.records.cleared()
        self.saved = game.records.save(self.replay)
        session.best = self.saved.attempt if self.saved.is_best else self.saved.previous
        self._cleared = game.records.cleared()
        was, now = clears_needed(before), clears_needed(self._cleared)
        opened = [f"{SHELVES[world]} is open" for world in WORLDS if was[world] and not now[world]]
        ids = [entry.id for entry in campaign()]
        completed = self._cleared >= set(ids) and not before >= set(ids)
        self._ends = self.won and (completed or [session.entry.id] == ids[-1:])
        self.card = Scorecard(player, self.saved, place_of(session.entry), "".join(opened[:1]))
        self._shown = 0.0  # seconds; unlike `age`, it carries on after a visit to another screen
        self._lay_out()
        self._announce()

    def choices(self) -> dict[str, Callable[[], object]]:
        from chase.ui.screens.play import play

        game, found = self.game, dict[str, Callable[[], object]]()
        after = following(self.session.entry, self._cleared, game.settings.all_levels_open)
        if self._ends:
            found["Finish"] = lambda: game.show_view(EndingView(game))
        elif after and self.won:
            found["Next"] = lambda: play(game, after)
        return {**found, "Retry": self.retry, "Watch": self._watch, "Levels": self.back}

    def holds(self) -> Sequence[Resource]:
        return [self.session]

    def retry(self) -> None:
        from chase.ui.screens.play import PlayView

        self.session.player.restart()
        self.game.show_view(PlayView(self.session))

    def back(self) -> None:
        from chase.ui.screens.select import SelectView

        self.game.show_view(SelectView(self.game, self.session.entry))

    def pressed(self, control: str) -> None:
        if "restart" in self.game.controls.actions(control) and control not in CONFIRM:
            self.retry()
        elif "rewind" in self.game.controls.actions(control) and not (
            self.won or self.knows(control)
        ):
            self._rewind()
        elif self._shown >= LINGER or control in ("key:enter", "key:escape"):
            super().pressed(control)

    def pointed(self) -> None:
        if self._shown >= LINGER + ENTRANCE:
            super().pointed()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shown += seconds
        if self.session.reload():
            self.retry()
        else:
            self.player.scene.advance(min(seconds, 0.1))

    def prompts(self) -> list[Prompt]:
        select, (back, _) = super().prompts()
        label = self.game.controls.label
        rewind = [] if self.won else [(label("rewind"), "Rewind")]
        return [*rewind, (label("restart"), "Retry"), select, (back, "Levels")]

    def draw_world(self) -> None:
        self.player.draw(lure=False)

    def paint(self, canvas: Canvas) -> None:
        since = self._shown - LINGER
        entrance = eased(since / ENTRANCE)
        if entrance < 1:
            canvas.opacity = 1 - entrance
            paint_hud(canvas, self.player, self.palette.accent)
        if entrance > 0:
            canvas.opacity = entrance
            canvas.fill(VIEW, faded(self.palette.deep, 0.72))
            self.card.paint_behind(canvas, self._panel, self.palette.accent, since)
            marks.panel(canvas, self._panel, mixed(self.palette.deep, self.palette.haze, 0.25), 1)
            self.card.paint(canvas, self._panel, self.palette.accent, since)
            self.paint_widgets(canvas)
        self.session.paint_fault(canvas)

    def _watch(self) -> None:
        from chase.ui.screens.viewer.view import ViewerView

        path, levels = self.saved.attempt.path, [self.player.level]
        self.game.show_view(ViewerView(self.game, self.replay, path, self, levels))

    def _rewind(self) -> None:
        """Practice: go back to before the loss."""
        from chase.ui.screens.play import PlayView

        self.player.practice.pressed(self.player, ["rewind"])
        self.game.show_view(PlayView(self.session))

    def _lay_out(self) -> None:
        panel = Rect.around(VIEW_WIDTH / 2, VIEW_HEIGHT / 2 - 10, WIDTH, self.card.height + 88)
        self._panel, choices = panel, self.choices()
        step = (WIDTH - 72 + 12) / len(choices)
        first = Rect(panel.x + 36, panel.bottom - 84, step - 12, 52)
        self.focus.set(
            [
                Button(first._replace(x=first.x + step * index), label, action, group="list")
                for index, (label, action) in enumerate(choices.items())
            ]
        )

    def _announce(self) -> None:
        mixer = self.game.mixer
        mixer.cue("win" if self.won else "lose")
        if self.won and self.saved.is_best and self.saved.previous:
            mixer.cue("best", LINGER + 0.2)
        elif self.won and medal(self.player.recorded.info, self.replay.ticks):
            mixer.cue("medal", LINGER + 0.2)
