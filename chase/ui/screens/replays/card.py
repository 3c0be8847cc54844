"""The chosen replay in the library: its picture and time, and what can be done with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from chase.errors import ChaseError
from chase.level.themes import Palette
from chase.profile.database import Attempt
from chase.profile.replay_library import is_kept
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, MUTED, WHITE, Rect, faded
from chase.replay.clock import format_gap, format_time
from chase.replay.replay import Replay, key_of
from chase.ui.play.ghosts import use_as_ghost
from chase.ui.play.run_session import RunSession
from chase.ui.screens.base import Navigator
from chase.ui.screens.replays.categories import PlayedCategory
from chase.ui.screens.speedrun.figures import GOLD, gap_color
from chase.ui.screens.speedrun.loading import CourseLoading
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Button, Widget
from chase.ui.window.exports import show_in_folder

CHANGED = "Its maps have changed since, so it can be watched but not raced."


class ReplayCard:
    def __init__(
        self, go: Navigator, rect: Rect, attempt: Attempt | None, played: PlayedCategory | None
    ) -> None:
        self._go, self._rect, self.attempt = go, rect, attempt
        self._category = played.category if played else None
        self._best = go.game.records.best(attempt.key) if attempt else None
        self.loading: CourseLoading | None = None  # for a race

    def buttons(self, keep: Callable[[], None], history: Callable[[], None] | None) -> list[Widget]:
        attempt, best, game = self.attempt, self._best, self._go.game
        path = attempt.path if attempt else None
        rivalled = attempt and best and best != attempt and best.path
        rows: list[dict[str, Callable[[], object] | None]] = [
            {
                "Watch": self.watch if path else None,
                "Race": self._race if path and self._category else None,
            },
            {"Compare with best": self._compare if rivalled else None},
            {
                "Let go" if is_kept(path) else "Keep": keep if path else None,
                "Export": self._export if path else None,
            },
            {"Show in folder": partial(show_in_folder, path, game.notify) if path else None},
            {"History": history},
        ]
        inside, buttons = self._rect.grown(-16), list[Widget]()
        for number, row in enumerate(rows):
            y, step = inside.bottom - 50 * (len(rows) - number) + 8, (inside.width + 8) / len(row)
            for column, (label, action) in enumerate(row.items()):
                button = Button(
                    Rect(inside.x + step * column, y, step - 8, 42), label, group="card"
                )
                button.action, button.enabled = action or button.action, bool(action)
                buttons.append(button)
        next((one for one in buttons if one.enabled), buttons[0]).selected = True
        return buttons

    def paint(self, canvas: Canvas, palette: Palette) -> None:
        marks.panel(canvas, self._rect, palette.deep, 0.86)
        inside = self._rect.grown(-16)
        frame = inside._replace(height=inside.width * 9 / 16)
        canvas.box(frame, faded(WHITE, 0.04), 10)
        first = self._category.levels[0].path if self._category else None
        card = self._go.game.library.card(first, pictured=True) if first else None
        if card and card.picture:
            canvas.picture(card.picture, frame, 10)
        if not (attempt := self.attempt):
            return
        x, y, best, won = inside.x, frame.bottom + 38, self._best, attempt.outcome == "won"
        canvas.text(format_time(attempt.ticks), x, y, 38, WHITE if won else BAD, "ExtraBold")
        y += 42
        if not won:
            canvas.text("Lost" if attempt.outcome == "lost" else "Reset", x, y, 17, BAD, "Bold")
        elif best == attempt:
            canvas.text("Your best", x, y, 17, GOLD, "ExtraBold")
        elif best:
            gap = attempt.ticks - best.ticks
            x += canvas.text(format_gap(gap), x, y, 17, gap_color(gap), "ExtraBold") + 8
            canvas.text("on your best", x, y, 16, MUTED)

    def watch(self) -> None:
        if self.attempt and (replay := self._read(self.attempt)):
            self._go.watch(replay, self.attempt.path)

    def _compare(self) -> None:
        mine, best = self.attempt, self._best
        if mine and best and (replay := self._read(mine)) and (other := self._read(best)):
            self._go.watch(replay, mine.path, against=replace(other, runner="Your best"))

    def _export(self) -> None:
        if self.attempt and (replay := self._read(self.attempt)):
            self._go.export(replay, self.attempt.path)

    def _race(self) -> None:
        if self._category:
            self.loading = CourseLoading(self._category)

    def start_race_if_loaded(self) -> None:
        go, attempt, loading = self._go, self.attempt, self.loading
        if not (loading and loading.course.done() and attempt and attempt.path):
            return
        self.loading = None
        try:
            course = loading.course.result()
        except ChaseError as error:
            go.game.notify(str(error))
            return
        if key_of(course.recorded) != attempt.key:
            go.game.notify(CHANGED)
            return
        use_as_ghost(go.game, attempt.path)
        if course.category.title or course.category.gems:
            go.run(RunSession(go.game, course, False))
        else:
            go.play(course.category.levels[0], course.levels[0])

    def _read(self, attempt: Attempt) -> Replay | None:
        if not (replay := self._go.game.records.replay(attempt)):
            self._go.game.notify("Its replay cannot be read.")
        return replay
