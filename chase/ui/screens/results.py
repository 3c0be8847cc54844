"""What follows a win: its time and medal, and the next medal to go for."""

from collections.abc import Callable

from chase.errors import ChaseError
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.packs.pack import Pack
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import VIEW, Rect, eased, faded, mixed
from chase.replay.storage import SUFFIX
from chase.ui.play.hud import paint_hud
from chase.ui.play.level_session import LevelSession
from chase.ui.play.proof_keeping import has_quicker_proof, keep_as_proof
from chase.ui.screens.base import CONFIRM, ENTRANCE, LINGER, Navigator, OutcomeScreen
from chase.ui.screens.online.rank_panel import RankPanel
from chase.ui.screens.scorecard import PADDING, WIDTH, Scorecard
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget, menu_of


class ResultsView(OutcomeScreen):
    """Making one saves the try."""

    def __init__(self, go: Navigator, session: LevelSession) -> None:
        super().__init__(go)
        game, player = session.game, session.player
        self.session, self.player = session, player
        self.theme = player.recorded.info.theme
        self.levels_in_play, self.holds = [player.recorded], [session]
        before = game.records.cleared()
        self.replay, self.saved = session.record()
        self._next: dict[str, Callable[[], object]] = {}
        pack = session.entry.pack
        news = self._progress(pack, before, game.records.cleared()) if pack else ""
        player.ghosts.refresh()
        self._proof = session.entry.path.with_suffix(SUFFIX)
        own = self.saved.kept and session.entry.own
        self.card = Scorecard(player, self.saved, session.entry.place, news)
        self.card.offers_proof = own and not has_quicker_proof(self._proof, self.replay)
        self.rank = RankPanel(self, self.replay, self.saved, player.recorded.title, self.retry)
        self._lay_out()
        self._announce()

    def retry(self) -> None:
        self.session.player.restart()
        self.go.resume(self.session)

    def back(self) -> None:
        self.go.levels(self.session.entry)

    def pressed(self, control: str) -> None:
        if "restart" in self.game.controls.actions(control) and control not in CONFIRM:
            self.retry()
        elif not self.rank.take(control):
            super().pressed(control)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.reload():
            self.retry()
            return
        self.player.scene.advance(min(seconds, 0.1))
        for button in self._medal_buttons:
            button.enabled = "medal" in self.player.ghosts.opponents()
        self.rank.update()

    def prompts(self) -> list[Prompt]:
        select, (back, _) = super().prompts()
        retry = self.game.controls.label("restart"), "Retry"
        return [*self.rank.prompts(), retry, select, (back, "Levels")]

    def draw_world(self) -> None:
        self.player.draw(lure=False)

    def paint(self, canvas: Canvas) -> None:
        since = self.shown - LINGER
        entrance = eased(since / ENTRANCE)
        if entrance < 1:
            canvas.opacity = 1 - entrance
            paint_hud(canvas, self.player, self.palette.accent)
        if entrance > 0:
            canvas.opacity = entrance
            canvas.fill(VIEW, faded(self.palette.deep, 0.72))
            self.card.paint_behind(canvas, self._panel, self.palette.accent, since)
            face = mixed(self.palette.deep, self.palette.haze, 0.25)
            marks.panel(canvas, self._panel, face, 1)
            self.rank.paint(canvas, face)
            self.card.paint(canvas, self._panel, self.palette.accent, since)
            self.paint_widgets(canvas)
        self.session.paint_fault(canvas)

    def _progress(self, pack: Pack, before: set[str], cleared: set[str]) -> str:
        """Offer what follows this win. Returns the news of a world that it opened."""
        game, entry, ids = self.game, self.session.entry, [one.record_name for one in pack.levels]
        if not self.saved.kept:
            return ""
        if entry.record_name == ids[-1] or (cleared.issuperset(ids) and not before.issuperset(ids)):
            self._next["Finish"] = lambda: self.go.ending(pack)
        elif after := pack.following(entry, cleared, game.settings.all_levels_open):
            self._next["Next"] = lambda: self.go.play(after)
        was, now = pack.clears_needed(before), pack.clears_needed(cleared)
        return next(
            (f"{world.title} is open" for world in was if was[world] and not now[world]), ""
        )

    def _watch(self) -> None:
        self.go.watch(self.replay, self.saved.attempt.path, [self.player.level])

    def _watch_medal(self) -> None:
        if proof := self.player.ghosts.proof:
            self.go.watch(proof, self._proof, [self.player.level])

    def _race_medal(self) -> None:
        self.player.ghosts.challenged = True
        self.retry()

    def _keep_proof(self, button: Widget) -> None:
        try:
            attic = self.game.records.replays / "old-proofs"
            self.game.notify(keep_as_proof(self._proof, self.replay, attic))
        except ChaseError as error:
            self.game.notify(str(error))
        else:
            button.label, button.enabled = "Kept", False
            self.player.ghosts.refresh(afresh=True)
            self.focus.current = self.focus.widgets[0]

    def _lay_out(self) -> None:
        panel = Rect.around(VIEW_WIDTH / 2, VIEW_HEIGHT / 2 - 24, WIDTH, self.card.height + 76)
        panel = self.rank.stand_beside(panel)
        self._panel, bands = panel, self.card.bands(panel)
        choices = {**self._next, "Retry": self.retry, "Watch": self._watch, "Levels": self.back}
        width = (WIDTH - 2 * PADDING + 12) / len(choices) - 12
        widgets = menu_of(
            Button, choices, Rect(panel.x + PADDING, panel.bottom - 76, width, 50), 12
        )
        widgets[0].selected = True
        self._medal_buttons: list[Widget] = []
        if band := bands.get("medal"):
            offers = {"Watch it": self._watch_medal, "Race it": self._race_medal}
            first = Rect(band.right - 250, band.y + 6, 118, band.height - 12)
            self._medal_buttons = menu_of(Button, offers, first, 8)
            for button in self._medal_buttons:
                button.group, button.selected = "medal", button is self._medal_buttons[-1]
        if band := bands.get("proof"):
            keep = Button(
                Rect(band.right - 250, band.y + 6, 244, band.height - 12), "Keep as proof"
            )
            keep.action = lambda: self._keep_proof(keep)
            widgets.append(keep)
        self.focus.set([*widgets, *self._medal_buttons])

    def _announce(self) -> None:
        mixer = self.game.mixer
        mixer.cue("win")
        if self.card.new_medal:
            mixer.cue("medal", LINGER + 0.2)
        elif self.saved.is_best and self.saved.previous:
            mixer.cue("best", LINGER + 0.2)
