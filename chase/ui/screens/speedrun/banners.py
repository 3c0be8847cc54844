"""A run's countdown, its losses and its reset."""

import math

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.camera import subject
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import BAD, INK, TEXT, WHITE, Color, Rect, faded
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.words import LOSSES, SONG_ENDED
from chase.ui.screens.speedrun.session import RunSession
from chase.ui.widgets import marks

BEAT = 0.5  # seconds for each number of a countdown
DISSOLVE = 0.15  # seconds


def beat_of(countdown: float) -> int:
    return math.ceil(countdown / BEAT)


def paint_dissolve(canvas: Canvas, session: RunSession, since: float) -> None:
    """Levels change in the dark, where the frame that first draws a map may take its time."""
    seconds = min(since, session.run.moving_on or DISSOLVE)
    if seconds < DISSOLVE:
        canvas.fill(session.player.frame, faded(INK, 1 - seconds / DISSOLVE))


def paint_countdown(canvas: Canvas, session: RunSession, accent: Color) -> None:
    """A ring closes on whatever is about to move, so that the eye is there when it does."""
    player, left = session.player, session.run.countdown
    if not left:
        return
    frame, scale = player.frame, player.frame.width / VIEW_WIDTH
    x, y = player.scene.camera.to_view(subject(player.world) or player.world.pointer)
    if player.ghosts.subject != "pointer":
        at = frame.x + x * scale, frame.y + y * scale
        canvas.disc(at, 26 + 44 * left, faded(accent, 0.85), outline=2.5)
    # The number keeps to the half of the level that the start is not in.
    middle = frame.centre[0], frame.y + frame.height * (0.27 if y > 360 else 0.73)
    canvas.disc(middle, 46, faded(INK, 0.85))
    canvas.disc(middle, 46, accent, outline=3)
    canvas.text(str(beat_of(left)), *middle, 60, WHITE, "ExtraBold", "centre")


def loss_words(player: LevelPlayer) -> tuple[str, str]:
    reason = player.world.reason or ""
    if reason == "time" and player.recorded.info.until_song_ends:
        return SONG_ENDED
    title, why = LOSSES.get(reason, ("Lost", ""))
    return title, player.downfall or why if reason == "destroyed" else why


def paint_loss(canvas: Canvas, frame: Rect, title: str, why: str) -> None:
    width = measure(title, 20, "ExtraBold") + measure(why, 16) + 56
    rect = Rect.around(frame.centre[0], 76, width, 40)
    marks.panel(canvas, rect)
    x = rect.x + 20 + canvas.text(title, rect.x + 20, rect.centre[1], 20, BAD, "ExtraBold")
    canvas.text(why, x + 16, rect.centre[1] + 1, 16, TEXT)


def paint_reset(canvas: Canvas, frame: Rect, share: float) -> None:
    rect = Rect.around(frame.centre[0], VIEW_HEIGHT - 36, 280, 52)
    marks.panel(canvas, rect, opacity=1)
    canvas.text("Keep holding to reset", rect.centre[0], rect.y + 19, 17, TEXT, "Bold", "centre")
    bar = Rect(rect.x + 20, rect.bottom - 16, rect.width - 40, 6)
    canvas.box(bar, faded(WHITE, 0.16), 3)
    canvas.box(bar._replace(width=bar.width * share), BAD, 3)
