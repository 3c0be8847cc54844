"""Unzips a pack. It comes from a stranger, so every name and size is checked before any write."""

import errno
import io
import posixpath
import re
import shutil
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from chase.errors import ChaseError
from chase.packs.manifest import LARGEST, MANIFEST, Manifest, default_manifest, read_heading
from chase.packs.names import why_not_portable
from chase.terminal import printable
from chase.tiled.seal import SEAL

SUFFIX = ".chasepack"
MIB = 1 << 20
MAX_PACKED, MAX_UNPACKED = 256 * MIB, 512 * MIB
MAX_MEMBERS = 10_000  # files and folders
MAX_LISTING = 4 * MIB  # of the zip's own list of members, litter included
_LITTER = re.compile(r"(?i)\..*|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r")
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError


def is_archive(path: Path) -> bool:
    """By its ending, or by its first bytes: mail and chat programs rename files."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return path.suffix.lower() in (SUFFIX, ".zip") or file.read(4) == b"PK\3\4"
    return False


class Archive:
    """The files of a pack, without the top folder and the litter that Finder and Explorer add."""

    def __init__(self, path: Path, opened: zipfile.ZipFile) -> None:
        self._path, self._zip = path, opened
        members = self._listed()
        manifests = [name for name in members if name.name.lower() == MANIFEST]
        top = (
            min(manifests, key=lambda name: len(name.parts)).parent if manifests else _top(members)
        )
        if sum(len(name.parts) == len(top.parts) + 1 for name in manifests) > 1:
            raise self._refusal("it holds several packs", "Zip one folder at a time.")
        self._name = top.name or path.stem
        self._members = {
            PurePosixPath(MANIFEST)
            if name.parent == top and name.name.lower() == MANIFEST
            else name.relative_to(top): info
            for name, info in sorted(members.items())
            if top in name.parents
        }

    @property
    def manifest(self) -> bytes:
        """A folder of maps that has none is named after the folder."""
        if info := self._members.get(PurePosixPath(MANIFEST)):
            with self._zip.open(info) as file:
                return file.read(LARGEST + 1)
        return default_manifest(self._name).encode()

    def heading(self) -> Manifest:
        """Its manifest, without the worlds."""
        return read_heading(self._path / MANIFEST, self.manifest)

    def extract(self, folder: Path) -> None:
        """Into an empty folder, which is sealed: no map in it can name a file outside it."""
        (folder / SEAL).touch()
        # In order of name, NAME@3x.png is never older than NAME.png.
        for name, info in self._members.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with self._zip.open(info) as source, (folder / name).open("xb") as target:
                shutil.copyfileobj(source, target)  # zipfile stops at the size that was stated
        if PurePosixPath(MANIFEST) not in self._members:
            (folder / MANIFEST).write_bytes(self.manifest)

    def _listed(self) -> dict[PurePosixPath, zipfile.ZipInfo]:
        members: dict[PurePosixPath, zipfile.ZipInfo] = {}
        spelt: dict[str, tuple[PurePosixPath, bool]] = {}  # by its folded name, with whether a file
        for info in self._zip.infolist():
            written = unicodedata.normalize("NFC", info.filename).replace("\\", "/")
            name, quoted = PurePosixPath(written), f"'{printable(written[:200])}'"
            if name.is_absolute() or ".." in name.parts:
                raise self._refusal(f"{quoted} lies outside the pack")
            if written.endswith("/") or any(map(_LITTER.fullmatch, name.parts)):
                continue
            if why := why_not_portable(name) or _why_unreadable(info):
                raise self._refusal(f"{quoted} {why}")
            for each in (name, *name.parents[:-1]):
                entry = each, each is name
                if (
                    first := spelt.setdefault(str(each).casefold(), entry)
                ) != entry or name in members:
                    raise self._refusal(f"{quoted} and '{first[0]}' would have one name on Windows")
            members[name] = info
            if len(spelt) > MAX_MEMBERS:
                raise _past(self._path, f"{MAX_MEMBERS:,} files and folders")
        if sum(info.file_size for info in members.values()) > MAX_UNPACKED:
            raise _past(self._path, f"{MAX_UNPACKED // MIB} MiB, unpacked")
        return members

    def _refusal(
        self, cause: str, fix: str = "Ask its author to make it with `chase pack`."
    ) -> ChaseError:
        return ChaseError(f"{self._path}: {cause}.\n{fix}")


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    """Damage that shows while it is open is a ChaseError too."""
    try:
        if not path.is_file():
            what = "a folder. `chase pack` makes a file of it" if path.is_dir() else "no file"
            raise ChaseError(f"{path}: this is {what}. Name a {SUFFIX} file.")
        if path.stat().st_size > MAX_PACKED:
            raise _past(path, f"{MAX_PACKED // MIB} MiB")
        file = _SmallReads(path)
    except (OSError, ValueError) as error:
        raise ChaseError(f"{path}: cannot be read: {getattr(error, 'strerror', error)}.") from None
    damaged = ChaseError(f"{path}: this is not a pack, or is damaged. Get a fresh copy of it.")
    try:
        with file:
            try:
                opened = zipfile.ZipFile(file, metadata_encoding="utf-8")  # Finder does not say so
            except UnicodeDecodeError:
                opened = zipfile.ZipFile(file)
            yield Archive(path, opened)
    except _DAMAGE:
        raise damaged from None
    except OSError as error:
        if error.errno == errno.EINVAL:  # a seek to where a damaged list says that a member is
            raise damaged from None
        raise


class _SmallReads(io.FileIO):
    """zipfile reads its list of members in one go, and then takes ten times as much memory."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > MAX_LISTING:
            raise _past(Path(str(self.name)), f"{MAX_MEMBERS:,} files and folders")
        return super().read(size)


def _why_unreadable(info: zipfile.ZipInfo) -> str | None:
    if stat.S_IFMT(info.external_attr >> 16) not in (0, stat.S_IFREG):
        return "is a link, or some other special file"
    if info.flag_bits & 1:
        return "needs a password"
    # The other methods put no bound on what one read unpacks.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed with something other than Deflate"
    return None


def _top(names: dict[PurePosixPath, zipfile.ZipInfo]) -> PurePosixPath:
    return PurePosixPath(posixpath.commonpath([str(name.parent) for name in names] or [""]))


def _past(path: Path, limit: str) -> ChaseError:
    return ChaseError(f"{path}: it is past the limit of {limit}. Ask its author to split it.")
