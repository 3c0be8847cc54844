"""What is on a tileset, and where. Every world has the same layout, so maps can swap tilesets.

The Hunt's worlds cut their walls and hazards to shapes of their own, and add a few pieces.

Maps store tile ids. Add new pieces at the end of `_pieces`, and never move or resize an old one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count, product

from PIL import Image
from shapely.geometry.base import BaseGeometry

from chase.level.themes import theme_named

from . import hazards, teeth, walls
from .canvas import SHARP, TILE, Canvas
from .materials import MATERIALS
from .scenery import SCENERY, marks
from .silhouettes import SILHOUETTES, carved
from .surface import Surface

COLUMNS = 16
FRAMES = 6
SIDES = {"n": walls.N, "e": walls.E, "s": walls.S, "w": walls.W}
# A role, how many of it there are, their width and height in tiles, and the ms of a frame.
PROPS = (
    ("tuft", 4, 1, 1, 0),
    ("speck", 6, 1, 1, 0),
    ("arrow", 8, 1, 1, 0),
    ("guide", 8, 1, 1, 0),
    ("emblem", 1, 4, 4, 0),
    ("tall", 2, 1, 3, 220),
    ("twinkle", 2, 1, 1, 260),
    ("horizon", 1, 8, 3, 0),
    ("drift", 2, 4, 2, 0),
    ("flow", 1, 1, 1, 110),
)
HUNT_PROPS = ("landmark", 3, 5, 4, 0), ("stirring", 2, 2, 2, 180)


@dataclass(frozen=True)
class Piece:
    """A picture of one or more tiles. An animated one has its frames side by side."""

    name: str
    draw: Callable[[str, float], Canvas]  # given the phase of its animation, from 0 to 1
    width: int = 1
    height: int = 1
    kind: str = ""  # its tiles' class in Tiled
    shape: BaseGeometry | None = None
    joins: int = 0
    probability: float = 1  # how often the terrain brush picks it
    frames: int = 1
    frame_ms: int = 0
    id: int = 0  # of its top left tile

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """The id, column and row of each tile of its first frame."""
        for row, column in product(range(self.height), range(self.width)):
            yield self.id + row * COLUMNS + column, column, row


def _wall(name: str, form: walls.Form, variant: int = 0, probability: float = 0) -> Piece:
    def draw(theme: str, phase: float) -> Canvas:
        surface = Surface(form, variant)
        MATERIALS[theme](surface, theme_named(theme).palette)
        surface.keep(surface.mask(form.solid))
        return surface

    side = form.side // TILE
    return Piece(name, draw, side, side, "wall", form.solid, form.joins, probability)


def _hazard(name: str, spikes: hazards.Spikes, side: int = 1) -> Piece:
    return Piece(name, lambda theme, phase: spikes.paint(), side, side, "hazard", spikes.deadly)


def _scenery(role: str, which: int, width: int = 1, height: int = 1, frame_ms: int = 0) -> Piece:
    def draw(theme: str, phase: float) -> Canvas:
        canvas = Canvas(width * TILE, height * TILE)
        painter = marks.MARKS.get(role) or getattr(SCENERY[theme], role)
        painter(canvas, theme_named(theme).palette, which, phase)
        return canvas

    frames = FRAMES if frame_ms else 1
    return Piece(f"{role}-{which}", draw, width, height, frames=frames, frame_ms=frame_ms)


def _pieces(theme: str) -> Iterator[Piece]:
    silhouette = SILHOUETTES.get(theme)
    danger = (teeth.Themed if silhouette else hazards.Plain)(theme_named(theme))

    def block(joins: int, variant: int = 0) -> walls.Form:
        return carved(joins, silhouette, variant) if silhouette else walls.block(joins)

    for joins in walls.BLOB:
        yield _wall(f"wall-{joins}", block(joins), probability=1)
    yield _hazard("burr", danger.burr(TILE))
    for variant in range(1, 9):
        yield _wall(
            f"fill-{variant}", walls.block(walls.INSIDE), variant, 1 if variant < 5 else 0.2
        )
    for (side, bit), variant in product(SIDES.items(), (1, 2)):
        yield _wall(f"edge-{side}-{variant}", block(walls.tidy(255 - bit), variant), variant, 0.7)
    # Each four lie together as a diamond or a disc: two on one row of the sheet, two on the next.
    for backings in (walls.BACKINGS[:4], walls.BACKINGS[4:]):
        for corners in (("se", "sw"), ("ne", "nw")):
            for name, backing, corner in product(("slope", "round"), backings, corners):
                form = walls.slope(corner, backing, name == "round")
                yield _wall(f"{name}-{corner}-{backing}", form)
    for i, way in enumerate("nesw"):
        yield _hazard(f"spikes-{way}", danger.spikes(90 * i))
    for i, way in enumerate(("ne", "se", "sw", "nw")):
        yield _hazard(f"spikes-{way}", danger.slope_spikes(90 * i))
    for name, corner in product(("ramp", "steep"), walls.CORNERS):
        yield _wall(f"{name}-{corner}", walls.ramp(corner, name == "steep"))
    for corner in walls.CORNERS:
        yield _wall(f"cove-{corner}", walls.cove(corner))
    yield _hazard("big-burr", danger.burr(2 * TILE), 2)
    yield _hazard("fence-across", danger.fence(0))
    yield _hazard("fence-down", danger.fence(90))
    for role, number, width, height, frame_ms in PROPS + (HUNT_PROPS if silhouette else ()):
        yield from map(
            partial(_scenery, role, width=width, height=height, frame_ms=frame_ms), range(number)
        )
    if silhouette:
        yield replace(_scenery("current", 0), name="current", kind="current")


@cache
def pieces(theme: str) -> dict[str, Piece]:
    """By name. Each is put in the first gap that takes it."""
    taken: set[int] = set()
    placed = {}
    for piece in _pieces(theme):
        width = piece.width * piece.frames
        offsets = [y * COLUMNS + x for y in range(piece.height) for x in range(width)]
        fits = (first for first in count() if first % COLUMNS + width <= COLUMNS)
        first = next(at for at in fits if all(at + step not in taken for step in offsets))
        taken.update(first + step for step in offsets)
        placed[piece.name] = replace(piece, id=first)
    return placed


def rows(theme: str) -> int:
    return max(piece.id // COLUMNS + piece.height for piece in pieces(theme).values())


def sharp_image(theme: str) -> Image.Image:
    side = TILE * SHARP
    sheet = Image.new("RGBA", (COLUMNS * side, rows(theme) * side))
    for piece in pieces(theme).values():
        row, column = divmod(piece.id, COLUMNS)
        for frame in range(piece.frames):
            picture = piece.draw(theme, frame / piece.frames).image()
            sheet.paste(picture, ((column + frame * piece.width) * side, row * side))
    return sheet
