"""One open level, which lasts across its tries, pauses and results, and reloads when saved."""

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.load.watch import Reloader
from chase.level.problems import Problem
from chase.packs.pack import PackLevel
from chase.profile.database import Attempt
from chase.profile.records import Saved
from chase.render.overlay import lettering
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, GOOD, MUTED, TEXT, Rect
from chase.replay.replay import RecordedLevel, Replay
from chase.threads import in_background
from chase.ui.play.level_player import LevelPlayer
from chase.ui.widgets import marks
from chase.ui.window.game_window import GameWindow

FAULT, FAULT_LINES = Rect(16, 52, 780, 0), 14


class LevelSession:
    def __init__(self, game: GameWindow, entry: PackLevel, level: Level | None = None) -> None:
        """Raises ChaseError if it cannot be played. `level` is its map, if that has been read."""
        self.game, self.entry = game, entry
        pack, world = entry.pack, entry.world
        shut = (
            pack and world and not entry.own and pack.clears_needed(game.records.cleared())[world]
        )
        # Only the assist that opens all levels lets the player in from a menu.
        self.early = bool(shut and not level and game.settings.all_levels_open)
        level = level or load_level(entry.path)
        self.fault = ""  # why the last save cannot be played
        self.best: Attempt | None = None
        self.losses = 0  # in a row
        self.last: tuple[Replay, Saved] | None = None  # the latest try to end
        self._reloader = Reloader(entry.path, level)
        self.player = self._lay_out(level)

    def reload(self) -> bool:
        """Take a save of the map, if there is one. Tells whether there is a new `player`."""
        self._report_findings()
        news = self._reloader.poll()
        if isinstance(news, ChaseError):
            self.fault = str(news)
        elif news:
            try:
                player = self._lay_out(news)
            except ChaseError as error:
                self.fault = str(error)
                return False
            if (checkpoint := self.player.practice.checkpoint) is not None:
                player.start_from(checkpoint)
                player.restart()
            self.player.leave()
            self.player.release()
            self.player, self.fault = player, ""
            self.game.notify(f"Reloaded {self.entry.path.name}")
            return True
        return False

    def record(self) -> tuple[Replay, Saved]:
        """Save the try that has just ended."""
        recorder = self.player.recorder
        replay = recorder.replay(self.game.settings.runner)
        saved = Saved.unkept(replay) if recorder.borrowed else self.game.records.save(replay)
        self.best = saved.attempt if saved.is_best else saved.previous or self.best
        self.losses = 0 if replay.outcome == "won" else self.losses + 1
        self.last = replay, saved
        return self.last

    def paint_fault(self, canvas: Canvas) -> None:
        if not self.fault:
            return
        text = self.fault.replace(str(self.entry.path), self.entry.path.name)
        # A problem's fix is indented under it.
        lines = [
            (line, MUTED if part.startswith(" ") else TEXT)
            for part in text.splitlines()[:FAULT_LINES]
            for line in lettering.wrapped(part, 17, FAULT.width - 48, 4)
        ][:FAULT_LINES]
        rect = FAULT._replace(height=116 + 25 * len(lines))
        canvas.opacity = 1.0
        marks.panel(canvas, rect, opacity=0.97)
        canvas.box(rect, BAD, 16, outline=2)
        x = rect.x + 24
        canvas.text("This save cannot be played", x, rect.y + 34, 22, BAD, "Bold")
        for row, (line, color) in enumerate(lines):
            canvas.text(line, x, rect.y + 72 + 25 * row, 17, color)
        advice = "The last good version still plays. Fix the map and save it again."
        canvas.text(advice, x, rect.bottom - 28, 16, GOOD, "Bold")

    def release(self) -> None:
        self.player.release()

    def _lay_out(self, level: Level) -> LevelPlayer:
        recorded = RecordedLevel.of(level)
        player = LevelPlayer(self.game, level, recorded)
        self.best = self.game.records.best(recorded.key)
        self._findings = in_background(lambda: _check(level)) if self.entry.own else None
        return player

    def _report_findings(self) -> None:
        if not (self._findings and self._findings.done()):
            return
        checked, self._findings = self._findings, None
        if not checked.exception() and (found := checked.result()):
            first = str(found[0]).replace(found[0].file, self.entry.path.name)
            more = f" `chase check` lists {len(found) - 1} more." * (len(found) > 1)
            self.game.notify(" ".join(first.split()) + more)


def _check(level: Level) -> list[Problem]:
    """What `chase check` would say of a map that can be played."""
    from chase.level.checks import check_level  # slow to import, and only designers need it

    return list(dict.fromkeys([*check_level(level), *level.look.warnings]))
