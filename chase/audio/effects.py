"""Effects: their recordings, one of them playing, and the limit that keeps a swarm quiet."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
import soundfile

from chase.audio.samples import BLOCK, Mono, Stereo, ramp
from chase.resources import ASSETS

FOLDER = ASSETS / "sounds"

SHORTEST_GAP = 0.035  # seconds; two alike any closer are heard as one
MEMORY = 0.7  # seconds for which an effect counts as recent
CROWD = 2.0  # so many recent ones halve the next
STANDS_OUT = 2.0  # times as strong as the last, and it is played however soon it comes
STEADY = ("thrust", "rub", "taming", "move")  # these repeat because the player does: never a crowd


class Sound(NamedTuple):
    effect: str
    gain: float = 1.0
    pan: float = 0.0  # -1 is left
    pitch: int = 0  # semitones up


@cache
def recording(effect: str, pitch: int) -> Mono:
    if pitch:
        plain = recording(effect, 0)
        places = np.arange(0, len(plain), 2 ** (pitch / 12))
        return np.asarray(np.interp(places, np.arange(len(plain)), plain), np.float32)
    try:
        return np.asarray(soundfile.read(FOLDER / f"{effect}.flac", dtype="float32")[0])
    except (OSError, RuntimeError):  # a damaged install is no reason to stop the game
        return np.zeros(1, np.float32)


def preload() -> None:
    for path in FOLDER.glob("*.flac"):
        recording(path.stem, 0)


class Voice:
    """One effect, playing."""

    def __init__(self, sound: Sound, due: float, *, solo: bool = False) -> None:
        self.due = due
        self.solo = solo  # the song steps back for it, and no other effect displaces it
        self._rest = recording(sound.effect, sound.pitch)
        self._length = len(self._rest)
        angle = (sound.pan + 1) * math.pi / 4
        self._gain = sound.gain * math.sqrt(2) * complex(math.cos(angle), math.sin(angle))

    @property
    def finished(self) -> bool:
        return len(self._rest) == 0

    @property
    def worth(self) -> float:
        """How much it would be missed. Effects die away, so an old one counts for little."""
        return math.inf if self.solo else abs(self._gain) * len(self._rest) / self._length

    def cut(self) -> None:
        """Fade out within the next block."""
        last = self._rest[:BLOCK]
        self._rest = last * ramp(1, 0)[: len(last)]

    def add_to(self, block: Stereo) -> None:
        piece, self._rest = self._rest[:BLOCK], self._rest[BLOCK:]
        block[: len(piece)] += piece * self._gain


class _Use(NamedTuple):
    time: float
    gain: float
    recent: float  # how many were played lately, this one included


class RepeatLimiter:
    """The more an effect has been heard lately, the less often and less loudly it is played."""

    def __init__(self) -> None:
        self._last: dict[str, _Use] = {}

    def allow(self, sound: Sound, now: float) -> Sound | None:
        last = self._last.get(sound.effect, _Use(-math.inf, 0.0, 0.0))
        recent = last.recent * math.exp((last.time - now) / MEMORY)
        too_soon = now - last.time < SHORTEST_GAP * (1 + recent / 2)
        if too_soon and sound.gain < STANDS_OUT * last.gain:
            return None
        self._last[sound.effect] = _Use(now, sound.gain, recent + (sound.effect not in STEADY))
        return sound._replace(gain=sound.gain / (1 + (recent / CROWD) ** 2))
