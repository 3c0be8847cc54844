"""What a tick of the world sounds like from the middle of the view."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.sim.events import Event
from chase.ui.sound.effects import Sound

if TYPE_CHECKING:
    from chase.sim.world import World

Point = tuple[float, float]

# An event's effect has the event's name, unless its subject calls for another.
BY_SUBJECT = {
    ("caught", "rival"): "stolen",
    ("destroyed", "player"): "crashed",
    ("destroyed", "wall"): "crumbled",
    ("destroyed", "fish"): "popped",
}
SCALE = (0, 2, 5, 7, 12)  # semitones from D to the notes that suit every song
WIDTH = 0.7  # how far to one side the view's edge sounds
HALVING = 400.0  # px beyond the view at which a sound has half its strength
FARTHEST_EVENT = 0.25  # a door that opens far away is still news


class Ear:
    def __init__(self) -> None:
        self._delivered = 0

    def sounds(self, world: "World", events: Sequence[Event], centre: Point) -> list[Sound]:
        """The strongest sound of each kind."""
        sounds = [*self._events(events, centre)]
        return list({s.effect: s for s in sorted(sounds, key=lambda s: s.gain)}.values())

    def _events(self, events: Sequence[Event], centre: Point) -> Iterator[Sound]:
        for event in events:
            gain, pan = _placed(event.x, event.y, centre)
            pitch = 0
            if event.kind == "delivered":  # a shoal coming home plays up the scale
                pitch = SCALE[self._delivered % len(SCALE)]
                self._delivered += 1
            effect = BY_SUBJECT.get((event.kind, event.subject), event.kind)
            yield Sound(effect, max(gain, FARTHEST_EVENT), pan, pitch)


def _placed(x: float, y: float, centre: Point) -> tuple[float, float]:
    """The gain and pan of a sound made at a place."""
    across, down = x - centre[0], y - centre[1]
    beyond = math.hypot(max(abs(across) - VIEW_WIDTH / 2, 0), max(abs(down) - VIEW_HEIGHT / 2, 0))
    return 1 / (1 + (beyond / HALVING) ** 2), WIDTH * min(max(2 * across / VIEW_WIDTH, -1), 1)
