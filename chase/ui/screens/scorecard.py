"""The face of the results panel."""

from chase.level.medals import medal_among, medal_times
from chase.profile.records import Saved
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import GOOD, MEDAL_COLORS, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_gap, format_time
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.words import marks_words
from chase.ui.screens.speedrun.figures import gap_color
from chase.ui.widgets import marks
from chase.ui.widgets.marks import paint_confetti

WIDTH, PADDING = 720, 36
HEADLINE = 238  # px from the top to the first band
BANDS = {
    "ladder": 68,
    "medal": 52,
    "gems": 40,
    "news": 36,
    "proof": 52,
}  # their heights, from the top
GAP = 10


class Scorecard:
    def __init__(self, player: LevelPlayer, saved: Saved, place: str, news: str) -> None:
        self._player, self._saved, self._news = player, saved, news
        self._heading = f"{place}  ·  {player.recorded.title}"
        self._ticks = saved.attempt.ticks
        self._ladder = medal_times(player.recorded.info) if saved.kept else {}
        self._earned = medal_among(self._ladder, self._ticks)
        self.new_medal = saved.new_medal(self._ladder)
        self._best = (saved.attempt if saved.is_best else saved.previous or saved.attempt).ticks
        self._wanted = player.ghosts.medal if self._ladder else None
        self._gems = player.level.gems
        self._taken = player.recorder.played().gems
        self._most_gems = player.game.records.gems(player.recorded.key)
        self.offers_proof = False

    @property
    def height(self) -> float:
        bands = self.bands(Rect(0, 0, WIDTH, 0)).values()
        return max((band.bottom + GAP for band in bands), default=HEADLINE) + 8

    def bands(self, panel: Rect) -> dict[str, Rect]:
        """Where each part under the headline goes, of those that it has."""
        shown = self._ladder, self._wanted, self._gems, self._news, self.offers_proof
        found, y = {}, panel.y + HEADLINE
        for (name, height), wanted in zip(BANDS.items(), shown, strict=True):
            if wanted:
                found[name] = Rect(panel.x + PADDING, y, panel.width - 2 * PADDING, height)
                y += height + GAP
        return found

    def paint_behind(self, canvas: Canvas, panel: Rect, accent: Color, seconds: float) -> None:
        """A best is celebrated round the panel, where it hides no figure."""
        if self._saved.is_best and not self._player.game.settings.reduced_motion:
            colors = MEDAL_COLORS[self._earned or "gold"], accent, WHITE, GOOD
            for seed, x in enumerate((panel.x, panel.right)):
                paint_confetti(canvas, (x, panel.y + 90), seconds - 0.1 - 0.15 * seed, colors, seed)

    def paint(self, canvas: Canvas, panel: Rect, accent: Color, seconds: float) -> None:
        inside = Rect(panel.x + PADDING, panel.y, panel.width - 2 * PADDING, self.height)
        color = MEDAL_COLORS[self._earned] if self._earned else accent
        canvas.box(panel, faded(color, 0.55), 16, outline=1.5)
        room, y = inside.width, inside.y + 36
        if noted := marks_words(self._saved.attempt.marks):
            tag = f"Marked: {noted}"
            room -= marks.keycap_width(tag, 14) + 12
            marks.keycap(canvas, tag, inside.x + room + 12, y, 14)
        canvas.text(self._heading, inside.x, y, 17, MUTED, "Bold", width=room)
        self._paint_headline(canvas, inside, color, seconds)
        bands = self.bands(panel)
        if band := bands.get("ladder"):
            self._paint_ladder(canvas, band)
        if band := bands.get("medal"):
            self._paint_next_medal(canvas, band)
        if band := bands.get("gems"):
            self._paint_gems(canvas, band)
        if band := bands.get("news"):
            canvas.box(band, faded(GOOD, 0.13), 10)
            canvas.text(self._news, *band.centre, 18, GOOD, "ExtraBold", "centre")
        if band := bands.get("proof"):
            canvas.box(band, faded(WHITE, 0.04), 12)
            words = "A proof shows that your map can be won"
            canvas.text(words, band.x + 18, band.centre[1], 17, TEXT)

    def _paint_headline(self, canvas: Canvas, rect: Rect, color: Color, seconds: float) -> None:
        saved, earned = self._saved, self._earned
        title, ink = earned.capitalize() if earned else "Cleared" if saved.kept else "Done", color
        if self.new_medal:
            title += " medal!"
        elif saved.is_best and saved.previous:
            title, ink = "New best!", GOOD
        canvas.text(title, rect.x, rect.y + 84, 30, ink, "ExtraBold")
        time = format_time(self._ticks)
        canvas.text(time, rect.x - 3, rect.y + 144, 68, WHITE, "ExtraBold", width=rect.width - 160)
        self._against_best(canvas, rect.x, rect.y + 203)
        at = rect.right - 86, rect.y + 138
        if earned:
            calm = self._player.game.settings.reduced_motion
            marks.award(canvas, at, 58, earned, None if calm else seconds)
        else:
            canvas.disc(at, 50, faded(color, 0.25), blur=30)
            canvas.disc(at, 50, color, outline=5)
            marks.tick(canvas, at, 21, color)

    def _against_best(self, canvas: Canvas, x: float, y: float) -> None:
        saved = self._saved
        if previous := saved.previous:
            gap = self._ticks - previous.ticks
            x += canvas.text(format_gap(gap), x, y, 19, gap_color(gap), "ExtraBold") + 14
            words = f"{'Old best' if saved.is_best else 'Your best'}: {format_time(previous.ticks)}"
        elif not saved.kept:
            words = "A try from a checkpoint is not saved"
        else:
            words = "Your first clear" if saved.compared else "Your records cannot be read just now"
        canvas.text(words, x, y, 18, MUTED, width=470)

    def _paint_ladder(self, canvas: Canvas, rect: Rect) -> None:
        """By the best, so that a slow try takes no medal away."""
        step = (rect.width + GAP) / len(self._ladder)
        for index, (name, most) in enumerate(reversed(self._ladder.items())):
            cell = Rect(rect.x + index * step, rect.y, step - GAP, rect.height)
            color, have, y = MEDAL_COLORS[name], self._best <= most, cell.centre[1]
            canvas.box(cell, faded(color, 0.12) if have else faded(WHITE, 0.04), 12)
            before, canvas.opacity = canvas.opacity, canvas.opacity * (1 if have else 0.4)
            marks.medal(canvas, (cell.x + 30, y), 18, name)
            canvas.opacity = before
            x, room = cell.x + 58, cell.width - 62
            canvas.text(format_time(most), x, y - 11, 20, TEXT, "Bold", width=room)
            words = "Earned" if have else name.capitalize()
            canvas.text(words, x, y + 14, 15, color if have else MUTED, "Bold", width=room)

    def _paint_next_medal(self, canvas: Canvas, band: Rect) -> None:
        assert self._wanted
        color, x, y = MEDAL_COLORS[self._wanted], band.x + 18, band.centre[1]
        canvas.box(band, faded(color, 0.6), 12, outline=1.5)
        x += canvas.text(f"Next medal: {self._wanted}", x, y, 19, color, "ExtraBold") + 14
        to_go = format_time(self._best - self._ladder[self._wanted])
        canvas.text(f"{to_go} to go", x, y + 1, 17, TEXT)

    def _paint_gems(self, canvas: Canvas, band: Rect) -> None:
        taken, total, x, y = self._taken, self._gems, band.x + 18, band.centre[1]
        canvas.box(band, faded(marks.GEM, 0.14 if taken == total else 0.05), 12)
        words = "Every gem!" if taken == total else f"Gems: {taken} of {total}"
        x += canvas.text(words, x, y, 18, marks.GEM, "ExtraBold") + 14
        if (most := min(self._most_gems, total)) > taken:
            canvas.text(f"Your most: {most}", x, y + 1, 17, MUTED)
        marks.gems(canvas, band.right - 14, y, 10, taken, total)
