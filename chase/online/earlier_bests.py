"""The bests in the records that a server may have a board for."""

from chase.packs import official
from chase.packs.category import known_category
from chase.profile.database import Attempt
from chase.profile.records import Records
from chase.profile.replay_library import latest_key, played_categories
from chase.replay.replay import run_key


def earlier_bests(records: Records) -> list[Attempt]:
    """Unmarked, and of a shipped or installed category. The player's own maps stay at home."""
    listed, found = official.listing(), []
    for name in played_categories(records):
        if ids := listed.levels_of(name):  # a best on a map that has since changed cannot rank
            key: str | None = run_key([listed.levels[id][1] for id in ids])
        else:
            key = latest_key(records, name) if known_category(name) else None
        best = records.best(key) if key else None
        if best and best.clean and best.category == name and records.has_replay(best):
            found.append(best)
    return found
