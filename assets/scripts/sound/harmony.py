"""Note names, chord symbols, and the voicing of a progression."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}
LOWEST_BASS = 35  # B1
INNER_RANGE = range(53, 71)  # F3 to Bb4: above the bass and under the tunes

Voicing = tuple[int, ...]


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + name[1:].count("#") - name[1:].count("b")) % 12


def pitch(name: str) -> int:
    """The MIDI number of a note such as `F#5`."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


@dataclass(frozen=True)
class Chord:
    tones: tuple[int, ...]  # pitch classes: root, third, fifth, and perhaps one more
    bass: int  # a MIDI note

    @classmethod
    def parse(cls, symbol: str) -> "Chord":
        match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
        if match is None or match[2] not in QUALITIES:
            raise ValueError(f"unknown chord {symbol!r}")
        tones = tuple((pitch_class(match[1]) + step) % 12 for step in QUALITIES[match[2]])
        lowest = pitch_class(match[3] or match[1])
        return cls(tones, LOWEST_BASS + (lowest - LOWEST_BASS) % 12)

    def above_bass(self, degree: int) -> int:
        """The first of a chord tone's notes that lies over the bass."""
        return self.bass + 1 + (self.tones[degree] - self.bass - 1) % 12

    def voicings(self) -> list[Voicing]:
        """Every way for three voices to play it. Of four tones, they leave one to the bass."""
        wanted = set(self.tones) - ({self.bass % 12} if len(self.tones) > 3 else set())
        notes = [note for note in INNER_RANGE if note % 12 in wanted]
        return [v for v in combinations(notes, 3) if len({note % 12 for note in v}) == 3]


def parallels(before: Voicing, after: Voicing) -> int:
    """How many pairs of voices move in parallel fifths or octaves."""
    return sum(
        a != c and (b - a) % 12 in (0, 7) and c - a == d - b
        for (a, c), (b, d) in combinations(zip(before, after, strict=True), 2)
    )


def lead_voices(chords: Sequence[Chord]) -> list[Voicing]:
    """The voicings that move least over the whole progression, and never in parallels."""
    best: list[tuple[int, list[Voicing]]] = [(0, [voicing]) for voicing in chords[0].voicings()]
    for last, chord in pairwise(chords):
        best = [
            min(
                (cost + _effort((last.bass, *path[-1]), (chord.bass, *voicing)), [*path, voicing])
                for cost, path in best
            )
            for voicing in chord.voicings()
        ]
    return min(best)[1]


def _effort(before: Voicing, after: Voicing) -> int:
    motion = sum((a - b) ** 2 for a, b in zip(before[1:], after[1:], strict=True))
    return motion + 1000 * parallels(before, after)
