"""The categories that the set-up offers, shelf by shelf."""

from contextlib import suppress

from chase.errors import ChaseError
from chase.packs.campaign import WORLDS
from chase.packs.category import CAMPAIGN, Category, folder_category, official_categories
from chase.profile.settings import Settings
from chase.replay.replay import id_of
from chase.ui import shelves
from chase.ui.shelves import OWN

SHELVES = {CAMPAIGN: "Campaign", **{name: shelves.SHELVES[name] for name in (*WORLDS, OWN)}}


def categories_on(shelf: str, settings: Settings) -> list[Category]:
    """The campaign comes before its worlds, and a world or a folder before its maps."""
    if shelf == OWN:
        return _own(settings)
    official = official_categories()
    if shelf not in official:
        return []
    whole, part = official[shelf], "world" if shelf == CAMPAIGN else "level"
    inside = [one for one in official.values() if one.kind == part and one.paths[0] in whole.paths]
    return [whole, *inside]


def shelf_of(category: Category) -> str:
    if category not in official_categories().values():
        return OWN
    return CAMPAIGN if category.kind == "campaign" else category.paths[0].parent.name


def _own(settings: Settings) -> list[Category]:
    maps = [entry.path for entry in shelves.shelf(OWN, settings)]
    found = []
    for folder in dict.fromkeys(path.parent for path in maps):
        with suppress(ChaseError):
            if len((whole := folder_category(folder)).paths) > 1:
                found.append(whole)
        found += [Category(id_of(path), "level", (path,)) for path in maps if path.parent == folder]
    return found
