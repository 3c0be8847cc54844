"""The card that introduces a level while it is frozen, and the hints that follow a first start."""

from chase.level.shapes import Point
from chase.level.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from chase.level.vocabulary import Glass, Pad
from chase.profile.records import Attempt
from chase.runs.clock import format_time
from chase.runs.medals import medal_times
from chase.ui.kit import lettering, marks
from chase.ui.kit.canvas import Canvas
from chase.ui.kit.marks import Prompt
from chase.ui.kit.style import MUTED, TEXT, WHITE, Color, Rect, faded
from chase.ui.play.surface import Surface
from chase.ui.play.words import lessons

WIDTH, PADDING, TIMES_WIDTH = 940, 24, 150
TOP, BOTTOM = 44, 10  # from the view's edges
HINT_SECONDS = 6
STARTS = {"mouse": "Click to start", "key": "Press any key to start", "pad": "Press A to start"}


def unlearned(surface: Surface) -> dict[str, Prompt]:
    game = surface.game
    found = lessons(surface.level.rules, game.controls, game.settings.hold_to_rub)
    return {name: prompt for name, prompt in found.items() if name not in game.settings.learned}


class Briefing:
    def __init__(self, surface: Surface, place: str) -> None:
        self._surface, self._place = surface, place
        self._opacity = 1.0
        self._rect = Rect(0, 0, 0, 0)
        self._landmarks = _landmarks(surface)
        self._low: bool | None = None
        self._hinted: tuple[int, list[Prompt]] = -1, []
        self._left = False  # a mouse that was already over it is not asking to see beneath

    def update(self, seconds: float) -> None:
        """It thins under the pointer, or while Tab is held, so that the map can be studied."""
        game, hand = self._surface.game, self._surface.hand
        under = self._rect.holds(game.cursor.spot if hand.by_mouse else hand.spot)
        self._left |= self._low is not None and not under
        studying = (under and self._left) or "key:tab" in game.controls.down
        step = 6 * seconds * (-1 if studying else 1)
        self._opacity = max(0.12, min(1.0, self._opacity + step))

    def paint(self, canvas: Canvas, accent: Color, best: Attempt | None) -> None:
        surface = self._surface
        billing, device = surface.stage.billing, surface.game.controls.device
        times: list[tuple[str, int]] = [*medal_times(billing).items()]
        if best:
            times.append(("best", best.ticks))
        room = WIDTH - 2 * PADDING - TIMES_WIDTH * bool(times)
        hint = lettering.wrapped(billing.hint, 19, room, 3)
        upper = max(58 + 26 * len(hint), 14 + 22 * len(times)) + 4
        rect = self._settle(upper + 44)
        before = canvas.opacity
        canvas.opacity *= self._opacity
        marks.panel(canvas, rect)
        x, right = rect.x + PADDING, rect.right - PADDING
        y = rect.y + 32
        after = x + canvas.text(surface.stage.title, x, y, 28, WHITE, "ExtraBold", width=room - 130)
        marks.eyebrow(canvas, self._place, after + 16, y + 4.5, accent)
        for row, line in enumerate(hint):
            canvas.text(line, x, rect.y + 66 + 26 * row, 19, TEXT)
        edge = (
            right
            - 12
            - max((lettering.measure(format_time(t), 17, "Bold") for _, t in times), default=0)
        )
        for row, (name, ticks) in enumerate(times):
            y = rect.y + upper / 2 + 2 + 22 * (row - (len(times) - 1) / 2)
            shown = format_time(ticks)
            if name == "best":
                canvas.text("Best", edge, y, 15, accent, "Bold", "right")
            else:
                marks.medal(canvas, (edge - 10, y), 10, name)
            canvas.text(shown, right, y, 17, TEXT if name == "best" else MUTED, "Bold", "right")
        canvas.fill(Rect(x, rect.y + upper, right - x, 1), faded(WHITE, 0.1))
        y = rect.bottom - 22
        taken = canvas.text(STARTS[device], right, y, 17, accent, "ExtraBold", "right")
        hints = [*unlearned(surface).values(), (surface.game.controls.label("pause"), "Pause")]
        marks.prompts(canvas, _fitted(hints, right - x - taken - 20), x, y)
        canvas.opacity = before

    def paint_brief(self, canvas: Canvas, accent: Color) -> None:
        """For a retry, when the player has read the card."""
        text = STARTS[self._surface.game.controls.device]
        rect = Rect.around(VIEW_WIDTH / 2, VIEW_HEIGHT - 22, 240, 32)
        marks.panel(canvas, rect)
        canvas.text(text, *rect.centre, 17, accent, "ExtraBold", "centre")

    def paint_hints(self, canvas: Canvas) -> None:
        """Controls that the player has never won with stay in sight for a while."""
        left = HINT_SECONDS - self._surface.recorder.ticks / TICK_RATE
        if left > 0 and (row := self._hints()):
            before, canvas.opacity = canvas.opacity, min(1.0, left)
            rect = Rect.around(VIEW_WIDTH / 2, VIEW_HEIGHT - 21, marks.prompts_width(row) + 32, 36)
            marks.panel(canvas, rect, opacity=0.8)
            marks.prompts(canvas, row, *rect.centre, "centre")
            canvas.opacity = before

    def _hints(self) -> list[Prompt]:
        """Worked out again twice a second, as the device or the bindings may have changed."""
        if (moment := self._surface.recorder.ticks * 2 // TICK_RATE) != self._hinted[0]:
            self._hinted = moment, _fitted([*unlearned(self._surface).values()], VIEW_WIDTH - 48)
        return self._hinted[1]

    def _settle(self, height: float) -> Rect:
        """At the bottom of the view, unless the top hides less of what matters."""
        low = Rect((VIEW_WIDTH - WIDTH) / 2, VIEW_HEIGHT - BOTTOM - height, WIDTH, height)
        high = low._replace(y=TOP)
        if self._low is None:
            hidden = [
                sum(weight for point, weight in self._landmarks if rect.grown(16).holds(point))
                for rect in (low, high)
            ]
            self._low = hidden[0] <= hidden[1]
        self._rect = low if self._low else high
        return self._rect


def _fitted(hints: list[Prompt], width: float) -> list[Prompt]:
    """As many as fit. The pause lists them all."""
    while len(hints) > 1 and marks.prompts_width(hints) > width:
        hints.pop()
    return hints


def _landmarks(surface: Surface) -> list[tuple[Point, float]]:
    """Points in the view, and how much it matters to see each."""
    rules, to_view = surface.level.rules, surface.scene.camera.to_view
    found = [(to_view(surface.world.pointer), 5.0)]
    for thing in rules.things[:500]:
        if thing.id and thing.kind() != "wall":
            shape = getattr(thing, "shape", None)
            at = shape.centre if shape else (getattr(thing, "x", 0), getattr(thing, "y", 0))
            found.append((to_view(at), 5.0 if isinstance(thing, Glass | Pad) else 1.0))
    return found
