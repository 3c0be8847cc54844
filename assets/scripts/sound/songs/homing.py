"""Homing: D major, open and airborne. The tune takes off in four rising notes, then glides."""

from .. import instruments
from ..score import Section, Song, Track

flute = Track(instruments.flute, 0, room=0.4, echo=0.14)
bells = Track(instruments.glass, -8, pan=0.35, room=0.55, echo=0.2)
harp = Track(instruments.harp, -7, pan=-0.4, room=0.35, echo=0.2)
strings = Track(instruments.strings, -8, pan=0.2, room=0.7)
bass = Track(instruments.round_bass, -3, room=0.03)
kick = Track(instruments.kick, -8, room=0.02)
snare = Track(instruments.snare, -14, pan=-0.1, room=0.35)
shaker = Track(instruments.shaker, -23, pan=0.5)
swell = Track(instruments.swell, -22, room=0.8)

TAKE_OFF = """A4 - D5 E5 F#5 - - A5 | E5 - - D5 E5 - A4 - |
              B4 - D5 E5 F#5 - - A5 | B5 - - A5 G5 - D5 -"""
GLIDE = f"{TAKE_OFF} | A5 - - F#5 D5 - A4 - | B4 - D5 E5 G5 - - F#5"
QUESTION = f"{GLIDE} | G5 - F#5 - E5 - D5 - | D5 - E5 - - - . ."
ANSWER = f"{GLIDE} | G5 - F#5 D5 E5 - - C#5 | D5 - - - - - . ."
SOAR = """D5 - G5 - B5 - - - | C#6 - B5 - A5 - E5 - | A5 - - - - - F#5 E5 | F#5 - - - D5 - - . |
          B4 - E5 - G5 - - - | A5 - F#5 - E5 - C#5 - | B4 - D5 - G5 - B5 - | A5 - - - - - . ."""
DESCANT = "F#5 A5 | A5 - | F#5 D6 | D6 B5 | D6 A5 | G5 B5 | B5 A5 | A5 F#5"

FALLING = "D | A/C# | Bm7 | G | D/F# | G"
RIPPLE = "1 3 4 2 3 5 4 3"
GROOVE = {
    harp: RIPPLE,
    strings: "*",
    bass: "R - - R - - V - | R - - R - - R >",
    kick: "X . . x . . x .",
    snare: ". x . x",
    shaker: "o x o x o x o x",
}
CLOSING = GROOVE | {strings: "* | * | * | * | * | * | * * | *"}

SONG = Song(
    scale="D E F# G A B C#",
    tempo=116,
    beats=4,
    hall=2.2,
    sections=(
        Section(
            "intro",
            "D | G/D | D | Asus4 A",
            {
                harp: RIPPLE,
                strings: "* | * | * | * *",
                bells: "A4 - D5 E5 F#5 - - - | . | A4 - D5 E5 A5 - - - | .",
                bass: ". | . | R | R",
            },
            force=0.8,
        ),
        Section(
            "A",
            f"{FALLING} | Em7 | Asus4 A",
            {
                flute: QUESTION,
                harp: RIPPLE,
                bass: "R - - R - - V -",
                kick: "x . . o . . . .",
                shaker: ". x . x . x . x",
            },
            force=0.9,
        ),
        Section("A, answered", f"{FALLING} | Em7 A | D", CLOSING | {flute: ANSWER}),
        Section(
            "B",
            "G | A | F#m7 | Bm | Em7 | F#m7 | G | Asus4 A",
            {
                flute: SOAR,
                harp: "1 2 3 4 5 4 3 2",
                strings: "* | * | * | * | * | * | * | * *",
                bass: "R - - - - - R >",
                kick: "x . . . . o . .",
                snare: ". . x .",
                swell: ". | . | . | . | . | . | . | X",
            },
        ),
        Section("return", f"{FALLING} | Em7 A | D", CLOSING | {flute: ANSWER, bells: DESCANT}),
        Section(
            "ending",
            "G | Gm6 | D | D",
            {
                flute: "B4 - D5 E5 G5 - - - | G5 E5 | F#5 | - .",
                harp: f"{RIPPLE} | {RIPPLE} | 1 2 3 4 5 6 - - | .",
                bells: ". | . | . . A5 - | D6",
                strings: "* | * | * | - .",
                bass: "R | R | R | -",
            },
            force=0.85,
        ),
    ),
)
