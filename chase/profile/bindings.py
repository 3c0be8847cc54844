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
# As the window reports them. It gives a key that has no name a number.
KEY = re.compile(
    r"""[a-z0-9] | f([1-9]|1[0-9]|2[0-4]) | code_[0-9]+ | [0-9]{3,} | (num_)?(up|down|left|right)
    | (num_)?(space|tab|home|end|insert|delete|begin|equal) | page(up|down) | (caps|num|scroll)lock
    | num_([0-9]|f[1-4]|add|subtract|multiply|divide|decimal|separator|page_up|page_down)
    | shift|ctrl|alt|super|[lr]meta|[lr]option|enter|escape|backspace|menu|pause|print|break|sysreq
    | minus|comma|period|slash|backslash|semicolon|apostrophe|grave
    | plus|less|greater|at|bar|colon|dollar|percent|pound|question|exclamation|asterisk|ampersand
    | underscore|quoteleft|doublequote|ascii(circum|tilde)|(bracket|brace|paren)(left|right)
    | cancel|clear|execute|find|help|redo|select|undo|linefeed|scriptswitch""",
    re.VERBOSE,
)
# What else people call a control: a pattern, and the name that it stands for.
SPELLINGS = {
    r"key:(?:[lr]|left|right)?_?(shift|ctrl|alt|super)(?:_?(?:[lr]|left|right))?": r"key:\1",
    r"key:([lr]|left|right)?_?control(_?([lr]|left|right))?": "key:ctrl",
    r"key:([lr]|left|right)?_?(win|windows|cmd|command)": "key:super",
    r"key:(num|numpad|keypad|kp)?_?(enter|return)": "key:enter",
    r"key:(?:num|numpad|keypad|kp)_?(?!_?lock)(.+)": r"key:num_\1",
    r"key:(?:arrow_?)?(up|down|left|right)(?:_?arrow)?": r"key:\1",
    r"key:(page|caps|num|scroll|back|bracket)_(.+)": r"key:\1\2",
    r"pad:(left|right)_(shoulder|trigger|stick)": r"pad:\1\2",
    r"pad:(leftstick|rightstick|dpad)_(.+)": r"pad:\1-\2",
}
NICKNAMES = {
    "key": "esc=escape spacebar=space del=delete ins=insert pgup=pageup pgdn=pagedown "
    "caps=capslock .=period ,=comma /=slash \\=backslash ;=semicolon '=apostrophe `=grave "
    "[=bracketleft ]=bracketright -=minus ==equal equals=equal",
    "mouse": "4=back 5=forward",
    "pad": "lb=leftshoulder rb=rightshoulder lt=lefttrigger rt=righttrigger l3=leftstick "
    "r3=rightstick l1=leftshoulder r1=rightshoulder l2=lefttrigger r2=righttrigger select=back",
}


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
    "ghost": Action("Switch the ghosts", "key:g pad:rightstick"),
    "compare": Action("Switch the comparison", "key:c"),
    "slow_motion": Action("Slow motion (practice)", "key:t pad:lefttrigger"),
    "single_tick": Action("Single tick (practice)", "key:period pad:rightshoulder"),
    "rewind": Action("Rewind (practice)", "key:q pad:leftshoulder"),
    "save_moment": Action("Save a moment (practice)", "key:z"),
    "load_moment": Action("Load the moment (practice)", "key:x pad:leftstick"),
    "frame_times": Action("Frame times", "key:f2"),
    "debug": Action("Debug overlay", "key:f3"),
    "fullscreen": Action("Fullscreen", "key:f11"),
}
# A player may have bound these actions' default controls to something else before they came.
LATER_ACTIONS = "compare", "save_moment", "load_moment"
# Each device has a control that pauses unless it has another job, so that all can get out.
STANDBY_PAUSES = "key:escape", "pad:start", "mouse:middle"


def default_bindings() -> Bindings:
    return {name: action.defaults.split() for name, action in ACTIONS.items()}


def device_of(control: str) -> Device:
    return next(device for device in DEVICES if control.startswith(device))


def is_control(text: str) -> bool:
    device, _, name = text.partition(":")
    if device == "key":
        return KEY.fullmatch(name) is not None
    return name in {"mouse": MOUSE_BUTTONS, "pad": PAD_CONTROLS}.get(device, ())


def control_named(typed: object) -> str | None:
    """The control that a person means, such as `key:shift` for "Key: Left Shift"."""
    device, _, name = (part.strip() for part in str(typed).lower().partition(":"))
    nicknames = dict(pair.rsplit("=", 1) for pair in NICKNAMES.get(device, "").split())
    text = f"{device}:{nicknames.get(name) or re.sub('[ -]+', '_', name)}"
    spelt = (
        hit.expand(to) for known, to in SPELLINGS.items() if (hit := re.fullmatch(known, text))
    )
    return next(filter(is_control, (text, *spelt)), None)


def bound(bindings: Bindings, action: str, device: Device) -> list[str]:
    return [control for control in bindings[action] if device_of(control) == device]


def working(bindings: Bindings, action: str) -> list[str]:
    """Every control that does an action: those bound to it, and the pause's standbys."""
    taken = {control for controls in bindings.values() for control in controls}
    standbys = [one for one in STANDBY_PAUSES if action == "pause" and one not in taken]
    return bindings[action] + standbys


def rebind(bindings: Bindings, action: str, device: Device, control: str | None) -> None:
    """Make `control` the action's only one on that device, or leave it none."""
    kept = [other for other in bindings[action] if device_of(other) != device]
    bindings[action] = [*kept, control] if control else kept


def conflicts(bindings: Bindings, action: str, device: Device) -> list[str]:
    """The other actions that share one of this action's controls on a device."""
    mine = set(bound(bindings, action, device))
    return [other for other in bindings if other != action and mine.intersection(bindings[other])]
