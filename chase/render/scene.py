"""Draws a level and its world into any viewport."""

from collections.abc import Iterator, Sequence

from chase.level.level import Level
from chase.level.shapes import Point
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render import guides
from chase.render.arrows import Arrows
from chase.render.bodies import LIGHT, PLACE, BodyLayer, BodyStyles
from chase.render.camera import Camera, Viewport, subject
from chase.render.debug import DebugOverlay
from chase.render.effects import Effects
from chase.render.entrances import Entrances
from chase.render.ghosts import GhostPainter
from chase.render.ground import Ground
from chase.render.ink import rgb
from chase.render.looks.base import FrameState, LevelContext
from chase.render.lure import draw_decoy, draw_lure
from chase.render.options import GhostOutline, Options
from chase.render.outlook import Outlook
from chase.render.renderer import Lens, Renderer
from chase.render.ropes import draw_ropes
from chase.render.sketch import Sketch
from chase.sim.events import Event
from chase.sim.world import World

TEXT_FADE = 0.25  # seconds


class Scene:
    """Make one for each level, `start` it for each attempt, and `release` it when done.

    Only `draw` and `release` touch OpenGL, so it can be made on any thread.
    """

    def __init__(self, renderer: Renderer, level: Level) -> None:
        self.renderer, self.level = renderer, level
        self.camera = Camera(level.rules.box)
        self._palette = level.theme.palette
        context = LevelContext(level)
        self.ground = Ground(renderer, context, self.camera)
        self._styles = BodyStyles(context)
        self._entrances = Entrances(self._styles)
        self._warm = False
        self._debug = DebugOverlay(level.rules)

    def start(self, world: World) -> None:
        """Show this world afresh: no trails or particles, and the camera on its subject."""
        self.world = world
        self._seconds = 0.0
        self._bodies = BodyLayer(self._styles, world)
        self._effects = Effects()
        self._ghosts = GhostPainter()
        self._arrows = Arrows(self._styles.looks)
        self._happened: dict[tuple[str, int | None], float] = {}
        self._gone = set(world.terrain.gone)
        self._outlook = Outlook(world)
        self._texts = self._shown_texts()
        self.camera.snap(subject(world) or self.camera.centre)

    def observe(self, world: World, events: Sequence[Event]) -> None:
        """Call after each tick."""
        self.world = world
        self._bodies.observe(world)
        if world is not self._outlook.world:
            self._outlook = Outlook(world)
        for event in events:
            for thing in event.id, event.other:
                if thing and thing < world.rules.next_id:  # only what is drawn on the map asks
                    self._happened[event.kind, thing] = self._seconds
        if self._texts != (texts := self._shown_texts()):
            self._happened.update({("turned", text): self._seconds for text in texts ^ self._texts})
            self._texts = texts
        if self._gone != (gone := world.terrain.gone):
            self._happened.update({("gone", thing): self._seconds for thing in gone - self._gone})
            self._gone = set(gone)
        self._effects.observe(world, events, rgb(self._palette.rim), self._seconds)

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
        ghosts: Sequence[GhostOutline] = (),
    ) -> None:
        """Fill a viewport of the active framebuffer, `alpha` of the way through the last tick.

        `lure` is the world point at which to draw the pointer, if at all. Nothing outside the
        viewport is touched, and the framebuffer's own viewport is left as it was.
        """
        renderer, ground = self.renderer, self.ground
        now = self._now(options or Options(), alpha)
        lens = self._lens(viewport, now)
        ground.prepare(lens, now)
        # Each layer is sent as soon as it is known, so that it is filled while the next is made.
        with renderer.drawing(viewport, lens):
            floor, raised = ground.draw(viewport)
            if not self._warm:
                renderer.warm_up(figure.source for figure in (*self._styles.figures, LIGHT))
                self._warm = True
            self._draw_things(viewport, now, floor, raised, ghosts)
            renderer.paint(self._overlay(now, lens, lure))
        ground.cache.get_ahead(lens, idle=not self.world.tick)

    def draw_once(self, viewport: Viewport, lens: Lens) -> None:
        """Any part of the map at any scale, with no guides, and with nothing kept for later."""
        now = self._now(Options(), 1.0)
        with self.renderer.drawing(viewport, lens):
            self._draw_things(viewport, now, *self.ground.draw_afresh(), ghosts=())

    def _now(self, options: Options, alpha: float) -> FrameState:
        return FrameState(self.world, options, alpha, self._seconds, self._happened, self._outlook)

    def _shown_texts(self) -> set[int]:
        """Of those with a `when`."""
        conditions = self.level.look.text_conditions
        return {text for text, when in conditions.items() if self.world.signals.holds(when)}

    def _text_placements(self, now: FrameState) -> Iterator[tuple[int, None, float]]:
        for text in self.level.look.text_conditions:
            eased = now.since("turned", text, TEXT_FADE)
            yield text, None, eased if text in self._texts else 1 - eased

    def _draw_things(
        self,
        viewport: Viewport,
        now: FrameState,
        floor: Sketch,
        raised: Sketch,
        ghosts: Sequence[GhostOutline],
    ) -> None:
        renderer, ground, top = self.renderer, self.ground, Sketch()
        bodies, fixtures, view = self._bodies, ground.fixtures, renderer.lens.box
        bodies.pose(now, view if self.camera.scrolls else None)
        fixtures.place(now, view)
        fixtures.live(now, view, floor, raised, top)
        self._entrances.draw(floor, now)
        ground.paint(floor)
        if now.options.quality == "high":
            bodies.draw_lamps(renderer)
        # On a map smaller than the view, a body that wraps must slide out of sight.
        rules = self.level.rules
        with renderer.clipped(viewport, rules.box if rules.terms.edges == "wrap" else view):
            bodies.draw_trails(raised, now)
            draw_ropes(raised, now, bodies.table[PLACE])
            self._ghosts.draw(raised, top, ghosts)
            ground.paint(raised)
            if ground.scenery and ground.scenery.actors:
                texts = self._text_placements(now)
                ground.scenery.draw_actors([*texts, *ground.placements(), *bodies.placements()])
            bodies.draw(renderer, now)
            bodies.draw_signs(top, now, view)
            ground.paint(top)

    def release(self) -> None:
        """Free the level's textures and buffers."""
        self.ground.release()

    def _lens(self, viewport: Viewport, now: FrameState) -> Lens:
        """The view moves by whole screen pixels, so that what was drawn once stays sharp."""
        _, _, width, height = viewport
        scale = max(width / VIEW_WIDTH, height / VIEW_HEIGHT)
        (x, y), (dx, dy) = self.camera.centre, self._effects.shake(now.seconds, now.options)
        left, top = round((x + dx) * scale - width / 2), round((y + dy) * scale - height / 2)
        return Lens(left, top, width, height, scale)

    def _overlay(self, now: FrameState, lens: Lens, lure: Point | None) -> Sketch:
        sketch = Sketch()
        self._effects.draw(sketch, now.seconds, now.options)
        if self.camera.scrolls:
            self._arrows.draw(sketch, now, lens.box, self.ground.fixtures)
        guides.aim(sketch, now, lure)
        if now.options.debug:
            self._debug.draw(sketch, now, self.ground.fixtures, lens.box)
        draw_decoy(sketch, now)
        if lure:
            draw_lure(sketch, now, lure, rgb(self._palette.accent))
        return sketch
