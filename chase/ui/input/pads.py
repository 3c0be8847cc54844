"""Gamepads, which may come and go at any time. All of them work as one."""

from collections.abc import Callable
from contextlib import suppress

import pyglet
from pyglet.input.base import Controller, DeviceException
from pyglet.math import Vec2

from chase.profile.settings import Settings
from chase.ui.input.controls import Controls, past_dead_zone


class Pads:
    def __init__(
        self,
        controls: Controls,
        settings: Settings,
        notify: Callable[[str], None],
        interrupt: Callable[[], None],
    ) -> None:
        self._controls, self._settings = controls, settings
        self._notify, self._interrupt = notify, interrupt
        self._manager: pyglet.input.ControllerManager | None = None
        self.connected: list[Controller] = []
        self.listening = True  # a pad goes on reporting while another program has the focus

    def watch(self) -> None:
        try:
            self._manager = pyglet.input.ControllerManager()
            present = self._manager.get_controllers()
        except (OSError, AttributeError):  # no /dev/input; no input system at all when headless
            return
        self._manager.push_handlers(on_connect=self.plug, on_disconnect=self.unplug)
        for pad in present:
            self.plug(pad)

    def plug(self, pad: Controller) -> None:
        try:
            pad.open()
        except (OSError, DeviceException) as error:
            self._notify(f"{pad.name} cannot be opened: {error}")
            return
        pad.push_handlers(self)
        self.connected.append(pad)
        self._notify(f"{pad.name} connected")

    def unplug(self, pad: Controller) -> None:
        if pad not in self.connected:
            return
        self._drop(pad)
        self._notify(f"{pad.name} disconnected")
        if self._controls.device == "pad":
            self._controls.device = "key"
            self._interrupt()
        self._controls.release_all("pad")

    def close(self) -> None:
        for pad in list(self.connected):
            self._drop(pad)

    def _drop(self, pad: Controller) -> None:
        self.connected.remove(pad)
        pad.remove_handlers(self)
        with suppress(OSError, DeviceException):
            pad.close()

    def on_button_press(self, pad: Controller, button: str) -> None:
        self._controls.push(f"pad:{button}", float(self.listening))

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._controls.push(f"pad:{button}", 0.0)

    def on_trigger_motion(self, pad: Controller, trigger: str, depth: float) -> None:
        self._controls.push(f"pad:{trigger}", depth if self.listening else 0.0)

    def on_stick_motion(self, pad: Controller, stick: str, push: Vec2) -> None:
        if self.listening:
            x, y = past_dead_zone(push.x, -push.y, self._settings.dead_zone)
            self._controls.tilt(f"pad:{stick}", x, y)

    def on_dpad_motion(self, pad: Controller, push: Vec2) -> None:
        if self.listening:
            self._controls.tilt("pad:dpad", push.x, -push.y)
