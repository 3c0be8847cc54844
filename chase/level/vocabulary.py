"""Every object class and map property that a designer can use, each declared once.

A field with a description is a property in Tiled; the rest come from how the object is drawn.
Parsing, validation of maps and replays, Tiled's project file and the manual's tables all read
these declarations. A released default never changes: new behaviour comes as a new property.

A class's traits say what it means to the rest of the game, which asks for them and not for the
class: whatever is `solid` is bounced off, routed round and kept clear of, with no more code.
"""

import math
from typing import Annotated, Any, ClassVar, Literal, get_args

from msgspec import Meta

from chase.level.shapes import Coordinate, Frozen, Shape
from chase.level.themes import DEFAULT_THEME, THEME_NAMES
from chase.level.units import MAX_BODIES, TOP_SPEED

HUGE = 1e9
DAY = 86_400


def number(description: str, least: float = 0, most: float = HUGE) -> Meta:
    return Meta(description=description, ge=least, le=most)


def whole(description: str, least: int = 0, most: int = 10**9) -> Meta:
    return Meta(description=description, ge=least, le=most)


def about(description: str, editor: Literal["color", "file"] | None = None) -> Meta:
    """A property with no range. `editor` is Tiled's type for it, where Python's does not say."""
    return Meta(description=description, extra={"editor": editor})


def one_of(description: str, options: tuple[str, ...]) -> Meta:
    """A choice that later games add to. A map must name one of these, and a replay need not."""
    return Meta(description=description, extra={"editor": "choice", "options": options})


def condition(description: str) -> Meta:
    return Meta(description=description, extra={"wire": "condition", "added": True})


def signal(description: str) -> Meta:
    return Meta(description=description, extra={"wire": "signal", "added": True})


def link(description: str, *targets: str) -> Meta:
    """A property that holds the id of an object of one of these classes, or of a `route`."""
    return Meta(description=description, extra={"editor": "object", "targets": targets})


# Marks a property that changes how a thing is shown and never how it plays, so it is not hashed.
COSMETIC = Meta(extra={"cosmetic": True})
# Marks a property that the first release lacked. A map may use its name for the designer's own
# ends, so a value that cannot act is ignored with a warning, and never stops the level.
ADDED = Meta(extra={"added": True})

Law = Literal["pure", "arrive", "inertial", "lead", "navigate"]
BodyClass = Literal["player", "fish", "rival", "missile", "quarry", "ball", "hunter"]
CHASERS: tuple[BodyClass, ...] = ("player", "fish", "rival", "missile")

Id = Annotated[int, Meta(ge=0, le=2**40)]
Radius = Annotated[float, number("Radius in px, unless the drawn size gives it", 1, 16_384)]
Mass = Annotated[float, number("How hard it is to push aside", 1e-6)]
Bounce = Annotated[float, number("Share of speed kept in a hit; both sides' multiply", 0, 100)]
Drag = Annotated[float, number("How fast it slows down, per second", 0, 1e6)]
VelocityX = Annotated[float, number("Starting velocity to the right, px/s", -HUGE)]
VelocityY = Annotated[float, number("Starting velocity downward, px/s", -HUGE)]
Steering = Annotated[Law, about("The law that it chases by")]
ChaseSpeed = Annotated[float, number("Top speed, px/s")]
Accel = Annotated[float, number("Limit of its steering force over its mass, px/s²")]
Ramp = Annotated[float, number("px/s² by which top speed grows until its next catch")]
SplitName = Annotated[str, Meta(max_length=200), COSMETIC]  # the object's name in Tiled
StartSpeed = Annotated[float, number("Speed in a random direction when vx and vy are 0, px/s")]


class Thing(Frozen, frozen=True, kw_only=True, tag_field="class", tag=str.lower):
    """An object on the map. `id` is Tiled's, or 0 for merged walls and for painted tiles."""

    id: Id
    editor_color: ClassVar[str] = "#a0a0a4"
    added: ClassVar[bool] = False  # as `ADDED`, for the class and all of its properties
    when: Annotated[str, condition("It is there only while this holds")] = ""

    @classmethod
    def kind(cls) -> str:
        """The class's name in Tiled."""
        return cls.__name__.lower()

    @property
    def reach(self) -> float:
        """From its centre to its farthest point, in radii."""
        return 1.0

    @property
    def signal(self) -> str:
        """The signal that it sends, if any."""
        return getattr(self, "sends", "")

    @property
    def lasting(self) -> bool:
        """Whether that signal, once on, stays on."""
        return True

    @property
    def inert(self) -> bool:
        """Whether the level plays alike without it, and so has the same fingerprint."""
        return False


class Body(Thing, frozen=True, kw_only=True):
    """A circle that moves. With an `area`, `count` of them are scattered in it."""

    hunted: ClassVar[bool] = False  # missiles chase it, and the camera follows it
    catcher: ClassVar[bool] = False  # it catches what is `catchable`
    catchable: ClassVar[bool] = False
    vital: ClassVar[bool] = False  # it stands for the person playing, who loses with it
    shoals: ClassVar[bool] = False  # it comes by the hundred, so what befalls one is small news
    explodes: ClassVar[bool] = False  # on any solid or body, destroying what is `mortal`
    mortal: ClassVar[bool] = False  # a blast or a deadly mover destroys it
    takedown: ClassVar[bool] = False  # destroying it counts toward `takedowns`
    devours: ClassVar[bool] = False  # it destroys what is `hunted` by a touch

    x: Coordinate
    y: Coordinate
    area: Shape | None = None
    radius: Radius = 14.0
    radius_max: Annotated[float, number("Largest random radius; 0: as radius", 0, 16_384)] = 0.0
    count: Annotated[int, whole("How many are scattered in a rectangle", 0, MAX_BODIES)] = 1
    vx: VelocityX = 0.0
    vy: VelocityY = 0.0
    mass: Mass = 1.0
    bounce: Bounce = 1.0
    drag: Drag = 0.0
    color: Annotated[str, about("Its colour; unset: the theme's", "color"), COSMETIC] = ""
    when: Annotated[str, condition("It stays out, and enters afresh each time this turns true")] = (
        ""
    )
    sends: Annotated[str, signal("A signal: on once it has entered and is gone, or all are")] = ""
    tag: Annotated[str, about("A word that a fixture's `only` can name"), ADDED] = ""
    tether: Annotated[
        Id, link("A rope to this body, or to this fixture's centre", "any"), ADDED
    ] = 0
    length: Annotated[float, number("The rope's length, px; 0: as drawn", 0, 1e6), ADDED] = 0.0
    ram: Annotated[
        float,
        number("From this speed it breaks brittle walls and hits as a missile; 0: never"),
        ADDED,
    ] = 0.0

    @property
    def number(self) -> int:
        """How many bodies this object gives."""
        return self.count if self.area else 1

    @property
    def chases(self) -> str:
        """The trait or class of what it steers for, or "lure". Empty if it does not steer."""
        return ""

    @property
    def lured(self) -> bool:
        return self.chases == "lure"


class Chaser(Body, frozen=True, kw_only=True):
    """A body that steers."""

    mortal = True
    target: ClassVar[str] = "lure"
    bounce: Bounce = 0.4
    steering: Steering = "pure"
    speed: ChaseSpeed = 220.0
    accel: Accel = 900.0
    ramp: Ramp = 0.0
    sight: Annotated[
        float, number("It chases only what is within so many px and in view; 0: always"), ADDED
    ] = 0.0

    @property
    def fallback(self) -> str:
        """What it chases while it finds nothing that it `chases`."""
        return ""

    @property
    def chases(self) -> str:
        return self.target


class Player(Chaser, frozen=True, kw_only=True):
    """Chases the pointer and catches quarry. At most one."""

    editor_color = "#4de1ff"
    hunted = catcher = vital = True
    steering: Steering = "arrive"
    speed: ChaseSpeed = 320.0
    accel: Accel = 1100.0
    look: Annotated[Literal["plane", "fish"], about("What it is drawn as"), COSMETIC] = "plane"
    boost: Annotated[float, number("Top speed's factor while boosting", 0, 1000)] = 1.6
    boost_seconds: Annotated[float, number("How long a full boost lasts; it refills", 0, DAY)] = 1.0


class Fish(Chaser, frozen=True, kw_only=True):
    """Chases the pointer; comes in shoals."""

    editor_color = "#5cf2c8"
    hunted = shoals = True
    radius: Radius = 7.0
    bounce: Bounce = 1.0  # with less, a shoal soon settles into a lifeless lump
    steering: Steering = "inertial"
    speed: ChaseSpeed = 280.0
    accel: Accel = 520.0
    wild: Annotated[
        float, number("It waits until a player or a following fish is so near; 0: no"), ADDED
    ] = 0.0


class Rival(Chaser, frozen=True, kw_only=True):
    """Chases and catches the nearest quarry."""

    editor_color = "#d983ff"
    catcher = takedown = True
    target = "catchable"


class Missile(Chaser, frozen=True, kw_only=True):
    """Chases the nearest player or fish. Explodes on any solid or body, destroying a chaser."""

    editor_color = "#ff6a4d"
    explodes = True
    target = "hunted"
    radius: Radius = 7.0
    steering: Steering = "navigate"
    speed: ChaseSpeed = 280.0
    accel: Accel = 520.0


class Hunter(Chaser, frozen=True, kw_only=True):
    """Destroys any player or fish that it touches. A missile, a ram, a deadly mover or a hazard
    that lists it costs it one health, at most once a second."""

    editor_color = "#ff3b8d"
    added = devours = takedown = True
    radius: Radius = 26.0
    mass: Mass = 6.0
    drag: Drag = 0.8  # so that one which loses sight settles, and does not drift for ever
    speed: ChaseSpeed = 210.0
    accel: Accel = 420.0
    prey: Annotated[
        Literal["fish", "player", "lure"],
        about("What it chases; `fish`: the nearest, else the player"),
    ] = "fish"
    health: Annotated[int, whole("Hits that it takes to destroy", 1, 1000)] = 1
    hurt: Annotated[str, signal("A signal that is on for one tick at each hit")] = ""

    @property
    def chases(self) -> str:
        return self.prey

    @property
    def fallback(self) -> str:
        return "player" if self.prey == "fish" else ""


class Drifter(Body, frozen=True, kw_only=True):
    """A body that coasts from bounce to bounce."""

    speed: StartSpeed = 0.0
    speed_max: Annotated[float, number("Largest random speed; 0: as speed")] = 0.0
    least_speed: Annotated[float, number("Once moving, it speeds back up to this, px/s")] = 0.0
    top_speed: Annotated[float, number("No hit or kick sends it faster, px/s", 1)] = TOP_SPEED


class Quarry(Drifter, frozen=True, kw_only=True):
    """Bounces about until a player or rival touches it."""

    editor_color = "#ffd75e"
    catchable = True
    radius: Radius = 16.0
    speed: StartSpeed = 120.0
    respawn: Annotated[bool, about("Reappears when caught, in its rectangle if it has one")] = False
    flee: Annotated[float, number("px within which it evades a player or rival")] = 0.0
    flee_speed: Annotated[float, number("px/s while it evades; 0: its starting speed")] = 0.0
    accel: Annotated[float, number("How sharply it evades, px/s²")] = 600.0


class Ball(Drifter, frozen=True, kw_only=True):
    """Bounces elastically. It can be potted, or tamed and locked over a hole."""

    editor_color = "#c9d1dc"
    radius: Radius = 20.0
    square: Annotated[bool, about("An upright square in place of a circle")] = False
    rub: Annotated[float, number("The rubbing rate that tames it, Hz; 0: never")] = 0.0

    @property
    def reach(self) -> float:
        return math.sqrt(2) if self.square else 1.0


class Fixture(Thing, frozen=True, kw_only=True):
    """A part of the map, with any shape."""

    shape: Shape
    solid: ClassVar[bool] = False  # bodies bounce off it
    moves: ClassVar[bool] = False  # it has a row in the table of bodies
    painted: ClassVar[bool] = False  # tiles of its class act on a tile layer
    handled: ClassVar[bool] = False  # the pointer works on it
    rubbed: ClassVar[bool] = False  # rubbing the pointer on it tames balls
    destination: ClassVar[bool] = False  # the level ends at it
    background: ClassVar[bool] = False  # a card may lie over it and hide nothing that matters
    diameter: ClassVar[int] = 0  # if it is usually round: its template's, and a point's
    size: ClassVar[tuple[int, int]] = 80, 80  # else its template's width and height

    comes_and_goes: ClassVar[bool] = True  # with its `when`; else that means something of its own

    only: Annotated[str, about("Tags, between commas: it acts on those bodies alone"), ADDED] = ""
    rides: Annotated[Id, link("The mover or hunter that carries it", "mover", "hunter"), ADDED] = 0
    color: Annotated[str, about("Its colour; unset: the theme's", "color"), COSMETIC, ADDED] = ""
    badge: Annotated[
        bool, about("A tile object shows its state over its own art"), COSMETIC, ADDED
    ] = True

    @property
    def fixed(self) -> bool:
        """Whether it stays where it is drawn."""
        return not (self.moves or self.rides)

    @property
    def transient(self) -> bool:
        """Whether it may ever be among the terrain's `gone`."""
        return (
            self.breakable
            or bool(self.when and self.comes_and_goes)
            or bool(self.rides or (self.when and self.comes_and_goes))
        )

    @property
    def still(self) -> bool:
        """Whether it is always there, and always as it is drawn."""
        return self.fixed and not self.transient

    @property
    def restitution(self) -> float:
        """The share of its speed that a body keeps in a hit."""
        return 1.0

    @property
    def breakable(self) -> bool:
        return False

    @property
    def lured(self) -> bool:
        return False

    @property
    def fires(self) -> Body | None:
        """The body that it adds to the map."""
        return None

    @property
    def leads_to(self) -> int:
        """The id of the fixture to whose centre it sends the bodies that enter it, if any."""
        return 0

    def acts_on(self, body: Body) -> bool:
        """False for a body that passes through it as if it were not there."""
        return not self.only or body.tag in self.only.split(",")

    def harms(self, body: Body) -> bool:
        """Whether it destroys such a body on touch."""
        return False

    def keeps_off(self, body: Body) -> bool:
        """Whether such a body must not appear on it."""
        return (self.solid and self.acts_on(body)) or self.harms(body)

    def flow(self, x: Any, y: Any) -> tuple[Any, Any] | None:
        """Its push in px/s² on a body inside it at a place, for floats or arrays alike."""
        return None


class Wall(Fixture, frozen=True, kw_only=True):
    """Solid. A polyline is 4 px thick."""

    editor_color = "#7f93c4"
    size = 160, 40
    solid = painted = background = True
    bounce: Bounce = 1.0
    brittle: Annotated[bool, about("A missile or a ram breaks it")] = False
    sends: Annotated[str, signal("A signal: on for good once it is broken")] = ""

    @property
    def restitution(self) -> float:
        return self.bounce

    @property
    def breakable(self) -> bool:
        return self.brittle


class Hazard(Fixture, frozen=True, kw_only=True):
    """Destroys what touches it. Other classes pass over it."""

    editor_color = "#ff4d6d"
    painted = True
    destroys: Annotated[tuple[BodyClass, ...], about("Class names, between commas")] = CHASERS

    def harms(self, body: Body) -> bool:
        return body.kind() in self.destroys and self.acts_on(body)


class Mover(Fixture, frozen=True, kw_only=True):
    """A moving solid. It follows its path, or with vx and vy turns back at walls and edges."""

    editor_color = "#ffa94d"
    size = 120, 40
    solid = moves = True
    comes_and_goes = False
    when: Annotated[str, condition("It moves only while this holds")] = ""
    path: Annotated[Id, link("A polyline to shuttle along, or a polygon to loop", "route")] = 0
    speed: Annotated[float, number("Speed along its path, px/s")] = 160.0
    vx: VelocityX = 0.0
    vy: VelocityY = 0.0
    deadly: Annotated[bool, about("Destroys the chasers that it touches")] = False
    follow: Annotated[bool, about("Slides along its path toward the pointer: a paddle")] = False
    spin: Annotated[
        float, number("Degrees a second, clockwise about its centre", -3600, 3600), ADDED
    ] = 0.0

    @property
    def lured(self) -> bool:
        return self.follow

    def harms(self, body: Body) -> bool:
        return self.deadly and body.mortal and self.acts_on(body)


class Bumper(Fixture, frozen=True, kw_only=True):
    """Solid; kicks a body away."""

    editor_color = "#ff7ad9"
    solid = True
    diameter = 64
    kick: Annotated[float, number("px/s added to the bounce")] = 240.0


class Current(Fixture, frozen=True, kw_only=True):
    """Pushes each body whose centre is inside it, tamed balls too."""

    editor_color = "#4d9fff"
    background = True
    painted = True
    size = 240, 120
    ax: Annotated[float, number("Push to the right, px/s²", -HUGE)] = 0.0
    ay: Annotated[float, number("Push downward, px/s²", -HUGE)] = 0.0
    # The loader adds it to ax and ay, as only it knows which way the object points.
    push: Annotated[
        float,
        number("Push along its own rightward axis, px/s²; its tiles can be painted", -HUGE),
        ADDED,
    ] = 0.0

    def flow(self, x: Any, y: Any) -> tuple[Any, Any]:
        return self.ax + self.push, self.ay


class Launcher(Fixture, frozen=True, kw_only=True):
    """Fires missiles from its centre, at the nearest player or fish."""

    editor_color = "#ff8a5c"
    diameter = 40
    every: Annotated[float, number("Seconds between missiles", 0, DAY)] = 4.0
    delay: Annotated[float, number("Seconds before the first", 0, DAY)] = 1.0
    count: Annotated[int, whole("How many it fires; 0 or -1: no limit", -1)] = 0
    range: Annotated[float, number("Holds fire until a target is within so many px; 0: any")] = 0.0
    steering: Steering = "navigate"
    speed: ChaseSpeed = 280.0
    accel: Accel = 520.0
    ramp: Ramp = 0.0

    @property
    def fires(self) -> Missile:
        return Missile(
            id=self.id, x=0, y=0,
            steering=self.steering, speed=self.speed, accel=self.accel, ramp=self.ramp,
        )  # fmt: skip


class Switch(Fixture, frozen=True, kw_only=True):
    """Pressed by a body that touches it; opens a door."""

    editor_color = "#b6f25c"
    diameter = 40
    door: Annotated[Id, link("The door that it opens", "door")] = 0
    seconds: Annotated[float, number("How long it holds once left; 0: for good", 0, DAY)] = 0.0
    by: Annotated[Literal["any", BodyClass, "locked"], about("What can press it")] = "any"
    goal: Annotated[bool, about("It must be pressed to win")] = False
    needs: Annotated[int, whole("Bodies that must be on it at once", 1, MAX_BODIES), ADDED] = 1
    sends: Annotated[str, signal("A signal: on while it is pressed")] = ""

    @property
    def lasting(self) -> bool:
        return not self.seconds


class Door(Fixture, frozen=True, kw_only=True):
    """Solid until a switch or a signal opens it. It shuts only once the doorway is clear."""

    editor_color = "#8fc93a"
    size = 40, 120
    solid = True
    comes_and_goes = False
    when: Annotated[str, condition("It is open while this holds")] = ""

    @property
    def transient(self) -> bool:
        return True


class Hole(Fixture, frozen=True, kw_only=True):
    """Holds one locked ball, which must wholly cover it. Every hole must be filled to win."""

    editor_color = "#66e08a"
    diameter = 20
    sends: Annotated[str, signal("A signal: on for good once it is filled")] = ""


class Pocket(Fixture, frozen=True, kw_only=True):
    """Removes each ball whose centre enters. Fired balls do not count toward pots."""

    editor_color = "#9b8cff"
    diameter = 72
    sends: Annotated[str, signal("A signal: on for good once a ball is potted in it")] = ""

    def keeps_off(self, body: Body) -> bool:
        return isinstance(body, Ball) and self.acts_on(body)


class Glass(Fixture, frozen=True, kw_only=True):
    """The pointer rubs it, and is confined to it unless there is something to lure or aim."""

    editor_color = "#a8e6ff"
    handled = rubbed = True
    size = 320, 200


class Pad(Fixture, frozen=True, kw_only=True):
    """Where balls may be fired from; anywhere, if the map has none."""

    editor_color = "#f2e2b0"
    handled = True
    size = 160, 160
    radius: Annotated[float, number("The fired ball's radius, px", 1, 16_384)] = 20.0
    mass: Mass = 1.0
    drag: Drag = 0.0
    speed: Annotated[float, number("The fastest shot, px/s")] = TOP_SPEED

    @property
    def fires(self) -> Ball:
        return Ball(id=self.id, x=0, y=0, radius=self.radius, mass=self.mass, drag=self.drag)


class Exit(Fixture, frozen=True, kw_only=True):
    """Opens once the other goals hold. Reached by the player, or by fish, which leave the map."""

    editor_color = "#7dffb0"
    destination = True
    diameter = 80
    needs: Annotated[int, whole("Fish that must reach it; 0: the player must", 0, MAX_BODIES)] = 0
    sends: Annotated[str, signal("A signal: on for good once it is reached, by all it needs")] = ""


class Checkpoint(Fixture, frozen=True, kw_only=True):
    """Takes a split when the player first enters. A destroyed player returns here."""

    editor_color = "#ffffff"
    size = 40, 160
    name: SplitName = ""
    sends: Annotated[str, signal("A signal: on for good once it is reached")] = ""


class Portal(Fixture, frozen=True, kw_only=True):
    """Sends a body whose centre enters to the centre of another portal, at the same speed."""

    editor_color = "#c08cff"
    added = True
    diameter = 64
    to: Annotated[Id, link("The portal that it leads to; none: only an arrival", "portal")] = 0
    turn: Annotated[float, number("Degrees clockwise added to the heading", -360, 360)] = 0.0

    @property
    def leads_to(self) -> int:
        return self.to


class Well(Fixture, frozen=True, kw_only=True):
    """Accelerates each body inside it toward its centre, and round it, equally at any distance."""

    editor_color = "#6f7bff"
    added = background = True
    diameter = 400  # room for a fish to orbit at its top speed
    # More than a hunter's `accel` and less than a fish's, so it holds the one and not the other.
    pull: Annotated[float, number("Toward its centre, px/s²; below 0: away", -HUGE)] = 480.0
    swirl: Annotated[float, number("Clockwise round its centre, px/s²", -HUGE)] = 0.0

    def flow(self, x: Any, y: Any) -> tuple[Any, Any]:
        import numpy as np  # the menu's first frame must not wait for it

        centre_x, centre_y = self.shape.centre
        x, y = centre_x - x, centre_y - y
        distance = np.sqrt(x * x + y * y) + 1e-100
        x, y = x / distance, y / distance
        return x * self.pull + y * self.swirl, y * self.pull - x * self.swirl


class Gate(Fixture, frozen=True, kw_only=True):
    """Goal: the player passes all gates by rising `order`, the map's `laps` times."""

    editor_color = "#ffe066"
    added = True
    size = 24, 160
    order: Annotated[int, whole("Its turn; gates of one order are passed in any", -(10**9))] = 0
    sends: Annotated[str, signal("A signal: on for good once it is passed in its turn")] = ""


class Gem(Fixture, frozen=True, kw_only=True):
    """Optional. A player or fish takes it by a touch."""

    editor_color = "#7af0ff"
    added = True
    diameter = 28
    sends: Annotated[str, signal("A signal: on for good once it is taken")] = ""

    @property
    def inert(self) -> bool:
        return not (self.sends or self.when or self.rides)


class Logic(Thing, frozen=True, kw_only=True):
    """A point that turns signals into signals. Nothing touches it, and play does not show it."""

    added = True
    x: Annotated[Coordinate, COSMETIC] = 0.0
    y: Annotated[Coordinate, COSMETIC] = 0.0
    sends: Annotated[str, signal("The signal that it sends")] = ""


class Timer(Logic, frozen=True, kw_only=True):
    """After `delay`, sends its signal for `on` seconds, rests for `off` seconds, and so on."""

    editor_color = "#ffd0a0"
    when: Annotated[str, condition("It runs while this holds, and starts afresh each time")] = ""
    delay: Annotated[float, number("Seconds before it first turns on", 0, DAY)] = 0.0
    on: Annotated[float, number("Seconds that it stays on; 0: for good", 0, DAY)] = 0.0
    off: Annotated[float, number("Seconds that it then stays off; 0: for good", 0, DAY)] = 0.0

    @property
    def lasting(self) -> bool:
        return not self.on


class Counter(Logic, frozen=True, kw_only=True):
    """Sends its signal for good, once a condition has turned true so many times."""

    editor_color = "#a0ffd0"
    when: Annotated[str, condition("It counts only while this holds")] = ""
    counts: Annotated[str, condition("What it counts; being true at the start is no turn")] = ""
    needs: Annotated[int, whole("How many times", 1)] = 1


AnyThing = (
    Player | Fish | Rival | Missile | Hunter | Quarry | Ball
    | Wall | Hazard | Mover | Bumper | Current | Well | Launcher | Switch | Door
    | Hole | Pocket | Glass | Pad | Exit | Checkpoint | Portal | Gate | Gem
    | Timer | Counter
)  # fmt: skip
CLASSES: dict[str, type[AnyThing]] = {cls.kind(): cls for cls in get_args(AnyThing)}


class MapRules(Frozen, frozen=True, kw_only=True):
    """The map's properties that decide how it plays."""

    edges: Annotated[Literal["bounce", "wrap"], about("What the map's edges do")] = "bounce"
    catches: Annotated[int, whole("Goal: quarry to catch before any rival catches as many")] = 0
    pots: Annotated[int, whole("Goal: balls to sink in pockets")] = 0
    takedowns: Annotated[int, whole("Goal: rivals and hunters to get destroyed")] = 0
    survive: Annotated[float, number("Goal: seconds to last; pair it with an exit", 0, DAY)] = 0.0
    time_limit: Annotated[float, number("Seconds until the level is lost; 0: none", 0, DAY)] = 0.0
    shots: Annotated[int, whole("Balls that the player may fire; -1: no limit", -1)] = 0
    seed: Annotated[int, whole("Seeds all randomness", -(2**63), 2**63 - 1)] = 1
    laps: Annotated[int, whole("Times that the gates must be passed", 1, 1000), ADDED] = 1
    win: Annotated[str, condition("Goal: this must hold")] = ""
    lose: Annotated[str, condition("The level is lost once this holds")] = ""
    power: Annotated[
        Literal["none", "dim", "repel", "decoy"], about("What `fire` does to the lure"), ADDED
    ] = "none"
    power_range: Annotated[float, number("px within which `repel` acts"), ADDED] = 240.0
    power_seconds: Annotated[
        float, number("How long a decoy lasts; 0: for good", 0, DAY), ADDED
    ] = 5.0
    power_uses: Annotated[int, whole("How many presses; 0: no limit"), ADDED] = 0
    all_gems: bool = False  # one more goal, which a speedrun with all gems sets


class LevelInfo(Frozen, frozen=True, kw_only=True):
    """The map's properties that present it. Changing them keeps its records."""

    title: Annotated[str, about("Shown in the menu; unset: the file's name")] = ""
    hint: Annotated[str, about("Shown before the start")] = ""
    theme: Annotated[str, one_of("Backdrop, palette and built-in song", THEME_NAMES), COSMETIC] = (
        DEFAULT_THEME
    )
    music: Annotated[str, about("Your own WAV, OGG, FLAC or MP3", "file")] = ""
    until_song_ends: Annotated[bool, about("The song's length limits the time")] = False
    author: Annotated[str, about("A credit"), ADDED] = ""
    win_text: Annotated[str, about("The goal `win`, in words"), ADDED] = ""
    ace: Annotated[
        float, number("Seconds for the medal above gold, about 5% over the best win", 0, DAY), ADDED
    ] = 0.0
    gold: Annotated[float, number("Gold medal time in seconds; 0: none", 0, DAY)] = 0.0
    silver: Annotated[float, number("Silver medal time in seconds; 0: none", 0, DAY)] = 0.0
    bronze: Annotated[float, number("Bronze medal time in seconds; 0: none", 0, DAY)] = 0.0
