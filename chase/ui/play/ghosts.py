"""The ghosts that a level can be played against, and which of them are on show."""

from concurrent.futures import Future
from pathlib import Path

from chase.level.level import Level
from chase.level.medals import Medal, medal_times, medal_to_chase
from chase.profile.database import Attempt
from chase.profile.settings import GhostChoice, Settings
from chase.render.ghosts import GhostFigure
from chase.render.ink import WHITE, Rgb, named, rgb
from chase.render.options import GhostOutline
from chase.render.overlay.style import MEDAL_COLORS
from chase.replay.details import tracked_in
from chase.replay.ghost import Ghost
from chase.replay.replay import RecordedLevel, Replay, Try
from chase.replay.storage import SUFFIX
from chase.speedrun.comparison import Comparison
from chase.speedrun.pace import Pace
from chase.ui.play.rival_replays import Source, detailed, name_of, read_later, source_of
from chase.ui.window.game_window import GameWindow

# Who is raced beside the best. The last of them is the one that a level's gap is to.
BESIDE_BEST: dict[GhostChoice, tuple[GhostChoice, ...]] = {
    "best": (),
    "medal": ("medal",),
    "file": ("file",),
    "all": ("medal", "file"),
    "proof": ("proof",),
}
FILE_COLOR, PROOF_COLOR = named("#d9a6ff"), named("#9fb8ff")


class Opponent:
    """One try to race, stretched to last `ticks`."""

    def __init__(self, played: Try, label: str, color: Rgb = WHITE, ticks: int = 0) -> None:
        self.label, self.color, self.ticks = label, color, ticks or played.ticks
        self._take(played)

    def outline(self, figure: GhostFigure, ticks: float) -> GhostOutline | None:
        self._catch_up()
        if not self._ghost:
            return None
        moment = ticks * self.played.ticks / max(1, self.ticks)
        return figure.outline(self._ghost, moment, self.label, self.color)

    def comparison(self) -> Comparison | None:
        """None for a try that did not win, and until its details are known."""
        self._catch_up()
        return self._comparison

    def _catch_up(self) -> None:
        if self.played.details is None and (played := detailed(self.played)):
            self._take(played)

    def _take(self, played: Try) -> None:
        self.played, level, self._comparison = played, played.level, None
        ghost = Ghost(played)
        self._ghost = ghost if ghost.subject == tracked_in(level.rules, detailed=True) else None
        if played.details is not None and played.outcome == "won":
            self._comparison = Comparison([level], {}, {}, Pace.stretched([played], [self.ticks]))


class LevelGhosts:
    """A choice that has no ghost on this level leaves the best's alone."""

    def __init__(self, game: GameWindow, level: Level, recorded: RecordedLevel) -> None:
        self._game, self._recorded = game, recorded
        self.figure = GhostFigure(level.rules)
        self.medal: Medal | None = None  # the next to be won
        self.challenged = False  # its ghost is raced on this level, whatever the settings say
        self._proof = level.path and level.path.with_suffix(SUFFIX)
        self._sources: list[Source] = []  # of the best, the proof and the file
        self._file = ""
        self._reading: Future[list[Replay | None]] | None = None
        self._opponents: dict[GhostChoice, Opponent] = {}
        self.proof: Replay | None = None  # once it is read, if it wins this level

    def refresh(
        self, best: Attempt | None = None, medal: Medal | None = None, afresh: bool = False
    ) -> None:
        """Look for new ghosts. A longer run gives its own `best` and `medal`."""
        records, times = self._game.records, medal_times(self._recorded.info)
        own = records.best(self._recorded.key)
        medal = medal if medal in times else medal_to_chase(times, own.ticks if own else None)
        self._file = self._game.settings.ghost_file
        file = Path(self._file) if self._file else None
        sources = [source_of(best or own, records), self._proof, file]
        if afresh or (sources, medal) != (self._sources, self.medal):
            self._sources, self.medal, self._reading = sources, medal, read_later(sources)

    def opponents(self, wait: bool = False) -> dict[GhostChoice, Opponent]:
        """Those whose replays have been read."""
        if self._file != (file := self._game.settings.ghost_file):
            self._file, self._sources = file, [*self._sources[:2], Path(file) if file else None]
            self._reading = read_later(self._sources)
        if self._reading and (wait or self._reading.done()):
            self._meet(*self._reading.result())
            self._reading = None
        return self._opponents

    @property
    def shown(self) -> list[Opponent]:
        return self._raced(self._game.settings.ghost, self.challenged)

    @property
    def words(self) -> str:
        return ", ".join(opponent.label for opponent in self.shown) or "off"

    def switch(self) -> None:
        """Go to the next set of ghosts that this level has, or to none."""
        now, settings = self.shown, self._game.settings
        sets: dict[tuple[Opponent, ...], GhostChoice] = {}
        for choice in BESIDE_BEST:
            sets.setdefault(tuple(self._raced(choice)), choice)
        sets.pop((), None)
        if not sets:
            self._game.notify("No ghost yet. Win this level, or drop a replay of it on the window.")
            return
        order = [*sets, ()]
        place = order.index(tuple(now)) + 1 if tuple(now) in order else -1
        settings.ghost, self.challenged = sets.get(order[place % len(order)], "off"), False

    def outlines(self, ticks: float) -> list[GhostOutline]:
        return list(filter(None, (one.outline(self.figure, ticks) for one in self.shown)))

    def _raced(self, choice: GhostChoice, challenged: bool = False) -> list[Opponent]:
        names: list[GhostChoice] = [] if choice == "off" else ["best", *BESIDE_BEST[choice]]
        if challenged:
            names = [*(name for name in names if name != "medal"), "medal"]
        found = self.opponents()
        return [found[name] for name in names if name in found]

    def _meet(self, best: Replay | None, proof: Replay | None, file: Replay | None) -> None:
        found: dict[GhostChoice, Opponent] = {}
        if played := self._last_try(best):
            found["best"] = Opponent(played, "Best")
        if file and (played := self._last_try(file)):
            found["file"] = Opponent(played, name_of(file, self._file), FILE_COLOR)
        self.proof = None
        if (played := self._last_try(proof)) and played.outcome == "won":
            self.proof, found["proof"] = proof, Opponent(played, "Proof", PROOF_COLOR)
            if medal := self.medal:
                red, green, blue = map(int, MEDAL_COLORS[medal])
                ticks, color = medal_times(self._recorded.info)[medal], rgb((red, green, blue))
                found["medal"] = Opponent(played, medal.capitalize(), color, ticks)
        self._opponents = found

    def _last_try(self, replay: Replay | None) -> Try | None:
        tries = reversed(replay.tries) if replay else ()
        return next((one for one in tries if one.level.key == self._recorded.key), None)


def race_file(settings: Settings, path: Path) -> None:
    """Add a replay to the ghosts, in place of the last one."""
    settings.ghost = "all" if settings.ghost in ("medal", "all") else "file"
    settings.ghost_file = str(path.absolute())


def use_as_ghost(game: GameWindow, path: Path) -> None:
    race_file(game.settings, path)
    game.notify(f"{path.name} is now the ghost.")
