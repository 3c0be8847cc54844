"""Whether a replay is of the campaign as it ships. The file's own labels prove nothing.

Nor do the maps on this computer, which anyone can edit: what is official is listed in a file that
is part of the code. `python -m chase.replay.official` writes it, and a test holds it to the maps.
"""

from functools import cache
from pathlib import Path

import msgspec

from chase.packs.category import official_categories, stage_of
from chase.replay.replay import Replay

LISTING = Path(__file__).with_name("official.json")


class Listing(msgspec.Struct):
    levels: dict[str, tuple[str, str]]  # each id's title and fingerprint
    categories: dict[str, list[str]]  # each one's levels, apart from those of one level


def why_unofficial(replay: Replay) -> str | None:
    """None when it has its category's own levels, titles and seeds, in order."""
    listed, name = listing(), replay.category
    ids = [name] if name in listed.levels else listed.categories.get(name)
    if ids is None:
        return "its category is not one of the campaign's"
    if len(replay.levels) != len(ids):
        return f"it has {len(replay.levels)} levels, and {name} has {len(ids)}"
    for number, (level, level_id) in enumerate(zip(replay.levels, ids, strict=True), 1):
        title, key = listed.levels[level_id]
        if level.key != key:
            return f"level {number} does not play as {level_id} does in this version"
        if (level.id, level.title) != (level_id, title):
            return f"level {number} is {level_id} under another name"
    for number, played in enumerate(replay.tries, 1):
        if played.seed != played.level.rules.terms.seed:
            return f"try {number} does not use its level's own seed"
    return None


@cache
def listing() -> Listing:
    return msgspec.json.decode(LISTING.read_bytes(), type=Listing)


def listing_of_maps() -> Listing:
    found = Listing({}, {})
    for name, category in official_categories().items():
        if category.kind == "level":
            level = stage_of(*category.load())
            found.levels[name] = level.title, level.key
        else:
            found.categories[name] = [path.stem for path in category.paths]
    return found


if __name__ == "__main__":
    LISTING.write_bytes(msgspec.json.format(msgspec.json.encode(listing_of_maps())) + b"\n")
