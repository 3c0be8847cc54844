"""The band. An instrument turns a MIDI pitch and the seconds it is held into a sound."""

from collections.abc import Callable

import numpy as np

from .synth import Signal, blown, clock, glide, hertz, noise, puff, shaped, sine, struck

Instrument = Callable[[float, float], Signal]


def flute(pitch: float, held: float) -> Signal:
    seconds = held + 0.09
    tone = blown(pitch, seconds, (1, 0.3, 0.16, 0.05, 0.025), vibrato=0.13)
    breath = 0.035 * puff(seconds, hertz(pitch), 3 * hertz(pitch), 0.09)
    settle = 0.72 + 0.28 * np.exp(-clock(seconds) / 0.35)
    return shaped((tone + breath) * settle, 0.03, 0.13)


def reed(pitch: float, held: float) -> Signal:
    """Hollow, like a clarinet: its even harmonics are weak."""
    tone = blown(pitch, held + 0.06, (1, 0.06, 0.3, 0.04, 0.1, 0.01, 0.03), vibrato=0.09)
    return shaped(tone * (0.7 + 0.3 * np.exp(-clock(held + 0.06) / 0.25)), 0.018, 0.1)


def horn(pitch: float, held: float) -> Signal:
    """Brass brightens as a note speaks, then mellows."""
    seconds = held + 0.07
    time = clock(seconds)
    mellow = blown(pitch, seconds, (1, 0.45, 0.2, 0.08, 0.03), vibrato=0.11)
    bright = blown(pitch, seconds, (0, 0.2, 0.24, 0.18, 0.11, 0.06, 0.03), vibrato=0.11)
    bloom = (1 - np.exp(-time / 0.03)) * np.exp(-time / 0.3)
    return shaped(mellow + bloom * bright, 0.02, 0.1)


def strings(pitch: float, held: float) -> Signal:
    """Three players, a little out of tune with each other."""
    seconds = held + 0.45
    harmonics = [1 / n / (1 + (n * hertz(pitch) / 1300) ** 2) for n in range(1, 11)]
    tone = blown(pitch, seconds, harmonics)
    for detune in (-0.08, 0.06):
        tone += 0.45 * blown(pitch + detune, seconds, harmonics)
    return shaped(tone, 0.28, 0.6)


def harp(pitch: float, held: float) -> Signal:
    modes = [(n, 1 / n**1.6, 0.5 / n**0.9) for n in range(1, 9)]
    return shaped(struck(pitch, held + 0.5, modes), 0.004, 0.45)


def pluck(pitch: float, held: float) -> Signal:
    modes = [(n, 1 / n**1.15, 0.22 / n**0.8) for n in range(1, 11)]
    return shaped(struck(pitch, held + 0.1, modes), 0.004, 0.1)


def piano(pitch: float, held: float) -> Signal:
    """An electric piano: a round tone, and the brief ping of its tine."""
    modes = [(1, 1, 1.3), (2, 0.38, 0.7), (3, 0.14, 0.35), (4, 0.06, 0.22), (7, 0.03, 0.06)]
    return shaped(struck(pitch, held + 0.14, modes), 0.005, 0.16)


def marimba(pitch: float, held: float) -> Signal:
    modes = [(1, 1, 0.2), (2, 0.08, 0.1), (4, 0.26, 0.045), (9.9, 0.04, 0.012)]
    return shaped(struck(pitch, 0.8, modes), 0.002, 0.2)


def vibraphone(pitch: float, held: float) -> Signal:
    seconds = held + 0.25
    tone = struck(pitch, seconds, [(1, 1, 1.2), (2, 0.06, 0.6), (4, 0.17, 0.22), (10, 0.02, 0.03)])
    return shaped(tone * (1 + 0.2 * sine(4.6 * clock(seconds))), 0.003, 0.28)


def glass(pitch: float, held: float) -> Signal:
    """A tapped wine glass. Its lowest mode is split in two, which makes it shimmer."""
    modes = [(1, 1, 0.7), (1.003, 0.25, 0.9), (2, 0.2, 0.4), (3, 0.07, 0.2), (5.4, 0.03, 0.05)]
    return shaped(struck(pitch, held + 0.6, modes), 0.003, 0.6)


def theremin(pitch: float, held: float) -> Signal:
    """Nearly a sine, with a wide vibrato."""
    return shaped(blown(pitch, held + 0.16, (1, 0.14, 0.05), vibrato=0.28), 0.07, 0.22)


def cello(pitch: float, held: float) -> Signal:
    seconds = held + 0.2
    tone = blown(pitch, seconds, (1, 0.7, 0.36, 0.3, 0.14, 0.1, 0.05, 0.03), vibrato=0.15)
    return shaped(tone * (0.75 + 0.25 * sine(clock(seconds) / seconds / 2)), 0.09, 0.25)


def choir(pitch: float, held: float) -> Signal:
    """Three singers on "ah", whose formants are near 700 and 1,150 Hz."""
    tones = hertz(pitch) * np.arange(1, 13)
    vowel = 0.3 + np.exp(-(((tones - 700) / 200) ** 2)) + np.exp(-(((tones - 1150) / 200) ** 2))
    harmonics = list(vowel / np.arange(1, 13) ** 1.4)
    voices = [blown(pitch + off, held + 0.3, harmonics, 0.1 + off) for off in (0, -0.07, 0.09)]
    return shaped(voices[0] + 0.5 * (voices[1] + voices[2]), 0.16, 0.4)


def organ(pitch: float, held: float) -> Signal:
    stops = 1, 0.6, 0.22, 0.34, 0, 0.1, 0, 0.12
    ranks = blown(pitch, held + 0.05, stops) + 0.3 * blown(pitch + 0.06, held + 0.05, stops)
    return shaped(ranks, 0.02, 0.08)


def square(pitch: float, held: float) -> Signal:
    """A synthesiser's square wave, whose filter closes as the note goes on."""
    seconds = held + 0.03
    edge = blown(pitch, seconds, (0, 0, 0.2, 0, 0.17, 0, 0.11, 0, 0.06), vibrato=0.12)
    tone = blown(pitch, seconds, (1, 0.1, 0.14), vibrato=0.12)
    return shaped(tone + edge * np.exp(-clock(seconds) / 0.16), 0.006, 0.05)


def steel_pan(pitch: float, held: float) -> Signal:
    """Its octave blooms just after the stroke."""
    seconds = held + 0.35
    bloom = struck(pitch, seconds, [(2.004, 0.7, 0.26), (3.01, 0.22, 0.14), (4.03, 0.08, 0.08)])
    tone = struck(pitch, seconds, [(1, 1, 0.42)]) + bloom * (1 - np.exp(-clock(seconds) / 0.025))
    return shaped(tone, 0.004, 0.3)


def harpsichord(pitch: float, held: float) -> Signal:
    # The quill plucks a seventh of the way along the string.
    modes = [(n, abs(np.sin(n * np.pi / 7)) / n, 0.6 / n**0.5) for n in range(1, 17)]
    return shaped(struck(pitch, held + 0.08, modes), 0.003, 0.07)


def music_box(pitch: float, held: float) -> Signal:
    modes = [(1, 1, 0.45), (2, 0.16, 0.2), (6.27, 0.12, 0.05)]
    return shaped(struck(pitch, held + 0.5, modes), 0.002, 0.4)


def bell(pitch: float, held: float) -> Signal:
    """A church bell, with its hum below and its minor third."""
    modes = [(0.5, 0.5, 2), (1, 1, 1.4), (1.19, 0.25, 0.7), (1.5, 0.2, 0.6), (2, 0.6, 0.7)]
    return shaped(struck(pitch, 2.6, [*modes, (3, 0.2, 0.3), (4.1, 0.1, 0.12)]), 0.003, 1)


def sonar(pitch: float, held: float) -> Signal:
    return shaped(struck(pitch, 1.4, [(1, 1, 0.3), (1.004, 0.3, 0.5)]), 0.006, 0.5)


def droplet(pitch: float, held: float) -> Signal:
    return shaped(glide(pitch - 7, pitch, 0.35, 0.014, 0.07), 0.004, 0.1)


def round_bass(pitch: float, held: float) -> Signal:
    # The upper harmonics carry the line on speakers too small for the fundamental.
    modes = [(1, 1, 2.0), (2, 0.55, 1.2), (3, 0.25, 0.6), (4, 0.12, 0.3), (5, 0.05, 0.2)]
    return shaped(struck(pitch, held + 0.03, modes), 0.009, 0.07)


def plucked_bass(pitch: float, held: float) -> Signal:
    modes = [(n, 1 / n**1.1, 0.6 / n**0.8) for n in range(1, 11)]
    return shaped(struck(pitch, held + 0.01, modes), 0.006, 0.05)


def growl_bass(pitch: float, held: float) -> Signal:
    """Two sawtooth waves that beat against each other."""
    modes = [(n * detune, 1 / n, 0.9 / n**0.7) for n in range(1, 13) for detune in (1, 1.007)]
    return shaped(struck(pitch, held + 0.01, modes), 0.006, 0.04)


def kick(pitch: float, held: float) -> Signal:
    return shaped(glide(52, 33, 0.3, 0.02, 0.075), 0.002, 0.1)


def tom(pitch: float, held: float) -> Signal:
    skin = glide(pitch + 6, pitch, 0.45, 0.025, 0.11) + 0.1 * puff(0.45, 200, 1500, 0.02)
    return shaped(skin, 0.002, 0.15)


def snare(pitch: float, held: float) -> Signal:
    rattle = 0.4 * puff(0.25, 700, 4200, 0.042)
    return shaped(rattle + 0.7 * glide(59, 54, 0.25, 0.015, 0.035), 0.002, 0.08)


def brush(pitch: float, held: float) -> Signal:
    return shaped(puff(0.35, 900, 4500, 0.075), 0.012, 0.1)


def shaker(pitch: float, held: float) -> Signal:
    return shaped(puff(0.12, 4000, 7000, 0.022), 0.008, 0.04)


def block(pitch: float, held: float) -> Signal:
    modes = [(1, 1, 0.018), (1.59, 0.4, 0.01), (2.7, 0.2, 0.006)]
    return shaped(struck(pitch, 0.12, modes), 0.001, 0.04)


def anvil(pitch: float, held: float) -> Signal:
    modes = [(1, 0.5, 0.09), (2.76, 1, 0.12), (4.1, 0.6, 0.07), (5.4, 0.5, 0.05)]
    return shaped(struck(pitch, 0.5, modes) + 0.2 * puff(0.5, 1500, 5000, 0.012), 0.002, 0.15)


def swell(pitch: float, held: float) -> Signal:
    """A wash that grows until the next downbeat."""
    return shaped(noise(held + 0.2, 500, 3000), held, 0.3)
