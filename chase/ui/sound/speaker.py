"""The sound device. A thread opens it, notices when it goes away, and opens it again.

pyglet's own players are not used: they open a stream for each effect, and on PulseAudio wait for
the server at every change of volume. One stream of our own mix behaves alike on every system.
"""

import os
import sys
import threading
from collections.abc import Callable, Generator
from pathlib import Path

import miniaudio

from chase.ui.sound.samples import RATE, Stereo

PERIOD_MS, PERIODS = 10, 5  # the device's buffer: enough to ride out a busy moment in the game
FRAME_BYTES = 8
CHECK_SECONDS = 2.0

# How long a busy game keeps the interpreter from the device's thread. Python's own 5 ms, twice in
# a period, leaves gaps in the sound while a level loads.
SWITCH_SECONDS = 0.001


def backends() -> list[miniaudio.Backend]:
    if sys.platform != "linux":
        return sorted(miniaudio.get_enabled_backends() - {miniaudio.Backend.NULL}, key=_rank)
    # PipeWire answers as PulseAudio. With no card to find, ALSA fills the terminal with errors.
    has_card = any(Path("/dev/snd").glob("pcm*p"))
    return [miniaudio.Backend.PULSEAUDIO] + [miniaudio.Backend.ALSA] * has_card


def _rank(backend: miniaudio.Backend) -> int:
    return int(backend.value)  # miniaudio numbers them best first


class Speaker:
    """Plays the blocks that `render` makes, unless CHASE_SOUND is `off`."""

    def __init__(self, render: Callable[[], Stereo]) -> None:
        self._render = render
        self._pulled = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="sound device", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if threading.current_thread() is not self._thread:
            self._thread.join(timeout=1)  # a hung driver must not keep the game from quitting

    def _run(self) -> None:
        if os.environ.get("CHASE_SOUND", "").strip().lower() == "off":
            return
        while not self._closing.is_set():
            try:
                self._play()
            except miniaudio.MiniaudioError:
                self._closing.wait(CHECK_SECONDS)

    def _play(self) -> None:
        """Play until closed, or until the device stops asking for sound."""
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=2,
            sample_rate=RATE,
            buffersize_msec=PERIOD_MS,
            callback_periods=PERIODS,
            backends=backends(),
            app_name="chase",
        ) as device:
            sys.setswitchinterval(SWITCH_SECONDS)
            stream = self._stream()
            next(stream)
            device.start(stream)
            while not self._closing.wait(CHECK_SECONDS) and self._pulled:
                self._pulled = False

    def _stream(self) -> Generator[bytes, int, None]:
        ready, size = b"", 0
        while True:
            while len(ready) < size:
                ready += self._render().tobytes()
            sent, ready = ready[:size], ready[size:]
            size = FRAME_BYTES * (yield sent)
            self._pulled = True
