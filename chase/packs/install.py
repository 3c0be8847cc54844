"""Installing and removing packs, and opening one without installing it. None needs a window."""

import atexit
import hashlib
import os
import re
import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock

from chase.errors import ChaseError, did_you_mean
from chase.files import write_atomically
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.packs.archive import open_archive
from chase.packs.catalogue import installed_packs, pack_in, shipped_packs, typed_id
from chase.packs.installed import Receipt, packs_folder, read_receipt, receipt_path, receipt_paths
from chase.packs.manifest import MANIFEST, Manifest
from chase.packs.pack import LevelSummary, Pack
from chase.tiled.seal import SEAL
from chase.workers import each_apart

_VERSION_FOLDER = re.compile(r"[0-9a-f]{12}")


class IdTakenError(ChaseError):
    """Another file with this id is installed. Ask, and install again with `replace`."""

    def __init__(self, old: Pack, new: Manifest) -> None:
        super().__init__(f"the id {old.id!r} is installed already")
        self.old, self.new = old, new


def install(
    file: Path, *, replace: bool = False, progress: Callable[[float], object] = lambda _: None
) -> Pack:
    """Every map is read first, in other processes. A failure or a kill changes nothing.

    `progress` is told the share that is done, and may raise to cancel.
    """
    with _changing(), open_archive(file) as archive:
        heading = archive.heading()
        with file.open("rb") as opened:
            digest = hashlib.file_digest(opened, "sha256").hexdigest()
        old = next((pack for pack in installed_packs() if pack.id == heading.id), None)
        receipt = read_receipt(receipt_path(heading.id))
        if old and receipt and receipt.digest != digest and not replace:
            raise IdTakenError(old, heading)
        (folder := packs_folder().resolve() / secrets.token_hex(6)).mkdir()
        archive.extract(folder)
        with _naming(file, folder):
            levels = _check_and_prune(pack_in(folder), progress)
        receipt = Receipt(folder.name, digest, levels)
        write_atomically(receipt_path(heading.id), msgspec.json.encode(receipt))
        return next(pack for pack in installed_packs() if pack.folder == folder)


def uninstall(name: str) -> None:
    """The records stay. One that is damaged, and so is not listed, can be removed too."""
    receipts = {path.stem.casefold(): path for path in receipt_paths()}
    if not (receipt := receipts.get(id := typed_id(name))):
        if id in (pack.id for pack in shipped_packs()):
            raise ChaseError(f"{name}: it is part of the game, and cannot be removed.")
        advice = did_you_mean(id, receipts) or "`chase packs` lists them."
        raise ChaseError(f"{name}: no such pack is installed. {advice}")
    with _changing():
        receipt.unlink(missing_ok=True)


def unpacked(file: Path) -> Pack:
    """In a sealed folder that lasts as long as this process. Its maps are not read."""
    try:
        folder = Path(tempfile.mkdtemp(prefix="chase-")).resolve()
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        with open_archive(file) as archive:
            archive.extract(folder)
    except OSError as error:
        raise ChaseError(f"{file}: cannot be unpacked: {error.strerror}.") from None
    with _naming(file, folder):
        return pack_in(folder)


@contextmanager
def _changing() -> Iterator[None]:
    """One change at a time. What no receipt names goes, the remains of a killed install too."""
    try:
        packs_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(packs_folder() / ".lock"):
            try:
                yield
            finally:
                _sweep()
    except OSError as error:
        raise ChaseError(
            f"{packs_folder()}: cannot be written: {error.strerror}.\nNothing was changed."
        ) from None


def _sweep() -> None:
    receipts = [read_receipt(path) for path in receipt_paths()]
    used = {receipt.folder for receipt in receipts if receipt}
    # A receipt that cannot be read just now may still name any of them.
    for path in packs_folder().iterdir() if all(receipts) else ():
        if _VERSION_FOLDER.fullmatch(path.name) and path.name not in used:
            shutil.rmtree(path, ignore_errors=True)


@contextmanager
def _naming(file: Path, folder: Path) -> Iterator[None]:
    """Errors name the file that the player knows."""
    try:
        yield
    except ChaseError as error:
        raise ChaseError(str(error).replace(str(folder), str(file))) from None


def _check_and_prune(pack: Pack, progress: Callable[[float], object]) -> dict[str, LevelSummary]:
    """Only what its levels need is kept: no scripts for Tiled, and no maps that nobody checked."""
    assert pack.folder
    levels, summaries, needed = pack.levels, {}, {pack.folder / MANIFEST, pack.folder / SEAL}
    reads = each_apart(_read, [level.path for level in levels], lambda path, _: _unread(path))
    for level, read in zip(levels, reads, strict=True):
        if isinstance(read, str):
            raise ChaseError(read)
        summaries[level.id], files = read
        beside = (level.path.with_suffix(ending) for ending in (".chase", ".gems.chase", ".webp"))
        needed.update(files, beside, (path.with_stem(f"{path.stem}@3x") for path in files))
        progress(len(summaries) / len(levels))
    for parent, _, names in os.walk(pack.folder, topdown=False):
        for path in {Path(parent, name) for name in names} - needed:
            path.unlink()
        with suppress(OSError):
            Path(parent).rmdir()  # if it is empty
    return summaries


def _read(path: Path) -> tuple[LevelSummary, list[Path]] | str:
    try:
        level = load_level(path)
    except ChaseError as error:
        return str(error)
    except Exception:
        return _unread(path)
    files = [file for file in level.look.files if os.path.isfile(file)]  # noqa: PTH113
    return LevelSummary(fingerprint(level.rules), level.look.info), files


def _unread(path: Path) -> str:
    return f"{path}: the map cannot be read, perhaps for lack of memory."
