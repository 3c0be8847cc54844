"""The viewer's second run, which keeps to the first one's clock, and how the two are laid out."""

from chase.render.ghosts import GhostFigure
from chase.render.options import GhostOutline
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import BAD, INK, MUTED, TEXT, WHITE, Color, Rect, faded, mixed
from chase.replay.clock import format_time
from chase.replay.ghost import Ghost
from chase.speedrun.head_to_head import milestones, names
from chase.threads import in_background
from chase.ui.play.words import all_marks
from chase.ui.screens.viewer.gap import COLORS, GapPlot
from chase.ui.screens.viewer.player import ViewerPlayer
from chase.ui.widgets import marks
from chase.ui.widgets.framed_layout import FRAME

HALF = FRAME._replace(width=FRAME.width / 2, height=FRAME.height / 2)
HALVES = HALF, HALF._replace(x=HALF.right)
UNDER = FRAME._replace(y=HALF.bottom, height=HALF.height)
PLOT = Rect(UNDER.x + 12, UNDER.y + 64, UNDER.width - 36, UNDER.height - 76)


class Pair:
    def __init__(self, first: ViewerPlayer, second: ViewerPlayer) -> None:
        self.players, self.names = (first, second), names(first.replay, second.replay)
        if self.names[0] == "A" and self.names[1] != "B":
            self.names = "This run", self.names[1]
        self.overlaid = False  # else they are side by side
        first.length = max(first.length, second.length)
        first.linger = second.linger = 0
        second.audible = False
        replays = first.replay, second.replay
        self._plot = in_background(
            lambda: GapPlot(PLOT, milestones(*replays), first.length, self.names)
        )

    @property
    def plot(self) -> GapPlot | None:
        """None until it is worked out, and for good if a level cannot be played."""
        return self._plot.result() if self._plot.done() and not self._plot.exception() else None

    def update(self, seconds: float) -> None:
        first, second = self.players
        first.update(seconds if second.target is None or second.fault else 0)
        second.follow(first, seconds)

    def draw(self) -> None:
        if self.overlaid:
            self.players[0].draw(FRAME, self._ghost(1))
        else:
            for side, player in enumerate(self.players):
                player.draw(HALVES[side], self._ghost(1 - side))

    def paint(self, canvas: Canvas, deep: Color) -> None:
        tick, plot = self.players[0].tick, self.plot
        words, color = plot.standing(tick) if plot else ("", MUTED)
        if self.overlaid:
            pill = Rect.around(
                FRAME.centre[0], FRAME.bottom - 30, measure(words, 18, "Bold") + 40, 38
            )
            if words:
                marks.panel(canvas, pill)
                canvas.text(words, *pill.centre, 18, color, "Bold", "centre")
            return
        canvas.fill(UNDER, mixed(deep, INK, 0.5))
        canvas.fill(HALVES[1]._replace(x=HALF.right - 1, width=2, y=0, height=HALF.bottom), INK)
        canvas.text(words, UNDER.centre[0], UNDER.y + 30, 24, color, "ExtraBold", "centre", 980)
        if plot:
            plot.paint(canvas, tick)
        for side, player in enumerate(self.players):
            self._paint_side(canvas, HALVES[side], player, self.names[side], COLORS[side])

    def _paint_side(
        self, canvas: Canvas, rect: Rect, player: ViewerPlayer, name: str, color: Color
    ) -> None:
        replay, y = player.replay, rect.y / 2
        canvas.fill(rect._replace(y=rect.bottom, height=3), color)
        x = rect.x + 16 + canvas.text(name, rect.x + 16, y, 19, color, "ExtraBold", width=220) + 12
        claim = f"{replay.outcome.capitalize()} {format_time(replay.ticks)}"
        right = rect.right - 16 - canvas.text(claim, rect.right - 16, y, 17, TEXT, "Bold", "right")
        canvas.text(all_marks(replay.marks), x, y, 15, MUTED, width=max(0, right - x - 12))
        if not player.scene:
            canvas.fill(rect, INK)
            words, ink = (player.fault, BAD) if player.fault else ("Loading…", MUTED)
            canvas.paragraph(words, Rect.around(*rect.centre, 440, 72), 17, ink, "centre")
        elif player.playback.finished and self.players[0].tick > replay.ticks:
            canvas.fill(rect, faded(INK, 0.45))
            canvas.text(claim, *rect.centre, 30, WHITE, "ExtraBold", "centre")

    def _ghost(self, side: int) -> list[GhostOutline]:
        """That side's run, to be shown in the other's picture while they are on one level."""
        player, other = self.players[side], self.players[1 - side]
        if not (player.scene and other.scene):
            return []
        played, ticks = player.playback.current, player.scene.world.tick
        if played.level.key != other.playback.level.key:
            return []
        outline = GhostFigure(played.level.rules).outline(Ghost(played), ticks, self.names[side])
        return [outline] if outline else []
