"""Which effect answers which happening. An effect is `assets/sounds/NAME.flac`."""

from typing import Literal

Cue = Literal[
    "move",
    "confirm",
    "back",
    "denied",
    "countdown",
    "go",
    "win",
    "lose",
    "medal",
    "best",
    "ahead",
    "behind",
]

# The song steps back for these.
FANFARES: tuple[Cue, ...] = ("win", "lose", "medal", "best")
