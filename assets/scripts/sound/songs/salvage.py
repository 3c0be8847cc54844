"""Salvage: a swung work song in G Dorian, beaten out on scrap. The boss's is straight."""

from .. import instruments
from ..score import Section, Song, Track
from .bosses import fight

lead = Track(instruments.square, 0, room=0.25, echo=0.16)
horn = Track(instruments.horn, -1, pan=0.15, room=0.35)
keys = Track(instruments.piano, -6, pan=-0.35, room=0.3)
bass = Track(instruments.growl_bass, -2, room=0.02)
kick = Track(instruments.kick, -6, room=0.02)
snare = Track(instruments.snare, -10, room=0.3)
anvil = Track(instruments.anvil, -14, pan=0.45, room=0.4)
drums = Track(instruments.tom, -11, pan=-0.25, room=0.35, octave=1)
steam = Track(instruments.brush, -20, pan=-0.5, room=0.4)

HAUL = """G4 . Bb4 C5 D5 . F5 D5 | E5 - - C5 . . G4 Bb4 | G4 . Bb4 C5 D5 . F5 G5 |
          E5 - . G5 E5 C5 . . | F5 - - D5 . Bb4 C5 D5 | E5 - - C5 . A4 C5 E5 |
          F5 . D5 . C5 A4 F4 A4 | G4 - - - . . . ."""
HOIST = """D5 - - F5 - - A5 - | G5 - - E5 - - C5 - | F5 - - A5 - - C6 - | A5 - - - . . G5 F5 |
           D5 - - F5 - - Bb5 - | A5 - - F5 - - C5 - | E5 - G5 - E5 - C5 - | D5 - - - - - . ."""

VAMP = "Gm7 | C7 | Gm7 | C7"
YARD = f"{VAMP} | Bb | Am7 | Dm7 | Gm7"
CLANK = ". . G5 . . D6 G5 . | . . G5 . D6 . G5 G5"
WORK = {
    bass: "R - . R O . V > | R - . R . V O .",
    keys: ". * - . . * . . | * - . * - . . .",
    kick: "X . . x . x . .",
    snare: ". X . X",
    anvil: CLANK,
    steam: ". o . o . o . x",
}

SONG = Song(
    scale="G A Bb C D E F",
    tempo=104,
    beats=4,
    hall=1.4,
    swing=0.62,
    sections=(
        Section("intro", VAMP, WORK | {snare: ". | . | . | . . . . . x X x"}, force=0.9),
        Section("A", YARD, WORK | {lead: HAUL}),
        Section(
            "B",
            "Bbmaj7 | C | Dm7 | Dm7 | Bbmaj7 | F/A | C | Dm7",
            WORK | {horn: HOIST, keys: "* - - * - - * -", anvil: ". . . G5"},
        ),
        Section("break", VAMP, WORK | {drums: ". O . V . . R . | . O O . V V R R"}),
        Section("return", YARD, WORK | {lead: HAUL, horn: ". | . . . . . 4 5 ."}),
        Section(
            "ending",
            "Bb | C | Gm7 | Gm7",
            {
                lead: "F5 - - D5 . Bb4 C5 D5 | E5 - - C5 . G4 Bb4 C5 | G4 | - .",
                keys: "* - - * - - * - | * - - * - - * - | * | - .",
                bass: "R - - R - - R - | R - - R - - R - | R | - .",
                kick: "X . . X . . X . | X . . X . . X . | X | .",
                anvil: ". | . | . . G5 . . D6 G5 . | G5",
            },
        ),
    ),
)

siren = Track(instruments.organ, -8, pan=-0.35, room=0.35)
pistons = Track(instruments.pluck, -9, pan=0.35, echo=0.2)

BOSS = Song(
    scale="G A Bb C D E F",
    tempo=148,
    beats=4,
    hall=1.5,
    sections=fight(
        "Gm | C/G | Gm | Em7b5 | Bb | Am | Dm | Gm",
        "Gm7 | Am7 | Dm7 | Dm | Gm7 | F | Am7 | D",
        drive={
            bass: "R . R R R . R R R . R R O . R R",
            pistons: "4 4 1 4 4 1 5 3",
            kick: "X x X x",
            anvil: ". G5 . G5 | . . G5 . . D6 G5 D6",
            steam: ". x . x . x . x",
        },
        tune={lead: HAUL},
        middle_tune={horn: HOIST, siren: "*", snare: ". . X ."},
        climax={siren: "* - . * - . * .", snare: ". X . X", drums: ". | . . . . O V R R"},
        ending=Section(
            "ending",
            "Bb | Am | Gm | Gm",
            {
                lead: "F5 - - D5 . Bb4 C5 D5 | E5 - - C5 . A4 C5 E5 | G5 | - .",
                siren: "* - . * - . * . | * - . * - . * . | * | - .",
                bass: "R - . R - . R . | R - . R - . R . | R | - .",
                kick: "X . . X . . X . | X . . X . . X . | X | .",
                anvil: ". | . | G5 | .",
            },
        ),
    ),
)
