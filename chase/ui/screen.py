"""What every screen has in common. The window turns all devices' events into these few calls."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

import arcade

from chase.level.themes import Palette, theme_named
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import eased

if TYPE_CHECKING:
    from chase.replay.replay import RecordedLevel
    from chase.ui.window import GameWindow

ENTRANCE = 0.18  # seconds. Input works from the first frame; only the picture eases in.


class Resource(Protocol):
    def release(self) -> None: ...


@runtime_checkable
class Saves(Protocol):
    """Something held that has work to save before the game ends."""

    def save(self) -> None: ...


class Screen(arcade.View):
    theme: str = "homing"
    hides_cursor = False
    sets_effects = False  # whether its slow frames lower them; a menu's say nothing about play
    levels_in_play: Sequence[
        "RecordedLevel"
    ] = ()  # the levels in play: a dropped replay of one is a ghost
    takes_any_control = False  # even those that the window would act on itself

    def __init__(self, game: "GameWindow") -> None:
        super().__init__(game)
        self.game = game
        self.age = 0.0  # seconds since it was last shown

    @property
    def palette(self) -> Palette:
        return theme_named(self.theme).palette

    @property
    def entrance(self) -> float:
        """From 0 to 1 as the screen comes in."""
        return eased(self.age / ENTRANCE)

    def holds(self) -> Sequence[Resource]:
        """What to release on leaving, unless the next screen holds it too."""
        return ()

    def update(self, seconds: float) -> None:
        """Called once a frame, after that frame's input."""

    def draw_world(self) -> None:
        """Fill the viewport behind what `paint` draws."""
        self.game.backdrops.draw(self.theme)

    def paint(self, canvas: Canvas) -> None:
        """Draw the interface, in the 1280 × 720 view."""

    def pressed(self, control: str) -> None:
        """A control such as `key:r` went down. `game.controls.actions` says what it is bound to."""

    def released(self, control: str) -> None:
        """A control came up. It may have gone down on another screen."""

    def pointed(self) -> None:
        """The mouse moved to `game.cursor.spot`."""

    def scrolled(self, steps: int) -> None:
        """The wheel turned; down is positive."""

    def interrupted(self) -> None:
        """The window lost the focus, or the pad in use was pulled out."""

    def dropped(self, paths: list[Path]) -> None:
        """Files were dropped on the window."""
        from chase.ui.screens.select import show_dropped
        from chase.ui.screens.viewer.drops import take_replay

        self.interrupted()
        if not take_replay(self.game, paths):
            show_dropped(self.game, paths)
