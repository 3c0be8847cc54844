"""Makes a signal, or the loss of the display, save all that closing the window does."""

import os
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chase.ui.window import GameWindow

SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"  # no system has all four
_x_handlers: list[object] = []  # Xlib keeps only the address


def save_on_shutdown(game: "GameWindow") -> None:
    def ask_to_quit(number: int, _: object) -> None:
        game.quitting = True  # between frames, and so never in the middle of a tick or a save
        if number == signal.SIGINT:
            signal.signal(number, signal.SIG_DFL)  # a second Ctrl-C ends a game that is stuck

    for number in (getattr(signal, name) for name in SIGNALS if hasattr(signal, name)):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, ask_to_quit)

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
