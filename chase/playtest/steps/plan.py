"""A plan: steps that say where to lead, what to hold and until when, with no ticks."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from chase.level.shapes import Coordinate
from chase.level.vocabulary import DAY

# A place; an object's id; or the nearest thing of a class, of a tag, or that is `wild`.
Target = tuple[Coordinate, Coordinate] | int | str
Buttons = frozenset[Literal["fire", "lock", "boost"]]
Px = Annotated[float, Meta(ge=-1e5, le=1e5)]
Distance = Annotated[float, Meta(ge=0, le=1e5)]


class Step(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """With neither `go` nor `point`, the lure stays where it is."""

    go: Target | None = None  # lead there, round walls and hazards
    point: Target | None = None  # put the lure there
    beyond: Px = 0.0  # past the target, as seen from `source`
    source: Target | None = field(default=None, name="from")  # unset: what is being led
    circle: Px = 0.0  # go round the target at this radius, clockwise if above 0
    lead: int | str | None = None  # unset: the player, unless the target is for fish
    pace: Annotated[float, Meta(gt=0, le=2)] = 1.0  # a share of the top speed
    berth: Distance = 24.0  # that routes keep from hazards
    buttons: Buttons = frozenset()
    # It ends with the first of these. With none, it ends on arrival.
    near: Distance | None = None  # 0: on arrival
    until: str = ""  # a condition on signals
    event: str = ""
    threat: Distance = 0.0  # a hunter or a missile is so near
    seconds: Annotated[float, Meta(ge=0, le=DAY)] = 0.0

    @property
    def ends_on_arrival(self) -> bool:
        return self.near is not None or not (
            self.until or self.event or self.threat or self.seconds
        )
