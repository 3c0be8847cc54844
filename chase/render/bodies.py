"""A world's bodies as one array for the shaders. No Python runs for each of them in a frame."""

import math
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chase.level.shapes import Box
from chase.level.vocabulary import Body
from chase.render import trails
from chase.render.ink import GOOD, WHITE, Rgb, named
from chase.render.looks import LOOKS
from chase.render.looks.base import BodyFigure, BodyLook, BodyStyle, FrameState, LevelContext
from chase.render.meshes import Floats
from chase.render.renderer import Renderer
from chase.render.shaders import shader
from chase.render.sketch import Sketch
from chase.render.status import Statuses, has_status, with_status
from chase.sim.bodies import Bodies, Spec, quickest
from chase.sim.pose import Pose
from chase.sim.vectors import Flags
from chase.sim.world import World

# The rows of `BodyLayer.table`, which has a column for each body. Shaders say what traits mean.
PLACE, HEADING, RADIUS, TRAITS, COLOR, PHASE = slice(0, 2), slice(2, 4), 4, 5, slice(8, 11), 11
MOOD, MARK, GLARE = 12, 13, 14
BEAT = 13.0  # radians a second, of tails and flames
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # spreads any run of ids evenly through the beat
STEADY_SPEED = 50.0  # px/s; below it a craft turns lazily, or it would spin as it came to rest
MOST_TRAILS = {"low": 4, "medium": 16, "high": 40}
CROWD = 300  # among more bodies than this, a short trail or a light would only be hidden
# Beyond this share of its reach, a light is too faint to change a pixel.
LIGHT = BodyFigure(shader("bodies/lamp.frag"), (-0.8, -0.8, 0.8, 0.8))
UNSEEN = BodyStyle(None, (WHITE,), 0, 0, turns=False)  # the row of a fixture that moves


class BodyStyles:
    """The style of each body in a level: its class's, as the theme and the map alter it."""

    def __init__(self, context: LevelContext) -> None:
        self.context = context
        self.any_status = False  # whether any of the level's bodies has a status or a letter
        self.looks: dict[type, BodyLook[Any]] = {
            cls: look(cls, context) for cls, look in LOOKS.items() if issubclass(cls, Body)
        }
        self._styles: dict[BodyStyle, int] = {}  # each with its number
        self._numbers: dict[Spec, int] = {}
        self._columns = np.empty((9, 0))  # of `table`, for each colour of each style
        self._counts = np.empty(0, np.intp)  # of each style's colours
        self.figures: dict[BodyFigure, BodyLook[Any]] = {}  # in the order of drawing
        for look in self.looks.values():
            for spec in look.specs():
                self._number(spec)

    def table(self, bodies: Bodies) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """A column for each body: its figure's number and its style's numbers; and its colour."""
        numbers = bodies.gather(self._number).astype(np.intp)
        if len(self._counts) != len(self._styles):
            places = {figure: place for place, figure in enumerate(self.figures)}
            rows = [
                (places[figure] if figure else -1, trail, girth, turns, build, square, *color)
                for figure, colors, trail, girth, turns, builds, square in self._styles
                for color, build in zip(colors, cycle(builds))
            ]
            self._columns = np.reshape(rows, (-1, 9)).T.copy()
            self._counts = np.array([len(style.colors) for style in self._styles], np.intp)
        counts = self._counts
        chosen = (counts.cumsum() - counts)[numbers] + bodies.tint % counts[numbers]
        table = self._columns.take(chosen, axis=1)
        return table[:6], table[6:]

    def color(self, spec: Body) -> Rgb:
        return self._style(spec).colors[0]

    def _number(self, spec: Spec) -> int:
        if spec not in self._numbers:
            style = self._style(spec) if isinstance(spec, Body) else UNSEEN
            self._numbers[spec] = self._styles.setdefault(style, len(self._styles))
            if style.figure:
                self.figures.setdefault(style.figure, self.looks[type(spec)])
        return self._numbers[spec]

    def _style(self, spec: Body) -> BodyStyle:
        context = self.context
        style, themed = self.looks[type(spec)].style(spec), context.themed(type(spec))
        if spec.color:
            style = style._replace(colors=(named(spec.color),))
        elif spec.tag in context.tags:
            style = style._replace(colors=(context.tags[spec.tag].color,))
        changes = has_status(spec, context.rules)
        self.any_status |= changes or bool(context.circuits.sent_by(spec))
        if spec.id in context.level.look.pictured and not context.is_fired(spec):
            return style._replace(figure=None)
        figure = style.figure
        if figure and themed.figure:
            figure = BodyFigure(themed.figure, themed.extent, lamp=figure.lamp)
            style = style._replace(turns=style.turns or themed.turns)
        if figure and changes:
            figure = figure._replace(source=with_status(figure.source))
        return style._replace(figure=figure)


class BodyLayer:
    def __init__(self, styles: BodyStyles, world: World) -> None:
        self._styles = styles
        self._world, self._version = world, -1
        self._trails = trails.Trails()
        self._ids = np.empty(0, np.int64)
        self._heading: Floats = np.empty((2, 0), np.float32)
        self._regroup()

    def observe(self, world: World) -> None:
        if world is not self._world:
            self._world, self._version = world, -1
        if world.tick % trails.EVERY:
            return
        bodies = world.bodies
        # While a shoal is dying, once a frame is enough, unless one with a trail has moved row.
        dwindles = self._version >= 0 and self._trailed.max(initial=0) < len(bodies) < len(
            self._ids
        )
        if not (dwindles and (bodies.id[self._trailed] == self._ids[self._trailed]).all()):
            self._regroup()
        self._trails.sample(world.tick, bodies.position[:, self._trailed].T)

    def _regroup(self) -> None:
        """Style the bodies again, when some have come, gone or changed."""
        bodies = self._world.bodies
        if self._version == bodies.version:
            return
        (figure, trail, girth, turns, build, square), colors = self._styles.table(bodies)
        # Comparing words is slow, and most levels have nothing that leaves the first state.
        wild, state = np.zeros(len(bodies), bool), np.zeros(len(bodies), np.intp)
        if self._styles.any_status:
            wild = bodies.state == "wild"
        if len(tameable := bodies.having("rub")):
            states = bodies.state[tameable]
            state[tameable] = (states == "tamed") + 2 * (states == "locked")

        # Each body's numbers lie together, as OpenGL wants them, so a frame need not turn it over.
        table = np.zeros((15, len(bodies)), np.float32, order="F")
        self._heading = self._headings((turns > 0) & (figure >= 0), wild)
        table[RADIUS], table[TRAITS : TRAITS + 3] = bodies.radius, (square, build, state)
        table[COLOR] = colors
        turn = bodies.id * (GOLDEN_ANGLE / math.tau)
        table[PHASE] = (turn - np.floor(turn)) * math.tau  # several times quicker than `%`
        table[COLOR, tameable[state[tameable] > 0]] = np.reshape(GOOD, (3, 1))
        self._statuses = Statuses(self._styles.context, bodies) if self._styles.any_status else None
        if self._statuses:
            table[MARK] = self._statuses.marks
        self.table: Floats = table
        self._ids, self._version = bodies.id.copy(), bodies.version
        self._reach = table[RADIUS] * 4
        self._turns = turns.astype(np.float32)
        # Locked balls come first, so that the others are seen to pass over them.
        order = np.argsort(state != 2, kind="stable")
        groups = {one: order[figure[order] == n] for n, one in enumerate(self._styles.figures)}
        self._groups = {
            one: rows if (state[rows] == 2).any() else quickest(rows)
            for one, rows in groups.items()
            if len(rows)
        }
        # Chosen by phase, which is a body's own, so no light jumps when another body leaves.
        self._lamps = [
            (
                rows[(table[PHASE, rows] < math.tau * one.lamp.most / len(rows)) & ~wild[rows]],
                one.lamp,
            )
            for one, rows in groups.items()
            if one.lamp and 0 < len(rows) <= CROWD
        ]
        self._pictured = np.flatnonzero((figure < 0) & (trail > 0))
        worth = np.flatnonzero((trail > (0.8 if len(bodies) > CROWD else 0)) & ~wild)
        self._trailed = worth[np.lexsort((bodies.id[worth], -trail[worth]))][: MOST_TRAILS["high"]]
        self._trail_seconds, self._trail_girth = trail[self._trailed], girth[self._trailed]
        self._trails.follow(bodies.id[self._trailed], bodies.position[:, self._trailed].T)

    def _headings(self, turned: Flags, wild: Flags) -> Floats:
        """Those that they had. A newcomer at rest faces the middle of the map, unless asleep."""
        bodies, (left, top, right, bottom) = self._world.bodies, self._world.rules.box
        # When a few of a thousand leave, nearly all the rest keep their rows.
        shared = min(len(bodies), len(self._ids))
        headings = np.empty((2, len(bodies)), np.float32)
        headings[:, :shared] = self._heading[:, :shared]
        changed = np.flatnonzero(bodies.id[:shared] != self._ids[:shared])
        rows, were = (
            np.append(changed, np.arange(shared, len(ids))) for ids in (bodies.id, self._ids)
        )
        inward = np.array([[left + right + 0.1], [top + bottom]]) / 2 - bodies.position[:, rows]
        angles = np.where(wild[rows], bodies.id[rows] * GOLDEN_ANGLE, np.arctan2(*inward[::-1]))
        angles *= turned[rows]
        headings[:, rows] = np.cos(angles), np.sin(angles)
        new, old = trails.in_both(bodies.id[rows], self._ids[were])
        headings[:, rows[new]] = self._heading[:, were[old]]
        return headings

    def pose(self, now: FrameState, view: Box | None) -> None:
        """Call once a frame, before drawing. With a `view`, bodies outside it are left out."""
        self._regroup()
        bodies, table = self._world.bodies, self.table
        motion = bodies.motion.astype(np.float32)
        step = motion[:2] - bodies.previous.astype(np.float32)
        step *= np.float32(1 - now.alpha)
        place = np.subtract(motion[:2], step, out=motion[:2])

        velocity, heading = motion[2:], self._heading
        speed = _lengths(velocity)
        share = np.square(np.minimum(speed / STEADY_SPEED, self._turns))
        heading *= 1 - share
        heading += velocity * (share / speed)
        heading /= _lengths(heading)
        velocity[...] = heading
        np.positive(motion, table[:4])  # a ufunc writes across rows faster than an assignment

        if self._statuses:
            self._statuses.update(now, speed)
            self._statuses.write(table[MOOD], table[GLARE])
        for figure, rows in self._groups.items():
            look = self._styles.figures[figure]
            for number, trait in enumerate(look.traits(rows, speed[rows], now), TRAITS):
                table[number, rows] = trait
            if (glare := look.glare(rows, now)) is not None:
                table[GLARE, rows] = glare
        self._seen = None
        if view:
            box = np.array(view, np.float32).reshape(2, 2, 1)
            reach = self._reach
            inside = (place + reach > box[0]) & (place - reach < box[1])
            self._seen = inside[0] & inside[1]

    def draw(self, renderer: Renderer, now: FrameState) -> None:
        for figure, rows in self._groups.items():
            own = self.table[:, rows]
            if self._seen is not None:
                own = own.T.compress(self._seen[rows], axis=0).T
            _draw(renderer, figure, own, now.drift * BEAT % math.tau)

    def draw_trails(self, sketch: Sketch, now: FrameState) -> None:
        for mesh in self._trails.fading(now.seconds):
            sketch.extend(mesh)
        if not len(self._trailed):
            return
        most = MOST_TRAILS[now.options.quality]
        own = self.table[:, self._trailed[:most]]
        girth, seconds = self._trail_girth[:most], self._trail_seconds[:most]
        inks = np.zeros((len(girth), 4), np.float32)
        broad = girth > 1  # as wide as a ball, so it is kept faint, as a short one is
        inks[:, :3] = (own[COLOR] * np.where(broad, 0.13, 0.8 * np.minimum(1, seconds / 1.4))).T
        glows = ~broad & (now.options.quality != "low")
        tick = self._world.tick - 1 + now.alpha
        widths = own[RADIUS] * girth
        sketch.extend(self._trails.mesh(tick, own[PLACE].T, seconds, widths, inks, glows))

    def draw_lamps(self, renderer: Renderer) -> None:
        """The light that the player and a shoal throw on what is behind them."""
        for rows, lamp in self._lamps:
            own = self.table[:, rows]
            own[HEADING], own[RADIUS] = ((1,), (0,)), lamp.reach
            own[COLOR] *= lamp.strength
            _draw(renderer, LIGHT, own)

    def draw_signs(self, sketch: Sketch, now: FrameState, view: Box) -> None:
        if self._statuses:
            self._statuses.signs(sketch, now, self.table[PLACE], view)
        for look in self._styles.looks.values():
            look.signs(sketch, now, self.table[PLACE], view)

    def placements(self) -> Iterator[tuple[int, Pose, float]]:
        """For each body that its own tile pictures: that object's id, its pose and its opacity."""
        for row in self._pictured.tolist():
            spec, (x, y, cos, sin, radius) = self._world.bodies.specs[row], self.table[:5, row]
            assert isinstance(spec, Body)
            # A craft's tile is taken to point to the right as the map shows it.
            size = radius / spec.radius
            yield spec.id, Pose(x, y, (spec.x, spec.y), cos * size, sin * size), 1.0


def _draw(renderer: Renderer, figure: BodyFigure, table: Floats, clock: float = 0) -> None:
    source, extent, wedge, _ = figure
    renderer.rows("body", table.T, source, 4 - wedge, extent=extent, wedge=wedge, clock=clock)


def _lengths(vectors: Floats) -> Floats:
    """Never quite zero."""
    lengths: Floats = np.sqrt(np.square(vectors[0]) + np.square(vectors[1]) + 1e-12)
    return lengths
