"""What every fixture's look is made from."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from chase.level.geometry import to_shapely
from chase.level.level import Level
from chase.level.shapes import Box, Point, Shape
from chase.level.vocabulary import Door, Fixture, Mover, Switch, Wall
from chase.render.options import Options
from chase.render.sketch import Sketch
from chase.sim.world import World

F = TypeVar("F", bound=Fixture)
HAIR = 0.01  # px; a replay may hold a shape with no area, and every look needs some


def area_of(shape: Shape) -> BaseGeometry:
    if shape.circle:
        x, y, radius = shape.circle
        # Enough sides to stay within an eighth of a pixel of the circle.
        return shapely.Point(x, y).buffer(max(radius, HAIR), quad_segs=int(1.6 * radius**0.5) + 1)
    area = shapely.make_valid(to_shapely(shape))
    if isinstance(area, shapely.GeometryCollection):  # its stray lines have no inside to draw
        area = shapely.union_all([part for part in area.geoms if part.area])
    return area if area.area > HAIR**2 else shapely.Point(shape.centre).buffer(HAIR, quad_segs=1)


class Setting:
    """What a look may know about the rest of its level."""

    def __init__(self, level: Level) -> None:
        self.rules = level.rules
        self.pictured = level.look.pictured
        self.palette = level.theme.palette
        self.doors = {door.id: door for door in level.rules.all(Door)}
        wired = sorted({switch.door for switch in level.rules.all(Switch)} & self.doors.keys())
        self.circuits = {door: number for number, door in enumerate(wired)}
        # Movers may share a path, which only one of them draws.
        self.tracers = {mover.path: mover.id for mover in level.rules.all(Mover)}

    @cached_property
    def _walls(self) -> shapely.STRtree:
        walls = [area_of(wall.shape) for wall in self.rules.all(Wall) if not wall.brittle]
        return shapely.STRtree(shapely.get_parts(walls) if walls else [])

    def floor(self, area: BaseGeometry) -> BaseGeometry:
        """The part of an area that no wall hides, or all of it if they hide it wholly."""
        near = self._walls.geometries[self._walls.query(area)]
        clear = area.difference(shapely.union_all(near)) if len(near) else area
        return clear if clear.area > 1 else area


@dataclass(frozen=True)
class Moment:
    world: World
    options: Options
    alpha: float
    seconds: float
    stirred: dict[int, float]  # when each fixture last took part in an event

    @property
    def drift(self) -> float:
        """The clock for decoration, which stands still under reduced motion."""
        return 0.0 if self.options.reduced_motion else self.seconds

    def since(self, thing: int, over: float) -> float:
        """From 0 to 1 in the seconds after a fixture's last event, and 1 before its first."""
        return min(1.0, (self.seconds - self.stirred.get(thing, -over)) / over)

    def shift(self, mover: Fixture) -> Point:
        """How far a mover is from where the map has it."""
        bodies = self.world.bodies
        row = bodies.row(mover.id)
        (x, y), (old_x, old_y) = bodies.position[:, row].tolist(), bodies.previous[:, row].tolist()
        home_x, home_y = mover.shape.centre
        behind = 1 - self.alpha if abs(x - old_x) + abs(y - old_y) < 100 else 0
        return x + (old_x - x) * behind - home_x, y + (old_y - y) * behind - home_y


class FixtureLook(Generic[F]):
    """A fixture that is a tile object has its tile for `body`, and keeps the rest."""

    depth: ClassVar[int] = 0  # higher lies on top
    is_wash: ClassVar[bool] = False  # a wide, faint tint, which loses little if a part is hidden
    over_bodies: ClassVar[bool] = False  # whether its live part must never be hidden

    def __init__(self, thing: F, setting: Setting) -> None:
        self.thing, self.setting = thing, setting
        self.pictured = thing.id in setting.pictured
        self.area = area_of(thing.shape)
        self.box = thing.shape.box

    @cached_property
    def middle(self) -> Point:
        """A place for a sign, inside the shape even if it is concave."""
        floor = self.setting.floor(self.area)
        point = floor.centroid if floor.contains(floor.centroid) else floor.point_on_surface()
        return self.thing.shape.centre if point.is_empty else (point.x, point.y)

    @cached_property
    def room(self) -> float:
        """The radius of the largest sign that fits there."""
        return max(7.0, float(self.area.boundary.distance(shapely.Point(self.middle)) or 0))

    def decals(self) -> list[Sketch]:
        """The drawings that `live` may stick. They are made now, so that play never waits."""
        return []

    def body(self, sketch: Sketch) -> None:
        """Its own shape, where that never changes. Drawn once."""

    def marks(self, sketch: Sketch) -> None:
        """Whatever else never changes, such as a path. Drawn once."""

    def live(self, sketch: Sketch, now: Moment) -> None:
        """Its state. Drawn on each frame in which it is near the view."""

    def place(self, now: Moment) -> tuple[Point, float]:
        """How far it has moved, and its opacity."""
        return (0.0, 0.0), 1.0

    def extent(self, now: Moment) -> Box:
        """Roughly where its live part is."""
        return self.box

    def wanted(self, now: Moment) -> bool:
        """Whether it is a goal just now, and so gets an arrow when it is out of sight."""
        return False
