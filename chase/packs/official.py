"""The list of what is official: each shipped level's title and fingerprint, and each category.

The maps and manifests on a computer prove nothing, since anyone can edit them, so the list is part
of the code. `python -m chase.packs.official` writes it, and a test holds it to the maps.
"""

from functools import cache
from pathlib import Path

import msgspec

from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.packs.catalogue import shipped_packs
from chase.packs.category import groups_of

LISTING = Path(__file__).with_name("official.json")


class Listing(msgspec.Struct):
    levels: dict[str, tuple[str, str]]  # each id's title and fingerprint
    categories: dict[str, list[str]]  # each one's levels, apart from those of one level


@cache
def listing() -> Listing:
    return msgspec.json.decode(LISTING.read_bytes(), type=Listing)


def listing_of_maps() -> Listing:
    maps = {level.id: load_level(level.path) for pack in shipped_packs() for level in pack.levels}
    return Listing(
        {id: (level.look.info.title, fingerprint(level.rules)) for id, level in maps.items()},
        {group.name: [level.id for level in group.levels] for group in groups_of(shipped_packs())},
    )


if __name__ == "__main__":
    LISTING.write_bytes(msgspec.json.format(msgspec.json.encode(listing_of_maps())) + b"\n")
