"""The files that commands write. One replaces only what chase can make again."""

import hashlib
import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from chase.errors import ChaseError
from chase.files import same_file, write_output

CHUNK = 1 << 20  # bytes


class SignedFormat(NamedTuple):
    """A format in which a comment near the end holds a hash of all that comes before it.

    Any program that saves the file again breaks the signature, even one that keeps comments.
    """

    suffix: str
    noun: str
    comment: Callable[[bytes], bytes]
    trailer: bytes  # the format's last bytes, which the comment must come before

    def ending(self, digest: str) -> bytes:
        return self.comment(f"Made by chase {digest}".encode()) + self.trailer

    def signed(self, data: bytes | memoryview) -> tuple[bytes | memoryview, ...]:
        body = data[: len(data) - len(self.trailer)]
        return body, self.ending(hashlib.sha256(body).hexdigest())

    def can_remake(self, path: Path) -> bool:
        digest = hashlib.sha256()
        left = path.stat().st_size - len(self.ending(digest.hexdigest()))
        with path.open("rb") as file:
            while left > 0 and (chunk := file.read(min(left, CHUNK))):
                digest.update(chunk)
                left -= len(chunk)
            return file.read() == self.ending(digest.hexdigest())


class ReplayFormat:
    suffix = ""  # a replay is known by its bytes
    noun = "a scripted replay"

    def signed(self, data: bytes | memoryview) -> tuple[bytes | memoryview, ...]:
        return (data,)

    def can_remake(self, path: Path) -> bool:
        from chase.replay.storage import read_replay

        return "script" in read_replay(path).marks


@dataclass(frozen=True)
class PackFormat:
    id: str
    suffix = ".chasepack"
    noun = "a pack with the same id"

    def signed(self, data: bytes | memoryview) -> tuple[bytes | memoryview, ...]:
        return (data,)

    def can_remake(self, path: Path) -> bool:
        from chase.packs.archive import open_archive

        with open_archive(path) as archive:
            return archive.heading().id == self.id


def _png_chunk(kind: bytes, data: bytes = b"") -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


PNG = SignedFormat(
    ".png",
    "a picture as chase drew it",
    lambda text: _png_chunk(b"tEXt", b"Comment\0" + text),
    _png_chunk(b"IEND"),
)
GIF = SignedFormat(
    ".gif", "a GIF as chase drew it", lambda text: b"!\xfe%c%b\0" % (len(text), text), b";"
)
MP4 = SignedFormat(
    ".mp4",
    "a video as chase made it",
    lambda text: (8 + len(text)).to_bytes(4) + b"free" + text,
    b"",
)
LSS = SignedFormat("", "splits as chase exported them", lambda text: b"<!-- %b -->\n" % text, b"")
REPLAY = ReplayFormat()


@dataclass(frozen=True)
class OutputFile:
    path: Path
    format: SignedFormat | ReplayFormat | PackFormat
    force: bool

    def check(self, inputs: Iterable[Path] = ()) -> None:
        """Call it before the work, which can take minutes."""
        path, suffix = self.path, self.format.suffix
        if any(same_file(path, each) for each in inputs):
            self._refuse("this is an input")
        if suffix and path.suffix.lower() not in (suffix, ""):
            kind = suffix[1:].upper()
            raise ChaseError(
                f"{path}: its format is {kind}. Choose another name, which ends in {suffix}."
            )
        try:
            nearest = next(each for each in (path, *path.absolute().parents) if each.exists())
            usable = nearest.is_dir() == (nearest != path) and os.access(nearest, os.W_OK)
        except OSError:
            usable = False
        if not usable:
            raise ChaseError(
                f"{path}: cannot be written.\nChoose a file in a folder that you can write to."
            )
        if not self.force and path.is_file() and not self._replaceable():
            self._refuse(f"this is not {self.format.noun}")

    def write(self, data: bytes | memoryview) -> None:
        self.check()  # the file may have been saved during the work
        write_output(self.path, *self.format.signed(data))

    def _replaceable(self) -> bool:
        with suppress(OSError, ChaseError):
            return not self.path.stat().st_size or self.format.can_remake(self.path)
        return False

    def _refuse(self, why: str) -> None:
        if not self.force:
            raise ChaseError(
                f"{self.path}: {why}, and would be lost.\n"
                "Choose another name, or add --force to replace it."
            )
