"""How each class of body is drawn: its figure, its colours and its trail."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.render.ink import GOLD, GREY, WHITE, Rgb, named, rgb
from chase.render.plain import colors as shared
from chase.sim.bodies import Bodies, Spec

# Each is a shader in shaders/bodies. With it, how far it reaches back, left, ahead and right, in
# radii. They are drawn in this order.
FIGURES: dict[str, tuple[float, float, float, float]] = {
    "ball": (-1.45, -1.45, 1.45, 1.45),
    "quarry": (-1.8, -1.8, 1.8, 1.8),
    "fish": (-1.8, -1.2, 2.6, 1.2),
    "rival": (-2.6, -1.9, 2.2, 1.9),
    "missile": (-4.4, -2.4, 3.2, 2.4),
    "plane": (-3.2, -2.1, 2.5, 2.1),
    "leader": (-2.7, -2.0, 2.5, 2.0),
}
WEDGES = {"fish"}  # drawn on one triangle, which in software costs half of what two do
PLAIN, LIGHT, HEAVY, FIRED = range(4)  # a ball's build, as its shader knows it
WINGS = 5  # a rival's builds, as many as its colours


PLAYER, LEADER, MISSILE = map(rgb, (shared.PLAYER, shared.LEADER, shared.MISSILE))
RIVALS, PRIZES, BALLS, SHOAL = (
    tuple(map(rgb, colors)) for colors in (shared.RIVALS, shared.PRIZES, shared.BALLS, shared.SHOAL)
)
IVORY, SQUARE = named("#f2f2e6"), named("#66d9e8")


class Costume(NamedTuple):
    figure: str  # empty for a mover, and for a body that its own tile pictures
    colors: tuple[Rgb, ...]  # a body's tint picks one
    trail: float  # seconds
    girth: float  # the trail's width, in radii
    turns: bool = True  # to face its velocity
    build: int = PLAIN
    square: bool = False

    def tinted(self) -> list[tuple[float, ...]]:
        """Its numbers in each of its colours. Rivals of different colours get different wings."""
        figure = list(FIGURES).index(self.figure) if self.figure else -1
        step = self.figure == "rival"
        return [
            (figure, self.trail, self.girth, self.turns, self.build + step * n, self.square, *color)
            for n, color in enumerate(self.colors)
        ]


class Wardrobe:
    """A level's costumes, each worked out once."""

    def __init__(self, level: Level) -> None:
        self.rules, self._pictured = level.rules, level.look.pictured
        # A fired ball has its pad's id.
        self.pads = {pad.id for pad in level.rules.all(v.Pad)} | {0}
        self.rivals = {rival.id: place for place, rival in enumerate(level.rules.all(v.Rival))}
        self._sources = self.pads | {launcher.id for launcher in level.rules.all(v.Launcher)}
        self._numbers: dict[Spec, int] = {}
        self._costumes: dict[Costume, int] = {}

    def figures(self) -> set[str]:
        """All that the level can come to show."""
        worn = {self._costume(body).figure for body in self.rules.all(v.Body)}
        worn |= {
            "missile" if self.rules.all(v.Launcher) else "",
            "ball" * bool(self.rules.terms.shots),
        }
        return worn - {""}

    def dress(self, bodies: Bodies) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """A column for each body: its figure's number and its costume's numbers; and its colour."""
        worn = bodies.gather(self._number).astype(np.intp)
        rows = [row for each in self._costumes for row in each.tinted()]
        counts = np.array([len(each.colors) for each in self._costumes], np.intp)
        chosen = (counts.cumsum() - counts)[worn] + bodies.tint % counts[worn]
        table = np.reshape(rows, (-1, 9))[chosen].T
        return table[:6], table[6:]

    def _number(self, spec: Spec) -> int:
        if spec not in self._numbers:
            self._numbers[spec] = self._costumes.setdefault(
                self._costume(spec), len(self._costumes)
            )
        return self._numbers[spec]

    def _costume(self, spec: Spec) -> Costume:
        if isinstance(spec, v.Mover):
            return Costume("", (WHITE,), 0, 0, turns=False)
        usual = COSTUMES[type(spec)](spec, self)
        if spec.color:
            usual = usual._replace(colors=(named(spec.color, usual.colors[0]),))
        pictured = spec.id in self._pictured and spec.id not in self._sources
        return usual._replace(figure="") if pictured else usual


def _player(spec: v.Player, _: Wardrobe) -> Costume:
    if spec.look == "fish":
        return Costume("leader", (LEADER,), 1.6, 0.5)
    return Costume("plane", (PLAYER,), 1.9, 0.5)


def _rival(spec: v.Rival, wardrobe: Wardrobe) -> Costume:
    if spec.count > 1 and not spec.color:
        return Costume("rival", RIVALS, 1.6, 0.4)
    place = wardrobe.rivals.get(spec.id, 0)
    return Costume("rival", (RIVALS[place % len(RIVALS)],), 1.6, 0.4, build=place % WINGS)


def _fish(spec: v.Fish, _: Wardrobe) -> Costume:
    return Costume("fish", SHOAL, 1.8 if spec.count == 1 else 0.7, 0.4)


def _missile(*_: object) -> Costume:
    return Costume("missile", (MISSILE,), 1.2, 0.6)


def _quarry(spec: v.Quarry, _: Wardrobe) -> Costume:
    return Costume("quarry", PRIZES if spec.respawn else (GOLD,), 0.75, 0.55, turns=False)


def _ball(spec: v.Ball, wardrobe: Wardrobe) -> Costume:
    build = HEAVY if spec.mass >= 2 else LIGHT if spec.mass <= 0.5 else PLAIN
    colors = BALLS
    if spec.rub:
        colors = (GREY,)
    elif wardrobe.rules.terms.pots and spec.id in wardrobe.pads:
        colors, build = (IVORY,), build or FIRED
    elif spec.square:
        colors = (SQUARE,)
    return Costume("ball", colors, 0.5, 1.5, turns=False, build=build, square=spec.square)


COSTUMES: dict[type[v.Body], Callable[[Any, Wardrobe], Costume]] = {
    v.Player: _player,
    v.Fish: _fish,
    v.Rival: _rival,
    v.Missile: _missile,
    v.Quarry: _quarry,
    v.Ball: _ball,
}
