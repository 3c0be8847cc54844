"""Whether a replay was played on a designer's own maps, and not on an edited copy."""

from functools import cache, partial
from itertools import zip_longest
from pathlib import PurePosixPath

from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.packs.category import Category, groups_of
from chase.packs.pack import GEMS, PackLevel
from chase.replay.replay import RecordedLevel, Replay


class MapMatcher:
    """Only play counts: a map's art, title and file name may differ. Raises ChaseError."""

    def __init__(self, maps: Category) -> None:
        self._maps, self._keys = maps, cache(_key)
        pack = maps.levels[0].pack
        inside = set(maps.levels).issuperset
        self._groups = [maps, *(g for g in groups_of([pack] if pack else []) if inside(g.levels))]
        self._named = {level.path.stem.casefold(): level for level in maps.levels}

    def difference(self, replay: Replay) -> str | None:
        """None for a replay of one of the levels, or of a whole world or all of them in order."""
        gems = any(level.rules.terms.all_gems for level in replay.levels)
        key_of = partial(self._keys, gems=gems)
        for level in replay.levels:
            if (own := self._namesake(level)) and key_of(own) != level.key:
                return f"{level.id} does not play as {own.path.name} does"
            if not own and all(key_of(one) != level.key for one in self._maps.levels):
                return f"{level.id} plays as none of the maps does"
        for played in replay.tries:
            if played.seed != played.level.rules.terms.seed:
                return f"{played.level.id} was played with another seed"
        claimed = [group for group in self._groups if group.name + GEMS * gems == replay.category]
        if not (claimed or replay.levels[1:] or replay.category != replay.levels[0].id):
            return None
        keys = [level.key for level in replay.levels]
        for group in claimed or self._groups:
            if len(keys) == len(group.levels) and keys == list(map(key_of, group.levels)):
                return None
        group = (claimed or self._groups)[0]
        for own, key in zip_longest(group.levels, keys):
            if own and key_of(own) != key:
                return f"{own.id} is missing, or out of its order"
        return f"{replay.levels[len(group.levels)].id} is one level too many"

    def _namesake(self, level: RecordedLevel) -> PackLevel | None:
        name = PurePosixPath(level.map_id.casefold())
        return self._named.get(name.name) or self._named.get(name.stem)


def _key(entry: PackLevel, gems: bool) -> str:
    if entry.summary and not gems:
        return entry.summary.key
    level = load_level(entry.path)
    return fingerprint((level.with_all_gems() if gems else level).rules)
