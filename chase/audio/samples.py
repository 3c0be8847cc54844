"""How sound is held in memory.

A stereo frame is one complex number: left is real and right is imaginary. An array of them has the
layout that the device wants, and a mono sound times a complex gain is that sound, panned.
"""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# numpy gives up the interpreter's lock for arrays of over 500 items, and a busy game can then keep
# it for 5 ms each time. Shorter blocks are mixed in one go.
BLOCK = 441
BLOCK_SECONDS = BLOCK / RATE

Mono = NDArray[np.float32]
Stereo = NDArray[np.complex64]

STEPS = np.arange(BLOCK, dtype=np.float64)
_RISE = ((STEPS + 1) / BLOCK).astype(np.float32)


def silence(frames: int = BLOCK) -> Stereo:
    return np.full(frames, 0, np.complex64)


def ramp(start: float, end: float) -> Mono:
    """A block's gains. A gain that jumped from one to the other would click."""
    return np.float32(start) + np.float32(end - start) * _RISE


def toward(value: float, goal: float, seconds: float) -> float:
    """One block's move to a goal, at a pace that takes `seconds` from 0 to 1."""
    step = BLOCK_SECONDS / seconds
    return min(max(goal, value - step), value + step)
