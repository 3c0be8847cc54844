"""The list of what is official: each shipped level's title and fingerprint, and each category.

The maps and manifests on a computer prove nothing, since anyone can edit them, so the list is part
of the code. `python -m chase.packs.official` writes it, and a test holds it to the maps.
"""

from functools import cache
from pathlib import Path

import msgspec

from chase.packs.catalogue import shipped_packs
from chase.packs.category import groups_of
from chase.packs.pack import GEMS
from chase.packs.weekly import week_named, weekly_levels

LISTING = Path(__file__).with_name("official.json")


class Listing(msgspec.Struct):
    levels: dict[str, tuple[str, str]]  # each id's title and fingerprint
    categories: dict[str, list[str]]  # each one's levels, apart from those of one level

    def levels_of(self, category: str) -> list[str] | None:
        """None for a category that is not official."""
        if category in self.levels:
            return [category]
        if week_named(category) == category:
            ids = weekly_levels(category)
            return ids if all(id in self.levels for id in ids) else None
        return self.categories.get(category)


@cache
def listing() -> Listing:
    return msgspec.json.decode(LISTING.read_bytes(), type=Listing)


def listing_of_maps() -> Listing:
    # The menu reads the list before these are imported.
    from chase.level.load import load_level
    from chase.level.rules import fingerprint

    maps = {}
    for entry in (entry for pack in shipped_packs() for entry in pack.levels):
        maps[entry.id] = level = load_level(entry.path)
        if (gemmed := level.with_all_gems()) is not level:
            maps[entry.id + GEMS] = gemmed
    categories = {}
    for group in groups_of(shipped_packs()):
        categories[group.name] = ids = [level.id for level in group.levels]
        if (with_gems := [id + GEMS * (id + GEMS in maps) for id in ids]) != ids:
            categories[group.name + GEMS] = with_gems
    levels = {id: (level.look.info.title, fingerprint(level.rules)) for id, level in maps.items()}
    return Listing(levels, categories)


if __name__ == "__main__":
    LISTING.write_bytes(msgspec.json.format(msgspec.json.encode(listing_of_maps())) + b"\n")
