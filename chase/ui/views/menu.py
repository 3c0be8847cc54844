"""The title screen."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from chase.level.campaign import Entry
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.ui.kit import lettering, marks
from chase.ui.kit.canvas import Canvas
from chase.ui.kit.marks import Prompt
from chase.ui.kit.style import MARGIN, MUTED, TEXT, VIEW, Rect, faded
from chase.ui.kit.widgets import Link
from chase.ui.menu_screen import FOOTER, MenuScreen
from chase.ui.screen import Held
from chase.ui.shelves import place_of, to_continue
from chase.ui.sound.mixer import theme_song
from chase.ui.views.select import SelectView
from chase.ui.views.settings import SettingsView

if TYPE_CHECKING:
    from chase.ui.attract import Attract
    from chase.ui.window import GameWindow

LEFT = 96
TITLE_WIDTH = 440
SHADE = 330, 800  # solid up to the first, then thinning to the second


class MenuView(MenuScreen):
    def __init__(self, game: "GameWindow") -> None:
        super().__init__(game)
        self.attract: Attract | None = None
        self._frames = 0
        self._cleared = game.store.cleared()
        self._up_next = to_continue(self._cleared)
        links = [
            Link(Rect(LEFT - 26, 340 + 56 * row, 420, 52), label, action, group="list")
            for row, (label, action) in enumerate(self.choices().items())
        ]
        if self._up_next and self._cleared:
            links[0].note = place_of(self._up_next)
        self.focus.set(links)

    def choices(self) -> dict[str, Callable[[], object]]:
        game, found = self.game, dict[str, Callable[[], object]]()
        if entry := self._up_next:
            found["Continue" if self._cleared else "Play"] = lambda: self._play(entry)
        return {
            **found,
            "Levels": lambda: game.show_view(SelectView(game, self._up_next)),
            "Settings": lambda: game.show_view(SettingsView(self)),
            "Quit": game.quit,
        }

    def holds(self) -> Sequence[Held]:
        return [self.attract] if self.attract else []

    def back(self) -> None:
        self.focus.current = self.focus.widgets[-1]

    def prompts(self) -> list[Prompt]:
        return []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._frames += 1
        if self._frames == 2:  # the first frame does not wait for the game's engine
            from chase.ui.attract import Attract

            self.attract = Attract(self.game)
            self.game.mixer.play_song(theme_song(self._song()))
        if self.attract:
            self.attract.update(seconds)

    def draw_world(self) -> None:
        if self.attract and self.attract.act:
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
        if attract and attract.act:
            canvas.opacity = brightness
            width = lettering.measure(attract.caption, 16, "Bold") + 36
            rect = Rect(VIEW_WIDTH - MARGIN - width, FOOTER - 17, width, 34)
            marks.panel(canvas, rect, opacity=0.8)
            canvas.text(attract.caption, *rect.centre, 16, MUTED, "Bold", "centre")

    def _song(self) -> str:
        return self._up_next.world if self._up_next else self.theme

    def _play(self, entry: Entry) -> None:
        from chase.ui.views.play import play

        play(self.game, entry)
