"""The one object through which the window makes sound."""

import math
import threading
import time
import weakref
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from chase.audio.effects import RepeatLimiter, Sound, Voice, preload
from chase.audio.event_sounds import EventSounds
from chase.audio.mix import Mix
from chase.audio.samples import Stereo
from chase.audio.song import ClockReading, Song
from chase.audio.song_decoder import SongDecoder
from chase.audio.speaker import Speaker
from chase.sim.events import Event

if TYPE_CHECKING:
    from chase.sim.world import World

# The interface's effects, each of which is assets/sounds/NAME.flac.
Cue = Literal[
    "move", "confirm", "back", "denied", "countdown", "go", "ahead", "behind",
    "win", "lose", "medal", "best",
]  # fmt: skip
FANFARES: tuple[Cue, ...] = ("win", "lose", "medal", "best")  # the song steps back for these


class Output(Protocol):
    def close(self) -> None: ...


class Mixer:
    """No method raises or waits, whatever the state of the sound device."""

    def __init__(
        self,
        output: Callable[[Callable[[], Stereo]], Output] = Speaker,
        clock: Callable[[], float] = time.perf_counter,
        decoder: Callable[[Path], SongDecoder] = SongDecoder,
    ) -> None:
        mix = self._mix = Mix()
        self._clock, self._decoder = clock, decoder
        self._event_sounds = EventSounds()
        self._repeats = RepeatLimiter()
        self._notice: str | None = None
        self._reported: set[Path] = set()
        threading.Thread(target=preload, name="effects loader", daemon=True).start()
        # Also run at exit: the device must not call into an interpreter that is shutting down.
        self._close = weakref.finalize(self, _shut, mix, output(lambda: mix.render(clock())))

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each is a slider's position, from 0 to 1."""
        self._mix.song_volume = _gain(master) * _gain(music)
        self._mix.effects_volume = _gain(master) * _gain(effects)

    def play_song(self, path: Path | None, *, locked: bool = False) -> None:
        """Fade to a song, or to silence. Asking again for the current song lets it carry on.

        A free song loops by itself. A locked song plays once, and only as `follow` says.
        """
        song = self._mix.song
        if song and song.decoder.path == path and not song.decoder.problem:
            song.locked = locked
        elif self._close.alive:
            self.update()
            self._mix.change_song(Song(self._decoder(path), locked=locked) if path else None)

    def follow(self, seconds: float, speed: float = 1.0, *, paused: bool = False) -> None:
        """Keep a locked song on the game's clock. Call every frame; a free song ignores it."""
        if (song := self._mix.song) and math.isfinite(seconds):
            song.reading = ClockReading(seconds, 0.0 if paused else speed, self._clock())

    def hear(self, world: "World", events: Sequence[Event], centre: tuple[float, float]) -> None:
        """Sound the tick just stepped, as heard from the middle of the view."""
        if self._mix.effects_volume:
            for sound in self._event_sounds.sounds(world, events, centre):
                self._play(sound)

    def cue(self, cue: Cue, delay: float = 0.0) -> None:
        """Play an interface sound, now or after some seconds."""
        if delay > 0 or cue in FANFARES:
            self._mix.start(Voice(Sound(cue), self._clock() + delay, solo=cue in FANFARES))
        else:
            self._play(Sound(cue))

    def update(self) -> None:
        """Call once a frame, on every screen."""
        decoder = self._mix.song.decoder if self._mix.song else None
        if decoder and decoder.problem and decoder.path not in self._reported:
            self._reported.add(decoder.path)
            self._notice = f"Cannot play {decoder.path.name}: {decoder.problem}."

    def take_notice(self) -> str | None:
        """What to tell the player about a song that cannot be played, once."""
        notice, self._notice = self._notice, None
        return notice

    def close(self) -> None:
        """Stop everything."""
        self._close()

    def _play(self, sound: Sound) -> None:
        now = self._clock()
        if allowed := self._repeats.allow(sound, now):
            self._mix.start(Voice(allowed, now))


def _gain(slider: float) -> float:
    """Squared, so that the slider's steps sound about even."""
    return min(slider, 1.0) ** 2 if slider > 0 else 0.0


def _shut(mix: Mix, output: Output) -> None:
    output.close()
    mix.change_song(None)
