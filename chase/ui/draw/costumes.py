"""How each class of body is drawn: its figure, its colours and its trail."""

from collections.abc import Callable
from typing import Any, NamedTuple

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.themes import PALETTES
from chase.sim.bodies import Spec
from chase.ui.draw.ink import GOLD, GREY, WHITE, Rgb, mix, named, rgb

# Each is a shader in shaders/bodies. With it, how far it reaches back, left, ahead and right, in
# radii. They are drawn in this order.
FIGURES: dict[str, tuple[float, float, float, float]] = {
    "ball": (-1.45, -1.45, 1.45, 1.45),
    "quarry": (-1.8, -1.8, 1.8, 1.8),
    "fish": (-1.7, -0.9, 1.45, 0.9),
    "rival": (-2.6, -1.9, 2.2, 1.9),
    "missile": (-4.4, -2.4, 3.2, 2.4),
    "plane": (-3.2, -2.1, 2.5, 2.1),
    "leader": (-2.7, -2.0, 2.5, 2.0),
}
PLAIN, LIGHT, HEAVY, FIRED = range(4)  # a ball's build, as its shader knows it


def _colors(*names: str) -> tuple[Rgb, ...]:
    return tuple(named(name) for name in names)


PLAYER = named("#4de1ff")
RIVALS = _colors("#d983ff", "#ff9a4d", "#b6f25c", "#ff7ab8", "#8fa2ff")
PRIZES = _colors("#ffd75e", "#ffb25e", "#f2f27a", "#ffa8d2", "#b8f59a", "#ffe9c2")
BALLS = _colors("#ffc94d", "#ff7a66", "#5cb8ff", "#c792ff", "#ff9f4d", "#ff85c2")
SHOAL = _colors("#46e8c0", "#3fd0e0", "#7df2b8", "#55b8f5", "#46e8c0", "#b9f7d8")


class Costume(NamedTuple):
    figure: str
    colors: tuple[Rgb, ...]  # a body's tint picks one
    trail: float  # seconds
    girth: float  # the trail's width, in radii
    turns: bool = True  # to face its velocity
    build: int = PLAIN


def costume(spec: Spec, level: Level) -> Costume:
    """A mover's row has no figure, and nor has a body that its own tile pictures."""
    if isinstance(spec, v.Mover):
        return Costume("", (WHITE,), 0, 0, turns=False)
    usual = COSTUMES[type(spec)](spec, level)
    if spec.color:
        usual = usual._replace(colors=(named(spec.color, usual.colors[0]),))
    return usual._replace(figure="") if is_pictured(spec, level) else usual


def is_pictured(spec: Spec, level: Level) -> bool:
    return spec.id in level.look.pictured and not _is_spawned(spec, level)


def _is_spawned(spec: Spec, level: Level) -> bool:
    """A fired ball or launched missile is not on the map, and has its pad's or launcher's id."""
    return spec not in level.rules.things


def _player(spec: v.Player, level: Level) -> Costume:
    if spec.look == "fish":
        return Costume("leader", (named("#ffb454"),), 1.3, 0.6)
    return Costume("plane", (PLAYER,), 1.4, 0.62)


def _rival(spec: v.Rival, level: Level) -> Costume:
    if spec.count > 1:
        return Costume("rival", RIVALS, 1.1, 0.5)
    place = sum(other.id < spec.id for other in level.rules.all(v.Rival))
    return Costume("rival", (RIVALS[place % len(RIVALS)],), 1.3, 0.5)


def _ball(spec: v.Ball, level: Level) -> Costume:
    build = HEAVY if spec.mass >= 2 else LIGHT if spec.mass <= 0.5 else PLAIN
    colors = BALLS
    if spec.rub:
        colors = (GREY,)
    elif level.rules.terms.pots and _is_spawned(spec, level):
        colors, build = ((0.95, 0.95, 0.9),), build or FIRED
    elif spec.square:
        colors = (mix(rgb(PALETTES[level.look.billing.theme].accent), PLAYER, 0.85),)
    return Costume("ball", colors, 0.4, 1.5, turns=False, build=build)


COSTUMES: dict[type[v.Body], Callable[[Any, Level], Costume]] = {
    v.Player: _player,
    v.Rival: _rival,
    v.Ball: _ball,
    v.Fish: lambda *_: Costume("fish", SHOAL, 0.7, 0.55),
    v.Missile: lambda *_: Costume("missile", (named("#ff5c47"),), 0.9, 0.8),
    v.Quarry: lambda spec, _: Costume(
        "quarry", PRIZES if spec.respawn else (GOLD,), 0.5, 0.9, False
    ),
}
