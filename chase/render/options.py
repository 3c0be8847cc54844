"""What the caller chooses about a frame."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from chase.level.shapes import Point
from chase.render.ink import WHITE, Rgb

Quality = Literal["low", "medium", "high"]


@dataclass(frozen=True)
class Options:
    quality: Quality = "high"
    reduced_motion: bool = False  # no shake and no drifting decoration
    reduced_flashes: bool = False
    debug: bool = False  # collision shapes, velocities, steering forces, object ids and signals


class GhostOutline(NamedTuple):
    """A body of another run, drawn as an outline. It faces the way that it last moved."""

    x: float
    y: float
    radius: float
    label: str = ""
    color: Rgb = WHITE
    subject: str = "player"  # what its track follows
    corners: tuple[Point, ...] = ()  # a paddle's, about its centre
