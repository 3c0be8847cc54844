"""Which worlds are open. Levels count by id, so a retuned map stays cleared."""

from collections.abc import Set

from chase.packs.campaign import WORLDS, campaign

CLEARS_TO_OPEN = 4


def clears_needed(cleared: Set[str]) -> dict[str, int]:
    """For each world, the levels still to clear in the one before it. At 0 it is open."""
    entries = campaign()
    needed: dict[str, int] = {}
    short = 0
    for world in WORLDS:
        needed[world] = short
        ids = {entry.id for entry in entries if entry.world == world}
        if ids:
            short = max(0, min(CLEARS_TO_OPEN, len(ids)) - len(ids & cleared))
    return needed
