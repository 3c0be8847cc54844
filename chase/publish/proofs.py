"""The replays that show a pack's levels to be winnable."""

from pathlib import Path

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.rules import fingerprint
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel, Replay
from chase.replay.storage import read_replay
from chase.replay.verify import first_difference

WIN, ALL_GEMS = ".chase", ".gems.chase"


class NoProofError(ChaseError):
    """Its message says what is wrong with the proof."""


def proven(level: Level, path: Path) -> Replay:
    """The proof's winning inputs, played afresh: so it has no runner, date or failed tries."""
    if not path.is_file():
        raise NoProofError(f"it has no proof {path.name!r} that it can be won")
    name = f"the proof {path.name!r}"
    try:
        replay = read_replay(path)
    except ChaseError:
        raise NoProofError(f"{name} cannot be read") from None
    if [one.key for one in replay.levels] != [fingerprint(level.rules)]:
        raise NoProofError(f"{name} is of an earlier map, which played differently")
    if first_difference(replay):
        raise NoProofError(f"{name} is false, as `chase verify` shows")
    afresh = record(RecordedLevel.of(level), replay.tries[-1].commands)
    if afresh.outcome != "won":
        raise NoProofError(f"{name} does not win, with the map's seed and today's rules")
    return afresh
