"""Slow motion, single ticks and rewind. Each marks the try that it is used in."""

from collections.abc import Callable

from chase.level.units import TICK_RATE, to_ticks
from chase.render.overlay.canvas import SHARES, Align, Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import Color, Rect
from chase.replay.ghost import Ghost
from chase.replay.recorder import Recorder
from chase.ui.input.controls import Controls
from chase.ui.widgets import marks

ACTIONS = "slow_motion", "single_tick", "rewind"
RATES = 1.0, 0.5, 0.25
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.05  # seconds, for a held key
FIRST_REWIND = 1.0  # seconds
REWIND_RATE = 3.0  # seconds for each that the key is held
BREATH = 0.6  # seconds of stillness after a rewind


class Practice:
    """A rewind re-simulates the whole try, so it waits until its key is let go."""

    def __init__(self, allowed: bool = True) -> None:
        self.allowed = allowed
        self.rate = 1.0
        self.settle()

    def settle(self) -> None:
        """Begin a try. Slow motion stays on."""
        self.speed = 1.0  # of play just now
        self.stepping = False
        self._steps = 0
        self._held = self._breath = self._back = 0.0
        self._past: Ghost | None = None  # the try itself, while a rewind is being chosen

    def allow(self, allowed: bool) -> None:
        self.allowed, self.rate = allowed, 1.0
        self.settle()

    @property
    def active(self) -> bool:
        return bool(self.rate < 1 or self.stepping or self._past or self._breath > 0)

    @property
    def rewinding(self) -> bool:
        return self._past is not None

    def pressed(self, recorder: Recorder, actions: list[str]) -> bool:
        """Tells whether the press was one of practice's."""
        if not self.allowed or not set(actions).intersection(ACTIONS):
            return False
        self._held = 0.0
        if "rewind" in actions:
            if recorder.ticks and recorder.world.outcome != "won":
                recorder.marks.add("practice")
                self._past, self._back = Ghost(recorder.played()), FIRST_REWIND
        elif "single_tick" in actions:
            self._steps += self.stepping
            self.stepping = True
        elif self.stepping:
            self.stepping = False
        else:
            self.rate = RATES[(RATES.index(self.rate) + 1) % len(RATES)]
        return True

    def update(
        self, seconds: float, controls: Controls, running: bool, rewind: Callable[[int], None]
    ) -> int:
        """Set `speed`. Returns how many single ticks to play."""
        held = controls.held
        self._held += seconds
        self._breath -= seconds
        if self._past and held("rewind"):
            self._back += REWIND_RATE * seconds * (self._held > REPEAT_AFTER)
        elif self._past:
            rewind(to_ticks(self._back))
            self._past, self._breath = None, BREATH
        elif self.stepping and held("single_tick") and self._held > REPEAT_AFTER:
            self._held = REPEAT_AFTER - REPEAT_EVERY
            self._steps += 1
        if self._past or self._breath > 0:
            self.speed = 0.0
        else:
            self.speed = (0.0 if self.stepping else self.rate) if running else 1.0
        steps, self._steps = self._steps, 0
        return steps if running else 0

    @property
    def landing(self) -> tuple[Ghost, int] | None:
        """The try so far, and the tick of it at which a rewind would land."""
        return (self._past, self._past.ticks - to_ticks(self._back)) if self._past else None

    def paint(
        self,
        canvas: Canvas,
        controls: Controls,
        ticks: int,
        accent: Color,
        x: float,
        y: float,
        align: Align = "centre",
    ) -> None:
        """How it stands and what the keys do."""
        label = controls.label
        slower = "Full speed" if self.rate == RATES[-1] else "Slower"
        row = [
            (label("slow_motion"), "Play on" if self.stepping else slower),
            (label("single_tick"), "One tick"),
            (label("rewind"), "Rewind"),
        ]
        status = self._status(ticks)
        width = max(96, measure(status, 16, "ExtraBold")) + 24
        whole = width + marks.prompts_width(row) + 40
        rect = Rect(x - whole * SHARES[align], y - 18, whole, 36)
        marks.panel(canvas, rect, opacity=0.85)
        canvas.text(status, rect.x + 20, y, 16, accent, "ExtraBold")
        marks.prompts(canvas, row, rect.x + 20 + width, y)

    def _status(self, ticks: int) -> str:
        if self._past:
            return f"Back {min(self._back, self._past.ticks / TICK_RATE):.1f} s"
        if self.stepping:
            return f"Tick {ticks}"
        return f"{self.rate:.0%} speed" if self.rate < 1 else "Practice"
