"""A song's file, decoded by a thread of its own, a page at a time, just ahead of where it plays.

Only a few pages are held, so a long song costs no more than a short one.
"""

import math
import threading
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from chase.ui.sound.samples import RATE, Stereo, silence

PAGE = 32_768  # frames
PAGES_AHEAD = 4
RUN_UP = 8_192  # frames decoded and dropped after a seek, while an MP3 decoder finds its feet
TOP_RATE = 768_000
LOUDEST = 0.18  # the RMS of a page, just over the shipped songs'; a louder song is turned down


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Stops soundfile from seeking after every read, which leaves gaps in an MP3."""
        return False


class Tape:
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
        threading.Thread(target=self._run, name="song decoder", daemon=True).start()

    def cue_up(self, frame: int) -> None:
        """Have the pages from this frame on decoded."""
        if frame // PAGE != self._wanted:
            self._wanted = frame // PAGE
            self._wake.set()

    def read(self, start: int, count: int, *, loop: bool) -> Stereo | None:
        """Those frames, or None if they are not decoded yet. Never waits."""
        self.cue_up(start)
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
            with _Stream(self.path) as file:
                if file.samplerate > TOP_RATE:
                    self.problem = f"its sample rate is over {TOP_RATE:,} Hz"
                else:
                    self._keep_ahead(file)
                    if not self.frames:
                        self.problem = self.problem or "it is empty"
        except (OSError, RuntimeError, ValueError, TypeError):
            self.problem = "it is not a readable WAV, OGG, FLAC or MP3 file"

    def _keep_ahead(self, file: _Stream) -> None:
        # Averaging a high rate down keeps its ultrasound from folding into what can be heard.
        thinning = max(1, file.samplerate // RATE)
        self.rate = file.samplerate / thinning
        self.frames = file.frames // thinning
        under_head = 0
        while self.frames and not self._closed:
            self._wake.clear()
            count = math.ceil(self.frames / PAGE)
            # The first page stays, for an instant restart.
            wanted = [(self._wanted + step) % count for step in range(PAGES_AHEAD)] + [0]
            self._pages = {index: page for index, page in self._pages.items() if index in wanted}
            index = next((index for index in wanted if index not in self._pages), None)
            if index is None:
                self._wake.wait()
            else:
                self._keep(index, self._decode(file, index, thinning, seek=index != under_head))
                under_head = index + 1

    def _decode(self, file: _Stream, index: int, thinning: int, *, seek: bool) -> Stereo:
        try:
            if seek:
                run_up = RUN_UP if index else 0
                file.seek(index * PAGE * thinning - run_up)
                file.read(run_up, "float32")
            return _to_stereo(file.read(PAGE * thinning, "float32", always_2d=True), thinning)
        except RuntimeError:
            self.problem = "part of it is damaged"
            return silence(0)

    def _keep(self, index: int, page: Stereo) -> None:
        if len(page):
            level = math.sqrt(float(np.mean(np.abs(page) ** 2)) / 2)
            self.trim = min(self.trim, LOUDEST / max(level, LOUDEST))
            self._pages[index] = page
        if len(page) < PAGE:  # the real end, whatever the header promised
            self.frames = min(self.frames, index * PAGE + len(page))


def _to_stereo(channels: NDArray[np.float32], thinning: int) -> Stereo:
    channels = np.nan_to_num(channels[: len(channels) // thinning * thinning]).clip(-1, 1)
    if channels.shape[1] == 2:
        frames = channels[:, 0] + 1j * channels[:, 1]
    else:  # formats disagree on the order of surround channels, so all go to the middle
        frames = channels.mean(axis=1) * (1 + 1j)
    return np.asarray(frames.reshape(-1, thinning).mean(axis=1), np.complex64)
