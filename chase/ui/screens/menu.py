"""The title screen."""

from concurrent.futures import Future
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from chase.level.themes import theme_named
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.packs.catalogue import packs
from chase.packs.category import Category
from chase.packs.pack import HUNT, Pack, PackLevel
from chase.packs.weekly import this_week
from chase.render.overlay import lettering
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MARGIN, MUTED, TEXT, VIEW, Rect, faded
from chase.threads import in_background
from chase.ui.screens.base import CONFIRM, FOOTER, MenuScreen, Navigator
from chase.ui.screens.weekly_card import WeeklyCard
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Link, menu_of

if TYPE_CHECKING:
    from chase.ui.screens.attract import Attract

LEFT = 96
TITLE_WIDTH = 440
WEEK = Rect(VIEW_WIDTH - MARGIN - 290, 464, 290, 182)
SHADE = 330, 800  # solid up to the first, then thinning to the second


class MenuView(MenuScreen):
    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self.attract: Attract | None = None
        self._engine: Future[None] | None = None
        choices = {
            "Play": lambda: go.play(entry) if (entry := self.up_next) else go.levels(),
            "Levels": lambda: go.levels(self.up_next),
            "Speedrun": go.categories,
            "Replays": go.replays,
            "Settings": lambda: go.settings(self),
            "Quit": self.game.quit,
        }
        widgets = menu_of(Link, choices, Rect(LEFT - 26, 318, 420, 50), 4)
        self._quit = widgets[-1]
        if week := Category.of_week(this_week()):
            widgets.append(WeeklyCard(WEEK, "This week", partial(go.categories, week), week=week))
        self.focus.set(widgets)

    @property
    def up_next(self) -> PackLevel | None:
        """In a pack that has been begun, if any. The Hunt shows the game best, so it is first."""
        cleared = self.game.records.cleared()

        def order(pack: Pack) -> tuple[bool, bool]:
            return cleared.isdisjoint(one.record_name for one in pack.levels), pack.id != HUNT

        entries = (pack.to_continue(cleared) for pack in sorted(packs(), key=order))
        return next(filter(None, entries), None)

    def back(self) -> None:
        self.focus.current = self._quit

    def prompts(self) -> list[Prompt]:
        return []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.attract:
            self.attract.update(seconds)
        elif self._engine is None and self.game.opened:
            self._greet()
            self._engine = in_background(_import_engine)
        elif self._engine and self._engine.done():
            from chase.ui.screens.attract import Attract

            self.attract = Attract(self.game)
            self.holds = [self.attract]

    def pressed(self, control: str) -> None:
        if control in (*CONFIRM, "mouse:left"):
            self._await_engine()
        super().pressed(control)

    def dropped(self, paths: list[Path]) -> None:
        self._await_engine()
        super().dropped(paths)

    def draw_world(self) -> None:
        if self.attract and self.attract.player:
            self.attract.draw()

    def paint(self, canvas: Canvas) -> None:
        deep, attract = self.palette.deep, self.attract
        brightness = attract.brightness if attract else 0.0
        solid, clear = SHADE
        darkest, lightest = faded(deep, 1 - 0.1 * brightness), faded(deep, 1 - brightness)
        canvas.fill(Rect(0, 0, solid, VIEW_HEIGHT), darkest)
        canvas.fill(Rect(solid, 0, clear - solid, VIEW_HEIGHT), darkest, lightest)
        if brightness < 1:
            canvas.fill(VIEW._replace(x=clear, width=VIEW_WIDTH - clear), lightest)
        title = marks.sprite("title")
        height = TITLE_WIDTH * title.height / title.width
        canvas.picture(title, Rect(LEFT - 20, 248 - height, TITLE_WIDTH, height))
        canvas.text("You don’t steer. You get chased.", LEFT, 272, 22, TEXT)
        self.paint_widgets(canvas)
        marks.prompts(canvas, super().prompts()[:1], LEFT, FOOTER)
        if attract and attract.player:
            canvas.opacity = brightness
            width = lettering.measure(attract.caption, 16, "Bold") + 36
            rect = Rect(VIEW_WIDTH - MARGIN - width, FOOTER - 17, width, 34)
            marks.panel(canvas, rect, opacity=0.8)
            canvas.text(attract.caption, *rect.centre, 16, MUTED, "Bold", "centre")

    def _await_engine(self) -> None:
        """Two threads that import one package at once can each be given half of it."""
        if self._engine:
            self._engine.result()
        else:
            _import_engine()

    def _greet(self) -> None:
        entry = self.up_next
        self.game.mixer.play_song(
            theme_named(entry.world.theme if entry and entry.world else self.theme).song
        )
        if entry and self.game.records.cleared():
            self.focus.widgets[0].note = f"Continue at {entry.place}"


def _import_engine() -> None:
    """The menu shows before the rest of the game is imported, and answers meanwhile."""
    for module in (
        "screens.attract",
        "screens.loss",
        "screens.play",
        "screens.results",
        "screens.select",
        "window.thumbnails",
    ):
        import_module(f"chase.ui.{module}")
