"""How each class of fixture is pictured. A class with no entry in LOOKS gets a plain outline."""

from collections.abc import Callable
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.shapes import Point
from chase.render.plain import motifs as m
from chase.render.plain.canvas import Canvas, Rgb, mix
from chase.render.plain.motifs import (
    AMBER,
    BLUE,
    CIRCUITS,
    CREAM,
    DANGER,
    FIRE,
    GOLD,
    GOOD,
    ICE,
    NIGHT,
    PINK,
    SAND,
    VIOLET,
    WHITE,
    area_of,
    disc,
)


class Site:
    """What a look may know of the level, and where it paints."""

    def __init__(self, canvas: Canvas, level: Level) -> None:
        self.canvas, self.rules = canvas, level.rules
        self.palette = level.theme.palette
        self.doors = {door.id: door for door in self.rules.all(v.Door)}
        wired = sorted({switch.door for switch in self.rules.all(v.Switch)} & self.doors.keys())
        self._circuits = {door: number for number, door in enumerate(wired)}
        walls = [area_of(wall.shape) for wall in self.rules.all(v.Wall) if not wall.brittle]
        self._walls = shapely.STRtree(shapely.get_parts(walls) if walls else [])

    def circuit(self, door: int) -> tuple[str, Rgb]:
        """A door and its switches share a letter and a colour."""
        if (number := self._circuits.get(door)) is None:
            return "", GOLD
        return chr(ord("A") + number % 26), CIRCUITS[number % len(CIRCUITS)]

    def floor(self, area: BaseGeometry) -> BaseGeometry:
        """The part of an area that no wall hides, or all of it if they hide it wholly."""
        near = self._walls.geometries[self._walls.query(area)]
        clear = area.difference(shapely.union_all(near)).buffer(0) if len(near) else area
        return clear if clear.area > 1 else area


def draw_fixtures(canvas: Canvas, level: Level) -> None:
    site, look = Site(canvas, level), level.look
    shown = [
        each for each in level.rules.all(v.Fixture) if each.id and each.id not in look.pictured
    ]
    order = {cls: number for number, cls in enumerate(LOOKS)}
    shown.sort(key=lambda each: order.get(type(each), -1))
    solids = order[v.Wall]
    for each in shown:
        if order.get(type(each), -1) < solids:
            LOOKS.get(type(each), _outline)(site, each, site.floor(area_of(each.shape)))
    if look.bare_hazards:
        m.spiked(canvas, shapely.union_all([area_of(shape) for shape in look.bare_hazards]))
    # Merged, so that walls that touch show no join.
    plain = [each.shape for each in shown if isinstance(each, v.Wall) and not each.brittle]
    walls = shapely.union_all([area_of(shape) for shape in (*look.bare_walls, *plain)])
    m.slab(canvas, walls, site.palette.wall, site.palette.rim)
    for each in shown:
        if order.get(type(each), -1) >= solids:
            LOOKS[type(each)](site, each, area_of(each.shape))


def _middle(area: BaseGeometry) -> tuple[Point, float]:
    """A place for a sign, inside the shape even if it is concave, and the room there."""
    point = area.centroid if area.contains(area.centroid) else area.point_on_surface()
    return (point.x, point.y), max(7.0, area.buffer(0).boundary.distance(point))


def _outline(site: Site, thing: v.Fixture, area: BaseGeometry) -> None:
    m.neon(site.canvas, area, m.named(thing.editor_color), 0.3)


def _current(site: Site, thing: v.Current, area: BaseGeometry) -> None:
    site.canvas.fill(area, BLUE, 0.07)
    site.canvas.glow(area, -16, BLUE, 0.14)
    if thing.ax or thing.ay:
        places = m.lattice(area.buffer(-14), 48) or [_middle(area)[0]]
        site.canvas.stroke(m.chevrons(places, (thing.ax, thing.ay), 7), 2, BLUE, 0.6)


def _pad(site: Site, thing: v.Pad, area: BaseGeometry) -> None:
    site.canvas.fill(area, CREAM, 0.06)
    m.dashed(site.canvas, area, 2, CREAM, 0.8)
    site.canvas.stroke(shapely.MultiPoint(m.lattice(area.buffer(-9), 16)), 2, CREAM, 0.3)


def _checkpoint(site: Site, thing: v.Checkpoint, area: BaseGeometry) -> None:
    site.canvas.fill(area, WHITE, 0.04)
    m.dashed(site.canvas, area, 1.5, WHITE, 0.35)
    (x, y), _ = _middle(area)
    flag = (x - 7, y + 15), (x - 7, y - 15), (x + 11, y - 8), (x - 7, y - 1)
    site.canvas.stroke(shapely.LineString(flag), 2, WHITE, 0.8)


def _exit(site: Site, thing: v.Exit, area: BaseGeometry) -> None:
    m.neon(site.canvas, area, GOOD, 0.5)
    at, room = _middle(area)
    size = min(44.0, room)
    if thing.needs:
        m.badge(site.canvas, at, "", GOOD, max(size * 0.7, 18))
        site.canvas.label(str(thing.needs), at, max(size * 0.55, 13), WHITE)
        return
    for share, opacity in (0.78, 0.45), (0.48, 0.85):
        site.canvas.stroke(m.diamond(at, size * share), 2, GOOD, opacity)
    site.canvas.fill(disc(at, 3.5), WHITE)


def _hole(site: Site, thing: v.Hole, area: BaseGeometry) -> None:
    m.neon(site.canvas, area, GOOD, 1)
    at, room = _middle(area)
    m.dashed(site.canvas, disc(at, room + 8), 2, GOOD, 0.65, gap=(room + 8) * 1.57)
    site.canvas.fill(disc(at, 2), GOOD)


def _pocket(site: Site, thing: v.Pocket, area: BaseGeometry) -> None:
    m.neon(site.canvas, area, VIOLET, 1)
    at, room = _middle(area)
    for share in 0.72, 0.5, 0.28:
        radius = min(60, room) * share
        m.dashed(site.canvas, disc(at, radius), 1.8, VIOLET, share, gap=radius * (1 + 2 * share))


def _switch(site: Site, thing: v.Switch, area: BaseGeometry) -> None:
    (letter, color), (at, room) = site.circuit(thing.door), _middle(area)
    if door := site.doors.get(thing.door):
        wire = shapely.LineString([at, door.shape.centre])
        m.dashed(site.canvas, wire, 1.6, color, 0.35, gap=12)
    m.neon(site.canvas, area, color)
    radius = max(8, min(12, room - 7))
    m.badge(site.canvas, at, letter, color, radius)
    if not letter:
        site.canvas.stroke(m.diamond(at, radius / 2), 2, color)


def _hazard(site: Site, thing: v.Hazard, area: BaseGeometry) -> None:
    m.spiked(site.canvas, area_of(thing.shape), urchin=thing.shape.circle is not None)


def _glass(site: Site, thing: v.Glass, area: BaseGeometry) -> None:
    m.neon(site.canvas, area, ICE, 0.7)
    left, top, _, bottom = area.bounds
    lean = (bottom - top) * 0.6
    for x, width in (left + 16, 30), (left + 54, 9):
        glint = (x, bottom), (x + width, bottom), (x + width + lean, top), (x + lean, top)
        site.canvas.fill(shapely.Polygon(glint).intersection(area), ICE, 0.1)


def _wall(site: Site, thing: v.Wall, area: BaseGeometry) -> None:
    if thing.brittle:
        m.slab(site.canvas, area, mix(NIGHT, SAND, 0.24), SAND)
        seeds = np.array(m.lattice(area.buffer(24), 24))
        seeds += np.random.default_rng(thing.id).uniform(-8, 8, seeds.shape)
        cracks = shapely.voronoi_polygons(shapely.MultiPoint(seeds), only_edges=True)
        site.canvas.stroke(cracks.intersection(area), 1.4, SAND, 0.7)


def _door(site: Site, thing: v.Door, area: BaseGeometry) -> None:
    (letter, color), area = site.circuit(thing.id), site.floor(area)
    m.slab(site.canvas, area, mix(NIGHT, color, 0.16), color)
    m.stripes(site.canvas, area.buffer(-2), 9, 1.5, color, 0.55)
    if letter:
        m.badge(site.canvas, _middle(area)[0], letter, color)


def _bumper(site: Site, thing: v.Bumper, area: BaseGeometry) -> None:
    at, room = _middle(area)
    m.slab(site.canvas, area, mix(NIGHT, PINK, 0.16), PINK)
    m.dashed(site.canvas, area.buffer(-min(8, room * 0.3)), 3, PINK, 0.85, gap=12)
    site.canvas.fill(disc(at, min(10, room * 0.25)), mix(PINK, WHITE, 0.75))


def _launcher(site: Site, thing: v.Launcher, area: BaseGeometry) -> None:
    (x, y), size = thing.shape.centre, max(12.0, min(24.0, _middle(area)[1]))
    if 0 < thing.range < 2000:
        m.dashed(site.canvas, disc((x, y), thing.range), 1.4, FIRE, 0.25, gap=18)
    m.neon(site.canvas, area, FIRE)
    barrel = shapely.LineString([(x, y), (x, y - size * 1.1)]).buffer(size * 0.22)
    site.canvas.fill(barrel.union(disc((x, y), size * 0.42)), mix(FIRE, WHITE, 0.35))
    site.canvas.fill(disc((x, y), size * 0.2), NIGHT)


def _mover(site: Site, thing: v.Mover, area: BaseGeometry) -> None:
    paddle = mix(site.palette.accent, WHITE, 0.6)
    color = DANGER if thing.deadly else paddle if thing.follow else AMBER
    for route in site.rules.routes:
        if route.id == thing.path:
            line = shapely.LineString([*route.points, *route.points[: route.closed]])
            m.dashed(site.canvas, line, 2, color, 0.45, gap=11)
    if thing.deadly:
        m.spiked(site.canvas, area, urchin=thing.shape.circle is not None)
        return
    m.slab(site.canvas, area, mix(NIGHT, color, 0.5 if thing.follow else 0.2), color)
    if thing.follow:
        at, room = _middle(area)
        site.canvas.stroke(disc(at, min(7, room - 3)), 2, WHITE)
    else:
        m.stripes(site.canvas, area.buffer(-9), 13, 3.5, color, 0.45)


# Lowest first. Those from Wall on stand on the floor.
LOOKS: dict[type[v.Fixture], Callable[[Site, Any, BaseGeometry], None]] = {
    v.Current: _current,
    v.Pad: _pad,
    v.Checkpoint: _checkpoint,
    v.Exit: _exit,
    v.Hole: _hole,
    v.Pocket: _pocket,
    v.Switch: _switch,
    v.Hazard: _hazard,
    v.Glass: _glass,
    v.Wall: _wall,
    v.Door: _door,
    v.Bumper: _bumper,
    v.Launcher: _launcher,
    v.Mover: _mover,
}
