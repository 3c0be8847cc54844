"""Watching a replay: the screen, with its seek bar and buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from chase.level.level import Level
from chase.level.shapes import Point
from chase.level.themes import theme_named
from chase.level.units import TICK_RATE
from chase.profile.own_maps import own_maps
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import (
    BAD,
    FAINT,
    INK,
    MUTED,
    TEXT,
    WHITE,
    Color,
    Rect,
    faded,
    mixed,
)
from chase.replay.art import MapFinder
from chase.replay.replay import Replay
from chase.ui.play.ghosts import use_as_ghost
from chase.ui.play.hud import paint_status
from chase.ui.screens.base import MenuScreen, Navigator
from chase.ui.screens.viewer import panel
from chase.ui.screens.viewer.player import ViewerPlayer
from chase.ui.widgets import marks
from chase.ui.widgets.framed_layout import ABOVE, BELOW, COLUMN, FRAME, paint_surround
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget
from chase.ui.window.view import GameView

BAR = Rect(BELOW.x + 24, BELOW.y + 8, BELOW.width - 48, 36)
KEYS = BELOW.bottom - 30
FALSE = "This replay does not end as it claims. `chase verify` says where it differs."
MOST_PIECES = 300  # tries; with more, the bar is one piece


class ViewerView(MenuScreen):
    def __init__(
        self,
        go: Navigator,
        replay: Replay,
        path: Path | None,
        parent: GameView | None,
        levels: Sequence[Level],
        tick: int,
    ) -> None:
        """Leaving returns to `parent`, or else to the menu. `levels` may have its art."""
        super().__init__(go)
        self.path, self.parent = path, parent
        maps = MapFinder(path, levels, partial(own_maps, go.game.settings))
        player = self.player = ViewerPlayer(go.game, replay, maps)
        player.seek(tick)
        self.holds = [player, *(parent.holds if parent else ())]
        self.theme = replay.tries[player.index].level.info.theme
        self._shortcuts: dict[str, Callable[[], object]] = {}
        for controls, action in (
            ("key:space key:k pad:x pad:start", player.toggle),
            ("key:comma pad:rightstick-left", partial(player.nudge, -1)),
            ("key:period pad:rightstick-right", partial(player.nudge, 1)),
            ("key:minus key:num_subtract pad:lefttrigger", partial(player.quicken, -1)),
            ("key:equal key:num_add pad:righttrigger", partial(player.quicken, 1)),
            ("key:home key:r pad:y", partial(player.seek, 0)),
            ("key:end", partial(player.seek, player.length)),
        ):
            self._shortcuts |= dict.fromkeys(controls.split(), action)
        self.bar = SeekBar(BAR, "Seek", player=player)
        self.focus.set([self.bar, *self._buttons()])

    @property
    def _still(self) -> bool:
        return self.player.paused or self.player.over

    def on_hide_view(self) -> None:
        if self.player.scene:
            self.game.mixer.play_song(self.player.scene.level.look.song)  # off the replay's clock

    def back(self) -> None:
        if self.parent:
            self.game.show_view(self.parent)
        else:
            self.go.menu()

    def turn(self, step: int) -> None:
        self.player.skip(step)

    def scrolled(self, steps: int) -> None:
        self.player.seek(self.player.tick + steps * stride(self.player))

    def pressed(self, control: str) -> None:
        spot, player = self.game.cursor.spot, self.player
        if control in self._shortcuts:
            self._shortcuts[control]()
        elif control == "mouse:left" and FRAME.holds(spot):
            player.toggle()
        elif control == "mouse:left" and panel.TRIES.holds(spot):
            for index in panel.listed(player)[int((spot[1] - panel.TRIES.y) // panel.STEP) :][:1]:
                player.seek(player.starts[index])
        else:
            super().pressed(control)

    def pointed(self) -> None:
        super().pointed()
        if not self.focus.under(self.game.cursor.spot):
            self.focus.current = self.bar  # so that the arrows seek again

    def update(self, seconds: float) -> None:
        super().update(seconds)
        scrubbing = self._dragged is self.bar and "mouse:left" in self.game.controls.down
        self.player.update(0 if scrubbing else seconds)
        if self.player.scene:
            self.theme = self.player.scene.level.look.info.theme

    def prompts(self) -> list[Prompt]:
        names = "Space", "←  →", "<  >", "−  +"
        if self.game.controls.device == "pad":
            names = "X", "D-pad", "Right stick", "LT  RT"
        does = "Play" if self._still else "Pause", "Seek", "Tick", "Speed"
        return list(zip(names, does, strict=True))

    def draw_world(self) -> None:
        self.player.draw()

    def paint(self, canvas: Canvas) -> None:
        player, accent = self.player, self.palette.accent
        paint_surround(canvas, self.palette)
        if scene := player.scene:
            paint_status(canvas, scene.world, scene.level.look.info, accent, FRAME.right)
            if not scene.level.look.map:
                words = "No art: its map is not at hand"
                canvas.text(words, ABOVE.centre[0], ABOVE.centre[1], 15, FAINT, align="centre")
        else:
            canvas.fill(FRAME, INK)
            middle = Rect.around(*FRAME.centre, 760, 90)
            canvas.paragraph(
                player.fault or "Loading…", middle, 20, BAD if player.fault else MUTED, "centre"
            )
        if player.false:
            banner = Rect.around(FRAME.centre[0], FRAME.y + 36, 700, 40)
            marks.panel(canvas, banner)
            canvas.text(FALSE, *banner.centre, 17, BAD, "Bold", "centre")
        panel.paint_panel(canvas, player, accent)
        if self.path:
            canvas.paragraph(self.path.name, COLUMN._replace(y=614, height=42), 14, FAINT)
        for widget in self.focus.widgets:
            widget.paint(canvas, accent)
        canvas.text(f"{player.clock.speed:g}×", BAR.x + 341, KEYS, 18, TEXT, "ExtraBold", "centre")
        marks.prompts(canvas, self.prompts(), BAR.right, KEYS, "right")

    def _buttons(self) -> list[Widget]:
        player = self.player
        icons: list[tuple[float, str, Callable[[], str], Callable[[], object]]] = [
            (0, "Previous try", lambda: "-skip", partial(player.skip, -1)),
            (48, "Tick back", lambda: "-step", partial(player.nudge, -1)),
            (96, "Play", lambda: "play" if self._still else "pause", player.toggle),
            (144, "Tick on", lambda: "step", partial(player.nudge, 1)),
            (192, "Next try", lambda: "skip", partial(player.skip, 1)),
            (266, "Slower", lambda: "minus", partial(player.quicken, -1)),
            (374, "Faster", lambda: "plus", partial(player.quicken, 1)),
        ]
        buttons: list[Widget] = [
            IconButton(Rect(BAR.x + x, KEYS - 19, 42, 38), label, action, icon=icon)
            for x, label, icon, action in icons
        ]
        if self.path:
            use = partial(use_as_ghost, self.game, self.path)
            buttons.append(Button(Rect(COLUMN.x, KEYS - 19, 132, 38), "Use as ghost", use))
        buttons.append(Button(Rect(COLUMN.right - 84, KEYS - 19, 84, 38), "Back", self.back))
        for button in buttons:
            button.group, button.selected = "list", button.label == "Play"
        return buttons


def stride(player: ViewerPlayer) -> int:
    """How far left and right go, in ticks."""
    return TICK_RATE * (1 if player.length <= 60 * TICK_RATE else 5)


@dataclass(eq=False, kw_only=True)
class SeekBar(Widget):
    """A piece for each try, red if it failed."""

    player: ViewerPlayer

    def press(self, point: Point | None) -> None:
        if point:
            self.drag(point)
        else:
            self.player.toggle()

    def drag(self, point: Point) -> None:
        self.player.seek((point[0] - self.rect.x) / self.rect.width * self.player.length)

    def adjust(self, step: int) -> bool:
        self.player.seek(self.player.tick + step * stride(self.player))
        return True

    def paint(self, canvas: Canvas, accent: Color) -> None:
        player, y = self.player, self.rect.centre[1]
        now = self._x(player.tick)
        pieces: list[tuple[int, int, Color]] = [(0, player.length, accent)]
        if len(player.starts) <= MOST_PIECES:
            pieces = [
                (start, one.ticks, theme_named(one.level.info.theme).palette.accent)
                if one.outcome == "won" or len(player.starts) == 1
                else (start, one.ticks, BAD)
                for start, one in zip(player.starts, player.replay.tries, strict=True)
            ]
        for start, ticks, color in pieces:
            left = self._x(start) + 3 * bool(start)
            piece = Rect(left, y - 4, max(1, self._x(start + ticks) - left), 8)
            canvas.box(piece, faded(color, 0.28), 3)
            if now > left:
                canvas.box(piece._replace(width=min(piece.width, now - left)), color, 3)
        if self.glow:
            canvas.disc((now, y), 14, faded(accent, self.glow), outline=2)
        canvas.disc((now, y), 9, WHITE)

    def _x(self, tick: int) -> float:
        return self.rect.x + self.rect.width * tick / max(1, self.player.length)


@dataclass(eq=False, kw_only=True)
class IconButton(Button):
    icon: Callable[[], str]

    def paint(self, canvas: Canvas, accent: Color) -> None:
        canvas.box(self.rect, faded(mixed(WHITE, accent, self.glow), 0.08 + 0.92 * self.glow), 10)
        color = mixed(TEXT, INK, self.glow)
        name = self.icon()
        for path in ICONS[name.removeprefix("-")]:
            marks.stroke(canvas, self.rect.centre, -7 if name[0] == "-" else 7, path, color)


# A name that begins with "-" is turned round.
ICONS: dict[str, list[list[Point]]] = {
    "play": [[(-0.6, -1), (1, 0), (-0.6, 1), (-0.6, -1)]],
    "pause": [[(-0.5, -1), (-0.5, 1)], [(0.5, -1), (0.5, 1)]],
    "step": [[(-0.4, -0.8), (0.4, 0), (-0.4, 0.8)]],
    "skip": [[(-0.8, -0.8), (0, 0), (-0.8, 0.8)], [(0.8, -0.8), (0.8, 0.8)]],
    "minus": [[(-0.8, 0), (0.8, 0)]],
    "plus": [[(-0.8, 0), (0.8, 0)], [(0, -0.8), (0, 0.8)]],
}  # fmt: skip
