"""Sums the songs and effects into blocks of sound.

The game's thread calls `start` and `change_song`; the device's thread calls `render`.
"""

import threading
from collections import deque

import numpy as np

from chase.audio.effects import Voice
from chase.audio.samples import Stereo, ramp, silence, toward
from chase.audio.song import Song

MAX_VOICES = 12
TOO_LATE = 0.25  # seconds; effects that fell due while no device played are dropped
SONG_LEVEL = 0.8
DUCKED = 0.4  # the song's gain under a fanfare
KNEE, CEILING = 0.7, 0.98  # peaks over the knee are bent to stay under the ceiling


class Mix:
    def __init__(self) -> None:
        self.song: Song | None = None
        self.song_volume = self.effects_volume = 1.0
        self._leaving: list[Song] = []
        self._waiting: deque[Voice] = deque(maxlen=4 * MAX_VOICES)
        self._voices: list[Voice] = []
        self._song_gain = self._effects_gain = 0.0
        self._duck = 1.0
        self._lock = threading.Lock()

    def start(self, voice: Voice) -> None:
        with self._lock:
            self._waiting.append(voice)

    def change_song(self, song: Song | None) -> None:
        """Fade out the song that is playing, under the new one."""
        with self._lock:
            if self.song:
                self.song.leaving = True
                self.song.decoder.close()  # its decoded pages outlast the fade
                if not self.song.gone:
                    self._leaving.append(self.song)
            self.song = song

    def render(self, now: float) -> Stereo:
        with self._lock:
            self._admit(now)
            return _limited(self._songs(now) + self._effects())

    def _admit(self, now: float) -> None:
        for voice in [voice for voice in self._waiting if voice.due <= now]:
            self._waiting.remove(voice)
            if now - voice.due < TOO_LATE:
                self._voices.append(voice)
        if len(self._voices) > MAX_VOICES:
            for voice in sorted(self._voices, key=lambda voice: voice.worth)[:-MAX_VOICES]:
                voice.cut()

    def _songs(self, now: float) -> Stereo:
        block = silence()
        for song in (self.song, *self._leaving):
            if song and (part := song.render(now)) is not None:
                block += part
        self._leaving = [song for song in self._leaving if not song.gone]
        solo = self.effects_volume > 0 and any(voice.solo for voice in self._voices)
        self._duck = toward(self._duck, DUCKED, 0.1) if solo else toward(self._duck, 1, 1.5)
        before, self._song_gain = self._song_gain, self.song_volume * self._duck * SONG_LEVEL
        block *= ramp(before, self._song_gain)
        return block

    def _effects(self) -> Stereo:
        block = silence()
        for voice in self._voices:
            voice.add_to(block)
        self._voices = [voice for voice in self._voices if not voice.finished]
        before, self._effects_gain = self._effects_gain, self.effects_volume
        block *= ramp(before, self._effects_gain)
        return block


def _limited(block: Stereo) -> Stereo:
    room = CEILING - KNEE
    for side in (block.real, block.imag):
        size = np.abs(side)
        if size[size.argmax()] > KNEE:
            over = np.maximum(size - KNEE, 0)
            side -= np.sign(side) * (over - room * np.tanh(over / room))
    return block
