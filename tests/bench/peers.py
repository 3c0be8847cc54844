"""The same shoal as other programs would move it. Each starts from a World's present state."""

import math

from chase.level.units import TICK_RATE


def thrust(fish, x, y, vx, vy, target):
    """The inertial law for one body, as an acceleration."""
    dx, dy = target[0] - x, target[1] - y
    scale = fish.accel / TICK_RATE / (math.hypot(dx, dy) or 1)
    new_vx, new_vy = vx + dx * scale, vy + dy * scale
    scale = min(1, fish.speed / (math.hypot(new_vx, new_vy) or 1))
    return (new_vx * scale - vx) * TICK_RATE, (new_vy * scale - vy) * TICK_RATE


def arcade_engine(world, target):
    """A sprite for each fish in `arcade.PymunkPhysicsEngine`, steered one by one."""
    import arcade
    import pymunk

    engine, fish, sprites = arcade.PymunkPhysicsEngine(), world.bodies.specs[0], []
    for x, y, vx, vy in world.bodies.motion.T.tolist():
        sprite = arcade.SpriteCircle(round(fish.radius), arcade.color.WHITE)
        sprite.position = x, y
        engine.add_sprite(sprite, moment_of_inertia=engine.MOMENT_INF)
        # The engine's own shape is a polygon round the texture. A circle is quicker, and fairer.
        own = engine.get_physics_object(sprite)
        engine.space.remove(own.shape)
        own.shape = pymunk.Circle(own.body, fish.radius)
        own.shape.elasticity = fish.bounce
        engine.space.add(own.shape)
        engine.set_velocity(sprite, (vx, vy))
        sprites.append(sprite)

    def tick():
        for sprite in sprites:
            velocity = engine.get_physics_object(sprite).body.velocity
            engine.apply_force(sprite, thrust(fish, *sprite.position, *velocity, target))
        engine.step(1 / TICK_RATE)

    return tick


def all_pairs(world, target):
    """The textbook loop: steer and move each body, then test it against every other."""
    bodies, fish = world.bodies.motion.T.tolist(), world.bodies.specs[0]
    touching = (2 * fish.radius) ** 2

    def tick():
        for body in bodies:
            ax, ay = thrust(fish, *body, target)
            body[2] += ax / TICK_RATE
            body[3] += ay / TICK_RATE
            body[0] += body[2] / TICK_RATE
            body[1] += body[3] / TICK_RATE
        for index, a in enumerate(bodies):
            for b in bodies[index + 1 :]:
                dx, dy = b[0] - a[0], b[1] - a[1]
                if 0 < (apart := dx * dx + dy * dy) < touching:
                    closing = max(0, (a[2] - b[2]) * dx + (a[3] - b[3]) * dy) / apart
                    share = closing * (1 + fish.bounce**2) / 2
                    a[2:] = a[2] - share * dx, a[3] - share * dy
                    b[2:] = b[2] + share * dx, b[3] + share * dy

    return tick
