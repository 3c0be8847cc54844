"""Turns what a pilot means to do into commands, as smoothly and as shakily as a hand would."""

import math
import random
from collections import deque
from typing import NamedTuple

from chase.level.units import TICK_RATE
from chase.playtest.points import pair
from chase.playtest.skill import Skill
from chase.sim.command import Command

EASE = 0.45  # of the way to the intended place each tick, which rounds a plan's corners
DRIFT = 0.3 * TICK_RATE  # ticks that an error lasts
SWAY = 0.1  # of the way to its error each tick: a hand has mass, so it wanders and does not buzz
HASTE = 500.0  # px/s at which the tremor doubles


class Intent(NamedTuple):
    pointer: complex
    move: complex = 0j
    buttons: int = 0
    steady: bool = False  # lined up with care, so with no tremor


class ModelledHand:
    def __init__(self, pointer: complex, skill: Skill, seed: int) -> None:
        self.past = deque([Intent(pointer)] * (skill.delay + 1), skill.delay + 1)
        self._skill, self._gauss = skill, random.Random(seed).gauss
        self.pointer, self._error, self._sway, self._tremor = pointer, 0j, 0j, 0.0

    @property
    def place(self) -> complex:
        """Where it was last meant to be."""
        return self.past[-1].pointer

    def put(self, pointer: complex) -> None:
        self.pointer = pointer
        self.past.append(Intent(pointer))

    def command(self, intent: Intent) -> Command:
        skill, goal = self._skill, intent.pointer
        if skill.tremor:
            haste = abs(goal - self.place) * TICK_RATE / HASTE
            self._tremor += (skill.tremor * (1 + haste) - self._tremor) * 0.2
            kick = complex(self._gauss(), self._gauss()) * math.sqrt(2 / DRIFT)
            self._error += kick - self._error / DRIFT
            astray = 0 if intent.steady else self._error * self._tremor
            self._sway += (astray - self._sway) * SWAY
            goal += self._sway
        step, most = (goal - self.pointer) * EASE, skill.hand_speed / TICK_RATE
        self.pointer += step if abs(step) <= most else step * (most / abs(step))
        self.past.append(intent)
        return Command.of(pair(self.pointer), pair(intent.move), intent.buttons)


def reach_ticks(distance: float, skill: Skill) -> int:
    """How long a move to a small target takes, by Fitts's law or else by the hand's top speed."""
    fitts = skill.hand_lag * (1 + 0.6 * math.log2(1 + distance / 20))
    return math.ceil(max(fitts, 1.9 * distance / skill.hand_speed) * TICK_RATE)


def stroke(start: complex, end: complex, ticks: int) -> list[complex]:
    """The path of least jerk, which is how a hand goes from rest to rest."""
    shares = ((tick + 1) / ticks for tick in range(ticks))
    return [start + (end - start) * s**3 * (10 - 15 * s + 6 * s * s) for s in shares]
