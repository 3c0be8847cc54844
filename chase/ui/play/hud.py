"""The strip along the top of a level: goals, clock, limits and gems."""

import math

from chase.level.medals import medal
from chase.level.units import TICK_RATE, VIEW_WIDTH, to_ticks
from chase.level.vocabulary import LevelInfo
from chase.render import ink
from chase.render.looks.gem import COLOR, CUT
from chase.render.overlay.canvas import Canvas, steady
from chase.render.overlay.goals import goal_words
from chase.render.overlay.lettering import measure, shortened
from chase.render.overlay.style import BAD, GOOD, INK, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_time
from chase.sim.mechanics.catching import Catching
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.gems import Gems
from chase.sim.mechanics.power import Power
from chase.sim.world import World
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.words import POWERS, marks_words
from chase.ui.widgets import marks

TOP, HEIGHT, SIDE, GAP = 5, 30, 10, 6
MIDDLE = TOP + HEIGHT / 2
HURRY = 10  # seconds left
MOST_PIPS = 12
GOALS_WIDTH = 490
POWER, GEM = (tuple(round(255 * part) for part in color) for color in (ink.POWER, COLOR))


def paint_hud(canvas: Canvas, player: LevelPlayer, accent: Color) -> None:
    world = player.world
    before = canvas.opacity
    if player.running and player.input.spot[1] < TOP + HEIGHT + 10:
        canvas.opacity *= 0.5  # the player is working up here
    if world.progress():
        _clock(canvas, player)
    x = paint_status(canvas, world, player.recorded.info, accent)
    if noted := marks_words(frozenset(player.recorder.marks)):
        _tally(canvas, x, noted.capitalize(), -10)
    canvas.opacity = before


def paint_status(
    canvas: Canvas, world: World, info: LevelInfo, accent: Color, right: float = VIEW_WIDTH
) -> float:
    """Goals from the left and limits from the right. Returns where the limits have got to."""
    goals = world.progress()
    x, y = float(SIDE), float(TOP)
    for goal in goals:
        name, count = goal_words(goal, world.rules, info)
        name = shortened(name, 16, "Bold", GOALS_WIDTH - 60)
        width = measure(name, 16, "Bold") + (measure(count, 17, "ExtraBold") + 10) * bool(count)
        if x > SIDE and x + width > GOALS_WIDTH:
            x, y = SIDE, y + HEIGHT + GAP
        rect = Rect(x, y, width + 46, HEIGHT)
        waiting = goal.goal == "exit" and not all(g.met for g in goals if g is not goal)
        _goal(canvas, rect, name, count, goal.have / max(1, goal.need), waiting, accent)
        x = rect.right + GAP
    return _limits(canvas, world, info, accent, right - SIDE)


@steady
def _pill(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, faded(INK, 0.78), HEIGHT / 2)


@steady
def _goal(
    canvas: Canvas, rect: Rect, name: str, count: str, share: float, waiting: bool, accent: Color
) -> None:
    _pill(canvas, rect)
    icon = rect.x + 17, rect.centre[1]
    if share >= 1:
        marks.tick(canvas, icon, 6, GOOD)
    elif waiting:
        marks.padlock(canvas, icon, 7, MUTED)
    else:
        canvas.disc(icon, 8, accent, outline=1.5)
        canvas.disc(icon, 8 * math.sqrt(share), faded(accent, share > 0))
    x = rect.x + 32
    x += canvas.text(name, x, icon[1], 16, MUTED if waiting else TEXT, "Bold") + 10
    canvas.text(count, x, icon[1], 17, GOOD if share >= 1 else accent, "ExtraBold")


def _clock(canvas: Canvas, player: LevelPlayer) -> None:
    """With the best medal that is still within reach."""
    ticks = player.recorder.ticks
    text, within = format_time(ticks), medal(player.recorded.info, ticks)
    width = max(88, measure(text, 20, "Bold") + 12) + 20
    rect = Rect.around(VIEW_WIDTH / 2, MIDDLE, width + 24 * bool(within), HEIGHT)
    _pill(canvas, rect)
    if within:
        marks.medal(canvas, (rect.x + 16, MIDDLE), 10, within)
    canvas.text(text, rect.right - width / 2, MIDDLE, 20, TEXT, "Bold", "centre")


def _limits(canvas: Canvas, world: World, info: LevelInfo, accent: Color, x: float) -> float:
    terms = world.rules.terms
    if terms.time_limit:
        left = max(0, to_ticks(terms.time_limit) - world.tick) / TICK_RATE
        hurry = left <= min(HURRY, terms.time_limit / 3)
        name = "Song" if info.until_song_ends else "Time"
        rect = _tally(canvas, x, "Hurry!" if hurry else name, 124, BAD if hurry else MUTED)
        bar = Rect(rect.right - 138, MIDDLE - 3, 72, 6)
        color = BAD if hurry else accent
        canvas.box(bar, faded(WHITE, 0.18), 3)
        canvas.box(bar._replace(width=bar.width * left / terms.time_limit), color, 3)
        whole = math.ceil(left)
        shown = f"{left:.1f}" if hurry else f"{whole // 60}:{whole % 60:02}"
        canvas.text(shown, rect.right - 14, MIDDLE, 17, color, "ExtraBold", "right")
        x = rect.x - GAP
    if terms.shots > 0:
        x = _uses(canvas, x, "Shots", world.mechanic(Firing).shots_left, terms.shots, accent)
    if (power := world.mechanic(Power)).active:
        name = POWERS[power.kind][0]
        x = _uses(canvas, x, name, power.uses_left, terms.power_uses, POWER, power.on)
    if (gems := world.mechanic(Gems)).all and not terms.all_gems:  # then they are a goal
        x = _gems(canvas, x, len(gems.taken), len(gems.all))
    if terms.catches and (rival := world.mechanic(Catching).by_best_rival):
        count = f"{rival} / {terms.catches}"
        rect = _tally(canvas, x, "Best rival", measure(count, 17, "ExtraBold"))
        canvas.text(count, rect.right - 14, MIDDLE, 17, BAD, "ExtraBold", "right")
        x = rect.x - GAP
    return x


@steady
def _uses(
    canvas: Canvas, right: float, name: str, left: int, whole: int, color: Color, lit: bool = False
) -> float:
    """A `whole` of 0 is no limit. Returns where the next tally ends."""
    pips = whole <= MOST_PIPS
    width = whole * 17 - 5 if pips else measure(str(whole), 17, "ExtraBold")
    rect = _tally(canvas, right, name, width if whole else -10, color if lit else MUTED)
    for index in range(whole * pips):
        at = rect.right - 8 - width + index * 17, MIDDLE
        canvas.disc(at, 6, color if index < left else MUTED, outline=1.2 * (index >= left))
    if not pips:
        canvas.text(str(left), rect.right - 14, MIDDLE, 17, color, "ExtraBold", "right")
    return rect.x - GAP


@steady
def _gems(canvas: Canvas, right: float, taken: int, whole: int) -> float:
    count = f"{taken} / {whole}"
    rect = _tally(canvas, right, "", measure(count, 17, "ExtraBold") + 14)
    marks.stroke(canvas, (rect.x + 20, MIDDLE), 7, [*CUT, CUT[0]], GEM)
    color = GEM if taken else MUTED
    canvas.text(count, rect.right - 14, MIDDLE, 17, color, "ExtraBold", "right")
    return rect.x - GAP


@steady
def _tally(canvas: Canvas, right: float, name: str, room: float, color: Color = MUTED) -> Rect:
    width = measure(name, 16, "Bold") + room + 38
    rect = Rect(right - width, TOP, width, HEIGHT)
    _pill(canvas, rect)
    canvas.text(name, rect.x + 14, MIDDLE, 16, color, "Bold")
    return rect
