"""The one object through which the window makes sound."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from chase.resources import ASSETS
from chase.sim.events import Event
from chase.ui.sound.cues import Cue

if TYPE_CHECKING:
    from chase.sim.world import World


def theme_song(theme: str) -> Path:
    return ASSETS / "music" / f"{theme}.ogg"


class Mixer:
    """No method raises or waits, whatever the state of the sound device."""

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each is a slider's position, from 0 to 1."""

    def play_song(self, path: Path | None, *, locked: bool = False) -> None:
        """Fade to a song, or to silence. Asking again for the current song lets it carry on.

        A free song loops by itself. A locked song plays once, and only as `follow` says.
        """

    def follow(self, seconds: float, speed: float = 1.0, *, paused: bool = False) -> None:
        """Keep a locked song on the game's clock. Call every frame; a free song ignores it."""

    def hear(self, world: "World", events: Sequence[Event], centre: tuple[float, float]) -> None:
        """Sound the tick just stepped, as heard from the middle of the view."""

    def cue(self, cue: Cue, delay: float = 0.0) -> None:
        """Play an interface sound, now or after some seconds."""

    def update(self) -> None:
        """Call once a frame, on every screen."""

    def take_notice(self) -> str | None:
        """What to tell the player about a song that cannot be played, once."""
        return None

    def close(self) -> None:
        """Stop everything."""
