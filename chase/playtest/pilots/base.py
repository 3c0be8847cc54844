"""What a pilot is."""

from abc import ABC, abstractmethod

import numpy as np

from chase.level.shapes import Box
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.playtest.hand import Intent, ModelledHand
from chase.playtest.navigation.chart import Chart
from chase.playtest.planner import Errand
from chase.playtest.skill import Skill, Style
from chase.playtest.snapshot import Snapshot


class Pilot(ABC):
    """Sees snapshots `skill.delay` ticks late, and answers with what the hand is to do from now."""

    def __init__(self, chart: Chart, hand: ModelledHand, skill: Skill, style: Style) -> None:
        self.chart, self.hand, self.skill, self.style = chart, hand, skill, style
        self.chance = np.random.default_rng([2, style.seed])
        self.to_go = 0.0  # px, roughly, to the end of the errand

    @abstractmethod
    def can(self, snapshot: Snapshot, errand: Errand) -> bool: ...

    @abstractmethod
    def plan(self, snapshot: Snapshot, errand: Errand) -> list[Intent]:
        """One intent for each tick until it wants to look again."""

    def screen(self, focus: complex) -> Box:
        """Where a mouse can point while the camera follows `focus`."""
        left, top, right, bottom = self.chart.box
        x = max(min(focus.real - VIEW_WIDTH / 2, right - VIEW_WIDTH), left)
        y = max(min(focus.imag - VIEW_HEIGHT / 2, bottom - VIEW_HEIGHT), top)
        return x, y, min(x + VIEW_WIDTH, right), min(y + VIEW_HEIGHT, bottom)
