"""Watching a replay, or two together."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from chase.errors import ChaseError
from chase.level.level import Level
from chase.packs.catalogue import known_levels, level_at
from chase.profile.own_maps import own_maps
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import (
    BAD,
    FAINT,
    INK,
    MUTED,
    TEXT,
    Rect,
)
from chase.replay.art import MapFinder
from chase.replay.replay import Replay
from chase.replay.storage import read_replay
from chase.speedrun.head_to_head import paired
from chase.ui.play.ghosts import use_as_ghost
from chase.ui.play.hud import paint_status
from chase.ui.screens.base import MenuScreen, Navigator
from chase.ui.screens.viewer import panel
from chase.ui.screens.viewer.pair import Pair
from chase.ui.screens.viewer.player import ViewerPlayer
from chase.ui.screens.viewer.transport import IconButton, SeekBar, stride
from chase.ui.widgets import marks
from chase.ui.widgets.framed_layout import ABOVE, BELOW, COLUMN, FRAME, paint_surround
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget
from chase.ui.window.view import GameView

BAR = Rect(BELOW.x + 24, BELOW.y + 8, BELOW.width - 48, 36)
KEYS = BELOW.bottom - 30
FALSE = "This replay does not end as it claims. `chase verify` says where it differs."


class ViewerView(MenuScreen):
    def __init__(
        self,
        go: Navigator,
        replay: Replay,
        path: Path | None,
        parent: GameView | None,
        levels: Sequence[Level],
        tick: int,
        against: Replay | None = None,
    ) -> None:
        """Leaving returns to `parent`, or else to the menu. `levels` may have its art.

        `against` is a second run to show, which `paired` has matched to it.
        """
        super().__init__(go)
        self.path, self.parent, self._levels = path, parent, levels
        maps = MapFinder(path, levels, partial(own_maps, go.game.settings))
        player = self.player = ViewerPlayer(go.game, replay, maps)
        self.pair = Pair(player, ViewerPlayer(go.game, against, maps)) if against else None
        player.seek(tick)
        self._players = self.pair.players if self.pair else (player,)
        self.holds = [*self._players, *(parent.holds if parent else ())]
        self.theme = replay.tries[player.index].level.info.theme
        self._shortcuts: dict[str, Callable[[], object]] = {}
        for controls, action in (
            ("key:space key:k pad:x pad:start", player.toggle),
            ("key:comma pad:rightstick-left", partial(player.nudge, -1)),
            ("key:period pad:rightstick-right", partial(player.nudge, 1)),
            ("key:minus key:num_subtract pad:lefttrigger", partial(player.quicken, -1)),
            ("key:equal key:num_add pad:righttrigger", partial(player.quicken, 1)),
            ("key:home key:r pad:y", partial(player.seek, 0)),
            ("key:c pad:back", self._compare),
            ("key:end", partial(player.seek, player.length)),
        ):
            self._shortcuts |= dict.fromkeys(controls.split(), action)
        self.bar = SeekBar(BAR, "Seek", player=player)
        self.focus.set([self.bar, *self._buttons()])

    @property
    def _still(self) -> bool:
        return self.player.paused or self.player.over

    @property
    def _plot_area(self) -> Rect | None:
        pair = self.pair
        return pair.plot.area if pair and pair.plot and not pair.overlaid else None

    def dropped(self, paths: list[Path]) -> None:
        """A replay of the same levels is shown against this one."""
        try:
            self._set_against(read_replay(paths[0]))
        except ChaseError:
            super().dropped(paths)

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
        elif control == "mouse:left" and (area := self._plot_area) and area.holds(spot):
            player.seek((spot[0] - area.x) / area.width * player.length)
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
        (self.pair or self.player).update(0 if scrubbing else seconds)
        if self.player.scene:
            self.theme = self.player.scene.level.look.info.theme

    def prompts(self) -> list[Prompt]:
        names = "Space", "←  →", "<  >", "−  +"
        if self.game.controls.device == "pad":
            names = "X", "D-pad", "Right stick", "LT  RT"
        does = "Play" if self._still else "Pause", "Seek", "Tick", "Speed"
        return list(zip(names, does, strict=True))

    def draw_world(self) -> None:
        (self.pair or self.player).draw()

    def paint(self, canvas: Canvas) -> None:
        player, accent = self.player, self.palette.accent
        paint_surround(canvas, self.palette)
        if not self.pair or self.pair.overlaid:
            self._paint_status(canvas)
        if self.pair:
            self.pair.paint(canvas, self.palette.deep)
        if any(one.false for one in self._players):
            banner = Rect.around(FRAME.centre[0], FRAME.y + 36, 700, 40)
            marks.panel(canvas, banner)
            canvas.text(FALSE, *banner.centre, 17, BAD, "Bold", "centre")
        panel.paint_panel(canvas, player, accent)
        if self.path:
            canvas.text(self.path.name, COLUMN.x, 612, 13, FAINT, width=COLUMN.width)
        for widget in self.focus.widgets:
            widget.paint(canvas, accent)
        canvas.text(f"{player.clock.speed:g}×", BAR.x + 341, KEYS, 18, TEXT, "ExtraBold", "centre")
        marks.prompts(canvas, self.prompts(), BAR.right, KEYS, "right")

    def _paint_status(self, canvas: Canvas) -> None:
        player, accent = self.player, self.palette.accent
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
        if self.pair:
            label, other = "Side by side" if self.pair.overlaid else "Overlay", True
        else:
            label, other = "Compare", bool(self._rival())
        upper = Rect(COLUMN.x, KEYS - 63, 132, 38)
        buttons.append(Button(upper, label, self._compare, enabled=other))
        buttons.append(
            Button(upper._replace(x=COLUMN.right - 84, width=84), "Export", self._export)
        )
        if self.path:
            use = partial(use_as_ghost, self.game, self.path)
            buttons.append(Button(Rect(COLUMN.x, KEYS - 19, 132, 38), "Use as ghost", use))
        buttons.append(Button(Rect(COLUMN.right - 84, KEYS - 19, 84, 38), "Back", self.back))
        for button in buttons:
            button.group, button.selected = "list", button.label == "Play"
        return buttons

    def _rival(self) -> tuple[str, Path] | None:
        """The player's best at these levels. For that run itself, its level's proof."""
        replay = self.player.replay
        best = self.game.records.best(replay.key)
        if best and best.path and (best.started, best.ticks) != (replay.started, replay.ticks):
            return "Your best", best.path
        level = None if replay.levels[1:] else replay.levels[0]
        own = [level_at(one.path) for one in self._levels if one.path]
        proofs = (one.proof for one in (*own, *known_levels()) if level and one.id == level.id)
        return next(
            (("The proof", proof) for proof in proofs if proof and proof != self.path), None
        )

    def _compare(self) -> None:
        if self.pair:
            self.pair.overlaid = not self.pair.overlaid
            self.focus.set([self.bar, *self._buttons()])
        elif rival := self._rival():
            name, path = rival
            try:
                self._set_against(replace(read_replay(path), runner=name))
            except ChaseError as error:
                self.game.notify(f"{path.name} cannot be compared: {error}")

    def _set_against(self, other: Replay) -> None:
        mine, other = paired(self.player.replay, other)
        self.go.watch(mine, self.path, self._levels, against=other)

    def _export(self) -> None:
        self.player.paused = True
        self.go.export(self.player.replay, self.path, self._levels, self.player.index)
