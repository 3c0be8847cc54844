"""The recent paths of a few dozen bodies, drawn as ribbons that taper and fade."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from chase.level.units import TICK_RATE, TOP_SPEED
from chase.render.meshes import FRINGE, VERTEX, Floats, Points
from chase.sim.vectors import Flags, Indices

EVERY = 4  # ticks between samples
SAMPLES = 60
LINGER = 0.6  # seconds that a trail outlasts its body
GLOW = 3.5  # how many times wider than its trail a glow is, as in mesh.frag
# No body covers this between samples, so it wrapped or was put somewhere else.
LEAP = 1.5 * TOP_SPEED * EVERY / TICK_RATE


class Trails:
    def __init__(self) -> None:
        self._ids: NDArray[np.int64] = np.empty(0, np.int64)
        self._past = np.empty((0, SAMPLES), np.complex64)  # newest first
        self._sampled = 0
        # The mesh as last drawn: its tick, whose each quad is, and its vertices.
        self._drawn: tuple[float, NDArray[np.int64], Floats] | None = None
        self._orphans: list[tuple[Floats, float | None]] = []  # with when each began to fade

    def follow(self, ids: NDArray[np.int64], places: Points) -> None:
        """Trail these bodies from now on. Any that had a trail keeps it."""
        if np.array_equal(ids, self._ids):
            return
        past = np.repeat(_complex(places)[:, None], SAMPLES, axis=1)
        new, old = in_both(ids, self._ids)
        past[new] = self._past[old]
        self._ids, self._past = ids, past
        if self._drawn and self._drawn[0] > self._sampled - 4 * EVERY:
            _, owners, mesh = self._drawn
            gone = np.repeat(~np.isin(owners, ids), 6)
            if gone.any():
                self._orphans.append((mesh[gone], None))
                self._drawn = self._drawn[0], owners[~gone[::6]], mesh[~gone]

    def fading(self, seconds: float) -> Iterator[Floats]:
        """The trails of bodies that are gone."""
        dated = [(mesh, seconds if since is None else since) for mesh, since in self._orphans]
        dated = [(mesh, since) for mesh, since in dated if seconds - since < LINGER]
        self._orphans = list(dated)
        for mesh, since in dated:
            left = 1 - (seconds - since) / LINGER
            yield mesh * np.array([1, 1, 1, 1, left, left, left, left], np.float32)

    def sample(self, tick: int, places: Points) -> None:
        self._past = np.column_stack([_complex(places), self._past[:, :-1]])
        self._sampled = tick

    def mesh(
        self,
        tick: float,
        heads: Floats,
        seconds: Points,
        widths: Points,
        inks: Floats,
        glows: Flags,
    ) -> Floats:
        """For the first few bodies, which are drawn at `heads`. The tick may have a fraction."""
        late = int(tick < self._sampled)  # the newest sample lies ahead of what is drawn
        end = min(SAMPLES, int(seconds.max() * TICK_RATE / EVERY) + 2)
        points = np.column_stack([_complex(heads), self._past[: len(heads), late:end]])
        ages = np.maximum(tick - self._sampled + EVERY * np.arange(late - 1, end), 0) / TICK_RATE
        left = np.maximum(1 - ages / seconds[:, None], 0).astype(np.float32)
        steps = points[:, 1:] - points[:, :-1]
        lengths = np.abs(steps)
        steps[lengths >= LEAP] = 0
        bodies, samples = np.nonzero((left[:, :-1] > 0) & (lengths < LEAP) & (lengths > 0.05))
        way = np.zeros_like(points)
        way[:, 1:] = steps
        way[:, :-1] += steps
        half = (widths[:, None] / 2).astype(np.float32) * left + 0.01
        reach = half * np.where(glows, np.float32(GLOW), np.float32(1))[:, None] + FRINGE
        aside = way * (reach / (np.abs(way) + 1e-9)) * np.complex64(1j)

        sides = np.empty((2, *left.shape, VERTEX), np.float32)
        for side, sign in zip(sides, (-1, 1), strict=True):
            edge = points + aside * sign
            side[..., 0], side[..., 1], side[..., 2] = edge.real, edge.imag, reach * sign
        sides[..., 3] = np.where(glows[:, None], -half, half)
        sides[..., 4:] = inks[:, None] * (left * (0.35 + 0.65 * left))[..., None]
        first, across = bodies * left.shape[1] + samples, left.size
        corners = first[:, None] + (0, across, 1, 1, across, across + 1)
        mesh: Floats = sides.reshape(-1, VERTEX).take(corners.ravel(), axis=0)
        self._drawn = tick, self._ids[bodies], mesh
        return mesh


def in_both(ids: NDArray[np.int64], others: NDArray[np.int64]) -> tuple[Indices, Indices]:
    """Where each id that two lists share is in the one, and in the other."""
    _, here, there = np.intersect1d(ids, others, assume_unique=True, return_indices=True)
    return here, there


def _complex(points: Points | Floats) -> NDArray[np.complex64]:
    """As complex numbers, which numpy adds, measures and turns in one step each."""
    return np.ascontiguousarray(points, np.float32).view(np.complex64)[:, 0]
