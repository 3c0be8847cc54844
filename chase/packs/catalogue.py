"""The one catalogue of packs, and finding the pack or level that a name or a path means.

The campaign's manifest is levels/pack.toml. Every other shipped pack is a folder in levels/.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from unicodedata import normalize

from chase.errors import ChaseError, did_you_mean
from chase.packs.installed import read_receipt, receipt_paths
from chase.packs.manifest import MANIFEST, Manifest, likely_map, read_manifest
from chase.packs.pack import CAMPAIGN, PLAYGROUND, LevelSummary, Origin, Pack, PackLevel, maps_of
from chase.packs.weekly import WEEKLY
from chase.resources import LEVELS
from chase.tiled.seal import SEAL


def packs() -> list[Pack]:
    """Those that can be cleared and run. The playgrounds are not one."""
    return shipped_packs() + installed_packs()


def shipped_packs() -> list[Pack]:
    """The campaign is first."""
    return [pack for pack in _shipped(LEVELS).values() if pack.id != PLAYGROUND]


def installed_packs() -> list[Pack]:
    found = []
    for path in receipt_paths():
        with suppress(OSError):
            status = path.stat()
            found.append(_installed(path, (status.st_ino, status.st_mtime_ns)))
    return list(filter(None, found))


def campaign() -> Pack:
    return shipped_packs()[0]


def playgrounds() -> Pack:
    return _shipped(LEVELS)[LEVELS / PLAYGROUND]


def shipped_levels() -> list[PackLevel]:
    return [level for pack in _shipped(LEVELS).values() for level in pack.levels]


def known_levels() -> list[PackLevel]:
    """Every level that has an id to be found by."""
    return shipped_levels() + [level for pack in installed_packs() for level in pack.levels]


def typed_id(text: str) -> str:
    """An id as it is matched. The bare ones may be written with their pack, as the others are."""
    name = normalize("NFC", text).strip().casefold().replace("\\", "/")
    pack, _, rest = name.partition("/")
    return rest if rest and pack in (CAMPAIGN, PLAYGROUND) else name


def find_level(text: str) -> Path:
    """The map that a person means: a file's path, else a level's id."""
    if os.path.isfile(text):  # noqa: PTH113 (unlike Path's, it takes a name that is too long)
        return Path(text)
    ids = {level.id.casefold(): level.path for level in known_levels()}
    if path := ids.get(typed_id(text)):
        return path
    if exists(text):
        return Path(text)
    like = likely_map(Path(text))
    advice = f"Did you mean {like}?" if like else did_you_mean(typed_id(text), ids)
    advice = advice or "`chase levels` lists the level ids."
    raise ChaseError(f"{text}: there is no such map file or level. {advice}")


def find_pack(text: str) -> Pack:
    """The pack that a person means: a folder or its manifest, else a pack's id."""
    if exists(text):
        return pack_in(Path(text).parent if Path(text).name == MANIFEST else Path(text))
    ids = {pack.id.casefold(): pack for pack in (*packs(), playgrounds())}
    if pack := ids.get(typed_id(text)):
        return pack
    advice = did_you_mean(typed_id(text), ids) or "`chase packs` lists them."
    raise ChaseError(f"{text}: there is no such pack or folder. {advice}")


def pack_in(folder: Path) -> Pack:
    """A folder with no manifest is one world of its maps, in the order of their names."""
    if exists(folder / MANIFEST):
        known, folder = (*packs(), playgrounds()), folder.resolve()
        return next((one for one in known if one.folder == folder), None) or _read_pack(folder, {})
    return Pack.of_levels(folder.resolve().name, map(level_at, maps_of(folder)))


def own_manifest(folder: Path) -> Manifest:
    return read_manifest(folder / MANIFEST, taken_ids())


def taken_ids() -> set[str]:
    """Those that only the game's own packs may have."""
    ids = {WEEKLY, *(pack.id for pack in _shipped(LEVELS).values())}
    return ids | {world.id for world in campaign().worlds} | {one.id for one in shipped_levels()}


def level_at(path: Path) -> PackLevel:
    """A map as a level of the nearest pack that lists it, or else as a loose one."""
    real = path.resolve()
    for folder in real.parents:
        with suppress(OSError):
            stamp = (folder / MANIFEST).stat().st_mtime_ns, folder.stat().st_mtime_ns
            if level := _levels_by_path(folder, stamp).get(real):
                return level
    return PackLevel.loose(path.absolute())


def exists(path: str | Path) -> bool:
    """False for a name that the system refuses, too."""
    return os.path.exists(path)  # noqa: PTH110


@cache
def _shipped(root: Path) -> dict[Path, Pack]:
    """By their folders."""
    manifests = [root / MANIFEST, *sorted(root.glob(f"*/{MANIFEST}"))]
    return {one.parent: Pack.of(read_manifest(one), one.parent, "shipped", {}) for one in manifests}


def _read_pack(folder: Path, summaries: Mapping[str, LevelSummary]) -> Pack:
    origin: Origin = "packed" if exists(folder / SEAL) else "own"
    return Pack.of(own_manifest(folder), folder, origin, summaries)


@lru_cache(maxsize=1024)
def _installed(receipt_path: Path, stamp: object) -> Pack | None:
    """One that is damaged is left out, and can be installed again."""
    with suppress(ChaseError):
        if receipt := read_receipt(receipt_path):
            return _read_pack((receipt_path.parent / receipt.folder).resolve(), receipt.levels)
    return None


@lru_cache(maxsize=64)
def _levels_by_path(folder: Path, stamp: object) -> dict[Path, PackLevel]:
    """A faulty manifest stops no map from being played by its path."""
    try:
        return {level.path.resolve(): level for level in pack_in(folder).levels}
    except ChaseError:
        return {}
