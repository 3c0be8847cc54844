"""Songs and effects. The window keeps one `Mixer`, and needs nothing else from here."""

from chase.ui.sound.cues import Cue
from chase.ui.sound.mixer import Mixer, theme_song

__all__ = ["Cue", "Mixer", "theme_song"]
