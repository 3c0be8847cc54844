"""The end of a pack: what was won, and what is left to win."""

import math
from collections import Counter

from chase.level.themes import theme_named
from chase.level.units import VIEW_WIDTH
from chase.packs.pack import Pack, PackLevel
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import MUTED, TEXT, WHITE, Rect, eased
from chase.replay.clock import format_time
from chase.resources import LEVELS
from chase.ui.screens.base import MenuScreen, Navigator
from chase.ui.screens.standings import Standings
from chase.ui.widgets import marks
from chase.ui.widgets.marks import CONFETTI_LIFE, paint_confetti
from chase.ui.widgets.widgets import Button, menu_of

CENTRE = VIEW_WIDTH / 2
BURSTS = 9
MOST_WORLDS, MOST_MEDALS = 8, 24  # that have room; the second is for each world


class EndingView(MenuScreen):
    def __init__(self, go: Navigator, pack: Pack) -> None:
        super().__init__(go)
        self._pack, self._entries, self.theme = pack, pack.levels, pack.worlds[-1].theme
        self._standings = Standings(self.game)
        for entry in self._entries:
            if entry.path.is_relative_to(LEVELS):  # its thumbnail tells its key without a wait
                self.game.library.card(entry.path, pictured=True)
        choices = {"Levels": lambda: go.levels(self._entries[0]), "Main menu": self.back}
        self.focus.set(menu_of(Button, choices, Rect(CENTRE - 206, 580, 200, 52), 12))

    def on_show_view(self) -> None:
        self.game.mixer.play_song(theme_named(self._pack.worlds[0].theme).song)
        self.game.mixer.cue("best")

    def back(self) -> None:
        self.go.menu()

    def paint(self, canvas: Canvas) -> None:
        if not self.game.settings.reduced_motion:
            self._paint_fireworks(canvas)
        canvas.opacity = eased(self.age / 0.6)
        headline = self._pack.ending or self._pack.title
        size = next((size for size in (60, 44) if measure(headline, size, "ExtraBold") < 1180), 32)
        marks.eyebrow(canvas, "The end", CENTRE, 86, self.palette.accent, "centre")
        canvas.text(headline, CENTRE, 140, size, WHITE, "ExtraBold", "centre", VIEW_WIDTH - 96)
        results = [self._standings.result(entry) for entry in self._entries]
        medals = Counter(medal for _, medal in results)
        golds = medals["gold"] + medals["ace"]
        cleared = sum(entry.record_name in self._standings.cleared for entry in self._entries)
        words = "Gold on every level. Only the clock is left to chase."
        if not (offered := sum(self._has_gold(entry) for entry in self._entries)):
            words = "Thank you for playing."
        elif (left := offered - golds) > 0:
            words = f"Thank you for playing. {left} gold medal{'s are' if left > 1 else ' is'} "
            words += "still out there."
        canvas.text(words, CENTRE, 200, 21, TEXT, align="centre")
        self._paint_worlds(canvas)
        figures = {
            "Levels cleared": f"{cleared} / {len(self._entries)}",
            "Gold medals": str(golds),
            **({"Ace medals": str(medals["ace"])} if medals["ace"] else {}),
            **({"Gems": gems} if (gems := self._gems()) else {}),
            "Sum of your bests": format_time(sum(best.ticks for best, _ in results if best)),
        }
        for column, (name, figure) in enumerate(figures.items()):
            x = CENTRE + (column - (len(figures) - 1) / 2) * min(260, 1150 / len(figures))
            canvas.text(figure, x, 484, 36, WHITE, "ExtraBold", "centre")
            canvas.text(name, x, 522, 16, MUTED, align="centre")
        self.paint_widgets(canvas)

    def _gems(self) -> str:
        """How many there are in all is known only once every map is read."""
        cards = [self.game.library.card(entry.path) for entry in self._entries]
        read = [card for card in cards if card and (card.level or card.error)]
        if len(read) < len(cards):
            known = filter(None, map(self._standings.known, self._entries))
            taken = sum(self._standings.gems(one.key) for one in known)
            return str(taken) if taken else ""
        taken = sum(min(self._standings.gems(card.key), card.gems) for card in read)
        return f"{taken} / {hidden}" if (hidden := sum(card.gems for card in read)) else ""

    def _has_gold(self, entry: PackLevel) -> bool:
        """Until its map is read, it is taken to."""
        card = self._standings.known(entry)
        return not (card and card.info) or bool(card.info.gold)

    def _paint_worlds(self, canvas: Canvas) -> None:
        worlds = self._pack.worlds[-MOST_WORLDS:]
        step = min(176, (VIEW_WIDTH - 48) / len(worlds))
        for place, world in enumerate(worlds):
            palette = theme_named(world.theme).palette
            x = CENTRE + (place - (len(worlds) - 1) / 2) * step
            rect = Rect.around(x, 334, step - 12, 168)
            marks.panel(canvas, rect, palette.haze, 0.85)
            room = rect.width - 12
            canvas.text(
                world.title, x, rect.y + 32, 20, palette.accent, "ExtraBold", "centre", room
            )
            if len(world.levels) > MOST_MEDALS:
                done = sum(one.record_name in self._standings.cleared for one in world.levels)
                count = f"{done} / {len(world.levels)}"
                canvas.text(count, x, rect.y + 100, 26, WHITE, "ExtraBold", "centre", room)
                continue
            columns = math.ceil(math.sqrt(1.5 * len(world.levels)))
            scale = min(1.0, (room - 8) / columns / 44)
            for index, entry in enumerate(world.levels):
                row, column = divmod(index, columns)
                across, down = (column - (columns - 1) / 2) * 44, 20 + row * 46
                at = x + across * scale, rect.y + 62 + down * scale
                self._standings.paint(canvas, entry, at, 18 * scale, palette.accent)

    def _paint_fireworks(self, canvas: Canvas) -> None:
        worlds = self._pack.worlds
        for burst in range(BURSTS):
            accent = theme_named(worlds[burst % len(worlds)].theme).palette.accent
            at = (
                CENTRE + (-1) ** burst * (560 + 40 * math.cos(burst * 2.4)),
                170 + 80 * math.sin(burst * 1.7),
            )
            paint_confetti(canvas, at, self.age - burst * CONFETTI_LIFE / 3, (accent, WHITE), burst)
