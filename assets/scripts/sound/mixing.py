"""From notes to a finished stereo recording: balance, echo, reverb and level."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from .score import Note, Song, Track
from .synth import RATE, Signal, add, band, clock, fast_size, filtered, frames, gain, noise, shaped

LOUDNESS = -19.0  # dB under full scale, in a song's loud passages; effects need the room above
LAST_FADE = 1.2  # seconds in which the final chord dies, so that a song loops from silence


def record(song: Song) -> Signal:
    parts: dict[Track, list[Note]] = defaultdict(list)
    for note in song.notes():
        parts[note.track].append(note)
    mix = np.zeros((2, frames(song.seconds(song.bars))))
    to_hall = np.zeros(mix.shape[1])
    for seed, (track, notes) in enumerate(parts.items()):
        sound = perform(song, notes, seed)
        sound *= gain(track.level) / loudness(sound)
        mix += panned(sound, track.pan)
        to_hall += track.room * sound
        if track.echo:
            mix += echoes(track.echo * sound, song.echo * 60 / song.tempo)
    mix = shaped(band(mix + reverb(to_hall, song.hall), 28, 9000), 0.01, LAST_FADE)
    return mix * gain(LOUDNESS) / loudness(mix.mean(axis=0))


def perform(song: Song, notes: Sequence[Note], seed: int) -> Signal:
    """Play one track with a player's slight unevenness of touch and time."""
    random = np.random.default_rng(seed)
    play = cache(notes[0].track.instrument)
    track = np.zeros(frames(song.seconds(song.bars)))
    for note in notes:
        start = song.seconds(note.start)
        held = round(song.seconds(note.start + note.length) - start, 3)
        touch = note.force * random.uniform(0.92, 1.0)
        add(track, touch * play(note.pitch, held), start + random.uniform(0, 0.006))
    return track


def loudness(sound: Signal) -> float:
    """The RMS of its loudest fifths of a second, weighted roughly as the ear hears."""
    windows = sound[: len(sound) // 8192 * 8192].reshape(-1, 8192)
    windows = windows[np.argsort(windows.std(axis=1))[-24:]]
    heard = filtered(windows, lambda f: f / (f + 60) * (1 + 0.6 * f**2 / (f**2 + 1500**2)))
    return float(heard.std())


def panned(sound: Signal, pan: float) -> Signal:
    angle = (pan + 1) * np.pi / 4
    return np.stack([sound * np.cos(angle), sound * np.sin(angle)])


def echoes(sound: Signal, gap: float) -> Signal:
    """Fading repeats, on alternate sides."""
    result = np.zeros((2, len(sound)))
    for repeat in range(3):
        add(result[repeat % 2], sound * 0.45**repeat, gap * (repeat + 1))
    return result


def reverb(sound: Signal, seconds: float) -> Signal:
    """The sound in a hall: convolved with dying noise, different for each ear."""
    size = fast_size(len(sound) + frames(seconds) + RATE // 10)
    hall = np.stack([_hall(seconds, ear) for ear in range(2)])
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(hall, size), size)[:, : len(sound)]


def _hall(seconds: float, seed: int) -> Signal:
    fall = -np.log(1000) * clock(seconds) / seconds
    # Air and walls take the highs first.
    tail = noise(seconds, 220, 1800, seed) * np.exp(fall)
    tail += 0.7 * noise(seconds, 1800, 5500, seed + 2) * np.exp(2.2 * fall)
    tail = np.concatenate([np.zeros(frames(0.018)), shaped(tail, 0.012, 0.05)])
    return np.asarray(0.35 * tail / np.linalg.norm(tail))
