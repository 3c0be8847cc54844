"""The game's mixer, run by a film's clock in place of a sound device."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from chase.audio.mixer import Mixer
from chase.audio.samples import BLOCK, RATE, Stereo, silence
from chase.audio.song_decoder import SongDecoder
from chase.level.units import TICK_RATE
from chase.profile.settings import Settings
from chase.render.scene import Scene
from chase.replay.playback import Playback
from chase.sim.events import Event


class Soundtrack:
    """Times are seconds into the replay. It is heard from `begin`, and kept from `start` on."""

    def __init__(self, begin: float, start: float) -> None:
        self._mixed, self._taken = round(begin * RATE), round(start * RATE)  # frames
        self._blocks: list[Stereo] = [silence(0)]  # they end at `_mixed`
        self.mixer = Mixer(self._plug_in, lambda: self._mixed / RATE, _WaitingDecoder)
        usual = Settings()  # a player who has muted the game still wants a film with sound
        self.mixer.set_volumes(usual.volume, usual.music_volume, usual.effects_volume)

    def _plug_in(self, render: Callable[[], Stereo]) -> "Soundtrack":
        self._render = render
        return self

    def close(self) -> None:
        self.mixer.close()

    def hear(self, scene: Scene, playback: Playback, events: Sequence[Event]) -> None:
        """Call after each tick that is played."""
        look, world, now = scene.level.look, scene.world, playback.tick / TICK_RATE
        self._mix_until(now - BLOCK / RATE / 2)  # so an effect starts with the nearest block
        locked = look.info.until_song_ends and world.outcome == "open"
        self.mixer.play_song(look.song, locked=locked)
        self.mixer.follow(world.tick / TICK_RATE + self._mixed / RATE - now)
        self.mixer.hear(world, events, scene.camera.centre)
        if playback.finished and world.outcome != "open":
            self.mixer.cue("win" if world.outcome == "won" else "lose")

    def take(self, seconds: float) -> Stereo:
        """The sound from where the last call ended until then."""
        self._mix_until(seconds)
        sound, end = np.concatenate(self._blocks), round(seconds * RATE)
        first = self._mixed - len(sound)
        taken, self._blocks = sound[self._taken - first : end - first], [sound[end - first :]]
        self._taken = end
        return taken

    def _mix_until(self, seconds: float) -> None:
        while self._mixed < seconds * RATE:
            self._blocks.append(self._render())
            self._mixed += BLOCK


class _WaitingDecoder(SongDecoder):
    """A film has no deadline, so it waits for the pages that a device would skip."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.read(0, 1, loop=False)

    def read(self, start: int, count: int, *, loop: bool) -> Stereo | None:
        while (sound := super().read(start, count, loop=loop)) is None and self.thread.is_alive():
            time.sleep(0.001)
        return sound
