"""What is shown on a body besides its figure: a ball's number and charge, the player's boost."""

import numpy as np

from chase.level.vocabulary import Ball, Player
from chase.render.cast import PLACE, Cast
from chase.render.costumes import PLAYER
from chase.render.ink import GOOD, NIGHT, WHITE, solid
from chase.render.looks import motifs
from chase.render.looks.base import Moment
from chase.render.sketch import Sketch
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.holes import Holes
from chase.sim.mechanics.taming import Taming

MOST_NUMBERS = 60


def draw_signs(sketch: Sketch, now: Moment, cast: Cast, pictured: frozenset[int]) -> None:
    world, bodies = now.world, now.world.bodies
    if world.mechanic(Boost).active and world.mechanic(Boost).fuel < 1:
        for row in bodies.of(Player).tolist():
            at, radius = tuple(cast.table[PLACE, row]), bodies.radius[row] * 1.5 + 9
            sketch.ring(at, radius, 2, solid(PLAYER, 0.7), sweep=world.mechanic(Boost).fuel)
    if not world.mechanic(Taming).rates:
        return
    rubbed = bodies.where(lambda spec: isinstance(spec, Ball) and spec.rub > 0)
    for row in np.flatnonzero(rubbed)[:MOST_NUMBERS].tolist():
        spec, state, radius = bodies.specs[row], bodies.state[row], float(bodies.radius[row])
        assert isinstance(spec, Ball)
        at = tuple(cast.table[PLACE, row].tolist())
        if state == "free":
            sketch.disc(at, radius * 0.6, solid(NIGHT, 0.82))
            number = world.mechanic(Taming).rates.index(spec.rub) + 1
            sketch.label(str(number), at, radius * 0.86, solid(WHITE))
            sketch.ring(
                at, radius * 1.1 + 4, 3.5, solid(GOOD), sweep=world.mechanic(Taming).charge(row)
            )
            continue
        if spec.id in pictured:
            sketch.ring(at, radius * 1.2, 2, solid(GOOD))
            (motifs.tick if state == "tamed" else motifs.padlock)(
                sketch, at, radius / 2, solid(GOOD)
            )
        if state == "tamed" and world.mechanic(Holes).covered_by(row):
            # Brackets say that it would lock here.
            ink = solid(WHITE)
            sketch.ring(at, radius * 1.22 + 8, 4, ink, sweep=0.5, start=0.0625, dashes=4)
