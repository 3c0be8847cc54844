"""The real mixer, with the test in place of the device and the clock."""

import time

import numpy as np
import soundfile

from chase.audio.mixer import Mixer
from chase.audio.samples import BLOCK_SECONDS, RATE
from chase.audio.song_decoder import PAGE


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return result


class Rig:
    def __init__(self):
        self.now = 100.0
        self.mixer = Mixer(self._plug_in, lambda: self.now)

    def _plug_in(self, render):
        self._render = render
        return self

    def close(self):
        pass

    def listen(self, seconds, each_block=lambda: None, device_speed=1.0):
        """What the device gets, as frames by two channels."""
        blocks = []
        for _ in range(round(seconds / BLOCK_SECONDS)):
            each_block()
            self._let_the_decoder_catch_up()
            blocks.append(self._render())
            self.now += BLOCK_SECONDS / device_speed
        return np.concatenate(blocks).view(np.float32).reshape(-1, 2)

    def _let_the_decoder_catch_up(self):
        """Time runs faster here than on any device."""
        if song := self.mixer._mix.song:
            decoder = song.decoder
            wait_for(
                lambda: (
                    (decoder.problem and not decoder.frames)
                    or decoder.read(decoder._wanted * PAGE, PAGE + 5000, loop=not song.locked)
                    is not None
                )
            )


def tone(hertz, seconds, rate=RATE, level=0.2):
    return level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def write_clock_song(path, seconds):
    """A song that tells the time: its left side rises by 1 in 400 seconds; its right is level."""
    rising = np.arange(seconds * RATE) / RATE / 400
    soundfile.write(path, np.stack([rising, np.full_like(rising, 0.1)], axis=1), RATE, "FLOAT")
    return path


def song_time(sound):
    left, right = sound[-1]
    return 40 * left / right


def pitch_of(channel):
    size = 1 << 18
    return np.abs(np.fft.rfft(channel * np.hanning(len(channel)), size)).argmax() * RATE / size


def rms(sound):
    return float(np.sqrt(np.mean(sound**2)))


def largest_step(sound):
    return np.abs(np.diff(sound, axis=0)).max()
