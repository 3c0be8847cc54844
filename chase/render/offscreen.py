"""Drawing with no window on the screen, and no display at all on Linux."""

import os
import sys
from ctypes.util import find_library
from functools import cache
from typing import TYPE_CHECKING

from PIL import Image

from chase.errors import ChaseError

if TYPE_CHECKING:
    from chase.render.renderer import Renderer


@cache
def open_renderer() -> "Renderer":
    """Call it before anything imports arcade, which chooses its kind of window on import."""
    if sys.platform == "linux" and "arcade" not in sys.modules and find_library("EGL"):
        os.environ["ARCADE_HEADLESS"] = "1"
    try:
        import arcade

        window = arcade.Window(64, 64, visible=False, antialiasing=False)
    # Each platform's loader fails with classes of its own, some of them before they can be named.
    except Exception as error:
        packages = (
            " On Debian or Ubuntu: "
            "sudo apt install libegl1 libgl1 libgl1-mesa-dri libglu1-mesa libfontconfig1"
        )
        raise ChaseError(
            f"cannot draw: OpenGL 3.3 did not start ({error or type(error).__name__}).\n"
            + ("Update macOS." if sys.platform == "darwin" else "Update the graphics driver.")
            + packages * (sys.platform == "linux")
        ) from None
    from chase.render.renderer import Renderer

    return Renderer(window.ctx)


class OffscreenTarget:
    """A framebuffer to draw on and read back."""

    def __init__(self, renderer: "Renderer", width: int, height: int) -> None:
        self.viewport = 0, 0, width, height
        self._texture = renderer.ctx.texture((width, height))
        self.framebuffer = renderer.ctx.framebuffer(color_attachments=[self._texture])

    def picture(self) -> Image.Image:
        pixels = self.framebuffer.read(components=4)
        return Image.frombytes("RGB", self.viewport[2:], pixels, "raw", "RGBX", 0, -1)

    def release(self) -> None:
        self.framebuffer.delete()
        self._texture.delete()
