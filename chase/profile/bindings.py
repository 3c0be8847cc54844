"""What a player can do, and the controls that do it.

A control is `device:name`. A key is named for its place on a US keyboard, whatever is printed on
it, so one set of bindings suits every layout.
"""

import re
from typing import Literal, NamedTuple

Device = Literal["key", "mouse", "pad"]
DEVICES: tuple[Device, ...] = ("key", "mouse", "pad")
Bindings = dict[str, list[str]]

DIRECTIONS = ("up", "down", "left", "right")
MOUSE_BUTTONS = ("left", "middle", "right", "back", "forward")
PAD_CONTROLS = (
    *("a", "b", "x", "y", "back", "start", "guide"),
    *(side + part for side in ("left", "right") for part in ("shoulder", "trigger", "stick")),
    *(f"{part}-{way}" for part in ("leftstick", "rightstick", "dpad") for way in DIRECTIONS),
)


class Action(NamedTuple):
    title: str
    defaults: str


ACTIONS = {
    **{f"lure_{to}": Action(f"Lure {to}", f"key:{to} pad:leftstick-{to}") for to in DIRECTIONS},
    "boost": Action("Boost", "key:shift mouse:right pad:righttrigger"),
    "fire": Action("Fire", "key:f mouse:left pad:a"),
    "restart": Action("Restart", "key:r pad:y"),
    "pause": Action("Pause", "key:escape pad:start"),
    **{
        f"move_{to}": Action(f"Move balls {to}", f"key:{key} pad:rightstick-{to} pad:dpad-{to}")
        for to, key in zip(DIRECTIONS, "wsad", strict=True)
    },
    "lock": Action("Lock", "key:space pad:x"),
    "rub": Action("Rub (assist)", "key:e pad:b"),
    "reset_run": Action("Reset the run (hold)", "key:backspace pad:back"),
    "ghost": Action("Show or hide the ghost", "key:g pad:rightstick"),
    "slow_motion": Action("Slow motion (practice)", "key:t pad:lefttrigger"),
    "single_tick": Action("Single tick (practice)", "key:period pad:rightshoulder"),
    "rewind": Action("Rewind (practice)", "key:q pad:leftshoulder"),
    "frame_times": Action("Frame times", "key:f2"),
    "debug": Action("Debug overlay", "key:f3"),
    "fullscreen": Action("Fullscreen", "key:f11"),
}


def default_bindings() -> Bindings:
    return {name: action.defaults.split() for name, action in ACTIONS.items()}


def device_of(control: str) -> Device:
    return next(device for device in DEVICES if control.startswith(device))


def is_control(text: str) -> bool:
    device, _, name = text.partition(":")
    if device == "key":
        return re.fullmatch(r"[a-z0-9_]{1,32}", name) is not None
    return name in {"mouse": MOUSE_BUTTONS, "pad": PAD_CONTROLS}.get(device, ())


def bound(bindings: Bindings, action: str, device: Device) -> list[str]:
    return [control for control in bindings[action] if device_of(control) == device]


def rebind(bindings: Bindings, action: str, device: Device, control: str | None) -> None:
    """Make `control` the action's only one on that device, or leave it none."""
    kept = [other for other in bindings[action] if device_of(other) != device]
    bindings[action] = [*kept, control] if control else kept


def conflicts(bindings: Bindings, action: str, device: Device) -> list[str]:
    """The other actions that share one of this action's controls on a device."""
    mine = set(bound(bindings, action, device))
    return [other for other in bindings if other != action and mine.intersection(bindings[other])]
