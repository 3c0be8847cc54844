"""The card that introduces a level while it is frozen, and the hints that follow a first start."""

from collections.abc import Iterator

from chase.level.level import Level
from chase.level.medals import medal_times
from chase.level.shapes import Point, Shape
from chase.level.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from chase.level.vocabulary import Body, Fixture
from chase.profile.database import Attempt
from chase.render.arrows import INSET, TOP_INSET
from chase.render.camera import Camera
from chase.render.overlay import lettering
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import INK, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_time
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.words import lessons
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt

MOST_WIDTH, PADDING = 940, 24
HINT_WIDTH, PLACE_WIDTH, TIMES_WIDTH = 420, 130, 140
HINT_SECONDS = 6
HINT_SIZE, SHORT_HINT = 19, 4  # px, and the most lines before the card widens
HINT_HEIGHT, LEADING = 520, 26 / 19  # px that a hint may take; a line's height over its size
STARTS = {"mouse": "Click to start", "key": "Press any key to start", "pad": "Press A to start"}
OTHER_KEY = "Any other key starts"  # beside the keys that pan the map
TOP, SIDE, BOTTOM = 44, 10, 10  # from the view's edges; the top is left to the HUD
MOST_LANDMARKS = 500
# Shares of the free room across and down. Of two that hide as much, the earlier is taken.
ANCHORS = [(across, down) for down in (1.0, 0.0) for across in (0.5, 0.0, 1.0)]

Landmark = tuple[Rect, float]  # in the view, and how much it matters to see it


def unlearned(player: LevelPlayer) -> dict[str, Prompt]:
    game = player.game
    found = lessons(player.world, game.controls, game.settings.hold_to_rub)
    return {name: prompt for name, prompt in found.items() if name not in game.settings.learned}


class Briefing:
    def __init__(self, player: LevelPlayer, place: str) -> None:
        self._player, self._place = player, place
        self._opacity = 1.0
        self.rect: Rect | None = None  # where the card was last painted
        self._placement = CardPlacement(player.level, player.scene.camera, player.world.pointer)
        self._hinted: tuple[int, list[Prompt]] = -1, []
        self._left = False  # a mouse that was already over it is not asking to see beneath

    def update(self, seconds: float) -> None:
        """It thins under the pointer, under Tab and while the map is panned, to show the map."""
        if self._player.tried or not self.rect:
            return
        game, inputs = self._player.game, self._player.input
        under = self.rect.holds(game.cursor.spot if inputs.by_mouse else inputs.spot)
        self._left |= not under
        panning = self._player.scene.camera.scrolls and any(game.controls.vector("move"))
        studying = (under and self._left) or panning or "key:tab" in game.controls.down
        step = 6 * seconds * (-1 if studying else 1)
        self._opacity = max(0.12, min(1.0, self._opacity + step))

    def paint(self, canvas: Canvas, accent: Color, best: Attempt | None) -> None:
        level, start, row = self._player.recorded, self._start(), self._controls()
        times: list[tuple[str, int]] = [*medal_times(level.info).items()]
        if best:
            times.append(("best", best.ticks))
        # No wider than its words, since all that it covers is the level.
        aside = TIMES_WIDTH * bool(times)
        button = lettering.measure(start, 17, "ExtraBold") + 32
        heading = lettering.measure(level.title, 28, "ExtraBold") + PLACE_WIDTH
        line = min(HINT_WIDTH, lettering.measure(level.info.hint, HINT_SIZE) + 8)
        wanted = max(marks.prompts_width(row) + button + 28, max(heading, line) + aside)
        inner = min(MOST_WIDTH - 2 * PADDING, wanted)
        if len(_set_hint(level.info.hint, inner - aside)[1]) > SHORT_HINT:
            longest = max(
                lettering.measure(each, HINT_SIZE) for each in level.info.hint.splitlines()
            )
            inner = min(MOST_WIDTH - 2 * PADDING, max(inner, longest + 8 + aside))
        size, hint = _set_hint(level.info.hint, inner - aside)
        upper = max(58 + LEADING * size * len(hint), 14 + 22 * len(times)) + 4
        rect = self.rect = self._placement.place(inner + 2 * PADDING, upper + 52)

        before = canvas.opacity
        canvas.opacity *= self._opacity
        marks.panel(canvas, rect, opacity=0.96)
        x, right, y = rect.x + PADDING, rect.right - PADDING, rect.y + 32
        room = inner - aside - PLACE_WIDTH + 8
        after = x + canvas.text(level.title, x, y, 28, WHITE, "ExtraBold", width=room)
        marks.eyebrow(canvas, self._place, after + 16, y + 4.5, accent)
        for number, words in enumerate(hint):
            canvas.text(words, x, rect.y + 66 + LEADING * size * number, size, TEXT)
        _paint_times(canvas, times, right, rect.y + upper / 2 + 2, accent)
        canvas.fill(Rect(x, rect.y + upper, inner, 1), faded(WHITE, 0.1))
        y = rect.bottom - 26
        _paint_start(canvas, start, Rect(right - button, y - 16, button, 32), accent)
        marks.prompts(canvas, marks.fitted(row, inner - button - 20), x, y)
        canvas.opacity = before

    def paint_brief(self, canvas: Canvas, accent: Color) -> None:
        """For a retry, when the player has read the card."""
        text = self._start()
        width = lettering.measure(text, 17, "ExtraBold") + 48
        button = Rect.around(VIEW_WIDTH / 2, VIEW_HEIGHT - 24, width, 32)
        _paint_start(canvas, text, button, accent)
        if row := self._ghost_prompt():
            rect = button._replace(x=button.right + 8, width=marks.prompts_width(row) + 28)
            marks.panel(canvas, rect, opacity=0.85)
            marks.prompts(canvas, row, *rect.centre, "centre")

    def paint_hints(self, canvas: Canvas) -> None:
        """Controls that the player has never won with stay in sight for a while."""
        left = HINT_SECONDS - self._player.recorder.ticks / TICK_RATE
        if left > 0 and (row := self._hints()):
            before, canvas.opacity = canvas.opacity, min(1.0, left)
            rect = Rect.around(VIEW_WIDTH / 2, VIEW_HEIGHT - 21, marks.prompts_width(row) + 32, 36)
            marks.panel(canvas, rect, opacity=0.8)
            marks.prompts(canvas, row, *rect.centre, "centre")
            canvas.opacity = before

    def _hints(self) -> list[Prompt]:
        """Worked out again twice a second, as the device or the bindings may have changed."""
        if (moment := self._player.recorder.ticks * 2 // TICK_RATE) != self._hinted[0]:
            self._hinted = (
                moment,
                marks.fitted([*unlearned(self._player).values()], VIEW_WIDTH - 48),
            )
        return self._hinted[1]

    def _ghost_prompt(self) -> list[Prompt]:
        """Once there is a ghost that gives nothing away."""
        ghosts = self._player.ghosts
        wanted = ghosts.shown or {"best", "file"}.intersection(ghosts.opponents())
        words = f"Ghosts: {ghosts.words}"[:40] if wanted else ""
        return self._player.game.controls.prompts({"ghost": words})

    def _start(self) -> str:
        device = self._player.game.controls.device
        return (
            OTHER_KEY if device == "key" and self._player.scene.camera.scrolls else STARTS[device]
        )

    def _controls(self) -> list[Prompt]:
        controls = self._player.game.controls
        row = [*unlearned(self._player).values()]  # first, since the last may find no room
        if self._player.scene.camera.scrolls:
            row.append((controls.label("move"), "Look around"))
        return [*row, *self._ghost_prompt(), (controls.label("pause"), "Pause")]


def _set_hint(hint: str, width: float) -> tuple[int, tuple[str, ...]]:
    """The largest size at which all of it fits the card, and its lines."""
    for size in (HINT_SIZE, 17, 15, 13, 11, 9):
        most = int(HINT_HEIGHT / (LEADING * size))
        if len(lines := lettering.wrapped(hint, size, width, most + 1)) <= most:
            break
    return size, lines


def _paint_start(canvas: Canvas, text: str, rect: Rect, accent: Color) -> None:
    canvas.box(rect, accent, rect.height / 2)
    canvas.text(text, *rect.centre, 17, INK, "ExtraBold", "centre")


def _paint_times(
    canvas: Canvas, times: list[tuple[str, int]], right: float, middle: float, accent: Color
) -> None:
    widest = max((lettering.measure(format_time(t), 17, "Bold") for _, t in times), default=0)
    edge = right - 12 - widest
    for row, (name, ticks) in enumerate(times):
        y = middle + 22 * (row - (len(times) - 1) / 2)
        if name == "best":
            canvas.text("Best", edge, y, 15, accent, "Bold", "right")
        else:
            marks.medal(canvas, (edge - 10, y), 10, name)
        color = TEXT if name == "best" else MUTED
        canvas.text(format_time(ticks), right, y, 17, color, "Bold", "right")


class CardPlacement:
    """The place that hides the least of a level. It keeps to the side that it first chose."""

    def __init__(self, level: Level, camera: Camera, start: Point) -> None:
        self._landmarks = [(Rect.around(*camera.to_view(start), 96, 96), 5.0)]
        self._landmarks += [*_things(level, camera), *_captions(level, camera)]
        self._anchor: Point | None = None

    def place(self, width: float, height: float) -> Rect:
        if self._anchor is None:
            self._anchor = min(ANCHORS, key=lambda at: self._hidden(_placed(at, width, height)))
        return _placed(self._anchor, width, height)

    def _hidden(self, card: Rect) -> float:
        return sum(weight * _share_under(rect, card) for rect, weight in self._landmarks)


def _placed(anchor: Point, width: float, height: float) -> Rect:
    x = SIDE + anchor[0] * (VIEW_WIDTH - 2 * SIDE - width)
    return Rect(x, TOP + anchor[1] * (VIEW_HEIGHT - TOP - BOTTOM - height), width, height)


def _share_under(rect: Rect, card: Rect) -> float:
    across = min(rect.right, card.right) - max(rect.x, card.x)
    down = min(rect.bottom, card.bottom) - max(rect.y, card.y)
    return max(0, across) * max(0, down) / max(1, rect.width * rect.height)


def _things(level: Level, camera: Camera) -> Iterator[Landmark]:
    for thing in level.rules.things[:MOST_LANDMARKS]:
        if isinstance(thing, Body):
            x, y = camera.to_view(thing.area.centre if thing.area else (thing.x, thing.y))
            yield _around(x, y, thing.area) if thing.area else Rect.around(x, y, 64, 64), 2.0
        elif isinstance(thing, Fixture) and not thing.background:
            x, y = camera.to_view(thing.shape.centre)
            if thing.destination:  # out of sight, it has an arrow at the edge
                x = max(INSET, min(VIEW_WIDTH - INSET, x))
                y = max(TOP_INSET, min(VIEW_HEIGHT - INSET, y))
            weight = 6.0 if thing.handled or thing.lured else 2.0 if thing.id else 0.5
            yield _around(x, y, thing.shape), weight


def _around(x: float, y: float, shape: Shape) -> Rect:
    left, top, right, bottom = shape.box
    return Rect.around(x, y, right - left + 16, bottom - top + 16)


def _captions(level: Level, camera: Camera) -> Iterator[Landmark]:
    """Words on the map teach the level, so the card must not be laid over them."""
    objects = level.look.map.objects() if level.look.map else ()
    for _, each in objects:
        if each.text:
            corner = camera.to_view((each.x + each.offset[0], each.y + each.offset[1]))
            yield Rect(*corner, each.width, each.height), 4.0
