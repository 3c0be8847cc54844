"""The levels that play themselves behind the menu."""

import random
from concurrent.futures import Future
from dataclasses import replace
from itertools import cycle

from chase.level.load import load_level
from chase.packs.catalogue import shipped_levels
from chase.packs.pack import PackLevel
from chase.render.clock import Clock
from chase.render.renderer import Renderer
from chase.render.replay_player import ReplayPlayer
from chase.replay.storage import read_replay
from chase.threads import in_background
from chase.ui.window.game_window import GameWindow

FADE, LINGER, LONGEST = 0.5, 1.2, 20.0  # seconds
OPENERS = (
    "hunt/reef-1",
    "hunt/maw-3",
    "hunt/salvage-1",
)  # shown first, since a stranger should see a chase


def _prepare(renderer: Renderer, entry: PackLevel) -> tuple[ReplayPlayer, str]:
    """Its proof, ready to play, and its caption."""
    assert entry.proof
    level = load_level(entry.path)
    player = ReplayPlayer(renderer, read_replay(entry.proof), lambda _: level)
    player.sync()
    return player, f"{entry.place}  ·  {level.look.info.title}"


class Attract:
    def __init__(self, game: GameWindow) -> None:
        self._game = game
        entries = [entry for entry in shipped_levels() if entry.proof]
        random.shuffle(entries)
        entries.sort(key=lambda entry: entry.id not in OPENERS)
        self._entries = cycle(entries)
        self._next: Future[tuple[ReplayPlayer, str]] | None = None
        self.player: ReplayPlayer | None = None
        self.caption = ""
        self._clock = Clock()
        self._age = self._ends = 0.0
        self._order()

    @property
    def brightness(self) -> float:
        return max(0.0, min(1.0, self._age / FADE, (self._ends - self._age) / FADE))

    def update(self, seconds: float) -> None:
        if self._age >= self._ends:
            self._change()
        if not self.player:
            return
        self._age += self._clock.game_seconds(seconds)
        if self._game.settings.reduced_motion:
            self._age = min(self._age, FADE)  # a still picture
            return
        self.player.play(self._clock.ticks(seconds), self._clock.game_seconds(seconds))
        if self.player.playback.finished:
            self._ends = min(self._ends, self._age + LINGER)

    def draw(self) -> None:
        assert self.player
        options = replace(self._game.options, debug=False)
        self.player.show(self._game.picture, self._clock.alpha, options)

    def release(self) -> None:
        if self.player:
            self.player.release()
        self.player, self._age, self._ends = None, 0.0, 0.0

    def _order(self) -> None:
        entry, renderer = next(self._entries, None), self._game.renderer
        self._next = in_background(lambda: _prepare(renderer, entry)) if entry else None

    def _change(self) -> None:
        self.release()
        if not (self._next and self._next.done()):
            return
        if self._next.exception():
            self._next = None  # a damaged install; playing that level will say how
            return
        self.player, self.caption = self._next.result()
        self._ends = LONGEST
        self._order()
