"""Opens the window, or says why it cannot, and saves however the game is ended."""

import ctypes.util
import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from chase.errors import ChaseError

if TYPE_CHECKING:
    from chase.ui.screens.base import Navigator
    from chase.ui.window.game_window import GameWindow

NO_DISPLAY = (
    "there is no display to open a window on{detail}.\n"
    "Run it from a desktop session, or with `ssh -X` or `xvfb-run`. "
    "`chase simulate`, `check`, `preview` and `verify` need none."
)
OLD_OPENGL = "the game needs OpenGL 3.3, and this display does not offer it.\n" + {
    "win32": "Install the driver from your graphics card's maker. Remote Desktop may hide it.",
    "darwin": "Update macOS. A virtual machine may have no OpenGL.",
}.get(
    sys.platform,
    "Update the graphics driver. Mesa can do it in software: "
    "install libgl1-mesa-dri and set LIBGL_ALWAYS_SOFTWARE=1.",
)
# The system libraries that pyglet loads on Linux, and their packages on Debian and on Fedora.
LIBRARIES = {
    "X11": ("libx11-6", "libX11"),
    "GL": ("libgl1", "mesa-libGL"),
    "fontconfig": ("libfontconfig1", "fontconfig"),
    "freetype": ("libfreetype6", "freetype"),
}
# Each OpenGL call gives up Python's lock, and by default waits 5 ms to get it back from a thread
# that is reading a map.
SWITCH_INTERVAL = 0.0002
SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"  # no system has all four
_x_handlers: list[object] = []  # Xlib keeps only the address


def run(first: Callable[["Navigator"], None]) -> None:
    """Open the window, go to the first screen, and return when it is closed."""
    game = open_window()
    try:
        from chase.ui.navigator import GameNavigator

        save_on_shutdown(game)
        first(GameNavigator(game))
        game.frame(0.0)
        game.pads.watch()
        gc.freeze()  # a full collection would walk all of arcade, and drop frames
        game.loop()
    finally:
        game.close()


def run_menu(files: Sequence[Path] = ()) -> None:
    """The `files` are opened as if they had been dropped on it."""

    def first(go: "Navigator") -> None:
        go.menu()
        if files:
            go.game.showing.dropped(list(files))

    run(first)


def open_window(size: tuple[int, int] | None = None) -> "GameWindow":
    sys.setswitchinterval(SWITCH_INTERVAL)
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise ChaseError(NO_DISPLAY.format(detail=" (DISPLAY is not set)"))
    os.environ.pop("ARCADE_HEADLESS", None)  # it would open a window that nobody can see
    try:
        # Importing arcade is slow, and is itself what fails when a system library is missing.
        from chase.ui.window.game_window import GameWindow

        return GameWindow(size)
    except Exception as error:
        if advice := _advice(error):
            raise ChaseError(advice) from error
        raise


def _advice(error: Exception) -> str | None:
    # By name, since the modules that define these may be the ones that failed to load.
    kind = type(error).__name__
    if kind == "NoSuchDisplayException":
        return NO_DISPLAY.format(detail=f" ({os.environ.get('DISPLAY')} does not answer)")
    if any(part in kind for part in ("Context", "Config", "OpenGL", "GLX", "MissingFunction")):
        return OLD_OPENGL
    if sys.platform == "linux":
        for name, (debian, fedora) in LIBRARIES.items():
            named = f'"{name}"' in str(error) or f"lib{name}.so" in str(error)
            if named or (name in ("X11", "GL") and not ctypes.util.find_library(name)):
                return (
                    f"the system library lib{name} is missing.\n"
                    f"Install it: `sudo apt install {debian}`, or `sudo dnf install {fedora}`."
                )
    return None


def save_on_shutdown(game: "GameWindow") -> None:
    """Make a signal, or the loss of the display, save all that closing the window does."""

    def ask_to_quit(number: int, _: object) -> None:
        game.quitting = True  # between frames, and so never in the middle of a tick or a save
        if number == signal.SIGINT:
            signal.signal(number, signal.SIG_DFL)  # a second Ctrl-C ends a game that is stuck

    for number in (getattr(signal, name) for name in SIGNALS if hasattr(signal, name)):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, ask_to_quit)

    game.system.on_sudden_end(game.save)
    if sys.platform == "linux":
        from pyglet.libs.x11 import xlib

        def display_lost(_: object) -> None:
            """Xlib ends the process when this returns, and allows no drawing before that."""
            try:
                game.save()
                with suppress(OSError):
                    print("chase: the display was lost.", file=sys.stderr, flush=True)
            finally:
                os._exit(2)

        _x_handlers.append(xlib.XIOErrorHandler(display_lost))
        xlib.XSetIOErrorHandler(_x_handlers[-1])
