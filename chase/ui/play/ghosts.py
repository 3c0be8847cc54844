"""The ghosts that a level can be played against, and which of them is on show."""

from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.vocabulary import Body
from chase.profile.database import Attempt
from chase.profile.settings import GhostChoice
from chase.render.options import GhostOutline
from chase.replay.ghost import Ghost
from chase.replay.replay import RecordedLevel, Replay
from chase.replay.storage import SUFFIX, read_replay
from chase.sim.focus import subject_of
from chase.ui.window.game_window import GameWindow
from chase.ui.window.library import in_background

NAMES: dict[GhostChoice, str] = {"best": "Best", "proof": "Proof", "file": "Replay", "off": "Off"}
RADIUS = 12.0  # of one that stands for a shoal or a pointer


class LevelGhosts:
    """Replays are read off the game's thread. A choice that has no ghost here gives the best's."""

    def __init__(self, game: GameWindow, level: Level, recorded: RecordedLevel) -> None:
        self._game, self._recorded = game, recorded
        self.subject = subject_of(level.rules)
        self._proof = level.path and level.path.with_suffix(SUFFIX)
        self._radius = next((body.radius for body in level.rules.all(Body) if body.vital), RADIUS)
        self._found: dict[GhostChoice, Future[Ghost | None]] = {}
        self._sources: dict[GhostChoice, object] = {}

    def refresh(self, best: Attempt | None = None) -> None:
        """Look for new ghosts. `best` is a longer run's, to race in place of the level's own."""
        records, key = self._game.records, self._recorded.key
        best = best or records.best(key)
        unsaved = records.replay(best) if best and not best.path else None
        self._look("best", unsaved or (best.path if best else None))
        self._look("proof", self._proof)
        self._look_at_file()

    @property
    def shown(self) -> GhostChoice:
        chosen = self._game.settings.ghost
        self._look_at_file()
        if chosen == "off" or self._ghost(chosen):
            return chosen
        return "best" if self._ghost("best") else "off"

    @property
    def at_hand(self) -> list[GhostChoice]:
        return [choice for choice in NAMES if self._ghost(choice)]

    def switch(self) -> None:
        """Go to the next ghost that this level has, or to none."""
        choices: list[GhostChoice] = [*self.at_hand, "off"]
        if len(choices) == 1:
            self._game.notify("No ghost yet. Win this level, or drop a replay of it on the window.")
        else:
            self._game.settings.ghost = choices[(choices.index(self.shown) + 1) % len(choices)]

    def outlines(self, ticks: float) -> list[GhostOutline]:
        shown = self.shown
        ghost = self._ghost(shown)
        return [self.outline(ghost, ticks, NAMES[shown])] if ghost else []

    def outline(self, ghost: Ghost, ticks: float, label: str) -> GhostOutline:
        return GhostOutline(*ghost.position(ticks), self._radius, label)

    def _ghost(self, choice: GhostChoice) -> Ghost | None:
        future = self._found.get(choice)
        return future.result() if future and future.done() else None

    def _look_at_file(self) -> None:
        name = self._game.settings.ghost_file
        if self._sources.get("file") != name:
            self._look("file", Path(name) if name else None)
            self._sources["file"] = name

    def _look(self, choice: GhostChoice, source: Path | Replay | None) -> None:
        if source and source != self._sources.get(choice):
            self._sources[choice] = source
            self._found[choice] = in_background(partial(ghost_in, source, self._recorded))


def ghost_in(source: Path | Replay, recorded: RecordedLevel) -> Ghost | None:
    """None if the replay is gone, unreadable or of other levels."""
    if isinstance(source, Replay):
        return Ghost.of(source, recorded)
    try:
        return _ghosts_by_key(source, source.stat().st_mtime_ns).get(recorded.key)
    except (ChaseError, OSError, ValueError):
        return None


@lru_cache(maxsize=8)
def _ghosts_by_key(path: Path, stamp: int) -> dict[str, Ghost]:
    """A long run's file is read once, for all its levels."""
    last = {played.level.key: played for played in read_replay(path).tries}
    return {key: Ghost(played) for key, played in last.items()}


def use_as_ghost(game: GameWindow, path: Path) -> None:
    game.settings.ghost, game.settings.ghost_file = "file", str(path.absolute())
    game.notify(f"{path.name} is now the ghost.")
