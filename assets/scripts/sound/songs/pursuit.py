"""Pursuit: B minor, driving. Its middle is Homing's tune, come back on the horn for the finale."""

from .. import instruments
from ..score import Section, Song, Track
from .homing import TAKE_OFF

horn = Track(instruments.horn, 0, room=0.4, echo=0.1)
bells = Track(instruments.glass, -7, pan=0.35, room=0.5, echo=0.2)
engine = Track(instruments.pluck, -8, pan=-0.45, echo=0.25)
strings = Track(instruments.strings, -7, pan=0.3, room=0.7)
bass = Track(instruments.plucked_bass, -2.5, room=0.02)
kick = Track(instruments.kick, -6, room=0.02)
snare = Track(instruments.snare, -11, room=0.35)
toms = Track(instruments.tom, -8, pan=-0.2, room=0.3, octave=1)
shaker = Track(instruments.shaker, -22, pan=0.5)
swell = Track(instruments.swell, -20, room=0.8)

HUNT = """B4 - - F#5 - - E5 D5 | C#5 D5 B4 - - - F#4 - | B4 - - G5 - - F#5 E5 |
          E5 - C#5 - A4 - C#5 - | D5 - - B5 - - A5 F#5 | A5 - F#5 - D5 - F#5 -"""
QUESTION = f"{HUNT} | G5 - - F#5 E5 - D5 - | B4 - - - A#4 - C#5 -"
ANSWER = f"{HUNT} | G5 - F#5 E5 C#5 - A#4 C#5 | B4 - - - - - . ."
FLIGHT = f"""{TAKE_OFF} | G5 - - F#5 E5 - B4 - | D5 - - E5 F#5 - A5 - | B5 - - A5 G5 - D5 - |
             C#5 - - - - - . ."""
DESCANT = "D6 B5 | F#5 - | G5 B5 | A5 - | F#5 D6 | D6 A5 | B5 A#5 | B5 -"

CHASE = "Bm | Bm | G | A | Bm | D"
OPEN, CLOSED = f"{CHASE} | Em | F#sus4 F#", f"{CHASE} | Em F# | Bm"
SEVEN_BARS = "* | " * 7
RUNNING = {
    engine: "4 1 2 4 1 2 4 3",
    bass: "R R R O R R O R",
    kick: "X . . x X . . .",
    shaker: "o x o x o x o x",
}
FULL = RUNNING | {snare: ". X . X", toms: ". | . | . | . . . . . V V R"}
CLOSING = FULL | {horn: ANSWER, strings: "* | * | * | * | * | * | * * | *"}

SONG = Song(
    scale="B C# D E F# G A",
    tempo=144,
    beats=4,
    hall=1.9,
    sections=(
        Section(
            "intro",
            "Bm | Bm | G/B | F#sus4 F#",
            RUNNING | {kick: ". | . | x . x . | x x x x", swell: ". | . | . | X"},
            force=0.8,
        ),
        Section("A", OPEN, RUNNING | {horn: QUESTION, snare: ". . . x"}, force=0.9),
        Section("A, answered", CLOSED, CLOSING),
        Section(
            "B",
            "D | A/C# | Bm7 | G | Em7 | D/F# | G | F#sus4 F#",
            {
                horn: FLIGHT,
                engine: "1 2 3 4 5 4 3 2",
                strings: f"{SEVEN_BARS} * *",
                bass: "R - - R - - R -",
                kick: "X . . x . . . .",
                snare: ". . X .",
            },
        ),
        Section(
            "lull",
            "Bm | G | Em | F#",
            {
                bells: "B4 - - F#5 - - - - | B4 - - G5 - - - - | B4 - - E5 - - G5 - | F#5",
                strings: "*",
                bass: "R | R | R R R R | R R R R R R R R",
                toms: "R . . R . . V .",
                swell: ". | . | . | X",
            },
            force=0.8,
        ),
        Section("return", OPEN, FULL | {horn: QUESTION, strings: f"{SEVEN_BARS} * *"}),
        Section("return, answered", CLOSED, CLOSING | {bells: DESCANT, kick: "X x X x"}),
        Section(
            "ending",
            "G | A | B | B",
            {
                horn: "B4 - - G5 - - F#5 E5 | E5 - - A5 - - E5 - | F#5 | - .",
                bells: ". | . | B4 D#5 F#5 B5 | -",
                strings: "* | * | * | - .",
                bass: "R - - R - - R - | R - - R - - R - | R | -",
                kick: "X . . X . . X . | X . . X . . X . | X | .",
                toms: ". | . . . . V V R R | R | .",
            },
        ),
    ),
)
