"""Maw: A Phrygian, in five, over a heartbeat. The boss's is the finale, and ends in the major."""

from .. import instruments
from ..score import Section, Song, Track
from .bosses import fight

voice = Track(instruments.choir, 0, room=0.7)
horn = Track(instruments.horn, -1, pan=0.15, room=0.55)
organ = Track(instruments.organ, -8, pan=-0.25, room=0.8)
sinews = Track(instruments.harp, -8, pan=0.4, room=0.5, echo=0.2)
bass = Track(instruments.growl_bass, -3, room=0.05)
heart = Track(instruments.kick, -4, room=0.15)
drums = Track(instruments.tom, -10, pan=-0.2, room=0.5, octave=1)
breath = Track(instruments.swell, -22, pan=0.3, room=1.0)

DESCEND = """A4 - - E5 - - D5 - C5 - | D5 - - Bb4 - - F5 - - - | E5 - - A5 - - G5 - E5 - |
             D5 - - - - - Bb4 - G4 - | A4 - - D5 - - F5 - A5 - | Bb5 - - F5 - - D5 - F5 - |
             G5 - - D5 - - C5 - Bb4 - | A4 - - - - - - - . ."""
EMBER = """C5 - - F5 - - A5 - - - | G5 - - - - - E5 - C5 - | D5 - - F5 - - A5 - - - |
           C6 - - - - - A5 - E5 - | F5 - - Bb5 - - D6 - - - | C6 - - A5 - - F5 - - - |
           G5 - - Bb5 - - A5 - G5 - | E5 - - - - - - - . ."""

THROAT = "Am | Bb | Am | Gm | Dm | Bb | Gm | Am"
GLOW = "F | C | Dm | Am | Bb | F | Gm | Em7b5"
ALIVE = {heart: "X x . . . . X x . .", organ: "*", bass: "R - - R - - R - O -", breath: ". | X"}
CHURN = ALIVE | {sinews: "1 2 3 4 3 2 5 3 4 2", drums: ". . . V . . . . R R"}

SONG = Song(
    scale="A Bb C D E F G",
    tempo=126,
    beats=5,
    hall=3.4,
    sections=(
        Section("intro", "Am | Am | Bb | Am", ALIVE | {bass: "R"}, force=0.9),
        Section("A", THROAT, ALIVE | {voice: DESCEND}),
        Section("B", GLOW, CHURN | {horn: EMBER}),
        Section("lull", "Am | Bb | Am | Bb", CHURN | {bass: "R"}, force=0.9),
        Section("return", THROAT, CHURN | {voice: DESCEND, horn: "1 - - - . | 2 - - 3 -"}),
        Section(
            "ending",
            "Gm | Bb | Am | Am",
            {
                voice: "G5 - - D5 - - C5 - Bb4 - | Bb4 | A4 | - .",
                organ: "* | * | * | - .",
                bass: "R | R | R | -",
                heart: "X x . . . . X x . . | X x . . . . . . . . | x o . . . . . . . . | .",
            },
            force=0.85,
        ),
    ),
)

pipes = Track(instruments.organ, -7, pan=-0.35, room=0.5)
choir = Track(instruments.choir, -5, pan=0.3, room=0.8, octave=1)
snare = Track(instruments.snare, -10, room=0.45)
bell = Track(instruments.bell, -10, room=0.7)
shaker = Track(instruments.shaker, -22, pan=0.5)

BOSS = Song(
    scale="A Bb C D E F G",
    tempo=168,
    beats=5,
    hall=2.6,
    sections=fight(
        THROAT,
        GLOW,
        drive={
            heart: "X x . X x . X . X .",
            bass: "R R O R R O R O R O",
            pipes: "4 3 1 4 3 1 5 3 4 2",
            drums: ". . V . . V . R . R | . . V . . V O V R R",
            shaker: "x o o x o o x o x o",
        },
        tune={horn: DESCEND},
        middle_tune={voice: EMBER, organ: "*", snare: ". . . X ."},
        climax={choir: "*", snare: ". . . X . . . . X x", bell: "A3 . . . . | . | . | ."},
        ending=Section(
            "ending",
            "Gm | Bb | A | A",
            {
                horn: "G5 - - D5 - - G5 - A5 - | Bb5 - - F5 - - Bb5 - - - | A5 | - .",
                choir: "* | * | * | - .",
                organ: "* | * | * | - .",
                bass: "R - - R - - R - R - | R - - R - - R - R - | R | -",
                heart: "X . . X . . X . X . | X . . X . . X . X . | X | .",
            },
        ),
    ),
)
