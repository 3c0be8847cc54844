"""Where a wave of bodies is about to enter, waits for room, or has just entered."""

from functools import cache

from chase.level.vocabulary import Body
from chase.render.bodies import BodyStyles
from chase.render.ink import Rgb, light, solid
from chase.render.looks import motifs
from chase.render.looks.base import FrameState, area_of
from chase.render.sketch import Sketch
from chase.sim.mechanics.waves import Waves

AFTERGLOW = 0.5  # seconds
MOST = 40


class Entrances:
    def __init__(self, styles: BodyStyles) -> None:
        self._styles = styles
        self._outline = cache(self._outlined)

    def draw(self, sketch: Sketch, now: FrameState) -> None:
        shown = 0
        for wave in now.world.mechanic(Waves).waves.values():
            body = wave.body
            warning = 0.8 if wave.waiting else now.outlook.warning(body.when)
            if not wave.waiting and warning and now.world.signals.holds(body.when):
                warning = 0  # it is about to turn false, which brings nothing
            strength = warning or 1 - now.since("entered", body.id, AFTERGLOW)
            if not (strength and body.number) or (shown := shown + 1) > MOST:
                continue
            color = self._styles.color(body)
            if body.area:
                sketch.add(self._outline(body, color), opacity=strength)
            if warning:
                at = body.area.centre if body.area else (body.x, body.y)
                radius = body.radius * 1.2 + 6 + 34 * (1 - warning)
                sketch.disc(at, 2, light(color, 0.7 * warning), blur=body.radius * 1.6 + 12)
                sketch.ring(at, radius, 2.4, solid(color, warning), sweep=0.6, dashes=6)
                motifs.rays(sketch, at, radius + 16, radius + 5, 6, 4, solid(color, warning))

    @staticmethod
    def _outlined(body: Body, color: Rgb) -> Sketch:
        assert body.area
        sketch = Sketch()
        sketch.dashed(area_of(body.area), 2.2, solid(color, 0.85), gap=18)
        return sketch
