"""What a run can be compared with: its best, its best segments, a medal's pace or a replay."""

from concurrent.futures import Future
from itertools import pairwise
from pathlib import Path

from chase.level.medals import Medal, MedalTimes, medal_times, medal_to_chase, run_medal_times
from chase.profile.attempts import Attempts
from chase.profile.settings import PaceChoice
from chase.replay.replay import Replay, Try
from chase.replay.storage import SUFFIX
from chase.speedrun.course import Course
from chase.speedrun.pace import Pace, Step, steps_in, tries_at
from chase.speedrun.splits import split_id
from chase.ui.play.rival_replays import detailed, name_of, read_later, source_of
from chase.ui.window.game_window import GameWindow

ORDER: tuple[PaceChoice, ...] = "best", "segments", "medal", "file"


class RunPaces:
    """Keeps the attempts' comparison as the settings say. One that has no times gives the best."""

    def __init__(self, game: GameWindow, course: Course, attempts: Attempts) -> None:
        self._game, self._attempts = game, attempts
        self.choice: PaceChoice = "best"
        self.name = ""
        self.line: Try | None = None  # the try behind the pace, at the level in play
        self._lines: list[Try] = []
        self._proofs = read_later(
            level.path and level.path.with_suffix(SUFFIX) for level in course.levels
        )
        self._wanted: object = None  # the best and the file that `_replays` are of
        self._replays: Future[list[Replay | None]] = read_later(())
        self._state: object = None
        self._undetailed: list[Try] = []

    @property
    def medal_times(self) -> MedalTimes:
        return run_medal_times([level.info for level in self._attempts.levels])

    @property
    def medal(self) -> Medal | None:
        """The next to be won."""
        return medal_to_chase(self.medal_times, self._attempts.comparison.personal_best)

    def update(self) -> None:
        """Call each frame."""
        attempts, settings = self._attempts, self._game.settings
        if self._wanted != (wanted := (attempts.best, file := settings.ghost_file)):
            sources = source_of(attempts.best, self._game.records), Path(file) if file else None
            self._wanted, self._replays = wanted, read_later(sources)
        read = self._replays.done(), self._proofs.done()
        state = attempts.run, attempts.run.index, settings.compare, wanted, read
        if state != self._state or any(map(detailed, self._undetailed)):
            self._state, self._undetailed, self._lines = state, [], []
            found = self._pace(settings.compare)
            self.choice = settings.compare if found else "best"
            self.name, pace = found or self._pace("best") or ("", Pace({}))
            self.line = self._lines[-1] if self._lines else None
            attempts.compare_with(pace)

    @property
    def has_others(self) -> bool:
        return any(self._pace(choice) for choice in ORDER if choice != self.choice)

    def switch(self) -> None:
        """Go to the next comparison that has times."""
        place = ORDER.index(self.choice) if self.name else -1
        later = (ORDER[(place + step) % len(ORDER)] for step in range(1, len(ORDER) + 1))
        if choice := next(filter(self._pace, later), None):
            self._game.settings.compare = choice
            self.update()
        else:
            self._game.notify("Nothing to compare with yet. Finish a run, or drop a replay here.")

    def _pace(self, choice: PaceChoice) -> tuple[str, Pace] | None:
        levels, records = self._attempts.levels, self._attempts.comparison
        best, file = self._replays.result() if self._replays.done() else (None, None)
        if choice == "best" and records.best:
            steps = Pace.of(best, levels, self._steps).steps if best else ()
            return "Best", Pace(records.best, steps)
        if choice == "segments" and (times := records.best_times) and len(times) > 1:
            ends = [0, *(times.get(split_id(index), 0) for index in range(len(levels)))]
            lines = [self._line(best, index) for index in range(len(levels))]
            lengths = [end - start for start, end in pairwise(ends)]
            return "Best segments", Pace(times, Pace.stretched(lines, lengths, self._steps).steps)
        if choice == "medal" and (medal := self.medal):
            proofs = self._proofs.result() if self._proofs.done() else []
            proofs = proofs[self._attempts.first :] or [None] * len(levels)
            lines = [self._line(proof, index) for index, proof in enumerate(proofs)]
            lengths = [medal_times(level.info)[medal] for level in levels]
            return medal.capitalize(), Pace.stretched(lines, lengths, self._steps)
        if choice == "file" and file and (pace := Pace.of(file, levels, self._steps)).times:
            return name_of(file, self._game.settings.ghost_file), pace
        return None

    def _line(self, replay: Replay | None, index: int) -> Try | None:
        """Its win of a level."""
        found = tries_at(replay, [self._attempts.levels[index]]) if replay else []
        return found[0][-1] if found and found[0][-1].outcome == "won" else None

    def _steps(self, played: Try) -> list[Step]:
        """Only the level in play needs them, and they may take a while to work out."""
        if played.level.key != self._attempts.run.level.key:
            return []
        self._lines.append(played)
        if known := detailed(played):
            return steps_in(known)
        self._undetailed.append(played)
        return []
