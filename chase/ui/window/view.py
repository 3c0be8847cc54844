"""What the window asks of a screen. It turns all devices' events into these few calls."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol, runtime_checkable

import arcade

from chase.render.overlay.canvas import Canvas


class Resource(Protocol):
    def release(self) -> None: ...


@runtime_checkable
class Saves(Protocol):
    """Something held that has work to save before the game ends."""

    def save(self) -> None: ...


class GameView(arcade.View):
    hides_cursor = False
    sets_effects = False  # whether its slow frames lower them; a menu's say nothing about play
    takes_any_control = False  # even those that the window would act on itself
    holds: Sequence[Resource] = ()  # released on leaving, unless the next screen holds them too
    age = 0.0  # seconds since it was last shown

    def update(self, seconds: float) -> None:
        """Called once a frame, after that frame's input."""

    def draw_world(self) -> None:
        """Fill the viewport behind what `paint` draws."""

    def paint(self, canvas: Canvas) -> None:
        """Draw the interface, in the 1280 × 720 view."""

    def pressed(self, control: str) -> None:
        """A control such as `key:r` went down. `game.controls.actions` says what it is bound to."""

    def released(self, control: str) -> None:
        """A control came up. It may have gone down on another screen."""

    def typed(self, text: str) -> None:
        """A key that went down also wrote this, by the player's own layout."""

    def pointed(self) -> None:
        """The mouse moved to `game.cursor.spot`."""

    def scrolled(self, steps: int) -> None:
        """The wheel turned; down is positive."""

    def interrupted(self) -> None:
        """The window lost the focus, or the pad in use was pulled out."""

    def dropped(self, paths: list[Path]) -> None:
        """Files were dropped on the window."""
