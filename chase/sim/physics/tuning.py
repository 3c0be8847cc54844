"""How pymunk is set up for a level's size. Replays hang on all of it, as it orders the contacts."""

from collections.abc import Sequence

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.scatter import Placed

# In a big shoal nobody can follow one fish's hits, so the solver may make fewer passes.
SHOAL, SHOAL_ITERATIONS, ITERATIONS = 200, 4, 10
# Past this many bodies a step mostly waits on memory. A coarser hash then takes less of it, and
# neighbours on the map are made neighbours in it.
THRONG = 2000
BAND = 64  # px


def iterations(first: Sequence[Placed]) -> int:
    fish = sum(isinstance(new.spec, v.Fish) for new in first)
    return SHOAL_ITERATIONS if fish > SHOAL else ITERATIONS


def in_stepping_order(first: list[Placed]) -> list[Placed]:
    """Movers stay first. In a throng, each class follows in bands across the map."""
    if len(first) <= THRONG:
        return first
    movers = [new for new in first if isinstance(new.spec, v.Mover)]
    rest = first[len(movers) :]
    return movers + sorted(rest, key=lambda new: (new.spec.kind(), new.y // BAND, new.x))


def hash_size(rules: Rules, first: Sequence[Placed]) -> tuple[float, int]:
    """The spatial hash's cell and count of cells: few bodies to a cell, and few clashes."""
    radii = sorted(new.radius for new in first) or [20.0]
    boxes = [rules.box, *(fixture.shape.box for fixture in _fixtures(rules))]
    widest = max(max(right - left, bottom - top) for left, top, right, bottom in boxes)
    largest = max([radii[-1], *(pad.radius for pad in rules.all(v.Pad))])
    across, cells_each = (10, 1) if len(first) > THRONG else (4, 4)
    cell = max(across * radii[len(radii) // 2], largest / 8, widest / 1024, 8.0)
    # An odd size, so that round coordinates never lie on the border between two cells.
    return cell + 0.0123, max(1000, cells_each * len(first), 2 * _corners(rules))


def has_little_ground(rules: Rules, first: Sequence[Placed], cell: float) -> bool:
    """Whether hashing the fixtures on every step is cheaper than a second lookup for each body.

    pymunk keeps static shapes in a hash of their own, and skips it only while it is empty.
    """
    if len(first) <= THRONG:
        return False
    cells = 2 * (rules.width + rules.height) // cell + 4 * _corners(rules)
    for left, top, right, bottom in (fixture.shape.box for fixture in _fixtures(rules)):
        cells += ((right - left) // cell + 2) * ((bottom - top) // cell + 2)
    return cells < len(first) / 4


def _fixtures(rules: Rules) -> list[v.Fixture]:
    return [fixture for fixture in rules.all(v.Fixture) if not fixture.inert]


def _corners(rules: Rules) -> int:
    return sum(len(ring) for fixture in _fixtures(rules) for ring in fixture.shape.rings)
