"""Playing one level."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.level.load import load_level
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.packs.campaign import Entry
from chase.profile.progress import clears_needed
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import INK, VIEW, faded
from chase.ui.play.briefing import Briefing, unlearned
from chase.ui.play.hud import paint_hud
from chase.ui.play.level_session import Visit
from chase.ui.screen import Held, Screen
from chase.ui.screens.pause import PauseView, pauses
from chase.ui.screens.results import ResultsView
from chase.ui.shelves import place_of

if TYPE_CHECKING:
    from chase.ui.window import GameWindow


def play(game: "GameWindow", entry: Entry) -> None:
    """Go to a level, or stay put and say why it cannot be played."""
    shut = clears_needed(game.records.cleared()).get(entry.world)
    early = bool(shut) and game.settings.all_levels_open
    try:
        visit = Visit(game, entry, load_level(entry.path), early)
    except ChaseError as error:
        game.notify(str(error).replace(str(entry.path), entry.path.name))
        return
    game.show_view(PlayView(visit, arriving=True))


class PlayView(Screen):
    sets_effects = True

    def __init__(self, visit: Visit, arriving: bool = False) -> None:
        super().__init__(visit.game)
        self.visit, self.surface = visit, visit.surface
        self.theme = self.surface.stage.info.theme
        self.courses = [self.surface.stage]
        self.briefing = Briefing(self.surface, place_of(visit.entry))
        self._arriving = arriving

    @property
    def hides_cursor(self) -> bool:  # type: ignore[override]
        """Until it is captured, a mouse that is off the glass has no lure to show where it is."""
        return self.game.cursor.captured or not self.surface.world.bounds.confines

    def holds(self) -> Sequence[Held]:
        return [self.visit]

    def on_show_view(self) -> None:
        self.surface.enter()

    def on_hide_view(self) -> None:
        self.surface.leave()

    def update(self, seconds: float) -> None:
        if self.visit.reload():
            self.game.show_view(PlayView(self.visit))
            return
        surface = self.surface
        self.briefing.update(seconds)
        if surface.started and self.visit.early:
            surface.recorder.marks.add("assist")
        surface.update(seconds)
        if surface.world.outcome != "open" and not surface.practice.rewinding:
            self._finish()

    def draw_world(self) -> None:
        self.surface.draw()

    def paint(self, canvas: Canvas) -> None:
        accent = self.palette.accent
        paint_hud(canvas, self.surface, accent)
        if self.surface.started and self.surface.practice.active:
            self.surface.practice.paint(
                canvas, self.surface, accent, VIEW_WIDTH / 2, VIEW_HEIGHT - 21
            )
        elif self.surface.started:
            self.briefing.paint_hints(canvas)
        elif not self.surface.tried:
            self.briefing.paint(canvas, accent, self.visit.best)
        else:
            self.briefing.paint_brief(canvas, accent)
        if self._arriving and self.entrance < 1:
            canvas.fill(VIEW, faded(INK, 1 - self.entrance))
        self.visit.paint_fault(canvas)

    def pressed(self, control: str) -> None:
        if pauses(self.game, control):
            self._pause()
        elif "restart" in self.game.controls.actions(control):
            self.surface.restart()
        else:
            self.surface.pressed(control)

    def released(self, control: str) -> None:
        self.surface.released(control)

    def interrupted(self) -> None:
        if self.surface.running or self.surface.practice.rewinding:
            self._pause()

    def _pause(self) -> None:
        self.game.show_view(PauseView(self))

    def _finish(self) -> None:
        if self.surface.world.outcome == "won":
            self.game.settings.learned += unlearned(self.surface)
        self.game.show_view(ResultsView(self.visit))
