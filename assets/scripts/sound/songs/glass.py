"""Glass: A minor, a music-box waltz over a falling bass. It is its world's clock.

Forty bars of three at 96 beats a minute last exactly 75 seconds. The last eight, 15 seconds, are
the warning: a clock ticks, the bass climbs by semitones, and halfway the ticking doubles.
"""

from .. import instruments
from ..score import Section, Song, Track

glass = Track(instruments.glass, 0, pan=0.1, room=0.55, echo=0.1)
flute = Track(instruments.flute, -3, pan=-0.15, room=0.55)
harp = Track(instruments.harp, -6, pan=-0.4, room=0.45)
strings = Track(instruments.strings, -7, pan=0.3, room=0.8)
bass = Track(instruments.round_bass, -3.5, room=0.05)
tick = Track(instruments.block, -8, pan=0.3, room=0.2, octave=7)
tock = Track(instruments.block, -9, pan=-0.3, room=0.2, octave=6)
heart = Track(instruments.kick, -5, room=0.1)

TURN = """E5 - A5 - B5 C6 | B5 - - - E5 - | C5 - E5 - G5 A5 | G5 - - - C5 - |
          D5 - F5 - A5 - | E5 - - D5 C5 -"""
QUESTION = f"{TURN} | D5 - F5 - E5 D5 | B4 - - - . ."
ANSWER = f"{TURN} | D5 - E5 - G#5 - | A5 - - - . ."
THAW = """A5 - - G5 F5 - | D5 - G5 - B5 - | G5 - - F5 E5 - | C5 - E5 - A5 - |
          F5 - - E5 D5 - | B4 - D5 - G5 - | E5 - G5 - C6 - | B5 - - - G#5 -"""
UNDER = "C5 | B4 | A4 | G4 | F4 - A4 | A4 | G#4 - B4 | C5 - ."

FALLING = "Am | Em/G | Fmaj7 | C/E | Dm | Am/C"
WALTZ = {harp: "1 2 3 4 3 2", bass: "R"}

SONG = Song(
    scale="A B C D E F G",
    tempo=96,
    beats=3,
    hall=2.8,
    echo=1,
    sections=(
        Section(
            "intro",
            "Am | Fmaj7 | Dm | E",
            WALTZ | {glass: ". . E5 | A5 | . . F5 | E5"},
            force=0.7,
        ),
        Section("A", f"{FALLING} | Bm7b5 | E", WALTZ | {glass: QUESTION}, force=0.85),
        Section(
            "B",
            "F | G | Em7 | Am | Dm7 | G | C | E7/B",
            {flute: THAW, harp: ". * *", strings: "*", bass: "R - V", glass: ". | . | . | . 5 6"},
            force=0.85,
        ),
        Section(
            "return",
            f"{FALLING} | E7 | Am",
            WALTZ | {glass: ANSWER, flute: UNDER, strings: "*", bass: "R - V"},
            force=0.9,
        ),
        Section(
            "hush",
            "F | Dm | Bm7b5 | E",
            {glass: "C5 F5 A5 | F5 | B4 D5 F5 | E5", strings: "*", bass: "R"},
            force=0.65,
        ),
        Section(
            "warning",
            "Am | Bb | G/B | C",
            {
                glass: """C5 E5 C5 E5 C5 E5 | D5 F5 D5 F5 D5 F5 |
                          D5 G5 D5 G5 D5 G5 | E5 G5 E5 G5 E5 G5""",
                strings: "*",
                bass: "R R R",
                tick: "X X X",
                tock: ". X . X . X",
                heart: "X o . . . .",
            },
            force=0.85,
        ),
        Section(
            "ending",
            "A7/C# | Dm | E7 | Am",
            {
                glass: "E5 A5 E5 A5 E5 A5 | F5 A5 F5 A5 F5 A5 | G#5 B5 G#5 B5 D6 B5 | A5",
                flute: "A4 | D5 | E5 | E5 - .",
                strings: "* | * | * | * - .",
                bass: "R R R R R R | R R R R R R | R R R R R R | R",
                tick: " | ".join(["X x X x X x"] * 3 + ["X"]),
                tock: " | ".join([". x " * 6] * 3 + ["."]),
                heart: "X o X o X o | X o X o X o | X x X x X X | X",
            },
        ),
    ),
)
