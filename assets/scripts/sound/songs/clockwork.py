"""Clockwork: D minor, round the circle of fifths, for musical box. It ticks twice a second."""

from .. import instruments
from ..score import Section, Song, Track
from .bosses import fight

box = Track(instruments.music_box, 0, pan=0.1, room=0.4, echo=0.08)
cuckoo = Track(instruments.flute, -2, pan=0.25, room=0.4)
wheels = Track(instruments.harpsichord, -4, pan=-0.35, room=0.3)
bassoon = Track(instruments.reed, -3, pan=0.1, room=0.15, octave=1)
bass = Track(instruments.round_bass, -3, room=0.03)
tick = Track(instruments.block, -14, pan=0.45, room=0.2)
ratchet = Track(instruments.shaker, -23, pan=-0.5)
bell = Track(instruments.bell, -9, pan=-0.1, room=0.7)

WIND = """A5 . F5 . D5 E5 F5 A5 | Bb5 . G5 . D5 - . . | G5 . E5 . C5 D5 E5 G5 |
          A5 . F5 . C5 - . . | F5 . D5 . Bb4 C5 D5 F5 | G5 . E5 . Bb4 D5 E5 G5"""
QUESTION = f"{WIND} | F5 E5 D5 E5 F5 . A5 . | E5 - - - . . . ."
ANSWER = f"{WIND} | E5 . A5 . G5 F5 E5 C#5 | D5 - - - . . . ."
HOURS = """C6 . A5 . . . C6 A5 | G5 . E5 . . . G5 E5 | A5 . F5 . D5 E5 F5 G5 | E5 - - - . . . . |
           F5 . D5 . . . F5 D5 | C6 . A5 . . . C6 A5 | Bb5 A5 G5 F5 E5 . D5 . | E5 - - - . . . ."""

FIFTHS = "Dm | Gm | C | F | Bb | Em7b5"
CHIMES = "F | C/E | Dm | Am | Bb | F/A | Gm | A"
TICK_TOCK = "A6 D6 A6 D6"
SPINNING = "1 3 2 3 4 3 2 3 1 3 2 3 5 3 4 3"
GOING = {wheels: "1 3 2 3 4 3 2 3", bass: "R - - . V - - .", tick: TICK_TOCK}
BUSY = GOING | {wheels: SPINNING, bassoon: "R . T . V . T >", ratchet: ". . . . . . o o"}

SONG = Song(
    scale="D E F G A Bb C",
    tempo=120,
    beats=4,
    hall=1.7,
    echo=0.5,
    sections=(
        Section("intro", "Dm | Dm | Gm/D | A", GOING | {bell: "D4 . . . | D4 . . . | . | ."}),
        Section("A", f"{FIFTHS} | Dm/F | A", GOING | {box: QUESTION, bassoon: "R . . . T . . ."}),
        Section("A, answered", f"{FIFTHS} | A | Dm", BUSY | {box: ANSWER}),
        Section("B", CHIMES, GOING | {cuckoo: HOURS, wheels: ". * . *", bassoon: "R - V -"}),
        Section(
            "return", f"{FIFTHS} | A | Dm", BUSY | {box: ANSWER, cuckoo: ". | . . . . 6 . 5 ."}
        ),
        Section(
            "ending",
            "Gm | A | Dm | Dm",
            {
                box: "Bb5 . G5 . D5 E5 F5 G5 | A5 . E5 . C#5 - E5 - | D5 | - .",
                wheels: "1 3 2 3 4 3 2 3 | 1 2 3 4 | * | - .",
                bass: "R . V . | R . V . | R | -",
                bell: ". | . | D4 | .",
                tick: f"{TICK_TOCK} | {TICK_TOCK} | A6 . D6 . | A6 . . .",
            },
        ),
    ),
)

organ = Track(instruments.organ, 0, pan=0.1, room=0.5)
strings = Track(instruments.strings, -7, pan=0.3, room=0.6)
spring = Track(instruments.plucked_bass, -2, room=0.02)
kick = Track(instruments.kick, -7, room=0.05)
snare = Track(instruments.snare, -12, room=0.3)

BOSS = Song(
    scale="D E F G A Bb C",
    tempo=160,
    beats=4,
    hall=2.2,
    sections=fight(
        "Dm | Gm/D | Em7b5 | Dm7 | Bb | Em7b5 | Dm/A | A",
        "Dm7 | Em7b5 | Dm | Am | Bb | Am | Gm | A",
        drive={
            wheels: SPINNING,
            spring: "R O R O R O R O",
            tick: f"{TICK_TOCK} {TICK_TOCK}",
            kick: "X . x .",
            bell: "D4 . . . | . | . | .",
        },
        tune={organ: QUESTION},
        middle_tune={box: HOURS, strings: "*", organ: "4 | 5"},
        climax={strings: "*", snare: ". X . X | . . X . . x X x", kick: "X x X x"},
        ending=Section(
            "ending",
            "Gm | A | Dm | Dm",
            {
                organ: "Bb5 . G5 . D5 E5 F5 G5 | A5 . E5 . C#5 - E5 - | D5 | - .",
                wheels: f"{SPINNING} | {SPINNING} | * | - .",
                spring: "R O R O R O R O | R O R O R O R O | R | -",
                bell: ". | . | D4 | .",
                kick: "X x X x | X x X x | X | .",
            },
        ),
    ),
)
