"""A lost try: what caused it is marked on the level, and one press starts the next."""

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import BAD, INK, TEXT, VIEW, Rect, eased
from chase.ui.play.hud import paint_hud
from chase.ui.play.level_player import starts
from chase.ui.play.level_session import LevelSession
from chase.ui.play.loss_cause import paint_culprits
from chase.ui.screens.base import BACK, ENTRANCE, Navigator, Screen
from chase.ui.screens.pause import pauses
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt

GUARD = 0.3  # seconds in which a press was meant for the try that has just ended
CLOSING = 0.35  # seconds
STUCK = 3  # losses in a row, after which more help is offered
AGAIN = {"mouse": "Click to try again", "key": "Any key tries again", "pad": "A tries again"}
HEIGHT, PADDING = 100, 24


class LossView(Screen):
    """Making one saves the try."""

    def __init__(self, go: Navigator, session: LevelSession) -> None:
        super().__init__(go)
        self.session, self.player = session, session.player
        self.theme = self.player.recorded.info.theme
        self.levels_in_play, self.holds = [self.player.recorded], [session]
        session.record()
        self.culprits = self.player.loss_cause.culprits(self.player.recorder)
        self.shown = 0.0  # seconds; unlike `age`, it carries on after a visit to another screen
        self.menu_button = Rect(0, 0, 0, 0)  # where it was last painted
        camera = self.player.scene.camera
        low = any(camera.to_view(one.place)[1] > VIEW_HEIGHT - 220 for one in self.culprits[:1])
        self._top = 52 if low else VIEW_HEIGHT - HEIGHT - 16
        self.game.mixer.cue("lose")

    def update(self, seconds: float) -> None:
        self.shown += min(seconds, 0.1)
        if self.session.reload():
            self.go.resume(self.session)
        else:
            self.player.scene.advance(min(seconds, 0.1))

    def pressed(self, control: str) -> None:
        player, actions = self.player, self.game.controls.actions(control)
        on_button = control == "mouse:left" and self.menu_button.holds(self.game.cursor.spot)
        on_menu = on_button or (control in BACK and "restart" not in actions)
        if pauses(self.game, control) or (on_menu and self.shown >= GUARD):
            self.go.pause(self.session, self)
        elif "ghost" in actions:
            player.ghosts.switch()
        elif player.use(*actions):
            if player.practice.going_back:
                self.go.resume(self.session)
        elif "restart" in actions or (self.shown >= GUARD and starts(control)):
            player.restart()
            self.go.resume(self.session)
            player.start()

    def draw_world(self) -> None:
        self.player.draw(lure=False)

    def paint(self, canvas: Canvas) -> None:
        paint_hud(canvas, self.player, self.palette.accent)
        paint_culprits(canvas, self.culprits, self.player.scene.camera, VIEW, self.shown / CLOSING)
        canvas.opacity = eased(self.shown / ENTRANCE)
        self._paint_bar(canvas)
        self.session.paint_fault(canvas)

    def _paint_bar(self, canvas: Canvas) -> None:
        (title, why), row = self.player.loss_words(), self._prompts()
        again, menu = (
            AGAIN[self.game.controls.device],
            [(self.game.controls.label("pause"), "Menu")],
        )
        button = measure(again, 17, "ExtraBold") + 32
        words = measure(title, 26, "ExtraBold") + 16 + measure(why, 17)
        width = max(words, button + marks.prompts_width([*row, *menu]) + 40) + 2 * PADDING
        rect = Rect(VIEW_WIDTH / 2 - width / 2, self._top, width, HEIGHT)
        marks.panel(canvas, rect, opacity=0.94)
        x, y = rect.x + PADDING, rect.y + 30
        after = x + canvas.text(title, x, y, 26, BAD, "ExtraBold") + 16
        canvas.text(why, after, y + 2, 17, TEXT)
        y, right = rect.bottom - 28, rect.right - PADDING
        canvas.box(Rect(x, y - 16, button, 32), self.palette.accent, 16)
        canvas.text(again, x + button / 2, y, 17, INK, "ExtraBold", "centre")
        marks.prompts(canvas, row, x + button + 24, y)
        taken = marks.prompts_width(menu)
        self.menu_button = Rect(right - taken, y - 10, taken, 20).grown(8)
        if self.game.controls.device == "mouse":
            glow = 1.0 if self.menu_button.holds(self.game.cursor.spot) else 0.3
            marks.focus_ring(canvas, self.menu_button, self.palette.accent, glow)
        marks.prompts(canvas, menu, right, y, "right")

    def _prompts(self) -> list[Prompt]:
        """Rewind always. Slow motion and ghosts are for a player who is stuck."""
        practice, ghosts = self.player.practice, self.player.ghosts
        stuck = self.session.losses >= STUCK
        slow = f"Speed: {practice.rate:.0%}" if practice.rate < 1 else "Slow motion" * stuck
        raced = f"Ghosts: {ghosts.words}" if ghosts.shown else "Follow a ghost"
        does = {
            "rewind": "Rewind",
            "load_moment": "Load" if practice.saved else "",
            "slow_motion": slow,
            "ghost": raced if stuck and ghosts.opponents() else "",
        }
        return self.game.controls.prompts(does)
