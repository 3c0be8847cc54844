"""The base classes of looks, and what they may know of a level and a frame."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from chase.level.geometry import to_shapely
from chase.level.level import Level
from chase.level.properties import links
from chase.level.shapes import Box, Point, Shape
from chase.level.themes import ThemedLook
from chase.level.vocabulary import Body, Door, Fixture, Thing
from chase.render.circuits import COLORS, Circuits
from chase.render.ink import WHITE, Ink, Rgb, named
from chase.render.looks.tags import tags_of
from chase.render.meshes import Floats
from chase.render.options import Options
from chase.render.outlook import Outlook
from chase.render.sketch import Sketch
from chase.sim.bodies import Rows
from chase.sim.events import EventKind
from chase.sim.pose import Pose
from chase.sim.world import World

F = TypeVar("F", bound=Fixture)
B = TypeVar("B", bound=Body)
T = TypeVar("T")
HAIR = 0.01  # px; a replay may hold a shape with no area, and every look needs some
LEAP = 100  # px in a tick; a fixture that moved further has wrapped


def area_of(shape: Shape) -> BaseGeometry:
    if shape.circle:
        x, y, radius = shape.circle
        # Enough sides to stay within an eighth of a pixel of the circle.
        return shapely.Point(x, y).buffer(max(radius, HAIR), quad_segs=int(1.6 * radius**0.5) + 1)
    area = shapely.make_valid(to_shapely(shape))
    if isinstance(area, shapely.GeometryCollection):  # its stray lines have no inside to draw
        area = shapely.union_all([part for part in area.geoms if part.area])
    return area if area.area > HAIR**2 else shapely.Point(shape.centre).buffer(HAIR, quad_segs=1)


def union_of(shapes: Iterable[Shape]) -> BaseGeometry:
    return shapely.union_all([area_of(shape) for shape in shapes])


class LevelContext:
    """What a look may know about the rest of its level."""

    def __init__(self, level: Level) -> None:
        self.level, self.rules, self.palette = level, level.rules, level.theme.palette
        self.fixtures = {one.id: one for one in level.rules.all(Fixture) if one.id}
        # By each id that a link names, the last thing to name it.
        self.linked_from = {
            target: thing
            for thing in level.rules.things
            for link in links(type(thing))
            if (target := getattr(thing, link.name))
        }
        self.tags = tags_of(level)
        self.circuits = Circuits(level.rules, self.colors(Door, COLORS))
        self._shared: dict[object, Any] = {}

    def shared(self, work_out: Callable[["LevelContext"], T]) -> T:
        """What all of a class's looks need to know, worked out once."""
        if work_out not in self._shared:
            self._shared[work_out] = work_out(self)
        found: T = self._shared[work_out]
        return found

    def themed(self, cls: type[Thing]) -> ThemedLook:
        return self.level.theme.looks.get(cls.kind(), ThemedLook())

    def colors(self, cls: type[Thing], usual: tuple[Rgb, ...]) -> tuple[Rgb, ...]:
        return tuple(map(named, self.themed(cls).colors)) or usual

    def is_fired(self, body: Body) -> bool:
        """A body that is not on the map has the id of the fixture that fired it, or none."""
        return not body.id or body.id in self.fixtures

    @cached_property
    def _walls(self) -> shapely.STRtree:
        walls = (one for one in self.rules.all(Fixture) if one.solid and one.painted)
        areas = [area_of(wall.shape) for wall in walls if wall.still and not wall.only]
        return shapely.STRtree(shapely.get_parts(areas) if areas else [])

    def unwalled(self, area: BaseGeometry) -> BaseGeometry:
        """The part of an area that no wall hides, or all of it if they hide it wholly."""
        near = self._walls.geometries[self._walls.query(area)]
        clear = area.difference(shapely.union_all(near)) if len(near) else area
        return clear if clear.area > 1 else area


@dataclass(frozen=True)
class FrameState:
    """The moment that a frame shows: `alpha` of the way through the world's last tick."""

    world: World
    options: Options
    alpha: float
    seconds: float
    happened: dict[tuple[str, int | None], float]  # when, by an event's kind and either of its ids
    outlook: Outlook

    @property
    def drift(self) -> float:
        """The clock for decoration, which stands still under reduced motion."""
        return 0.0 if self.options.reduced_motion else self.seconds

    def since(self, event: str, thing: int, over: float) -> float:
        """From 0 to 1 in the seconds after a thing's last such event, and 1 before its first."""
        age = self.seconds - self.happened.get((event, thing), -math.inf)
        return age / over if age < over else 1.0

    def pose(self, fixture: Fixture) -> Pose | None:
        """The terrain's pose, interpolated."""
        terrain = self.world.terrain
        if not (new := terrain.pose(fixture)):
            return None
        old = terrain.pose(fixture, a_tick_ago=True) or new
        behind = 1 - self.alpha if abs(new.x - old.x) + abs(new.y - old.y) < LEAP else 0
        x, y = new.x + (old.x - new.x) * behind, new.y + (old.y - new.y) * behind
        angle = math.atan2(
            new.sin + (old.sin - new.sin) * behind, new.cos + (old.cos - new.cos) * behind
        )
        return Pose(x, y, new.pivot, math.cos(angle), math.sin(angle))


class Burst(NamedTuple):
    """The sparks and ring that show an event."""

    color: Rgb
    sparks: int
    reach: float  # px
    flash: bool = False
    shake: float = 0.0


class ClassLook:
    colors: tuple[Rgb, ...] = (WHITE,)  # unless the theme has others
    bursts: ClassVar[dict[EventKind, Burst | None]] = {}  # for the events that its class brings
    own_bursts: ClassVar[dict[EventKind, Burst]] = {}  # in place of those, when it is the subject

    def __init__(self, cls: type[Thing], context: LevelContext) -> None:
        self.cls, self.context = cls, context
        self.colors = context.colors(cls, self.colors)


class FixtureLook(ClassLook, Generic[F]):
    """The look of one fixture, where the map has it. `FixtureLayer` moves, turns and hides it.

    A fixture that is a tile object has its tile for `body`, and keeps the rest.
    """

    depth: ClassVar[int] = 0  # higher lies on top
    is_wash: ClassVar[bool] = False  # a wide, faint tint, which loses little if a part is hidden
    is_opaque: ClassVar[bool] = False  # whether its body hides all that is under it
    over_bodies = False  # whether its live part must never be hidden
    shows_letters: ClassVar[bool] = False  # whether it draws the letter of what it sends itself
    threatens = False  # whether it gets a warning arrow when it is just out of sight

    def __init__(self, thing: F, context: LevelContext) -> None:
        super().__init__(type(thing), context)
        self.thing, look = thing, context.level.look
        self.tags = [context.tags[name] for name in thing.only.split(",") if name in context.tags]
        # The designer's colour for it, else its tag's. Either wins over any that its class picks.
        self.own_color = named(thing.color) if thing.color else None
        self.own_color = self.own_color or (self.tags[0].color if self.tags else None)
        self.color = self.own_color or self.colors[0]
        self.pictured = thing.id in look.pictured if thing.id else look.map is not None
        self.area = area_of(thing.shape)
        self.box = thing.shape.box  # roughly where its live part is
        self.still = thing.still  # so that its body can be kept with the backdrop

    @cached_property
    def floor(self) -> BaseGeometry:
        """Its area, less what walls hide."""
        return self.context.unwalled(self.area) if self.thing.fixed else self.area

    @cached_property
    def middle(self) -> Point:
        """A place for a sign, inside the shape even if it is concave."""
        floor = self.floor
        point = floor.centroid if floor.contains(floor.centroid) else floor.point_on_surface()
        return self.thing.shape.centre if point.is_empty else (point.x, point.y)

    @cached_property
    def room(self) -> float:
        """The radius of the largest sign that fits there."""
        return max(7.0, float(self.area.boundary.distance(shapely.Point(self.middle)) or 0))

    @property
    def fade_seconds(self) -> float:
        """As it goes. It acts the moment that it is back, so its return is never eased."""
        return 0.18

    def is_spent(self, now: FrameState) -> bool:
        """Whether it is hidden, though the terrain still has it."""
        return False

    @staticmethod
    def merged(sketch: Sketch, context: LevelContext) -> None:
        """What a `painted` class draws as one shape, so that it shows no joins."""

    @staticmethod
    def spill(context: LevelContext) -> tuple[float, Ink] | None:
        """The reach and ink of the light that a `painted` class's tiles throw on the backdrop."""
        return None

    def body(self, sketch: Sketch) -> None:
        """Its own shape. Drawn once."""

    def marks(self, sketch: Sketch) -> None:
        """Whatever else of it never changes, such as a label. Drawn once."""

    def trace(self, sketch: Sketch) -> None:
        """What stays on the map when it moves or goes, such as its path. Drawn once."""

    def live(self, sketch: Sketch, now: FrameState) -> None:
        """Its state. Drawn on each frame in which it is near the view."""

    def decals(self) -> list[Sketch]:
        """The drawings that `live` may stick. They are made now, so that play never waits."""
        return []

    def wanted(self, now: FrameState) -> bool:
        """Whether it is a goal just now, and so gets an arrow when it is out of sight."""
        return False


class Lamp(NamedTuple):
    """The light that bodies throw on what is behind them."""

    most: int  # how many of them do
    reach: float  # px
    strength: float


class BodyFigure(NamedTuple):
    """The shader that draws a body."""

    source: str  # GLSL that defines `figure`; see shaders/body.frag
    extent: Box  # how far it reaches back, left, ahead and right, in radii
    wedge: bool = False  # it fits one triangle, which in software costs half of what two do
    lamp: Lamp | None = None


class BodyStyle(NamedTuple):
    figure: BodyFigure | None  # None for a body that its own tile pictures
    colors: tuple[Rgb, ...]  # a body's tint picks one
    trail: float  # seconds
    girth: float  # the trail's width, in radii
    turns: bool = True  # to face its velocity
    builds: tuple[int, ...] = (0,)  # the shader's second trait, for each colour in turn
    square: bool = False  # its first trait, unless `traits` gives that


class BodyLook(ClassLook, Generic[B]):
    """The look of all of a level's bodies of one class. No Python may run for each in a frame."""

    def specs(self) -> list[Any]:
        """All that the level can come to show."""
        return [spec for spec in self.context.rules.body_kinds if type(spec) is self.cls]

    def style(self, spec: B) -> BodyStyle:
        raise NotImplementedError

    def traits(self, rows: Rows, speeds: Floats, now: FrameState) -> tuple[Floats, ...]:
        """The first of the shader's traits for these bodies, if any change from frame to frame."""
        return ()

    def glare(self, rows: Rows, now: FrameState) -> Floats | None:
        """How white-hot these bodies are, from 0 to 1, if they ever are."""
        return None

    def signs(self, sketch: Sketch, now: FrameState, places: Floats, view: Box) -> None:
        """What is shown on them besides their figures. `places` has a column for every body."""

    def is_threat(self, spec: B) -> bool:
        """Whether it gets a warning arrow when it is out of sight."""
        return False

    def is_prize(self, spec: B) -> bool:
        """Whether it gets a prize's arrow."""
        return False
