"""All of a map's objects as things, with the faults that lie between objects."""

from msgspec.structs import replace

from chase.errors import LimitError
from chase.level import vocabulary as v
from chase.level.load.connections import Entry, connect
from chase.level.load.things import class_of, read_route, read_thing, read_when
from chase.level.load.tiles import TileMerger, is_shown, material
from chase.level.problems import Reporter
from chase.level.properties import Property, links
from chase.level.rules import Rules, broken_links
from chase.level.scatter import CrowdedError, place_bodies
from chase.level.shapes import Route, Shape
from chase.level.units import MAX_BODIES
from chase.level.work import Work
from chase.tiled import geometry
from chase.tiled.errors import MapError, Place
from chase.tiled.model import Map, Object

MOST_CROWDED = 10  # each full area that is found means scattering all the others again


class MapObjects:
    """Once `connect` is called, plain walls are in the merger, and all else in `things` by id."""

    def __init__(self, tiled: Map, report: Reporter, work: Work) -> None:
        self._path, self._work = tiled.path, work
        self.played: set[int] = set()
        self.pictured: set[int] = set()
        self.wall_colors: list[tuple[Shape, str]] = []
        self._drawn: dict[int, tuple[Object, Reporter]] = {}
        self._read: list[tuple[Entry, bool]] = []  # with whether its own tile pictures it
        self._texts: dict[int, Entry] = {}
        self._things: dict[int, v.AnyThing] = {}
        self._routes: dict[int, Route | None] = {}
        bodies = 0
        for layer, drawn in tiled.objects():
            here = report.at(layer.full_name, drawn.id, geometry.origin(drawn))
            cls = class_of(drawn, here)
            if cls or drawn.id not in self._drawn:
                self._drawn[drawn.id] = drawn, here
            place = Place(tiled.path, layer.full_name, drawn.id)
            with work.at(place):
                thing = read_thing(drawn, cls, here, work) if cls else None
            if thing:
                shown = is_shown(layer, drawn.tile) and drawn.visible and drawn.opacity > 0
                self._read.append((Entry(thing, here), shown))
                bodies += thing.count if isinstance(thing, v.Body) else 0
            elif drawn.text and (when := read_when(drawn, here)):
                self._texts[drawn.id] = Entry(v.Thing(id=drawn.id, when=when), here)
            if bodies > MAX_BODIES:
                raise MapError(
                    place,
                    f"with this object the map is past the limit of {MAX_BODIES:,} bodies",
                    "Lower a count, or remove some bodies.",
                )
        self.next_id = max(self._drawn, default=0) + 1
        self.tags = {getattr(entry.value, "tag", "") for entry, _ in self._read} - {""}

    def connect(self, terms: Entry, merger: TileMerger) -> None:
        connect([entry for entry, _ in self._read], list(self._texts.values()), terms, merger.tags)
        self.text_conditions = {
            key: one.value.when for key, one in self._texts.items() if one.value.when
        }
        tied = {getattr(entry.value, "tether", 0) for entry, _ in self._read} - {0}
        for entry, shown in self._read:
            thing = entry.value
            if isinstance(thing, v.Wall) and not (
                thing.brittle or thing.when or thing.only or thing.rides or thing.id in tied
            ):
                self._merge(thing, merger, shown=shown)
            elif thing:
                self._add(thing, entry.report, shown=shown)
        self.things = tuple(self._things[key] for key in sorted(self._things))
        for thing in self.things:
            for link in links(type(thing)):
                if "route" in link.targets:
                    self._read_route(getattr(thing, link.name))
        self.routes = tuple(route for _, route in sorted(self._routes.items()) if route)
        self.played |= {route.id for route in self.routes}
        for broken in broken_links(self.things, self.routes):
            self._report_link(*broken)

    def _merge(self, wall: v.Wall, merger: TileMerger, *, shown: bool) -> None:
        merger.add(material(v.Wall, {"bounce": wall.bounce}), wall.shape, pictured=shown)
        if not shown:  # a wall's own tile is drawn with the scenery
            self.played.add(wall.id)
            self.wall_colors += [(wall.shape, wall.color)] if wall.color else []

    def _add(self, thing: v.AnyThing, here: Reporter, *, shown: bool) -> None:
        if thing.id in self._things or not 0 < thing.id < 2**31:
            here.error(
                f"its id, {thing.id}, is {'taken' if thing.id in self._things else 'out of range'}",
                "Cut and paste the object in Tiled, which gives it a new one.",
            )
        else:
            self._things[thing.id] = thing
            self.played.add(thing.id)
            if shown:
                self.pictured.add(thing.id)

    def _read_route(self, target: int) -> None:
        if target and target in self._drawn and target not in self._routes:  # it may be shared
            self._routes[target] = read_route(*self._drawn[target], self._work)

    def _report_link(self, thing: v.Thing, link: Property) -> None:
        target, wanted = getattr(thing, link.name), f"of class {' or '.join(link.targets)}"
        if "route" in link.targets:
            wanted = "a polyline or polygon to follow"
        fault = f"is not {wanted}" if target in self._drawn else "does not exist"
        self._drawn[thing.id][1].error(
            f"{link.name} refers to object {target}, which {fault}",
            f"Pick an object that is {wanted}, or remove the property.",
        )

    def fitted(self, rules: Rules) -> Rules:
        """The rules, with each area that has no room for its bodies reported and disarmed."""
        bodies = rules.all(v.Body)
        players = [body for body in bodies if isinstance(body, v.Player) and body.count]
        for player in players:
            if player is not players[0] or player.count > 1:
                self._drawn[player.id][1].error(
                    "a level has at most one player, and this makes more",
                    "Keep one. For a crowd that chases the pointer, use the class fish.",
                )
        for _ in range(MOST_CROWDED):
            try:
                place_bodies(rules, rules.terms.seed)
                return rules
            except LimitError as error:
                cause, _, fix = str(error).partition(". ")
                raise MapError(Place(self._path), cause, fix) from None
            except CrowdedError as error:
                self._drawn[error.spec.id][1].error(
                    f"the area is too small for a count of {error.spec.count:,} with radius "
                    f"{max(error.spec.radius, error.spec.radius_max):g}, "
                    "clear of walls and other bodies",
                    "Enlarge it, move it to open ground in the map, or lower count or radius.",
                )
                rules = _as_one(rules, [error.spec])
        return _as_one(rules, [body for body in rules.all(v.Body) if body.area])


def _as_one(rules: Rules, areas: list[v.Body]) -> Rules:
    """These areas keep their counts, for checks of the goals, and need no room."""
    ids = {area.id for area in areas}
    things = (
        replace(thing, area=None) if isinstance(thing, v.Body) and thing.id in ids else thing
        for thing in rules.things
    )
    return replace(rules, things=tuple(things))
