"""Deep: E Dorian, a slow six-eight swell. The tune overshoots its note and drifts back."""

from .. import instruments
from ..score import Section, Song, Track

reed = Track(instruments.reed, 0, room=0.6, echo=0.16)
piano = Track(instruments.piano, -1, pan=0.1, room=0.55, echo=0.25)
harp = Track(instruments.harp, -6, pan=-0.4, room=0.5)
bubbles = Track(instruments.droplet, -14, pan=0.55, room=0.7, echo=0.5, octave=1)
strings = Track(instruments.strings, -6, pan=0.2, room=0.9)
bass = Track(instruments.round_bass, -3, room=0.05)
drum = Track(instruments.kick, -11, room=0.2)
brush = Track(instruments.brush, -22, pan=0.3, room=0.7)
tide = Track(instruments.swell, -24, pan=-0.3, room=1.0)

DRIFT = """B4 - - E5 - F#5 | E5 - - C#5 - - | B4 - - E5 - G5 | F#5 - E5 C#5 - - |
           D5 - - G5 - A5 | F#5 - E5 D5 - A4 | B4 - D5 F#5 - D5 | E5 - - - - ."""
LIGHT = """G5 - - B5 - - | B5 A5 G5 D5 - - | E5 - - G5 - - | G5 F#5 E5 B4 - - |
           E5 - G5 B5 - - | A5 - - F#5 - D5 | F#5 - - D5 - B4 | E5 - - D5 - ."""
UNDERTOW = "G4 - | A4 - | G4 B4 | A4 - | B4 - | A4 F#4 | F#4 A4 | G4 -"

ROCKING = "Em7 | A/E | Em7 | A/E"
WAVE = "1 2 3 4 3 2"
RISING = ". | . . . 3 4 6 | . | . . . . 5 4"
SWAY = {harp: WAVE, strings: "*", bass: "R - - - - V | R - - O - -", bubbles: RISING}

SONG = Song(
    scale="E F# G A B C# D",
    tempo=54,
    beats=2,
    hall=3.6,
    echo=2 / 3,
    sections=(
        Section("intro", ROCKING, SWAY | {bass: "R", tide: ". | . | . | X"}, force=0.8),
        Section("A", f"{ROCKING} | G | D/F# | Bm7 | A", SWAY | {piano: DRIFT, drum: "x ."}),
        Section(
            "B",
            "Cmaj7 | G/B | Am7 | Em | Cmaj7 | D | Bm7 | Bsus4 Bm7",
            {
                reed: LIGHT,
                harp: "1 3 4 5 4 3",
                strings: "* | * | * | * | * | * | * | * *",
                bass: "R - - V - -",
                drum: "X . . . . o",
                brush: ". x",
                tide: ". | . | . | X",
            },
        ),
        Section(
            "return",
            f"{ROCKING} | G | D/F# | Bm7 | Em",
            SWAY | {reed: DRIFT, piano: UNDERTOW, drum: "X . . . . o", brush: ". . o x . ."},
        ),
        Section(
            "ending",
            "Cmaj7 | D | Em | Em",
            {
                piano: "B4 - - E5 - G5 | F#5 - - D5 - - | E5 | -",
                harp: f"{WAVE} | {WAVE} | 1 2 3 4 5 6 | .",
                bubbles: ". | . | . | 4 5 6 . . .",
                strings: "* | * | * | - .",
                bass: "R | R | R | -",
            },
            force=0.8,
        ),
    ),
)
