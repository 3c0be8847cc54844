"""Songs without their tags. Each keeps its length to the sample, since that can time a level."""

import io
import re
import zlib
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from chase.errors import ChaseError
from chase.song_file import UnreadableSongError, open_song

BLOCK = 1 << 16  # frames
_ID3V2 = re.compile(rb"ID3[\x02-\x04]\0.([\x00-\x7f]{4})", re.DOTALL)
_APE_FOOTER = re.compile(
    rb"APETAGEX.{4}(.{4}).{7}[\x00-\x1f\x40-\x5f\x80-\x9f\xc0-\xdf]", re.DOTALL
)
_COMMENTS = {b"\x03vorbis": bytes(8) + b"\1", b"OpusTags": bytes(8)}  # with an empty list each
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def song_suffix(path: Path) -> str:
    """Of what `bare_song` makes of it."""
    with suppress(soundfile.SoundFileError), path.open("rb") as file:
        kind = soundfile.info(io.BytesIO(file.read())).format
        return {"OGG": ".ogg", "MP3": ".mp3", "WAV": ".wav", "WAVEX": ".wav"}.get(kind, ".flac")
    return ".mp3"  # the game reads no other kind that libsndfile cannot


def bare_song(path: Path) -> bytes:
    """A lossy one has its tags blanked where they lie, and the others are written afresh."""
    if (suffix := song_suffix(path)) == ".mp3":
        return _blank_mp3(bytearray(path.read_bytes()))
    if suffix == ".ogg":
        return _blank_ogg(bytearray(path.read_bytes()))
    try:
        return _rewritten(path, suffix[1:])
    except (UnreadableSongError, soundfile.SoundFileError):
        raise ChaseError(f"{path}: the song cannot be packed. Export it again, as OGG.") from None


def _rewritten(path: Path, format: str) -> bytes:
    song, file = open_song(path), io.BytesIO()
    deep = soundfile.info(io.BytesIO(path.read_bytes())).subtype in ("PCM_24", "PCM_32", "FLOAT")
    subtype = "PCM_24" if deep else "PCM_16"
    with soundfile.SoundFile(file, "w", song.rate, song.channels, subtype, format=format) as out:
        for block in song.blocks(0, BLOCK):
            samples = np.nan_to_num(block).astype(float) * 2**31
            out.write(samples.clip(-(2**31), 2**31 - 1).astype(np.int32))
    return file.getvalue()


def _blank_mp3(data: bytearray) -> bytes:
    """A decoder may judge its length by its size, so that stays."""

    def blank(start: int, end: int) -> None:
        data[start:end] = bytes(len(data[start:end]))

    for tag in _ID3V2.finditer(bytes(data)):
        size = sum(byte << 7 * place for place, byte in enumerate(reversed(tag[1])))
        blank(tag.end(), tag.end() + size)
        data[tag.start() + 5] &= 0x10  # of its flags, only the footer's still holds
    for footer in _APE_FOOTER.finditer(bytes(data)):
        blank(max(0, footer.start() + 32 - int.from_bytes(footer[1], "little")), footer.start())
    if data[-128:-125] == b"TAG":
        blank(len(data) - 125, len(data))
    return bytes(data)


def _blank_ogg(data: bytearray) -> bytes:
    """The comments are a stream's second packet, which may run over several pages."""
    packets: dict[bytes, int] = defaultdict(int)  # that have ended, by the stream's serial number
    empty: dict[bytes, bytes] = {}  # what is still to be written of each one's empty list
    at = data.find(b"OggS")
    pages = []
    while at >= 0 and at + 27 <= len(data):
        serial, sizes = bytes(data[at + 14 : at + 18]), data[at + 27 : at + 27 + data[at + 26]]
        page = data[at : at + 27 + len(sizes) + sum(sizes)]
        if page[5] & 2:  # a stream begins, perhaps with an earlier one's number
            packets[serial], _ = 0, empty.pop(serial, None)
        start = 27 + len(sizes)
        for size in sizes if packets[serial] < 2 else ():
            if packets[serial] == 1:
                kinds = (
                    key + rest for key, rest in _COMMENTS.items() if page.startswith(key, start)
                )
                left = empty.setdefault(serial, next(kinds, b""))
                page[start : start + size], empty[serial] = (
                    left[:size].ljust(size, b"\0"),
                    left[size:],
                )
                page[22:26] = bytes(4)
                page[22:26] = _ogg_checksum(page)
            start, packets[serial] = start + size, packets[serial] + (size < 255)
        pages.append(page)
        at = data.find(b"OggS", at + len(page))
    return b"".join(pages)


def _ogg_checksum(page: bytearray) -> bytes:
    """It is zlib's with the bits mirrored, and not inverted."""
    mirrored = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(_MIRRORED)
