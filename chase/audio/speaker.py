"""The sound device. A thread opens it, notices when it goes away, and opens it again.

pyglet's own players are not used: they open a stream for each effect, and on PulseAudio wait for
the server at every change of volume. One stream of our own mix behaves alike on every system.
"""

import os
import sys
import threading
import time
from collections.abc import Callable, Generator
from pathlib import Path

import miniaudio

from chase.audio.samples import RATE, Stereo

SHORTEST_PERIOD, LONGEST_PERIOD = 20, 80  # ms of sound that the device takes at a time
PERIODS = 3
KEEPING_UP = 0.97  # the share of real time that must be filled with sound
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


class BufferPeriod:
    """Trades delay for smoothness on a machine that keeps letting the device run dry."""

    def __init__(self) -> None:
        self.period = SHORTEST_PERIOD
        self._strikes = 0

    def suits(self, filled: float) -> bool:
        """Note what share of a spell was filled. False means that the period has changed."""
        self._strikes = self._strikes + 1 if filled < KEEPING_UP else 0
        if self._strikes < 2 or self.period == LONGEST_PERIOD:  # one may be a level loading
            return True
        self.period, self._strikes = 2 * self.period, 0
        return False


class Speaker:
    """Plays the blocks that `render` makes, unless CHASE_SOUND is `off`."""

    def __init__(self, render: Callable[[], Stereo]) -> None:
        self._render = render
        self._buffer = BufferPeriod()
        self._sent = 0  # frames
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
        """Play until closed, or until the device stops asking for sound or needs another period."""
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=2,
            sample_rate=RATE,
            buffersize_msec=self._buffer.period,
            callback_periods=PERIODS,
            backends=backends(),
            app_name="chase",
        ) as device:
            sys.setswitchinterval(min(SWITCH_SECONDS, sys.getswitchinterval()))
            stream = self._stream()
            next(stream)
            device.start(stream)
            while filled := self._watch():
                if not self._buffer.suits(filled):
                    break

    def _watch(self) -> float:
        """Wait a spell, and say what share of it was filled with sound: 0 if closed."""
        began, sent = time.monotonic(), self._sent
        if self._closing.wait(CHECK_SECONDS):
            return 0.0
        return (self._sent - sent) / RATE / (time.monotonic() - began)

    def _stream(self) -> Generator[bytes, int, None]:
        ready, size = b"", 0
        while True:
            while len(ready) < size:
                ready += self._render().tobytes()
            sent, ready = ready[:size], ready[size:]
            size = FRAME_BYTES * (yield sent)
            self._sent += size // FRAME_BYTES
