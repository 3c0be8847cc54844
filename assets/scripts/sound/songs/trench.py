"""Trench: F sharp Phrygian, in a slow three. A cello sinks by a semitone, and a sonar listens."""

from .. import instruments
from ..score import Section, Song, Track
from .bosses import fight

cello = Track(instruments.cello, 0, pan=-0.1, room=0.7)
lights = Track(instruments.vibraphone, -3, pan=0.3, room=0.9, echo=0.35)
sonar = Track(instruments.sonar, -11, pan=0.5, room=1.0, echo=0.6, octave=1)
murk = Track(instruments.strings, -5, pan=-0.3, room=1.0)
floor = Track(instruments.round_bass, -1.5, room=0.1)
hull = Track(instruments.tom, -11, room=0.9)
drips = Track(instruments.droplet, -17, pan=-0.55, room=0.9, echo=0.5)
vent = Track(instruments.swell, -25, pan=0.2, room=1.0)

SINK = """F#4 - - - A4 - | G4 - - - B4 - | C#5 - - - A4 G4 | G4 - - - E4 - |
          F#4 - A4 - C#5 - | D5 - - - B4 - | B4 - - - A4 G4 | F#4 - - - - ."""
GLIMMER = """F#5 - - - D5 - | F#5 - - - B5 - | A5 - - - F#5 E5 | G5 - - - - . |
             D5 - F#5 - B5 - | D6 - - - B5 - | G5 - - - E5 - | C#5 - - - - ."""

PRESSURE = "F#m | G | F#m | Em | F#m | Gmaj7 | Em | F#m"
LEDGE = "Bm | Gmaj7 | D | Em | Bm | G | Em | C#m7b5"
STILL = {murk: "*", floor: "R", sonar: ". 5 . | .", hull: "R . . | ."}

SONG = Song(
    scale="F# G A B C# D E",
    tempo=70,
    beats=3,
    hall=5.0,
    echo=1,
    sections=(
        Section("intro", "F#m | F#m | G | F#m", STILL | {vent: ". | . | . | X"}, force=0.8),
        Section("A", PRESSURE, STILL | {cello: SINK}, force=0.85),
        Section(
            "B",
            LEDGE,
            {lights: GLIMMER, murk: "*", floor: "R - V", drips: ". . . 4 . 6 | . . . . 5 ."},
        ),
        Section(
            "return",
            PRESSURE,
            STILL | {cello: SINK, lights: ". . 4 . 6 . | . . 5 . . .", hull: "R . . . . R"},
        ),
        Section(
            "ending",
            "Em | G | F#m | F#m",
            STILL | {cello: "B4 - - - A4 G4 | G4 | F#4 | - . .", murk: "* | * | * | - . ."},
            force=0.85,
        ),
    ),
)

horn = Track(instruments.horn, -1, pan=0.15, room=0.5)
coils = Track(instruments.pluck, -7, pan=-0.4, room=0.4)
jaws = Track(instruments.growl_bass, -2.5, room=0.03)
drums = Track(instruments.tom, -7, pan=0.15, room=0.5, octave=1)
kick = Track(instruments.kick, -7, room=0.1)
snare = Track(instruments.snare, -13, room=0.6)

BOSS = Song(
    scale="F# G A B C# D E",
    tempo=112,
    beats=3,
    hall=3.0,
    echo=1 / 3,
    sections=fight(
        PRESSURE,
        LEDGE,
        drive={
            jaws: "R R R O R R R R O",
            coils: "1 2 3 4 3 2 1 3 5",
            kick: "X x x",
            drums: "R . . . . V R . . | R . . V . V R R R",
            sonar: "6 . .",
        },
        tune={cello: SINK},
        middle_tune={horn: GLIMMER, murk: "*"},
        climax={murk: "*", snare: ". . . X . . . . x", horn: "4 . . . . 4 5 . ."},
        ending=Section(
            "ending",
            "Em | G | F#m | F#m",
            {
                cello: "B4 - - - A4 G4 | G4 | F#4 | - . .",
                murk: "* | * | * | - . .",
                jaws: "R R R O R R R R O | R R R R R R R R R | R | -",
                drums: "R . . . . V R . . | O O O V V V R R R | R | .",
            },
        ),
    ),
)
