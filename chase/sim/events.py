"""What physics tells the mechanics, and what they tell the world's drivers."""

from typing import Literal, NamedTuple

from chase.level.shapes import Point
from chase.level.vocabulary import Thing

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
    "teleported",  # body `id`, by the portal `other` that it entered
    "hurt",  # hunter `id`, by `other`
    "joined",  # wild fish `id`
    "entered",  # body `id`, of the object `other`
    "gem",  # body `id` took gem `other`
    "passed",  # player `id`, gate `other`
    "lap",  # player `id`, at the lap's last gate `other`
    "appeared",  # fixture `id`
    "vanished",  # fixture `id`
    "powered",  # the lure's power was used, at the pointer
    "faded",  # it ended: `fire` was let go, or the decoy ran out
]
Outcome = Literal["open", "won", "lost"]
Goal = Literal[
    "catches", "pots", "takedowns", "holes", "switches", "laps", "gems", "signal", "survive", "exit"
]
Loss = Literal["destroyed", "time", "rival", "quarry", "balls", "fish", "signal", "shots"]


class Contact(NamedTuple):
    """A body or mover touches something. Two bodies give two contacts, one from each side."""

    id: int
    spec: Thing
    other: int
    other_spec: Thing
    normal: Point  # a unit vector toward the other

    def order(self) -> tuple[int, int, str, Point]:
        return self.id, self.other, self.other_spec.kind(), self.normal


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
