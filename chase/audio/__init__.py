"""Songs and effects. The window keeps one `Mixer`, and needs nothing else from here."""

from chase.audio.cues import Cue
from chase.audio.mixer import Mixer, theme_song

__all__ = ["Cue", "Mixer", "theme_song"]
