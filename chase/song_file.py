"""Decodes a song's file, for both the level that it times and the mixer that plays it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Block = NDArray[np.float32]  # [frame, channel]

RUN_UP = 8_192  # frames decoded and dropped after a seek, while an MP3 decoder finds its feet
MP3_FRAME = 1152  # frames
LARGEST_COUNTED = 128 * 2**20  # bytes; a larger MP3, of an hour or more, is taken at its word


class UnreadableSongError(Exception):
    pass


def open_song(path: Path) -> "SongFile | CountedMp3":
    """The content decides the format, not the name. Raises `UnreadableSongError`."""
    try:
        song = SongFile(path)
    except UnreadableSongError:
        if path.suffix.lower() != ".mp3":
            raise
        return CountedMp3(path)  # libsndfile gives up on one that starts with padding
    if song.is_mp3:
        try:
            counted = CountedMp3(path)
        except UnreadableSongError:
            return song
        # An encoder pads by a few MP3 frames, and a constant bit rate gives the length to 0.5%.
        if abs(counted.frames - song.frames) > 4 * MP3_FRAME + song.frames / 200:
            return counted
        song.exact = True
    return song


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Stops soundfile from seeking after every read, which leaves gaps in an MP3."""
        return False


class SongFile:
    """As libsndfile reads it. `frames` is the header's word, and unless `exact` may be too many."""

    def __init__(self, path: Path) -> None:
        self._path, self.exact = path, False
        with self._opened() as file:
            self.rate: int = file.samplerate
            self.frames: int = file.frames
            self.channels: int = file.channels
            self.is_mp3: bool = file.format == "MP3"

    @contextmanager
    def _opened(self) -> Iterator[_Stream]:
        try:
            # Opened twice over to lose its name, from which soundfile would guess the format.
            with (
                self._path.open("rb") as named,
                open(named.fileno(), "rb", closefd=False) as nameless,
                _Stream(nameless) as file,
            ):
                yield file
        except (OSError, ValueError, soundfile.SoundFileError):
            raise UnreadableSongError from None

    def blocks(self, start: int, size: int) -> Iterator[Block]:
        """From that frame on. Only the last is short. Damage raises, after all that precedes it."""
        with self._opened() as file:
            if start:
                file.seek(max(start - RUN_UP, 0))
                file.read(min(start, RUN_UP), "float32")
            while True:
                block = np.empty((size, file.channels), np.float32)
                try:
                    count = len(file.read(out=block))
                except soundfile.SoundFileError:
                    yield block[: max(file.tell() - start, 0)]
                    raise
                yield block[:count]
                if count < size:
                    return
                start += size


class CountedMp3:
    """An MP3 with a false length, or none: cut short, joined, or written to a pipe.

    libsndfile stops at the length that it guesses. miniaudio reads on, but is slow to seek.
    """

    exact = True

    def __init__(self, path: Path) -> None:
        import miniaudio

        try:
            if path.stat().st_size > LARGEST_COUNTED:
                raise UnreadableSongError
            # Without the tag that states a length, it counts what is there.
            self._data = path.read_bytes().replace(b"Xing", bytes(4)).replace(b"Info", bytes(4))
            info = miniaudio.mp3_get_info(self._data)
        except (OSError, ValueError, miniaudio.MiniaudioError):
            raise UnreadableSongError from None
        self.rate: int = info.sample_rate
        self.frames: int = info.num_frames
        self.channels: int = info.nchannels

    def blocks(self, start: int, size: int) -> Iterator[Block]:
        import miniaudio

        floats, skipped = miniaudio.SampleFormat.FLOAT32, 0
        try:
            stream = miniaudio.stream_memory(self._data, floats, self.channels, self.rate, size)
            while skipped < start:
                skipped += (step := min(size, start - skipped))
                stream.send(step)
            for samples in stream:
                yield np.frombuffer(samples, np.float32).reshape(-1, self.channels)
        except StopIteration:
            return
        except miniaudio.MiniaudioError:
            raise UnreadableSongError from None
