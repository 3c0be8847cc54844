"""Reef: a calypso in G major, on steel pans. The boss's is a third lower, in E minor."""

from .. import instruments
from ..score import Section, Song, Track
from .bosses import fight

pan = Track(instruments.steel_pan, 0, room=0.35, echo=0.1)
flute = Track(instruments.flute, -1.5, pan=0.15, room=0.45, echo=0.15)
strum = Track(instruments.pluck, -7, pan=-0.45, room=0.25)
marimba = Track(instruments.marimba, -8, pan=0.4, room=0.3)
bass = Track(instruments.round_bass, -2.5, room=0.02)
kick = Track(instruments.kick, -9, room=0.02)
congas = Track(instruments.tom, -12, pan=-0.2, room=0.2, octave=1)
claves = Track(instruments.block, -18, pan=0.3, room=0.3)
shaker = Track(instruments.shaker, -21, pan=0.5)
bubbles = Track(instruments.droplet, -15, pan=-0.55, room=0.5, echo=0.3, octave=1)

SKIP = """D5 . D5 B4 . D5 G5 - | E5 . E5 C5 . E5 G5 - | F#5 . A5 F#5 . D5 E5 F#5 |
          G5 - - D5 - - B4 . | B4 . E5 G5 . B5 A5 G5 | A5 - - E5 - - C5 ."""
QUESTION = f"{SKIP} | E5 . G5 E5 . C5 D5 E5 | D5 - - - . . . ."
ANSWER = f"{SKIP} | E5 . G5 E5 F#5 . A5 F#5 | G5 - - - . . . ."
BASK = """G5 - - E5 - - G5 - | A5 - - F#5 - - D5 - | F#5 - - A5 - - B5 - | G5 - - - - - . . |
          E5 - - C5 - - E5 - | F#5 - - D5 - - F#5 - | G5 - A5 - G5 - E5 - | A5 - - - - - . ."""

SUNNY = "G | C | D | G | Em | Am7"
CLAVE = "D7 . . D7 . . D7 . | . . D7 . D7 . . ."
LILT = {strum: ". * . * . * * .", bass: "R - - T - - V -", shaker: "x o o x o o x o", claves: CLAVE}
DANCE = LILT | {kick: "X . x .", congas: ". . . O . . V V", marimba: "4 . 3 4 . 5 . 3"}
CLOSING = DANCE | {
    pan: ANSWER,
    bass: "R - - T - - V - | " * 6 + "R - - V R - V - | R - - V O - . .",
}

SONG = Song(
    scale="G A B C D E F#",
    tempo=120,
    beats=4,
    hall=1.5,
    sections=(
        Section("intro", "G | C | G | D", DANCE | {bubbles: ". | . . . . . 4 5 6"}, force=0.85),
        Section("A", f"{SUNNY} | C | D", LILT | {pan: QUESTION, kick: "x . x ."}),
        Section("A, answered", f"{SUNNY} | C D | G", CLOSING),
        Section(
            "B",
            "C | D | Bm7 | Em | Am7 | Bm7 | C | D",
            LILT | {flute: BASK, marimba: "1 2 3 4 5 4 3 2", bubbles: ". | . . . . . 6 5 4"},
        ),
        Section("return", f"{SUNNY} | C D | G", CLOSING | {flute: ". . 5 - | 6 - 4 ."}),
        Section(
            "ending",
            "C | D | G | G",
            {
                pan: "E5 . E5 C5 . E5 G5 - | F#5 . A5 F#5 . D5 E5 F#5 | G5 . . D5 . . G5 - | - .",
                strum: ". * . * . * * . | . * . * . * * . | * . . * . . * - | - .",
                bass: "R - - T - - V - | R - - T - - V - | R . . V . . R - | - .",
                kick: "X . x . | X . x . | X . . x . . X . | .",
                bubbles: ". | . | . | 4 5 6 . . . . .",
            },
        ),
    ),
)

horn = Track(instruments.horn, -1, pan=0.1, room=0.35)
strings = Track(instruments.strings, -7, pan=0.25, room=0.6)
fin = Track(instruments.plucked_bass, -3.5, room=0.02)
drums = Track(instruments.tom, -9, pan=-0.2, room=0.3, octave=1)
snare = Track(instruments.snare, -14, room=0.25)

FLEE = """B4 . B4 G4 . B4 E5 - | C5 . C5 A4 . C5 E5 - | D5 . F#5 D5 . B4 C5 D5 |
          E5 - - B4 - - G4 . | G4 . C5 E5 . G5 F#5 E5 | F#5 - - C5 - - A4 . |
          C5 . E5 C5 . A4 B4 C5 | B4 - - - B4 B4 B4 ."""
CIRCLE = """E5 - - C5 - - E5 - | F#5 - - D5 - - B4 - | D5 - - F#5 - - A5 - | G5 - - - - - . . |
            C5 - - A4 - - C5 - | E5 - - C5 - - G5 - | F#5 - G5 - F#5 - E5 - | F#5 - - - - - . ."""

BOSS = Song(
    scale="E F# G A B C D",
    tempo=152,
    beats=4,
    hall=1.6,
    sections=fight(
        "Em | Am | Bm | Em | C | F#m7b5 | Am | B",
        "Am | Bm | D | Em | Am | C | F#m7b5 | B",
        drive={
            fin: "R . R R . R O R",
            marimba: "4 1 3 4 1 3 5 3",
            kick: "X x X x",
            drums: "R . . V . . R . | R . . V . O V R",
            shaker: "x o x o x o x o x o x o x o x o",
        },
        tune={pan: FLEE},
        middle_tune={horn: CIRCLE, strings: "*", claves: CLAVE},
        climax={strings: "*", snare: ". . . X . . X .", strum: ". * . * . * . *"},
        ending=Section(
            "ending",
            "Am | B | Em | Em",
            {
                pan: "C5 . C5 A4 . C5 E5 - | F#5 . F#5 B4 . F#5 A5 F#5 | E5 . . B4 . . E5 - | - .",
                strings: "* | * | * | - .",
                fin: "R . R R . R O R | R . R R . R O R | R . . V . . R - | - .",
                drums: "R . . V . . R . | O O V V R R R R | R . . V . . R . | .",
            },
        ),
    ),
)
