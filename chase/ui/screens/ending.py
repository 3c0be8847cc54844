"""The end of the campaign: what was won, and what is left to win."""

import math
from collections import Counter
from typing import TYPE_CHECKING

from chase.level.themes import theme_named
from chase.level.units import VIEW_WIDTH
from chase.packs.campaign import WORLDS, campaign
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MUTED, TEXT, WHITE, Rect, eased
from chase.replay.clock import format_time
from chase.ui.menu_screen import MenuScreen
from chase.ui.screens.cards import paint_standing
from chase.ui.screens.select import SelectView
from chase.ui.standings import Standings
from chase.ui.widgets import marks
from chase.ui.widgets.confetti import LIFE, paint_confetti
from chase.ui.widgets.widgets import Button

if TYPE_CHECKING:
    from chase.ui.window import GameWindow

CENTRE = VIEW_WIDTH / 2
BURSTS = 9


class EndingView(MenuScreen):
    theme = "pursuit"

    def __init__(self, game: "GameWindow") -> None:
        super().__init__(game)
        self._standings, self._entries = Standings(game), campaign()
        levels = Button(Rect(CENTRE - 206, 580, 200, 52), "Levels", self._levels, group="list")
        menu = Button(Rect(CENTRE + 6, 580, 200, 52), "Main menu", self.back, group="list")
        self.focus.set([levels, menu])

    def on_show_view(self) -> None:
        self.game.mixer.play_song(theme_named("homing").song)
        self.game.mixer.cue("best")

    def back(self) -> None:
        from chase.ui.screens.menu import MenuView

        self.game.show_view(MenuView(self.game))

    def paint(self, canvas: Canvas) -> None:
        if not self.game.settings.reduced_motion:
            self._paint_fireworks(canvas)
        canvas.opacity = eased(self.age / 0.6)
        marks.eyebrow(canvas, "The end", CENTRE, 86, self.palette.accent, "centre")
        canvas.text("Nothing caught you.", CENTRE, 140, 60, WHITE, "ExtraBold", "centre")
        results = [self._standings.result(entry) for entry in self._entries]
        golds = Counter(medal for _, medal in results)["gold"]
        cleared = sum(entry.id in self._standings.cleared for entry in self._entries)
        words = "Gold on every level. Only the clock is left to chase."
        if left := len(self._entries) - golds:
            words = f"Thank you for playing. {left} gold medal{'s are' if left > 1 else ' is'} "
            words += "still out there."
        canvas.text(words, CENTRE, 200, 21, TEXT, align="centre")
        self._paint_worlds(canvas)
        figures = {
            "Levels cleared": f"{cleared} / {len(self._entries)}",
            "Gold medals": str(golds),
            "Sum of your bests": format_time(sum(best.ticks for best, _ in results if best)),
        }
        for column, (name, figure) in enumerate(figures.items()):
            x = CENTRE + (column - 1) * 260
            canvas.text(figure, x, 484, 36, WHITE, "ExtraBold", "centre")
            canvas.text(name, x, 522, 16, MUTED, align="centre")
        self.paint_widgets(canvas)

    def _paint_worlds(self, canvas: Canvas) -> None:
        for column, world in enumerate(WORLDS):
            palette = theme_named(world).palette
            rect = Rect.around(CENTRE + (column - 2.5) * 176, 334, 164, 168)
            marks.panel(canvas, rect, palette.haze, 0.85)
            x = rect.centre[0]
            canvas.text(
                theme_named(world).title, x, rect.y + 32, 20, palette.accent, "ExtraBold", "centre"
            )
            entries = [entry for entry in self._entries if entry.world == world]
            for index, entry in enumerate(entries[:6]):
                at = x + (index % 3 - 1) * 44, rect.y + 82 + index // 3 * 46
                paint_standing(canvas, at, 18, entry, self._standings, palette.accent)

    def _paint_fireworks(self, canvas: Canvas) -> None:
        for burst in range(BURSTS):
            accent = theme_named(WORLDS[burst % len(WORLDS)]).palette.accent
            at = (
                CENTRE + (-1) ** burst * (560 + 40 * math.cos(burst * 2.4)),
                170 + 80 * math.sin(burst * 1.7),
            )
            paint_confetti(canvas, at, self.age - burst * LIFE / 3, (accent, WHITE), burst)

    def _levels(self) -> None:
        self.game.show_view(SelectView(self.game))
