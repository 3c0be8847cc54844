"""Drift: C Lydian, weightless. A theremin leaps a sixth and hangs. The boss's is in E minor."""

from .. import instruments
from ..score import Section, Song, Track
from .bosses import fight

theremin = Track(instruments.theremin, 0, room=0.7, echo=0.28)
stars = Track(instruments.glass, -7, pan=0.4, room=0.8, echo=0.45)
orbit = Track(instruments.pluck, -8, pan=-0.4, room=0.5, echo=0.55)
choir = Track(instruments.choir, -6, pan=0.15, room=1.0)
bass = Track(instruments.round_bass, -3, room=0.05)
kick = Track(instruments.kick, -10, room=0.15)
dust = Track(instruments.shaker, -25, pan=0.5, room=0.6, echo=0.4)
wind = Track(instruments.swell, -23, pan=-0.2, room=1.0)

LEAP = """G4 - E5 - - - D5 E5 | F#5 - - - A5 - - - | G5 - E5 - - - B4 C5 | D5 - - - - - . . |
          G4 - E5 - - - F#5 G5 | B5 - - - A5 - F#5 -"""
QUESTION = f"{LEAP} | G5 - - - E5 - C5 - | D5 - - - - - . ."
ANSWER = f"{LEAP} | G5 - E5 - F#5 - A5 - | G5 - - - - - . ."
RINGS = """B4 - - - G5 - F#5 E5 | F#5 - - - D5 - - - | E5 - - - B5 - A5 G5 | D5 - - - - - G5 - |
           A5 - - - C6 - B5 A5 | B5 - - - G5 - E5 - | E5 - G5 - B5 - - - | A5 - - - - - . ."""

HOVER = "Cmaj7 | D/C | Cmaj7 | D/C"
WIDE = "Em | Bm7 | Cmaj7 | G/B | Am7 | Em7 | Cmaj7 | D"
FLOATING = {orbit: "1 . 3 5 . 2 4 . | 1 . 3 6 . 4 5 .", choir: "*", bass: "R"}
MOVING = FLOATING | {bass: "R - - - - - O -", kick: "x . . . . . o .", dust: ". o . x . o . x"}

SONG = Song(
    scale="C D E F# G A B",
    tempo=92,
    beats=4,
    hall=4.4,
    sections=(
        Section(
            "intro", HOVER, FLOATING | {stars: ". . 6 . | . 5 . 4", wind: ". | . | . | X"}, 0.85
        ),
        Section("A", f"{HOVER} | Em7 | Bm7 | Am7 | D", FLOATING | {theremin: QUESTION}),
        Section(
            "B", WIDE, MOVING | {stars: RINGS, orbit: "1 2 3 4 6 5 4 3", wind: ". | . | . | X"}
        ),
        Section(
            "return",
            f"{HOVER} | Em7 | Bm7 | Am7 - - D | C",
            MOVING | {theremin: ANSWER, stars: ". . . 6 | . . 5 4"},
        ),
        Section(
            "ending",
            "Am7 | D/C | Cmaj7 | Cmaj7",
            {
                theremin: "G4 - E5 - - - D5 E5 | F#5 - - - A5 - - - | B5 | - .",
                orbit: "1 . 3 5 . 2 4 . | 1 . 3 6 . 4 5 . | 1 2 3 4 5 6 . . | .",
                choir: "* | * | * | - .",
                bass: "R | R | R | -",
            },
            force=0.8,
        ),
    ),
)

pulse = Track(instruments.square, -8, pan=-0.4, room=0.3, echo=0.35)
thrust = Track(instruments.growl_bass, -3, room=0.02)
drum = Track(instruments.kick, -6, room=0.03)
snare = Track(instruments.snare, -12, room=0.5)

BOSS = Song(
    scale="E F# G A B C D",
    tempo=138,
    beats=4,
    hall=2.8,
    sections=fight(
        "Em | F#m7b5 | Cmaj7 | Bm | Am | Bm7 | C | Bm",
        "Em | Bm | Cmaj7 | G/B | Am | Em | Cmaj7 | F#m7b5",
        drive={
            pulse: "1 3 4 1 3 5 1 3 4 1 3 6 1 3 5 4",
            thrust: "R R O R R O R O",
            drum: "X x X x",
            dust: ". x . x . x . x",
        },
        tune={theremin: QUESTION},
        middle_tune={theremin: RINGS, choir: "*", snare: ". . X ."},
        climax={choir: "*", snare: ". X . X | . . X . . . X x", stars: "6 . . 5 . . 4 ."},
        ending=Section(
            "ending",
            "C | F#m7b5 | Em | Em",
            {
                theremin: "G4 - E5 - - - D5 E5 | F#5 - - - A5 - - - | E5 | - .",
                choir: "* | * | * | - .",
                thrust: "R R O R R O R O | R R O R R O R O | R | -",
                drum: "X x X x | X x X x X x X x | X | .",
            },
        ),
    ),
)
