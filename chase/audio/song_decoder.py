"""A song's file, decoded by a thread of its own, a page at a time, just ahead of where it plays.

Only a few pages are held, so a long song costs no more than a short one.
"""

import math
import threading
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from chase.audio.samples import RATE, Stereo, silence
from chase.song_file import Block, CountedMp3, SongFile, UnreadableSongError, open_song

PAGE = 32_768  # frames
PAGES_AHEAD = 4
TOP_RATE = 768_000
LOUDEST = 0.18  # the RMS of a page, just over the shipped songs'; a louder song is turned down


class SongDecoder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.rate = float(RATE)
        self.frames = 0  # until the file is open, and for good if it cannot be
        self.trim = 1.0  # the gain that keeps it from drowning the effects
        self.problem: str | None = None
        self._pages: dict[int, Stereo] = {}
        self._wanted = 0
        self._closed = False
        self._wake = threading.Event()
        self.thread = threading.Thread(target=self._run, name="song decoder", daemon=True)
        self.thread.start()

    def prefetch(self, frame: int) -> None:
        """Have the pages from this frame on decoded."""
        if frame // PAGE != self._wanted:
            self._wanted = frame // PAGE
            self._wake.set()

    def read(self, start: int, count: int, *, loop: bool) -> Stereo | None:
        """Those frames, or None if they are not decoded yet. Never waits."""
        self.prefetch(start)
        if not (frames := self.frames):
            return None
        result = silence(count)
        done = 0
        while done < count and (loop or start + done < frames):
            index, offset = divmod((start + done) % frames, PAGE)
            page = self._pages.get(index)
            if page is None or offset >= len(page):
                return None
            piece = page[offset : offset + count - done]
            result[done : done + len(piece)] = piece
            done += len(piece)
        return result

    def close(self) -> None:
        self._closed = True
        self._wake.set()

    def _run(self) -> None:
        try:
            if not self.path.is_file():
                self.problem = "there is no such file"
                return
            file = open_song(self.path)
            if file.rate > TOP_RATE:
                self.problem = f"its sample rate is over {TOP_RATE:,} Hz"
            else:
                self._keep_ahead(file)
                if not self.frames:
                    self.problem = self.problem or "it is empty"
        except (OSError, UnreadableSongError):
            self.problem = "it is not a readable WAV, OGG, FLAC or MP3 file"

    def _keep_ahead(self, file: SongFile | CountedMp3) -> None:
        # Averaging a high rate down keeps its ultrasound from folding into what can be heard.
        thinning = max(1, file.rate // RATE)
        self.rate = file.rate / thinning
        self.frames = file.frames // thinning
        under_head, blocks = 0, file.blocks(0, PAGE * thinning)
        while self.frames and not self._closed:
            self._wake.clear()
            count = math.ceil(self.frames / PAGE)
            # The first page stays, for an instant restart.
            wanted = [(self._wanted + step) % count for step in range(PAGES_AHEAD)] + [0]
            self._pages = {index: page for index, page in self._pages.items() if index in wanted}
            index = next((index for index in wanted if index not in self._pages), None)
            if index is None:
                self._wake.wait()
                continue
            if index != under_head:
                blocks = file.blocks(index * PAGE * thinning, PAGE * thinning)
            self._keep(index, self._decode(blocks, thinning))
            under_head = index + 1

    def _decode(self, blocks: Iterator[Block], thinning: int) -> Stereo:
        try:
            return _to_stereo(next(blocks), thinning)
        except StopIteration:
            return silence(0)
        except UnreadableSongError:
            self.problem = "part of it is damaged"
            return silence(0)

    def _keep(self, index: int, page: Stereo) -> None:
        if len(page):
            level = math.sqrt(float(np.mean(np.abs(page) ** 2)) / 2)
            self.trim = min(self.trim, LOUDEST / max(level, LOUDEST))
            self._pages[index] = page
        if len(page) < PAGE:  # the real end, whatever the header promised
            self.frames = min(self.frames, index * PAGE + len(page))


def _to_stereo(channels: Block, thinning: int) -> Stereo:
    channels = np.nan_to_num(channels[: len(channels) // thinning * thinning]).clip(-1, 1)
    if channels.shape[1] == 2:
        frames = channels[:, 0] + 1j * channels[:, 1]
    else:  # formats disagree on the order of surround channels, so all go to the middle
        frames = channels.mean(axis=1) * (1 + 1j)
    return np.asarray(frames.reshape(-1, thinning).mean(axis=1), np.complex64)
