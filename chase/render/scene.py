"""Draws a level and its world into any viewport."""

from collections.abc import Sequence

from chase.level.level import Level
from chase.level.shapes import Point
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render import debug, guides
from chase.render.actors import posed
from chase.render.arrows import Arrows
from chase.render.camera import Camera, Viewport, subject
from chase.render.cast import Cast
from chase.render.costumes import Wardrobe
from chase.render.effects import Effects
from chase.render.ground import Ground
from chase.render.ink import rgb
from chase.render.looks.base import Moment
from chase.render.options import Ghost, Options
from chase.render.renderer import Lens, Renderer
from chase.render.signs import draw_signs
from chase.render.sketch import Sketch
from chase.sim.events import Event
from chase.sim.world import World

MOST_BURSTS = 8  # in a tick
CROWD = 300  # among more bodies than this, sparks from their bounces would be mere noise
STIRRING = {"opened", "closed", "launched", "kicked"}  # these animate their fixture


class Scene:
    """Make one for each level, `start` it for each attempt, and `release` it when done.

    Only `draw` and `release` touch OpenGL, so it can be made on any thread.
    """

    def __init__(self, renderer: Renderer, level: Level) -> None:
        self.renderer, self.level = renderer, level
        self.camera = Camera(level.rules.box)
        self._palette = level.theme.palette
        self._ground = Ground(renderer, level, self.camera)
        self._fixtures = self._ground.fixtures
        self._wardrobe = Wardrobe(level)
        self._warm = False
        self._debug = debug.Overlay(level.rules)

    def start(self, world: World) -> None:
        """Show this world afresh: no trails or particles, and the camera on its subject."""
        self.world = world
        self._seconds = 0.0
        self._cast = Cast(self._wardrobe, world)
        self._effects = Effects()
        self._ghosts = guides.Ghosts()
        self._arrows = Arrows()
        self._stirred: dict[int, float] = {}
        self.camera.snap(subject(world) or self.camera.centre)

    def observe(self, world: World, events: Sequence[Event]) -> None:
        """Call after each tick."""
        self.world = world
        self._cast.observe(world)
        for event in events:
            if event.kind in STIRRING:
                own = event.kind in ("opened", "closed")
                self._stirred[event.id if own else event.other or 0] = self._seconds
        for event in sorted(events, key=lambda event: event.subject == "fish")[:MOST_BURSTS]:
            self._effects.burst(event, self._seconds)
        if len(world.bodies) <= CROWD:
            self._effects.impacts(world, rgb(self._palette.rim), self._seconds)

    def advance(self, seconds: float, study: Point | None = None) -> None:
        """Call once a frame, with game seconds: moves the camera and ages the effects.

        Before the start, pass the pointer's world point as `study`: near an edge it pans the map.
        """
        self._seconds += seconds
        if study:
            self.camera.pan(study, seconds)
        elif self.camera.scrolls and (target := subject(self.world)):
            self.camera.follow(target, seconds)

    def draw(
        self,
        viewport: Viewport,
        alpha: float = 1.0,
        options: Options | None = None,
        *,
        lure: Point | None = None,
        ghosts: Sequence[Ghost] = (),
    ) -> None:
        """Fill a viewport of the active framebuffer, `alpha` of the way through the last tick.

        `lure` is the world point at which to draw the pointer, if at all. Nothing outside the
        viewport is touched, and the framebuffer's own viewport is left as it was.
        """
        renderer, ground, top = self.renderer, self._ground, Sketch()
        now = Moment(self.world, options or Options(), alpha, self._seconds, self._stirred)
        lens = self._lens(viewport, now)
        ground.prepare(lens, now)
        # Each layer is sent as soon as it is known, so that it is filled while the next is made.
        with renderer.drawing(viewport, lens):
            floor, raised = ground.draw(viewport)
            if not self._warm:
                renderer.warm_up({*self._wardrobe.figures(), "lamp"})
                self._warm = True
            self._cast.pose(now, lens.box if self.camera.scrolls else None)
            self._fixtures.live(now, lens.box, floor, raised, top)
            ground.paint(floor)
            if now.options.quality == "high":
                self._cast.draw_lamps(renderer)
            # On a map smaller than the view, a body that wraps must slide out of sight.
            rules = self.level.rules
            with renderer.clipped(viewport, rules.box if rules.terms.edges == "wrap" else lens.box):
                self._cast.draw_trails(raised, now)
                self._ghosts.draw(raised, ghosts)
                ground.paint(raised)
                if scenery := ground.scenery:
                    scenery.draw_actors(posed(scenery.actors, self._fixtures, self._cast, now))
                self._cast.draw(renderer, now)
                draw_signs(top, now, self._cast, self.level.look.pictured)
                ground.paint(top)
            renderer.paint(self._overlay(now, lens, lure))
        ground.cache.get_ahead(lens, idle=not self.world.tick)

    def release(self) -> None:
        """Free the level's textures and buffers."""
        self._ground.release()

    def _lens(self, viewport: Viewport, now: Moment) -> Lens:
        """The view moves by whole screen pixels, so that what was drawn once stays sharp."""
        _, _, width, height = viewport
        scale = max(width / VIEW_WIDTH, height / VIEW_HEIGHT)
        (x, y), (dx, dy) = self.camera.centre, self._effects.shake(now.seconds, now.options)
        left, top = round((x + dx) * scale - width / 2), round((y + dy) * scale - height / 2)
        return Lens(left, top, width, height, scale)

    def _overlay(self, now: Moment, lens: Lens, lure: Point | None) -> Sketch:
        sketch = Sketch()
        self._effects.draw(sketch, now.seconds, now.options)
        if self.camera.scrolls:
            self._arrows.draw(sketch, now.world, lens.box, self._fixtures.goals(now))
        guides.aim(sketch, now, lure)
        if now.options.debug:
            self._debug.draw(sketch, now, self._fixtures, lens.box)
        if lure:
            guides.lure(sketch, now, lure, rgb(self._palette.accent))
        return sketch
