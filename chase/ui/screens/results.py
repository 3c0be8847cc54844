"""What follows a try: its time and medal, or why it was lost."""

import math
from collections.abc import Callable

from chase.level.medals import medal, medal_times, next_medal
from chase.level.shapes import Point
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.packs.pack import Pack
from chase.profile.records import Saved
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.goals import goal_words
from chase.render.overlay.style import (
    BAD,
    GOOD,
    MEDAL_COLORS,
    MUTED,
    TEXT,
    VIEW,
    WHITE,
    Color,
    Rect,
    eased,
    faded,
    mixed,
)
from chase.replay.clock import format_gap, format_time
from chase.ui.play.hud import paint_hud
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.level_session import LevelSession
from chase.ui.play.words import marks_words
from chase.ui.screens.base import CONFIRM, ENTRANCE, LINGER, Navigator, OutcomeScreen
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt, paint_confetti
from chase.ui.widgets.widgets import Button, menu_of

WIDTH = 620
PADDING = 36
RAYS = 20


class ResultsView(OutcomeScreen):
    """Making one saves the try."""

    def __init__(self, go: Navigator, session: LevelSession) -> None:
        super().__init__(go)
        game, player = session.game, session.player
        self.session, self.player = session, player
        self.theme = player.recorded.info.theme
        self.levels_in_play, self.holds = [player.recorded], [session]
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
        elif "rewind" in self.game.controls.actions(control) and not (
            self.won or self.knows(control)
        ):
            self._rewind()
        else:
            super().pressed(control)

    def update(self, seconds: float) -> None:
        super().update(seconds)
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
        since = self.shown - LINGER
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
        game, entry, ids = self.game, self.session.entry, [level.id for level in pack.levels]
        if entry.id == ids[-1] or (cleared.issuperset(ids) and not before.issuperset(ids)):
            self._next["Finish"] = lambda: self.go.ending(pack)
        elif after := pack.following(entry, cleared, game.settings.all_levels_open):
            self._next["Next"] = lambda: self.go.play(after)
        was, now = pack.clears_needed(before), pack.clears_needed(cleared)
        return next(
            (f"{world.title} is open" for world in was if was[world] and not now[world]), ""
        )

    def _watch(self) -> None:
        path, levels = self.saved.attempt.path, [self.player.level]
        self.go.watch(self.replay, path, levels)

    def _rewind(self) -> None:
        """Practice: go back to before the loss."""
        self.player.practice.pressed(self.player.recorder, ["rewind"])
        self.go.resume(self.session)

    def _lay_out(self) -> None:
        panel = Rect.around(VIEW_WIDTH / 2, VIEW_HEIGHT / 2 - 10, WIDTH, self.card.height + 88)
        self._panel = panel
        choices = {**self._next, "Retry": self.retry, "Watch": self._watch, "Levels": self.back}
        first = Rect(panel.x + 36, panel.bottom - 84, (WIDTH - 60) / len(choices) - 12, 52)
        self.focus.set(menu_of(Button, choices, first, 12))

    def _announce(self) -> None:
        mixer = self.game.mixer
        mixer.cue("win" if self.won else "lose")
        if self.won and self.saved.is_best and self.saved.previous:
            mixer.cue("best", LINGER + 0.2)
        elif self.won and medal(self.player.recorded.info, self.replay.ticks):
            mixer.cue("medal", LINGER + 0.2)


class Scorecard:
    """The face of the results panel."""

    def __init__(self, player: LevelPlayer, saved: Saved, place: str, news: str) -> None:
        self._player, self._saved, self._news = player, saved, news
        self._info = player.recorded.info
        self._heading = f"{place}  ·  {player.recorded.title}"
        self._ticks = saved.attempt.ticks
        self._won = saved.attempt.outcome == "won"
        self._ladder = medal_times(self._info)
        goals = [
            goal_words(goal, player.level.rules, player.recorded.info)
            for goal in player.world.progress()
        ]
        self._goals = [(name, count) for name, count in goals if count]

    @property
    def height(self) -> float:
        if self._won:
            return 256 + 100 * bool(self._ladder) + 46 * bool(self._news)
        return 186 + 34 * (len(self._goals) + 1)

    def paint_behind(self, canvas: Canvas, panel: Rect, accent: Color, seconds: float) -> None:
        """A best is celebrated round the panel, where it hides no figure."""
        if self._saved.is_best and not self._player.game.settings.reduced_motion:
            colors = MEDAL_COLORS["gold"], accent, WHITE, GOOD
            for seed, x in enumerate((panel.x, panel.right)):
                paint_confetti(canvas, (x, panel.y + 90), seconds - 0.1 - 0.15 * seed, colors, seed)

    def paint(self, canvas: Canvas, panel: Rect, accent: Color, seconds: float) -> None:
        inside = Rect(panel.x + PADDING, panel.y, panel.width - 2 * PADDING, self.height)
        earned = medal(self._info, self._ticks)
        edge = BAD if not self._won else MEDAL_COLORS[earned] if earned else accent
        canvas.box(panel, faded(edge, 0.55), 16, outline=1.5)
        room, y = inside.width, inside.y + 40
        if self._won and (noted := marks_words(self._saved.attempt.marks)):
            tag = f"Marked: {noted}"
            room -= marks.keycap_width(tag, 14) + 12
            marks.keycap(canvas, tag, inside.x + room + 12, y, 14)
        canvas.text(self._heading, inside.x, y, 17, MUTED, "Bold", width=room)
        if self._won:
            self._win(canvas, inside, accent, seconds)
        else:
            self._loss(canvas, inside, accent)

    def _win(self, canvas: Canvas, rect: Rect, accent: Color, seconds: float) -> None:
        saved, earned = self._saved, medal(self._info, self._ticks)
        bettered = saved.is_best and saved.previous is not None
        calm = self._player.game.settings.reduced_motion
        color = MEDAL_COLORS[earned] if earned else accent
        title = "New best!" if bettered else earned.capitalize() if earned else "Cleared"
        canvas.text(title, rect.x, rect.y + 92, 30, GOOD if bettered else color, "ExtraBold")
        time = format_time(self._ticks)
        canvas.text(time, rect.x - 3, rect.y + 153, 68, WHITE, "ExtraBold", width=rect.width - 160)
        self._against_best(canvas, rect.x, rect.y + 212)
        at = rect.right - 76, rect.y + 148
        zoom = 1 if calm else 0.6 + 0.4 * eased(seconds / 0.3)
        radius = 50 * zoom
        canvas.disc(at, radius, faded(color, 0.25), blur=30)
        if earned:
            _paint_rays(canvas, at, 68 * zoom, color, 0 if calm else seconds)
            marks.medal(canvas, at, 58, earned, zoom)
        else:
            canvas.disc(at, radius, accent, outline=5)
            marks.tick(canvas, at, radius * 0.42, accent)
        if self._ladder:
            self._paint_ladder(canvas, Rect(rect.x, rect.y + 250, rect.width, 80))
        if self._news:
            band = Rect(rect.x, rect.bottom - 58, rect.width, 36)
            canvas.box(band, faded(GOOD, 0.13), 10)
            canvas.text(self._news, *band.centre, 18, GOOD, "ExtraBold", "centre")

    def _against_best(self, canvas: Canvas, x: float, y: float) -> None:
        saved = self._saved
        if previous := saved.previous:
            gap = self._ticks - previous.ticks
            x += canvas.text(format_gap(gap), x, y, 19, GOOD if gap < 0 else BAD, "ExtraBold") + 14
            words = f"{'Old best' if saved.is_best else 'Your best'}: {format_time(previous.ticks)}"
        else:
            words = "Your first clear" if saved.compared else "Your records cannot be read just now"
        canvas.text(words, x, y, 18, MUTED, width=470)

    def _paint_ladder(self, canvas: Canvas, rect: Rect) -> None:
        wanted = next_medal(self._info, self._ticks)
        step = (rect.width + 12) / len(self._ladder)
        for index, (name, most) in enumerate(reversed(self._ladder.items())):
            cell = Rect(rect.x + index * step, rect.y, step - 12, rect.height)
            color, have, y = MEDAL_COLORS[name], self._ticks <= most, cell.centre[1]
            canvas.box(cell, faded(color, 0.12) if have else faded(WHITE, 0.04), 12)
            if wanted and wanted[0] == name:
                canvas.box(cell, faded(color, 0.7), 12, outline=1.5)
            before, canvas.opacity = canvas.opacity, canvas.opacity * (1 if have else 0.45)
            marks.medal(canvas, (cell.x + 32, y), 18, name)
            canvas.opacity = before
            x, room = cell.x + 60, cell.width - 64
            canvas.text(format_time(most), x, y - 11, 20, TEXT, "Bold", width=room)
            words = "Earned" if have else f"{format_time(self._ticks - most)} to go"
            canvas.text(words, x, y + 14, 15, color if have else MUTED, "Bold", width=room)

    def _loss(self, canvas: Canvas, rect: Rect, accent: Color) -> None:
        title, why = self._player.loss_words()
        canvas.text(title, rect.x - 2, rect.y + 92, 44, BAD, "ExtraBold", width=rect.width)
        canvas.text(why, rect.x, rect.y + 138, 19, TEXT, width=rect.width)
        y = rect.y + 168
        for name, count in (*self._goals, ("Time", format_time(self._ticks))):
            canvas.fill(Rect(rect.x, y, rect.width, 1), faded(WHITE, 0.1))
            canvas.text(name, rect.x, y + 17, 17, MUTED)
            canvas.text(count, rect.right, y + 17, 17, accent, "Bold", "right")
            y += 34


def _paint_rays(canvas: Canvas, at: Point, radius: float, color: Color, seconds: float) -> None:
    """Long and short by turns, wheeling slowly round a medal."""
    for ray in range(RAYS):
        angle = math.tau * ray / RAYS + 0.15 * seconds
        start, end = (
            (at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle))
            for reach in (radius, radius + (7 if ray % 2 else 18))
        )
        canvas.line(start, end, faded(color, 0.5), 2.5)
