"""Opens the window, or says in a few words why it cannot be opened."""

import ctypes.util
import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.ui.shutdown import save_on_shutdown

if TYPE_CHECKING:
    from chase.ui.screen import Screen
    from chase.ui.window import GameWindow

NO_DISPLAY = (
    "there is no display to open a window on{detail}.\n"
    "Run it from a desktop session, or with `ssh -X` or `xvfb-run`. "
    "`chase simulate`, `check`, `preview` and `verify` need none."
)
OLD_OPENGL = (
    "the game needs OpenGL 3.3, and this display does not offer it.\n"
    "Update the graphics driver. On Linux, Mesa can do it in software: "
    "install libgl1-mesa-dri and set LIBGL_ALWAYS_SOFTWARE=1."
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


def open_menu() -> None:
    def menu(game: "GameWindow") -> "Screen":
        from chase.ui.screens.menu import MenuView

        return MenuView(game)

    run(menu)


def open_level(path: Path, ghost: str | None = None) -> None:
    from chase.level.load import load_level
    from chase.replay.replay import RecordedLevel
    from chase.ui.ghost_option import ghost_option

    level = load_level(path)
    choose_ghost = ghost_option(ghost, [RecordedLevel.of(level)])

    def playing(game: "GameWindow") -> "Screen":
        from chase.packs.catalogue import level_at
        from chase.profile.own_maps import remember
        from chase.ui.play.level_session import LevelSession
        from chase.ui.screens.play import PlayView

        choose_ghost(game.settings)
        entry = level_at(path)
        if not entry.shipped:
            remember(game.settings, [entry.path])
        return PlayView(LevelSession(game, entry, level))

    run(playing)


def run(first: Callable[["GameWindow"], "Screen"]) -> None:
    """Open the window on a screen, and return when it is closed."""
    game = open_window()
    try:
        save_on_shutdown(game)
        game.show_view(first(game))
        game.frame(0.0)
        game.pads.watch()
        gc.freeze()  # a full collection would walk all of arcade, and drop frames
        game.loop()
    finally:
        game.close()


def open_window(size: tuple[int, int] | None = None) -> "GameWindow":
    sys.setswitchinterval(SWITCH_INTERVAL)
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise ChaseError(NO_DISPLAY.format(detail=" (DISPLAY is not set)"))
    os.environ.pop("ARCADE_HEADLESS", None)  # it would open a window that nobody can see
    try:
        from chase.ui.window import GameWindow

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
