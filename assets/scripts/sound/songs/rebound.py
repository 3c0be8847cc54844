"""Rebound: G Mixolydian, quick and springy. The marimba's tune bounces off the beat."""

from .. import instruments
from ..score import Section, Song, Track

marimba = Track(instruments.marimba, 0, pan=-0.1, room=0.3, echo=0.12)
reed = Track(instruments.reed, -2, pan=0.15, room=0.35, echo=0.12)
stabs = Track(instruments.pluck, -7, pan=0.4, room=0.3)
pings = Track(instruments.droplet, -11, pan=-0.55, echo=0.35, octave=1)
strings = Track(instruments.strings, -10, pan=-0.25, room=0.6)
bass = Track(instruments.plucked_bass, -3, room=0.02)
kick = Track(instruments.kick, -7, room=0.02)
snare = Track(instruments.snare, -13, room=0.25)
shaker = Track(instruments.shaker, -22, pan=0.5)

BOUNCE = """D5 . B4 D5 . G5 . D5 | F5 . C5 . E5 . C5 . | D5 . B4 D5 . G5 . B5 |
            A5 . F5 . G5 . E5 . | G5 . E5 G5 . B5 . G5 | A5 . E5 . C#5 . E5 ."""
QUESTION = f"{BOUNCE} | E5 . C5 E5 . G5 . E5 | F#5 . E5 . D5 . . ."
ANSWER = f"{BOUNCE} | E5 . C5 E5 F#5 . D5 F#5 | G5 . D5 . G4 . . ."
ARC = """B4 - - E5 - - G5 - | F#5 - - D5 - - . . | C5 - - E5 - - G5 - | G5 - - D5 - - . . |
         C5 - - E5 - - A5 - | G5 - - D5 - - B5 - | G5 - E5 - G5 - A5 - | F#5 - - - - - . ."""
UNDER = "B4 - | A4 G4 | B4 - | C5 - | B4 - | C#5 A4 | G4 A4 | B4 ."

VAMP = "G | F C | G | F C"
GROOVE = {
    stabs: ". * . * . * . *",
    bass: "R . O R . R O . | R . O . R . O .",
    kick: "X x X x",
    shaker: ". x . x . x . x",
}
FULL = GROOVE | {marimba: ANSWER, snare: ". x . x", pings: ". | . . . . . . 5 4"}

SONG = Song(
    scale="G A B C D E F",
    tempo=128,
    beats=4,
    hall=1.3,
    sections=(
        Section(
            "intro",
            VAMP,
            GROOVE | {kick: ". | . | x x x x | x x x x", pings: "6 . . 4 . . 3 . | ."},
            force=0.85,
        ),
        Section("A", f"{VAMP} | Em7 | A7 | C | D", GROOVE | {marimba: QUESTION}),
        Section("A, answered", f"{VAMP} | Em7 | A7 | C D | G", FULL),
        Section(
            "B",
            "Em | Bm7 | C | G/B | Am7 | G/B | C A7/C# | D",
            {
                reed: ARC,
                marimba: ". | . . . . . 4 5 6 | . | . . . . . 6 5 4",
                strings: "* | * | * | * | * | * | * * | *",
                bass: "R - - R - - O .",
                kick: "X . . x . . x .",
                snare: ". . x . | . . x . | . . x . | . . . . x . o x",
                shaker: "o x o x o x o x",
            },
        ),
        Section("return", f"{VAMP} | Em7 | A7 | C D | G", FULL | {reed: UNDER}),
        Section(
            "ending",
            "F C | F D | G",
            {
                marimba: "A5 . F5 . G5 . E5 . | A5 . F5 . F#5 . A5 . | G5 . . G4 . . . .",
                stabs: "* . * . | * . * . | * . . * . . . .",
                bass: "R . O . R . O . | R . O . R . O . | O . . R - . . .",
                kick: "X x X x | X x X x | X . . X . . . .",
            },
        ),
    ),
)
