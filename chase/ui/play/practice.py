"""Slow motion, single ticks, rewind and saved moments. Each marks the try that it is used in."""

from collections.abc import Sequence

from chase.level.units import TICK_RATE, to_ticks
from chase.render.overlay.canvas import SHARES, Align, Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import Color, Rect
from chase.replay.clock import format_time
from chase.replay.ghost import Ghost
from chase.replay.moments import Bookmark, Moment, Rebuild
from chase.replay.recorder import Recorder
from chase.ui.input.controls import Controls
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt

ACTIONS = "slow_motion", "single_tick", "rewind", "save_moment", "load_moment"
RATES = 1.0, 0.5, 0.25
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.05  # seconds, for a held key
FIRST_REWIND = 1.0  # seconds
REWIND_RATE = 3.0  # seconds for each that the key is held
BREATH = 0.6  # seconds of stillness after going back
TOLD = 1.5  # seconds for which a saved moment is announced
REBUILDING = 0.7  # the share of each frame that goes to a rebuild which is waited for
AHEAD = 0.001  # seconds of each frame for one that is not


class Practice:
    """Going back re-simulates the try, so a rewind waits until its key is let go."""

    def __init__(self, allowed: bool = True) -> None:
        self.allow(allowed)

    def allow(self, allowed: bool) -> None:
        self.allowed, self.rate = allowed, 1.0
        # Both by the level's key, since a run comes back to its levels.
        self._moments: dict[str, Bookmark] = {}
        self.starts: dict[str, tuple[int, Bookmark]] = {}  # a checkpoint's id, and its moment
        self.settle("")

    def settle(self, key: str) -> None:
        """Begin a try at a level. Slow motion stays on."""
        self._key = key
        self.speed = 1.0  # of play just now
        self.stepping = False
        self._steps = 0
        self._held = self._breath = self._back = self._told = 0.0
        self._past: Ghost | None = None  # the try itself, while a rewind is being chosen
        self._rebuild = self.starts[key][1].take() if key in self.starts else None

    @property
    def active(self) -> bool:
        return (
            self.rate < 1 or self.stepping or self.going_back or max(self._breath, self._told) > 0
        )

    @property
    def going_back(self) -> bool:
        return bool(self._past or self._rebuild)

    @property
    def saved(self) -> Bookmark | None:
        return self._moments.get(self._key)

    @property
    def checkpoint(self) -> int | None:
        """The one that tries at this level start from."""
        return self.starts[self._key][0] if self._key in self.starts else None

    def pressed(self, recorder: Recorder, actions: Sequence[str]) -> bool:
        """Tells whether the press was one of practice's."""
        if not self.allowed or not set(actions).intersection(ACTIONS):
            return False
        self._held = 0.0
        if "rewind" in actions:
            if recorder.ticks and recorder.world.outcome != "won" and not self._rebuild:
                recorder.marks.add("practice")
                self._past, self._back = Ghost(recorder.played()), FIRST_REWIND
        elif "save_moment" in actions:
            if self.can_save(recorder):
                self._moments[self._key], self._told = Bookmark(Moment.of(recorder)), TOLD
        elif "load_moment" in actions:
            if self.saved and recorder.world.outcome != "won":
                self._past, self._rebuild = None, self.saved.take()
        elif "single_tick" in actions:
            self._steps += self.stepping
            self.stepping = True
        elif self.stepping:
            self.stepping = False
        else:
            self.rate = RATES[(RATES.index(self.rate) + 1) % len(RATES)]
        return True

    def can_save(self, recorder: Recorder) -> bool:
        return bool(recorder.ticks) and recorder.world.outcome == "open" and not self.going_back

    def go_back(self, recorder: Recorder, controls: Controls, seconds: float) -> Recorder | None:
        """Call each frame. Returns the try to carry on with, once it has been rebuilt."""
        if self._past and not controls.held("rewind"):
            self._past, self._rebuild = None, Rebuild(Moment.of(recorder, to_ticks(self._back)))
        if not self._rebuild:
            bookmarks = self.saved, self.starts.get(self._key, (0, None))[1]
            for bookmark in filter(None, bookmarks):
                bookmark.next.advance(AHEAD)
            return None
        if rebuilt := self._rebuild.advance(REBUILDING * max(seconds, 1 / 60)):
            self._rebuild, self._breath = None, BREATH
        return rebuilt

    def update(self, seconds: float, controls: Controls, running: bool) -> int:
        """Set `speed`. Returns how many single ticks to play."""
        self._held += seconds
        self._breath -= seconds
        self._told -= seconds
        if self._past:
            self._back += REWIND_RATE * seconds * (self._held > REPEAT_AFTER)
        elif self.stepping and controls.held("single_tick") and self._held > REPEAT_AFTER:
            self._held = REPEAT_AFTER - REPEAT_EVERY
            self._steps += 1
        if self.going_back or (self._breath > 0 and running):
            self.speed = 0.0
        else:
            self.speed = (0.0 if self.stepping else self.rate) if running else 1.0
        steps, self._steps = self._steps, 0
        return steps if running and not self.going_back else 0

    def skip_breath(self) -> None:
        self._breath = 0.0

    @property
    def landing(self) -> tuple[Ghost, int] | None:
        """The try so far, and the tick of it at which a rewind would land."""
        return (self._past, self._past.ticks - to_ticks(self._back)) if self._past else None

    def prompts(self, controls: Controls) -> list[Prompt]:
        """Of the controls that the device in use has."""
        slower = "Full speed" if self.rate == RATES[-1] else "Slower"
        does = {
            "slow_motion": "Play on" if self.stepping else slower,
            "single_tick": "One tick",
            "rewind": "Rewind",
            "save_moment": "Save",
            "load_moment": "Load" if self.saved else "",
        }
        return controls.prompts(does)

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
        row, status = self.prompts(controls), self._status(ticks)
        width = max(96, measure(status, 16, "ExtraBold")) + 24
        whole = width + marks.prompts_width(row) + 40
        rect = Rect(x - whole * SHARES[align], y - 18, whole, 36)
        marks.panel(canvas, rect, opacity=0.85)
        canvas.text(status, rect.x + 20, y, 16, accent, "ExtraBold")
        marks.prompts(canvas, row, rect.x + 20 + width, y)

    def _status(self, ticks: int) -> str:
        if self._past:
            return f"Back {min(self._back, self._past.ticks / TICK_RATE):.1f} s"
        if self._rebuild:
            return f"Loading {self._rebuild.share:.0%}"
        if self._told > 0 and self.saved:
            return f"Saved {format_time(len(self.saved.moment.commands))}"
        if self.stepping:
            return f"Tick {ticks}"
        return f"{self.rate:.0%} speed" if self.rate < 1 else "Practice"
