"""The name under which the records know a level or a category.

Times go by how a map plays. Its name says what was cleared, and which times are of its earlier
versions. A shipped or installed level has its id. Any other has its full path, since many maps are
called 1.tmx, and any two folders' manifests may have one id.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from chase.errors import ChaseError
from chase.files import name_as_text
from chase.level.load import load_level
from chase.packs.catalogue import exists, known_levels, level_at, pack_in
from chase.packs.category import Category, find_category, groups_of, known_category
from chase.packs.manifest import MANIFEST
from chase.packs.pack import GEMS
from chase.profile.own_maps import levels_folder, maps_in
from chase.profile.settings import SettingsFile
from chase.replay.replay import RecordedLevel

IN_FOLDER = f"/{MANIFEST}/"  # between a folder and a run of its pack, or of one of its worlds


def record_name(category: str, levels: Sequence[RecordedLevel]) -> str:
    if not (source := levels[0].source):
        return category
    if category.endswith(GEMS) and any(level.rules.terms.all_gems for level in levels):
        return _path_name(category.removesuffix(GEMS), levels[0].map_id, source) + GEMS
    return _path_name(category, levels[0].id, source)


def _path_name(category: str, first: str, source: Path) -> str:
    """`first` is the id of the level whose map is `source`."""
    if category.endswith("/"):
        return name_as_text(f"{source.parent}/")
    if category == first:
        return name_as_text(str(source))
    pack = level_at(source).pack
    return name_as_text(f"{pack.folder}{IN_FOLDER}{category}") if pack else category


def category_recorded_as(name: str) -> Category | None:
    """None if its maps are gone."""
    if found := known_category(name):
        return found
    if name.endswith(GEMS) and (found := category_recorded_as(name.removesuffix(GEMS))):
        return found.with_gems()
    path, _, group = name.partition(IN_FOLDER)
    with suppress(ChaseError):
        if group:
            return next((c for c in groups_of([pack_in(Path(path))]) if c.name == group), None)
        return find_category(path) if Path(path).is_absolute() else None
    return None


def has_moved(old: str, new: str) -> bool:
    """Whether a name is the path that a map or a folder had before it went to another."""
    was = Path(old.partition(IN_FOLDER)[0])
    return was.is_absolute() and Path(old).name == Path(new).name and not exists(was)


class NameGuesser:
    """Finds, among Your maps, the one that a replay or an old record names by its file alone."""

    def __init__(self) -> None:
        self._keys: dict[Path, str] = {}

    def record_name(self, name: str, key: str) -> str:
        """The only map or folder of that name, else one that plays so, else the name itself."""
        if name.endswith(GEMS):
            return self.record_name(name.removesuffix(GEMS), key) + GEMS
        is_folder = name.endswith("/")
        found = list(self._paths.get(name, ())) if "/" in name or "." in name else []
        if len(found) > 1:
            found = [path for path in found if not is_folder and self._key(path) == key]
        return name_as_text(f"{found[0]}{'/' * is_folder}") if found else name

    @cached_property
    def _paths(self) -> dict[str, dict[Path, None]]:
        paths: dict[str, dict[Path, None]] = defaultdict(dict)
        installed = {level.id for level in known_levels()}
        for each in (*map(Path, SettingsFile().settings.maps), *maps_in(levels_folder())):
            with suppress(OSError, ValueError):
                path = each.resolve()
                paths[name_as_text(path.name)][path] = None
                if (id := level_at(path).id) not in installed:
                    paths[id][path] = None
                paths[name_as_text(f"{path.parent.name}/")][path.parent] = None
        return paths

    def _key(self, path: Path) -> str:
        if path not in self._keys:
            self._keys[path] = ""
            with suppress(ChaseError):
                self._keys[path] = RecordedLevel.of(load_level(path)).key
        return self._keys[path]
