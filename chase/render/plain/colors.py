"""The colours of bodies."""

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.render.plain.canvas import Rgb, mix
from chase.render.plain.motifs import GOLD, GREY, named

PLAYER, LEADER, MISSILE = named("#4de1ff"), named("#ffb454"), named("#ff5c47")
RIVALS = tuple(map(named, ("#d983ff", "#ff9a4d", "#b6f25c", "#ff7ab8", "#8fa2ff")))
PRIZES = tuple(map(named, ("#ffd75e", "#ffb25e", "#f2f27a", "#ffa8d2", "#b8f59a", "#ffe9c2")))
BALLS = tuple(map(named, ("#ffc94d", "#ff7a66", "#5cb8ff", "#c792ff", "#ff9f4d", "#ff85c2")))
SHOAL = tuple(map(named, ("#46e8c0", "#3fd0e0", "#7df2b8", "#55b8f5", "#46e8c0", "#b9f7d8")))


def body_colors(level: Level) -> dict[int, tuple[Rgb, ...]]:
    """For each body on the map, by its id, the colours that its tint picks from."""
    places = {rival.id: place for place, rival in enumerate(level.rules.all(v.Rival))}
    square = mix(level.theme.palette.accent, PLAYER, 0.85)
    colors = {}
    for spec in level.rules.all(v.Body):
        usual: tuple[Rgb, ...]
        match spec:
            case v.Player():
                usual = (LEADER if spec.look == "fish" else PLAYER,)
            case v.Rival():
                usual = RIVALS if spec.count > 1 else (RIVALS[places[spec.id] % len(RIVALS)],)
            case v.Ball():
                usual = (GREY,) if spec.rub else (square,) if spec.square else BALLS
            case v.Quarry():
                usual = PRIZES if spec.respawn else (GOLD,)
            case v.Fish():
                usual = SHOAL
            case v.Missile():
                usual = (MISSILE,)
            case _:
                usual = (named(spec.editor_color),)
        colors[spec.id] = (named(spec.color, usual[0]),) if spec.color else usual
    return colors
