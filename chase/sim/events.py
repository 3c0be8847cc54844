"""What the simulation tells its drivers: things that happened, and how the goals stand."""

from typing import Literal, NamedTuple

EventKind = Literal[
    "caught",  # by body `id`, of quarry `other`
    "respawned",  # quarry `id` reappeared
    "tamed",
    "untamed",  # ball `id`, hit by `other`
    "locked",  # ball `id`, over hole `other`
    "fired",  # ball `id`
    "misfired",  # the place was not free, or not on a pad
    "potted",  # ball `id`, in pocket `other`
    "launched",  # missile `id`, from launcher `other`
    "destroyed",  # body or brittle wall `id`, by `other`
    "returned",  # player `id`, to checkpoint `other`
    "delivered",  # fish `id`, to exit `other`
    "split",  # player `id`, at checkpoint `other`
    "kicked",  # body `id`, by bumper `other`
    "pressed",  # switch `id`, by body `other`
    "released",  # switch `id`
    "opened",  # door or exit `id`
    "closed",  # door or exit `id`
]
Outcome = Literal["open", "won", "lost"]
Goal = Literal["catches", "pots", "takedowns", "holes", "switches", "survive", "exit"]
Loss = Literal["destroyed", "time", "rival", "quarry", "balls", "fish", "shots"]


class Event(NamedTuple):
    tick: int
    kind: EventKind
    id: int
    other: int | None
    x: float
    y: float
    subject: str  # the class of `id`, which may be gone by now


class Progress(NamedTuple):
    """How one goal stands. `survive` counts ticks; an exit for fish counts fish."""

    goal: Goal
    have: int
    need: int

    @property
    def met(self) -> bool:
        return self.have >= self.need
