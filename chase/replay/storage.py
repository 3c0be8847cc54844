"""Reads and writes the .chase file, whose layout docs/replays.md gives.

Reading checks that a file is whole and within the limits. Whether it is true is `verify`'s job.
"""

import contextlib
import io
import re
import struct
from pathlib import Path

import msgspec
import numpy as np
import zstandard

from chase.errors import ChaseError
from chase.files import read_at_most, write_output
from chase.level.rules import REVISION
from chase.replay.ghost import SAMPLE
from chase.replay.header import Header, LevelEntry, TryEntry, UnsoundError
from chase.replay.replay import (
    COMMAND,
    DIGEST_SIZE,
    CheckpointTime,
    Commands,
    RecordedLevel,
    Replay,
    Try,
)
from chase.sim.command import BUTTONS, MOVE_STEPS, POINTER_LIMIT, POINTER_STEPS

SUFFIX = ".chase"
VERSION = 2
# As in PNG, the odd bytes show up a transfer that treated the file as text.
MAGIC = b"\x89CHASE\r\n\x1a\n"
PREFIX = struct.Struct(f"<{len(MAGIC)}sH")
LENGTH = struct.Struct("<I")

MAX_BYTES = 64 * 2**20
MAX_PARTS = 3_000_000  # a corner takes 6 bytes as JSON, but over 100 once it is parsed
TOO_BIG = "64 MiB, packed or unpacked"
# How msgspec reports a field, a class or a choice that is not declared.
UNKNOWN_NAME = re.compile(
    r"(?:Object contains unknown field|Invalid (?:enum )?value) [`'](.*?)[`']"
)

_FAR = round(POINTER_LIMIT * POINTER_STEPS)
_LEAST = (-_FAR, -_FAR, -MOVE_STEPS, -MOVE_STEPS, 0)
_MOST = (_FAR, _FAR, MOVE_STEPS, MOVE_STEPS, sum(BUTTONS.values()))
WIDTH = 4  # bytes to a number


def read_replay(path: Path) -> Replay:
    """Raises ChaseError for a file that is missing, damaged, too big or from a newer game."""
    data = read_at_most(path, MAX_BYTES, f"Name a {SUFFIX} file.")
    try:
        return decode(data)
    except ChaseError as error:
        raise ChaseError(f"{path}: {error}") from error


def is_replay(path: Path) -> bool:
    """By its first bytes, whatever it is called."""
    with contextlib.suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(MAGIC)) == MAGIC
    return False


def write_replay(path: Path, replay: Replay) -> None:
    """Replace the file atomically, or raise ChaseError and leave it as it was."""
    write_output(path, encode(replay))


def encode(replay: Replay) -> bytes:
    """Raises ChaseError for a replay that is past a limit, since nothing could read it."""
    header = _header_of(replay)
    text = msgspec.json.encode(header)
    payload = b"".join(
        (
            LENGTH.pack(len(text)),
            text,
            pack_columns(b"".join(played.commands.packed for played in replay.tries), 5),
            pack_columns(b"".join(played.track for played in replay.tries), 2),
            *(played.digests for played in replay.tries),
        )
    )
    _refuse(header.excess() or _too_intricate(text))
    _refuse(TOO_BIG if len(payload) > MAX_BYTES else None)
    packer = zstandard.ZstdCompressor(level=7, write_checksum=True)
    return PREFIX.pack(MAGIC, VERSION) + packer.compress(payload)


def decode(data: bytes) -> Replay:
    if not data.startswith(MAGIC[:6]):
        cause = "this is not a chase replay" if data else "the file is empty"
        raise ChaseError(f"{cause}. Name a {SUFFIX} file that the game wrote.")
    _refuse(TOO_BIG if len(data) > MAX_BYTES else None)
    try:
        return _parse(*_unpack(data))
    except (UnsoundError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        cause = str(error)[:200].encode("unicode_escape").decode()  # it may quote the file
        raise ChaseError(f"the replay is damaged: {cause}. Get a fresh copy of it.") from error


def _newer(sign: str) -> ChaseError:
    return ChaseError(f"the replay is from a newer chase ({sign}). Update chase to open it.")


def _read_header(text: bytes, version: int) -> Header:
    try:
        header = msgspec.json.decode(text, type=Header)
    except msgspec.ValidationError as error:
        # Its checksum held, so a name that we lack is one that a later game added.
        if version > 1 and (unknown := UNKNOWN_NAME.match(str(error))):
            raise _newer(f"this one knows no {unknown[1][:60]!a}") from error
        raise
    revision = max(level.rules.revision for level in header.levels)
    if version == 1 < revision:
        raise UnsoundError("format 1 has no revisions")
    if revision > REVISION:
        raise _newer(f"revision {revision} of play; this one knows up to {REVISION}")
    return header


def _refuse(limit: str | None) -> None:
    if limit:
        raise ChaseError(f"the replay is past the limit of {limit}. Record a smaller run.")


def _too_intricate(text: bytes) -> str | None:
    parts = text.count(b"[") + text.count(b"{")
    return f"{MAX_PARTS:,} objects and corners" if parts > MAX_PARTS else None


def _header_of(replay: Replay) -> Header:
    places = {level: place for place, level in enumerate(replay.levels)}
    return Header(
        replay.category,
        sorted(replay.marks),
        replay.started,
        replay.real,
        [LevelEntry(level.id, level.info, level.rules) for level in replay.levels],
        [
            TryEntry(
                places[one.level], one.seed, one.ticks, one.outcome, one.reason,
                [(checkpoint, ticks) for checkpoint, ticks in one.passages], one.seal.hex(),
                one.details,
            )
            for one in replay.tries
        ],
        replay.runner,
    )  # fmt: skip


def _unpack(data: bytes) -> tuple[bytes, int]:
    if len(data) <= PREFIX.size:
        raise UnsoundError("it is cut short")
    magic, version = PREFIX.unpack_from(data)
    if magic != MAGIC:
        raise UnsoundError("its first bytes were changed, as when a file is sent as text")
    if version > VERSION:
        raise _newer(f"format {version}; this one reads up to {VERSION}")
    if version < 1:
        raise UnsoundError("it has no format number")
    frame = data[PREFIX.size :]
    try:
        # The frame must state its size, and the decoder then holds it to that.
        size = zstandard.frame_content_size(frame)
        _refuse(TOO_BIG if size > MAX_BYTES else None)
        if size < LENGTH.size:
            raise UnsoundError("it does not state its size")
        return zstandard.ZstdDecompressor().decompress(frame, allow_extra_data=False), version
    except zstandard.ZstdError as error:
        raise UnsoundError("it is cut short, or some of its bytes were changed") from error


def _parse(payload: bytes, version: int) -> Replay:
    end = LENGTH.size + LENGTH.unpack_from(payload)[0]
    text, body = payload[LENGTH.size : end], memoryview(payload)[end:]
    _refuse(_too_intricate(text))
    header = _read_header(text, version)
    _refuse(header.excess())
    header.check()

    track_at = COMMAND.size * sum(entry.ticks for entry in header.tries)
    digests_at = track_at + SAMPLE.size * sum(entry.samples for entry in header.tries)
    if len(body) != digests_at + DIGEST_SIZE * sum(entry.digests for entry in header.tries):
        raise UnsoundError("the time that it claims does not match the inputs that it holds")
    commands = io.BytesIO(_checked(unpack_columns(body[:track_at], 5)))
    track = io.BytesIO(unpack_columns(body[track_at:digests_at], 2))
    digests = io.BytesIO(body[digests_at:])

    levels = tuple(RecordedLevel(one.id, one.rules, one.info) for one in header.levels)
    tries = tuple(
        Try(
            levels[entry.level],
            entry.seed,
            Commands(commands.read(COMMAND.size * entry.ticks)),
            entry.outcome,
            entry.reason,
            tuple(map(CheckpointTime._make, entry.checkpoints)),
            digests.read(DIGEST_SIZE * entry.digests),
            track.read(SAMPLE.size * entry.samples),
            bytes.fromhex(entry.seal),
            entry.details,
        )
        for entry in header.tries
    )
    marks = frozenset(header.marks)
    return Replay(header.category, levels, tries, marks, header.started, header.real, header.runner)


def _checked(commands: bytes) -> bytes:
    table = np.frombuffer(commands, "<i4").reshape(-1, 5)
    if len(table) and ((table.min(0) < _LEAST).any() or (table.max(0) > _MOST).any()):
        raise UnsoundError("it holds an input that no controller can give")
    return commands


def pack_columns(rows: bytes, columns: int) -> bytes:
    """Lays out rows of 32-bit numbers so that they compress well.

    A pointer moves a little each tick and buttons seldom change. So each column is stored as its
    differences, folded to be positive, with all the low bytes first: the rest are nearly all zero.
    """
    table = np.frombuffer(rows, "<i4").reshape(-1, columns)
    packed = []
    for column in table.T:
        steps = np.diff(column, prepend=np.int32(0))
        folded = ((steps << 1) ^ (steps >> 31)).astype("<i4")
        packed.append(folded.view(np.uint8).reshape(-1, WIDTH).T.tobytes())
    return b"".join(packed)


def unpack_columns(packed: bytes | memoryview, columns: int) -> bytes:
    count = len(packed) // (WIDTH * columns)
    table = np.empty((count, columns), "<i4")
    for index, planes in enumerate(np.frombuffer(packed, np.uint8).reshape(columns, WIDTH, count)):
        folded = np.ascontiguousarray(planes.T).view("<u4").ravel()
        steps = (folded >> 1).view(np.int32) ^ -(folded & 1).view(np.int32)
        table[:, index] = np.cumsum(steps, dtype=np.int32)
    return table.tobytes()
