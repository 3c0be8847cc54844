"""Break: F major, a late-night swing in the billiard room. Three notes strike, and one rolls on."""

from .. import instruments
from ..score import Section, Song, Track

vibes = Track(instruments.vibraphone, 0, pan=0.15, room=0.35)
clarinet = Track(instruments.reed, -2.5, pan=-0.15, room=0.35)
piano = Track(instruments.piano, -6, pan=-0.4, room=0.3)
bass = Track(instruments.plucked_bass, -2.5, room=0.06)
ride = Track(instruments.shaker, -21, pan=0.45, room=0.4)
brush = Track(instruments.brush, -18, pan=-0.2)
kick = Track(instruments.kick, -15, room=0.05)

STRIKE = """A4 C5 E5 - - - D5 C5 | D5 - A4 - - - . . | Bb4 D5 F5 - - - E5 D5 | E5 - Bb4 - - - . . |
            C5 E5 G5 - - - F5 E5 | F#5 - A5 - C5 - D5 -"""
QUESTION = f"{STRIKE} | Bb4 - D5 F5 - - A5 - | G5 - - - - - . ."
ANSWER = f"{STRIKE} | Bb4 - D5 F5 E5 - G5 E5 | F5 - - - - - . ."
BRIDGE = """G5 - - - Eb5 - C5 D5 | Eb5 - - - C5 - A4 - | F5 - - - D5 - Bb4 C5 |
            Db5 - - - F5 - G5 - | E5 - - - C5 - A4 C5 | F5 - - - A5 - F5 E5 |
            D5 - - - B4 - D5 F5 | D5 - - - E5 - . ."""
REPLIES = ". | . . . . F4 A4 C5 A4 | . | . . . . G4 Bb4 C5 Bb4 | G4 | F#4 | F4 Bb4 | A4 - - ."

CIRCLE = "Fmaj7 | Dm7 | Gm7 | C7 | Am7 | D7"
WALK = "R T V > | R V T >"
COMBO = {
    piano: "* - . * . . . . | . . * - . * - .",
    bass: f"{WALK} | {WALK} | {WALK} | R V R > | R T V >",
    ride: "x . X o x . X o",
    brush: ". x . x",
    kick: "x . o .",
}
CLOSING = COMBO | {
    vibes: ANSWER,
    piano: "* - . * . . . . | . . * - . * - . | * - . . * - . . | * .",
}

SONG = Song(
    scale="F G A Bb C D E",
    tempo=108,
    beats=4,
    hall=1.5,
    swing=0.64,
    sections=(
        Section(
            "intro",
            "Am7 D7 | Gm7 C7",
            COMBO | {piano: "* - . . * - . *", bass: "R V R >"},
            force=0.85,
        ),
        Section(
            "A",
            f"{CIRCLE} | Gm7 | C7",
            COMBO | {vibes: QUESTION, bass: "R - - - V - - >"},
            force=0.9,
        ),
        Section("A, answered", f"{CIRCLE} | Gm7 C7 | F6", CLOSING),
        Section(
            "B",
            "Cm7 | F7 | Bbmaj7 | Bbm6 | Am7 | Dm7 | G7 | Gm7 C7",
            COMBO | {clarinet: BRIDGE, bass: f"{WALK} | {WALK} | {WALK} | R T V T | R V R >"},
        ),
        Section("return", f"{CIRCLE} | Gm7 C7 | F6", CLOSING | {clarinet: REPLIES}),
        Section(
            "ending",
            "Gm7 C7 | F6 | F6",
            {
                vibes: "Bb4 D5 F5 - E5 - G5 - | F5 - - - A4 C5 D5 A5 | -",
                piano: "* * | * | -",
                bass: "R V R > | R - - V | R",
                brush: ". x . x | X | .",
            },
            force=0.85,
        ),
    ),
)
