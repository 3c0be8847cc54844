"""Oscillators, noise, envelopes and filters.

Every tone is a sum of sine waves, and none is made above `CEILING`, so nothing aliases or hisses.
"""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
CEILING = 9_000.0

Signal = NDArray[np.float64]  # time runs along the last axis


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def sine(cycles: Signal) -> Signal:
    # Single precision is many times faster, and exact enough once whole cycles are dropped.
    return np.sin((2 * np.pi * (cycles - np.floor(cycles))).astype(np.float32)).astype(np.float64)


def ramp(progress: Signal) -> Signal:
    """Rise from 0 to 1 with no corner to click."""
    return sine(np.clip(progress, 0, 1) / 4) ** 2


def shaped(signal: Signal, attack: float, release: float) -> Signal:
    """The signal, faded in from silence and out to silence."""
    result = signal.copy()
    rise, fall = (ramp(clock(span) / span)[: signal.shape[-1]] for span in (attack, release))
    result[..., : len(rise)] *= rise
    result[..., -len(fall) :] *= fall[::-1]
    return result


def struck(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A bar, bell or string. Each mode is a frequency ratio, a strength and a decay time."""
    time = clock(seconds)
    result = np.zeros_like(time)
    for ratio, strength, decay in modes:
        if (frequency := hertz(pitch) * ratio) < CEILING:
            result += strength * sine(frequency * time) * np.exp(-time / decay)
    return result


def blown(pitch: float, seconds: float, harmonics: Sequence[float], vibrato: float = 0) -> Signal:
    """A held tone. Its vibrato, in semitones, sets in late, as a player's does."""
    time = clock(seconds)
    bend = vibrato * ramp((time - 0.18) / 0.4) * sine(5.2 * time)
    cycles = np.cumsum(hertz(pitch) * 2 ** (bend / 12)) / RATE
    result = np.zeros_like(time)
    for number, strength in enumerate(harmonics, start=1):
        if hertz(pitch) * number < CEILING:
            result += strength * sine(number * cycles)
    return result


def glide(start: float, end: float, seconds: float, slide: float, decay: float) -> Signal:
    """A dying sine that slides from one pitch to another in about `slide` seconds."""
    time = clock(seconds)
    frequency = hertz(end) + (hertz(start) - hertz(end)) * np.exp(-time / slide)
    return sine(np.cumsum(frequency) / RATE) * np.exp(-time / decay)


def filtered(signal: Signal, response: Callable[[Signal], Signal]) -> Signal:
    """Scale each frequency by `response`, shifting no phase."""
    length = signal.shape[-1]
    size = fast_size(length + RATE // 10)
    scale = response(np.fft.rfftfreq(size, 1 / RATE).astype(np.float64))
    return np.fft.irfft(np.fft.rfft(signal, size) * scale, size)[..., :length]


def fast_size(length: int) -> int:
    """The next length that the FFT handles quickly."""
    return 1 << (length - 1).bit_length()


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep `low` to `high` hertz, with Butterworth slopes of 12 and 24 dB an octave."""
    return filtered(signal, lambda f: f**2 / np.sqrt((low**4 + f**4) * (1 + (f / high) ** 8)))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """A band of noise, of unit power."""
    result = band(np.random.default_rng(seed).standard_normal(frames(seconds)), low, high)
    return result / float(result.std())


def puff(seconds: float, low: float, high: float, decay: float) -> Signal:
    return noise(seconds, low, high) * np.exp(-clock(seconds) / decay)


def add(track: Signal, sound: Signal, seconds: float) -> None:
    """Mix a sound into a track, dropping whatever overhangs its end."""
    place = track[..., frames(seconds) :][..., : sound.shape[-1]]
    place += sound[..., : place.shape[-1]]
