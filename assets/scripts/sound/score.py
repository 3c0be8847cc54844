"""How a song is written down, and how that becomes timed notes.

A part is bars between `|`, repeated to fill its section. A bar's signs share its time equally:

    F#5      that note                 -        hold the last sign      .   rest
    *        the chord's three voices  1 to 6   one voice; 4 to 6 are an octave up
    R T V O  the bass note, and the third, fifth and octave over it
    >        a step of the scale that leads to the next bass note
    X x o    a drum stroke: hard, plain or soft
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .harmony import Chord, Voicing, lead_voices, pitch, pitch_class
from .instruments import Instrument

STROKES = {"X": 1.0, "x": 0.65, "o": 0.35}


@dataclass(frozen=True)
class Track:
    instrument: Instrument
    level: float  # its loudness in the mix, in dB against the tune
    pan: float = 0.0
    room: float = 0.25  # how much goes to the reverb
    echo: float = 0.0
    octave: int = 0


@dataclass(frozen=True)
class Section:
    name: str
    chords: str
    parts: Mapping[Track, str]
    force: float = 1.0

    @property
    def bars(self) -> int:
        return self.chords.count("|") + 1


class Note(NamedTuple):
    track: Track
    start: float  # in bars
    length: float
    pitch: int
    force: float
    written: bool  # named in the score, not drawn from the chord


@dataclass(frozen=True)
class Song:
    scale: str
    tempo: float  # beats a minute
    beats: int  # in a bar
    sections: tuple[Section, ...]
    hall: float  # seconds that the reverb takes to die
    echo: float = 0.75  # beats between repeats
    swing: float = 0.5  # where in a beat its second half starts

    @property
    def bars(self) -> int:
        return sum(section.bars for section in self.sections)

    def seconds(self, bars: float) -> float:
        beat, within = divmod(bars * self.beats, 1)
        early, late = min(within, 0.5), max(within - 0.5, 0)
        return (beat + 2 * (early * self.swing + late * (1 - self.swing))) * 60 / self.tempo

    @cached_property
    def changes(self) -> list[tuple[float, Chord]]:
        """Each chord, with the bar at which it starts."""
        text = "|".join(section.chords for section in self.sections)
        return [(start, Chord.parse(sign)) for start, _, sign in self._signs(text, self.bars)]

    @cached_property
    def voicings(self) -> list[Voicing]:
        return lead_voices([chord for _, chord in self.changes])

    def change_at(self, bars: float) -> int:
        return bisect_right(self.changes, bars + 1e-9, key=lambda change: change[0]) - 1

    def notes(self) -> Iterator[Note]:
        first = 0
        for section in self.sections:
            for track, part in section.parts.items():
                for start, length, sign in self._signs(part, section.bars):
                    force = section.force * STROKES.get(sign, self._accent(start))
                    written = sign[0] in "ABCDEFG"
                    for note in [pitch(sign)] if written else self._pitches(sign, first + start):
                        note += 12 * track.octave
                        yield Note(track, first + start, length, note, force, written)
            first += section.bars

    def _accent(self, bars: float) -> float:
        on_beat = round(bars * self.beats, 6) % 1 == 0
        return 1.0 if bars % 1 == 0 else 0.9 if on_beat else 0.78

    def _pitches(self, sign: str, bars: float) -> Voicing:
        index = self.change_at(bars)
        chord, voices = self.changes[index][1], self.voicings[index]
        if sign == "*":
            return voices
        if sign.isdigit():
            octave, voice = divmod(int(sign) - 1, 3)
            return (voices[voice] + 12 * octave,)
        if sign == ">":
            return (self._approach(chord, self.changes[(index + 1) % len(self.changes)][1]),)
        if sign in STROKES:
            return (0,)
        third, fifth = chord.above_bass(1), chord.above_bass(2)
        return ({"R": chord.bass, "T": third, "V": fifth, "O": chord.bass + 12}[sign],)

    def _approach(self, chord: Chord, coming: Chord) -> int:
        scale = {pitch_class(name) for name in self.scale.split()}
        # A chord's own accidentals replace the scale's notes beside them.
        borrowed = set(chord.tones) - scale
        scale -= {(tone + step) % 12 for tone in borrowed for step in (-1, 1)}
        near = [coming.bass + step for step in (-1, 2, -2, 1, 7)]
        preferred = [note for note in near[:4] if note % 12 in chord.tones]
        return (preferred or [note for note in near if note % 12 in scale] or [chord.bass])[0]

    def _signs(self, text: str, bars: int) -> list[tuple[float, float, str]]:
        """Each sign's start and length in bars, with holds joined on and rests left out."""
        written = [bar.split() for bar in text.split("|")]
        if bars % len(written) or any(12 * self.beats % len(bar) for bar in written):
            raise ValueError(f"this does not fit {bars} bars of {self.beats}: {text}")
        found: list[tuple[float, float, str]] = []
        for number in range(bars):
            bar = written[number % len(written)]
            for place, sign in enumerate(bar):
                if sign == "-":
                    start, length, held = found.pop()
                    found.append((start, length + 1 / len(bar), held))
                else:
                    found.append((number + place / len(bar), 1 / len(bar), sign))
        return [entry for entry in found if entry[2] != "."]
