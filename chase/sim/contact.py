"""What physics reports to the rules."""

from typing import NamedTuple

from chase.level.shapes import Point
from chase.level.vocabulary import Thing


class Contact(NamedTuple):
    """A body or mover touches something. Two bodies give two contacts, one from each side."""

    id: int
    spec: Thing
    other: int
    other_spec: Thing
    normal: Point  # a unit vector toward the other

    def order(self) -> tuple[int, int, str, Point]:
        return self.id, self.other, self.other_spec.kind(), self.normal
