"""What follows a try: its time and medal, or why it was lost."""

from collections.abc import Callable, Sequence

from chase.level.medals import medal
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.packs.pack import Pack
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import VIEW, Rect, eased, faded, mixed
from chase.ui.menu_screen import CONFIRM, MenuScreen
from chase.ui.play.hud import paint_hud
from chase.ui.play.level_session import LevelSession
from chase.ui.play.scorecard import Scorecard
from chase.ui.screen import ENTRANCE, Resource
from chase.ui.screens.ending import EndingView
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
        news = ""
        self._next: dict[str, Callable[[], object]] = {}
        if self.won and (pack := session.entry.pack):
            news = self._progress(pack, before, game.records.cleared())
        self.card = Scorecard(player, self.saved, session.entry.place, news)
        self._shown = 0.0  # seconds; unlike `age`, it carries on after a visit to another screen
        self._lay_out()
        self._announce()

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

    def _progress(self, pack: Pack, before: set[str], cleared: set[str]) -> str:
        """Offer what follows this win. Returns the news of a world that it opened."""
        from chase.ui.screens.play import play

        game, entry, ids = self.game, self.session.entry, [level.id for level in pack.levels]
        if entry.id == ids[-1] or (cleared.issuperset(ids) and not before.issuperset(ids)):
            self._next["Finish"] = lambda: game.show_view(EndingView(game, pack))
        elif after := pack.following(entry, cleared, game.settings.all_levels_open):
            self._next["Next"] = lambda: play(game, after)
        was, now = pack.clears_needed(before), pack.clears_needed(cleared)
        return next(
            (f"{world.title} is open" for world in was if was[world] and not now[world]), ""
        )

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
        self._panel = panel
        choices = {**self._next, "Retry": self.retry, "Watch": self._watch, "Levels": self.back}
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
