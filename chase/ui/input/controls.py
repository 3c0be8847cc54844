"""What is held down on every device, and what that means under the player's bindings."""

import math
from collections import Counter
from collections.abc import Callable

from chase.level.shapes import Point
from chase.profile.bindings import DIRECTIONS, Device, bound, device_of
from chase.profile.settings import Settings

# A stick or trigger presses at one depth and lets go at a shallower one, so it cannot chatter.
PRESS_DEPTH, RELEASE_DEPTH = 0.5, 0.3

NAMES = {
    "key:up": "↑",
    "key:down": "↓",
    "key:left": "←",
    "key:right": "→",
    "key:escape": "Esc",
    "mouse:left": "Left click",
    "mouse:middle": "Middle click",
    "mouse:right": "Right click",
    "mouse:back": "Mouse 4",
    "mouse:forward": "Mouse 5",
    "pad:leftshoulder": "LB",
    "pad:rightshoulder": "RB",
    "pad:lefttrigger": "LT",
    "pad:righttrigger": "RT",
    "pad:leftstick": "L3",
    "pad:rightstick": "R3",
}
CLUSTERS = {"pad:leftstick": "Left stick", "pad:rightstick": "Right stick", "pad:dpad": "D-pad"}


def past_dead_zone(x: float, y: float, dead_zone: float) -> Point:
    """A stick's push, keeping its direction and rising from nothing at the zone's round edge."""
    length = math.hypot(x, y)
    if length <= dead_zone:
        return 0.0, 0.0
    scale = (min(length, 1.0) - dead_zone) / (1 - dead_zone) / length
    return x * scale, y * scale


class Controls:
    def __init__(self, settings: Settings, listener: Callable[[str, bool], None]) -> None:
        self._settings = settings
        self._listener = listener  # told of each press and release
        self._depths: dict[str, float] = {}
        self.down: set[str] = set()
        self.presses: Counter[str] = Counter()  # of each control, so far
        self.device: Device = "mouse"  # the one that the player points with
        self.keycaps: dict[str, str] = {}  # what is printed on each key, under this layout

    def push(self, control: str, depth: float) -> None:
        """Report how far a control is pressed: 0 or 1 for a button, or between for an axis."""
        self._depths[control] = depth
        if control not in self.down and depth >= PRESS_DEPTH:
            self.down.add(control)
            self.presses[control] += 1
            # Someone with a mouse uses keys too, but not the ones that stand in for it.
            if not (self.device == "mouse" and device_of(control) == "key") or self.lures(control):
                self.device = device_of(control)
            self._listener(control, True)
        elif control in self.down and depth <= RELEASE_DEPTH:
            self.down.remove(control)
            self._listener(control, False)

    def tilt(self, cluster: str, x: float, y: float) -> None:
        """Report a stick or D-pad, with y down, as its four directions."""
        for way, depth in zip(DIRECTIONS, (-y, y, -x, x), strict=True):
            self.push(f"{cluster}-{way}", max(0.0, depth))

    def release_all(self, device: Device | None = None) -> None:
        for control in list(self._depths):
            if device in (None, device_of(control)):
                self.push(control, 0.0)

    def actions(self, control: str) -> list[str]:
        return [name for name, controls in self._settings.bindings.items() if control in controls]

    def lures(self, control: str) -> bool:
        return any(action.startswith("lure_") for action in self.actions(control))

    def pans(self, control: str) -> bool:
        """Before the start there is no tamed ball to move, so those controls move the view."""
        actions = self.actions(control)
        return bool(actions) and all(action.startswith("move_") for action in actions)

    def held(self, action: str) -> bool:
        return not self.down.isdisjoint(self._settings.bindings[action])

    def vector(self, family: str) -> Point:
        """The push of `lure` or `move`, at most 1 along each axis."""
        if not any(self._depths.values()):
            return 0.0, 0.0
        up, down, left, right = (self._depth(f"{family}_{to}") for to in DIRECTIONS)
        return right - left, down - up

    def _depth(self, action: str) -> float:
        return max((self._depths.get(c, 0) for c in self._settings.bindings[action]), default=0)

    def name(self, control: str) -> str:
        """What the player would call a control."""
        cluster, _, way = control.partition("-")
        if way:
            return f"{CLUSTERS[cluster]} {NAMES[f'key:{way}']}"
        plain = control.partition(":")[2].replace("_", " ").capitalize()
        return self.keycaps.get(control) or NAMES.get(control, plain)

    def label(self, action: str) -> str:
        """The control for an action, or for `lure` or `move`, on the device in use."""
        if action == "lure" and self.device == "mouse":
            return "Mouse"
        if action not in ("lure", "move"):
            control = self._handy(action)
            return self.name(control) if control else "Unbound"
        four = [self._handy(f"{action}_{to}") for to in ("up", "left", "down", "right")]
        cluster = four[0].partition("-")[0]
        if cluster in CLUSTERS and all(control.startswith(f"{cluster}-") for control in four):
            return CLUSTERS[cluster]
        names = [self.name(control) or "?" for control in four]
        if names == list("↑←↓→"):
            return "Arrows"
        return ("" if all(len(name) == 1 for name in names) else " / ").join(names)

    def prompts(self, does: dict[str, str]) -> list[tuple[str, str]]:
        """Each action's control and words, unless it has no words, or a pad in use lacks it."""
        bindings, on_pad = self._settings.bindings, self.device == "pad"
        return [
            (self.label(action), words)
            for action, words in does.items()
            if words and (bound(bindings, action, "pad") if on_pad else bindings[action])
        ]

    def _handy(self, action: str) -> str:
        bindings = self._settings.bindings
        choices = bound(bindings, action, self.device) + bound(bindings, action, "key")
        return next(iter(choices + bindings[action]), "")
