"""A world and its events as the plain data that `chase simulate` prints."""

from typing import Any

from chase.sim.events import Event
from chase.sim.world import World


def describe_bodies(world: World) -> list[dict[str, Any]]:
    bodies = world.bodies
    names = ("id", "class", "x", "y", "vx", "vy", "radius", "state")
    columns = (bodies.id, bodies.kind, *bodies.motion, bodies.radius, bodies.state)
    rows = sorted(zip(*(column.tolist() for column in columns), strict=True))
    return [dict(zip(names, row, strict=True)) for row in rows]


def describe_event(event: Event) -> dict[str, Any]:
    return {"tick": event.tick, "kind": event.kind, "id": event.id, "other": event.other}
