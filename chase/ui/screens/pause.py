"""The pause. It hides the map, so that stopping the clock gives no time to think."""

from collections.abc import Callable

from chase.profile.bindings import working
from chase.render.overlay import lettering
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.goals import goal_words
from chase.render.overlay.style import MUTED, TEXT, VIEW, WHITE, Rect, faded
from chase.replay.clock import format_time
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.words import lessons
from chase.ui.screens.base import MenuScreen, Screen
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Link, menu_of
from chase.ui.window.game_window import GameWindow

LEFT = 96
SHADE = 760  # how far the backdrop is dimmed behind the choices
CARD = Rect(640, 0, 576, 0)


def pauses(game: GameWindow, control: str) -> bool:
    return control in working(game.settings.bindings, "pause")


class PauseScreen(MenuScreen):
    """A pause of any screen that plays a level. Its owner says what can be done from it."""

    heading = "Paused"

    def __init__(self, paused: Screen, player: LevelPlayer, place: str) -> None:
        super().__init__(paused.go)
        self.paused, self.player, self._place = paused, player, place
        self.theme, self.levels_in_play = paused.theme, paused.levels_in_play
        self.holds = paused.holds
        self.focus.set(menu_of(Link, self.choices(), Rect(LEFT - 26, 280, 420, 54), 4))

    @property
    def ticks(self) -> int:
        return self.player.recorder.ticks

    def choices(self) -> dict[str, Callable[[], object]]:
        raise NotImplementedError

    def back(self) -> None:
        self.game.show_view(self.paused)
        self.paused.age = self.age + 1  # with no fade

    def restart(self) -> None:
        raise NotImplementedError

    def open_settings(self) -> None:
        self.go.settings(self)

    def pressed(self, control: str) -> None:
        if control == "pad:start" or (pauses(self.game, control) and not self.knows(control)):
            self.back()
        elif "restart" in self.game.controls.actions(control) and not self.knows(control):
            self.restart()
        else:
            super().pressed(control)

    def prompts(self) -> list[Prompt]:
        select, (back, _) = super().prompts()
        return [select, (back, "Resume")]

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity = self.entrance
        deep = self.palette.deep
        canvas.fill(VIEW._replace(width=SHADE), faded(deep, 0.75), faded(deep, 0))
        marks.eyebrow(canvas, self._place, LEFT, 150, self.palette.accent)
        canvas.text(self.heading, LEFT - 4, 204, 64, WHITE, "ExtraBold", width=CARD.x - LEFT)
        self.paint_widgets(canvas)
        self._paint_card(canvas)

    def _paint_card(self, canvas: Canvas) -> None:
        player, game, accent = self.player, self.game, self.palette.accent
        rules, hint = player.level.rules, player.recorded.info.hint
        goals = [goal_words(goal, rules, player.recorded.info) for goal in player.world.progress()]
        controls = list(lessons(player.world, game.controls, game.settings.hold_to_rub).values())
        room = CARD.width - 64
        lines = lettering.wrapped(hint, 18, room, 4)
        height = 104 + 25 * len(lines) + 32 * len(goals) + 14 * bool(goals) + 34 * len(controls)
        rect = CARD._replace(y=max(20, 350 - height / 2), height=height + 18)
        marks.panel(canvas, rect, self.palette.deep, 0.88)
        x, right, y = rect.x + 32, rect.right - 32, rect.y + 44
        clock = canvas.text(format_time(self.ticks), right, y, 22, accent, "Bold", "right")
        canvas.text(player.recorded.title, x, y, 26, WHITE, "ExtraBold", width=room - clock - 16)
        y += 14
        for line in lines:
            y += 25
            canvas.text(line, x, y, 18, MUTED)
        y += 14 * bool(goals)
        for name, count in goals:
            y += 32
            canvas.text(name, x, y - 4, 18, TEXT, "Bold")
            canvas.text(count, right, y - 4, 18, accent, "Bold", "right")
        canvas.fill(Rect(x, y + 24, room, 1), faded(WHITE, 0.1))
        y += 20
        for name, does in controls:
            y += 34
            canvas.text(does, x, y, 17, MUTED)
            marks.keycap(canvas, name, right - marks.keycap_width(name), y)
