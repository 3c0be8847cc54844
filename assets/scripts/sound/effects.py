"""The effects: chimes, drops and soft knocks.

Their notes are D, E, G and A, which belong to the key of every song. Good news rises and bad news
falls. Each has its level built in, so the game only ever turns one down.
"""

import numpy as np

from .harmony import pitch
from .instruments import (
    Instrument,
    block,
    droplet,
    flute,
    glass,
    harp,
    horn,
    marimba,
    piano,
    pluck,
    strings,
    tom,
    vibraphone,
)
from .mixing import reverb
from .synth import (
    Signal,
    add,
    band,
    blown,
    clock,
    frames,
    gain,
    glide,
    noise,
    puff,
    shaped,
    sine,
    struck,
)


def run(instrument: Instrument, names: str, gap: float = 0.0, held: float = 0.1) -> Signal:
    """Notes one after another, or a chord if there is no gap."""
    notes = [instrument(pitch(name), held) for name in names.split()]
    return layer(*((number * gap, 1, note) for number, note in enumerate(notes)))


def layer(*layers: tuple[float, float, Signal]) -> Signal:
    """Mix sounds, each given with its start in seconds and its peak."""
    result = np.zeros(max(frames(start) + len(sound) for start, _, sound in layers))
    for start, peak, sound in layers:
        add(result, peak * sound / np.abs(sound).max(), start)
    return result


def slide(start: str, end: str, seconds: float) -> Signal:
    tone = glide(pitch(start), pitch(end), seconds, seconds / 5, seconds / 3)
    return shaped(tone, 0.004, seconds / 3)


def air(seconds: float, low: float, high: float, attack: float = 0.003) -> Signal:
    return shaped(puff(seconds, low, high, seconds / 4), attack, seconds / 3)


def growl(name: str, seconds: float) -> Signal:
    """A low, rough note. Its harmonics carry it on small speakers."""
    tone = blown(pitch(name), seconds, [1 / number**0.7 for number in range(1, 13)])
    return shaped(tone * (1 + 0.7 * sine(27 * clock(seconds))), seconds / 6, seconds / 2)


def finish(sound: Signal, peak: float, room: float = 0.3) -> Signal:
    """Put a sound in a small hall, trim its silence, and set its peak in dB."""
    sound = np.concatenate([sound, np.zeros(frames(0.6))])
    sound = band(sound + room * reverb(sound, 0.9)[0], 45, 7000)
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * gain(-50))
    sound = shaped(sound[: audible[-1]], 0.001, 0.02)
    return sound * gain(peak) / float(np.abs(sound).max())


def play_effects() -> dict[str, Signal]:
    thud = run(tom, "D2")
    blast = layer((0, 1, slide("D3", "D2", 0.5)), (0, 0.8, air(0.6, 120, 1400)))
    clink = shaped(struck(pitch("A5"), 0.2, [(1, 1, 0.035), (2.76, 0.3, 0.012)]), 0.001, 0.05)
    knock = run(marimba, "D4")[: frames(0.25)]
    return {
        "caught": finish(
            layer((0, 0.7, run(droplet, "D5")), (0.03, 1, run(glass, "A5 D6", 0.06))), -9
        ),
        "stolen": finish(run(pluck, "A4 E4", 0.08), -14),
        "respawned": finish(run(droplet, "E5"), -23, room=0.8),
        "tamed": finish(run(glass, "D5 A5 E6", 0.08, 0.3), -9, room=0.6),
        "untamed": finish(layer((0, 1, run(pluck, "A4 G4 D4", 0.07)), (0, 0.5, clink)), -11),
        "locked": finish(
            layer((0, 0.8, run(block, "A5 D5", 0.05)), (0.05, 1, run(piano, "D4 A4 D5", 0, 0.35))),
            -9,
        ),
        "fired": finish(layer((0, 1, slide("A3", "A4", 0.14)), (0, 0.4, air(0.1, 500, 2500))), -12),
        "misfired": finish(run(block, "E4 D4", 0.07), -15, room=0.1),
        "potted": finish(
            layer((0, 1, slide("A4", "A3", 0.25)), (0.1, 0.8, run(marimba, "D5 A5", 0.08))), -9
        ),
        "launched": finish(
            layer((0, 0.6, slide("D3", "D4", 0.4)), (0, 1, air(0.5, 400, 2200, 0.06))), -15
        ),
        "destroyed": finish(blast, -11),
        "crashed": finish(layer((0, 1, blast), (0.04, 0.6, run(pluck, "A4 E4 D4 A3", 0.06))), -7),
        "crumbled": finish(
            layer((0, 1, blast), (0.03, 0.6, run(block, "A4 D5 G4 E4 D4", 0.045))), -9
        ),
        "popped": finish(slide("E5", "E4", 0.14), -19),
        "returned": finish(run(harp, "D4 A4 D5", 0.07), -13, room=0.6),
        "delivered": finish(run(droplet, "D5"), -16, room=0.6),
        "split": finish(run(glass, "G5 D6", 0.09), -13),
        "kicked": finish(layer((0, 1, slide("D3", "D4", 0.22)), (0, 0.6, run(marimba, "A4"))), -12),
        "pressed": finish(
            layer((0, 0.7, run(block, "D5")), (0.02, 1, run(marimba, "G4 D5", 0.05))), -13
        ),
        "released": finish(run(marimba, "D5 G4", 0.05), -19),
        "opened": finish(
            layer((0, 1, run(harp, "G3 D4 G4 A4 D5", 0.045)), (0, 0.2, air(0.5, 300, 1500, 0.1))),
            -12,
        ),
        "closed": finish(layer((0, 0.7, run(harp, "D4 A3", 0.05)), (0.1, 1, thud)), -14),
        "teleported": finish(slide("D4", "A5", 0.18), -17, room=0.7),
        "hurt": finish(
            layer((0, 1, thud), (0, 0.6, clink), (0.02, 0.8, growl("A2", 0.35))), -8, room=0.4
        ),
        "growl": finish(layer((0, 1, growl("D2", 0.7)), (0, 0.3, air(0.7, 150, 700, 0.2))), -12),
        "slain": finish(
            layer(
                (0, 1, blast),
                (0, 0.7, slide("A3", "D2", 0.9)),
                (0.22, 0.6, run(horn, "D4 A4 D5", 0.09, 0.2)),
            ),
            -6,
            room=0.6,
        ),
        "joined": finish(run(droplet, "A4 D5", 0.04), -19, room=0.5),
        "entered": finish(
            layer((0, 1, slide("G3", "G4", 0.25)), (0, 0.4, air(0.3, 400, 1600, 0.08))), -18, 0.6
        ),
        "gem": finish(run(glass, "E6 A6 D7 A6", 0.05, 0.25), -11, room=0.8),
        "passed": finish(layer((0, 1, run(harp, "D5")), (0, 0.25, air(0.2, 800, 3000, 0.03))), -13),
        "lap": finish(
            layer((0, 1, run(horn, "A4 D5", 0.1, 0.12)), (0.1, 0.6, run(glass, "A5 D6", 0.07))), -11
        ),
        "appeared": finish(layer((0, 1, slide("D4", "G4", 0.12)), (0, 0.5, run(block, "G4"))), -21),
        "vanished": finish(slide("G4", "D4", 0.14), -24),
        "powered": finish(run(vibraphone, "E5 A4", 0.06, 0.15), -14, room=0.7),
        "dimmed": finish(
            layer((0, 1, slide("A4", "A3", 0.3)), (0, 0.3, air(0.3, 200, 900, 0.02))), -16
        ),
        "repelled": finish(
            layer((0, 1, slide("A2", "E4", 0.3)), (0, 0.6, air(0.4, 300, 1800, 0.02))), -14
        ),
        "faded": finish(run(vibraphone, "D5", 0, 0.05), -22, room=0.5),
        "clink": finish(clink, -11, room=0.2),
        "knock": finish(
            layer((0, 1, shaped(knock, 0.001, 0.2)), (0, 0.5, run(block, "D4"))), -12, room=0.15
        ),
        "boost": finish(
            layer((0, 1, air(0.55, 250, 1800, 0.07)), (0, 0.5, slide("A2", "A3", 0.5))), -16
        ),
        "rub": finish(
            shaped(blown(pitch("D5"), 0.16, (1, 0.15)) + 0.25 * noise(0.16, 500, 1600), 0.04, 0.11),
            -25,
        ),
        "taming": finish(
            shaped(blown(pitch("D5"), 0.2, (1, 0.2, 0.05)), 0.02, 0.17), -18, room=0.6
        ),
        "thrust": shaped(thrust(), 0.12, 0.12) * gain(-19),
    }


def thrust() -> Signal:
    """One grain of the boost's rush. Overlapped by half, the grains make an even sound."""
    hum = blown(pitch("A2"), 0.24, (0.3, 0.2, 0.1)) * np.exp(-clock(0.24))
    return layer((0, 1, noise(0.24, 200, 1100) + hum))


def interface_effects() -> dict[str, Signal]:
    fanfare = layer(
        (0, 0.9, run(harp, "D4 G4 A4 D5 E5", 0.07)),
        (0.35, 1, run(glass, "A5 D6", 0.1, 0.8)),
        (0.2, 0.5, run(strings, "D4 A4 E5", 0, 0.8)),
    )
    record = layer(
        (0, 0.9, run(horn, "A4 D5 E5", 0.11, 0.07)), (0.33, 1, run(horn, "D5 A5", 0, 0.5))
    )
    return {
        "move": finish(run(block, "A5"), -17, room=0.15),
        "confirm": finish(run(marimba, "D5 A5", 0.055), -16),
        "back": finish(run(marimba, "A4 D4", 0.055), -17),
        "denied": finish(run(pluck, "E3 D3", 0.09, 0.04), -15, room=0.1),
        "countdown": finish(run(flute, "A4", 0, 0.1), -15),
        "go": finish(layer((0, 1, run(flute, "A5", 0, 0.25)), (0, 0.6, run(harp, "D4 D5"))), -13),
        "win": finish(fanfare, -7, room=0.6),
        "lose": finish(run(piano, "A4 G4 E4 A3", 0.15, 0.25), -12, room=0.5),
        "medal": finish(run(glass, "D6 A5 E6 A6", 0.07, 0.3), -12, room=0.7),
        "best": finish(
            layer((0, 1, record), (0.33, 0.5, run(glass, "A5 D6 E6", 0.08))), -9, room=0.6
        ),
        "ahead": finish(run(glass, "A5 E6", 0.08), -14),
        "behind": finish(run(piano, "E4 D4", 0.1), -16),
    }


def effects() -> dict[str, Signal]:
    return play_effects() | interface_effects()
