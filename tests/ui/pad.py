"""A gamepad with no hardware: pyglet's own Controller, on a device whose values a test sets."""

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import _parse_mapping

BUTTONS = ("a", "b", "x", "y", "back", "start", "leftshoulder", "rightshoulder")
DPAD = ("dpup", "dpdown", "dpleft", "dpright")
STICKS = ("leftx", "lefty", "rightx", "righty")
TRIGGERS = ("lefttrigger", "righttrigger")
FULL = 32767


class _Device(Device):
    def __init__(self):
        super().__init__(None, "Test pad")
        self.parts = {name: Button(name) for name in (*BUTTONS, *DPAD)}
        self.parts |= {name: AbsoluteAxis(name, -FULL, FULL) for name in STICKS}
        self.parts |= {name: AbsoluteAxis(name, 0, FULL) for name in TRIGGERS}

    def get_controls(self):
        return list(self.parts.values())

    def get_guid(self):
        return "0" * 32


class SimulatedPad(Controller):
    def __init__(self):
        buttons = [f"{name}:b{n}" for n, name in enumerate((*BUTTONS, *DPAD))]
        axes = [f"{name}:a{n}" for n, name in enumerate((*STICKS, *TRIGGERS))]
        super().__init__(
            _Device(), _parse_mapping(",".join(["0" * 32, "Test pad", *buttons, *axes]))
        )

    def set(self, name, value):
        """A button to 0 or 1, or an axis to a share of its travel. Hardware has y down."""
        part = self.device.parts[name]
        part.value = bool(value) if isinstance(part, Button) else round(value * FULL)

    def tap(self, *names):
        for name in names:
            self.set(name, 1)
            self.set(name, 0)
