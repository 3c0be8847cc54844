"""`chase playtest --write`: medal times into a map, and its best win beside it."""

import sys

from msgspec.structs import asdict

from chase.cli.outputs import REPLAY, OutputFile
from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.rules import Rules, fingerprint
from chase.level.writing import write_map_numbers
from chase.packs.catalogue import campaign
from chase.playtest.medals import Medals
from chase.playtest.tries import Order, Result, play
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import encode, read_replay
from chase.replay.verify import first_difference


class MapWriter:
    def __init__(self, level: Level, rules: Rules, force: bool) -> None:
        """Made before the search, so that a refusal comes at once. `rules` may want all gems."""
        self._level, self._rules, self._map = level, rules, level.look.files[0]
        if self._map.resolve() in (entry.path.resolve() for entry in campaign().levels):
            raise ChaseError(
                f"{self._map}: the first campaign's maps and proofs never change.\n"
                "Make a copy with `chase edit`, and name that."
            )
        suffix = ".gems.chase" if rules.terms.all_gems else ".chase"
        self._file = OutputFile(self._map.with_suffix(suffix), REPLAY, force)
        self.proof = self._standing_proof()
        if not self.proof:
            self._file.check(level.look.files)

    def write(self, best: Result | None, medals: Medals | None) -> None:
        if not (best and best.won):
            return _tell("no win was found, so nothing was written")
        if load_level(self._map).rules != self._level.rules:
            raise ChaseError(f"{self._map}: it was changed during the playtest. Run it again.")
        if self.proof and self.proof.ticks <= best.ticks:
            _tell(f"kept {self._file.path}, which is no slower")
        else:
            self._file.write(encode(record(RecordedLevel.of(self._level), best.commands)))
            _tell(f"wrote {self._file.path}")
        if medals:
            write_map_numbers(self._map, asdict(medals))
            _tell(f"wrote the medals into {self._map}")
        return None

    def _standing_proof(self) -> Result | None:
        """The win that is there already, if it is a true one of today's map."""
        try:
            replay = read_replay(self._file.path)
        except ChaseError:
            return None
        played = replay.tries[0]
        if len(replay.tries) > 1 or played.level.key != fingerprint(self._level.rules):
            return None
        if played.seed != self._rules.terms.seed or first_difference(replay):
            return None
        result = play(self._rules, Order("given", opening=played.commands.packed))
        return result if result.won and result.ticks == played.ticks else None


def _tell(news: str) -> None:
    print(f"chase: {news}.", file=sys.stderr)
