"""The maps that a person names to lend a replay their art."""

from collections.abc import Iterable

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.packs.catalogue import find_level
from chase.replay.replay import Replay


def art_for(names: Iterable[str], replay: Replay) -> dict[str, Level]:
    """Each named level, by its fingerprint."""
    levels = {}
    for name in names:
        level = load_level(find_level(name))
        if (key := fingerprint(level.rules)) not in {one.key for one in replay.levels}:
            raise ChaseError(
                f"{name}: it does not play as any level of the replay does.\n"
                "Give the map as it was when the replay was recorded, or leave --map out."
            )
        levels[key] = level
    return levels
