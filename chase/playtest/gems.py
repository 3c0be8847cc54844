"""A level in which a win counts only if it takes every gem."""

from functools import lru_cache

from chase.level.rules import Rules, with_all_gems
from chase.sim.command import Command
from chase.sim.events import Event, Progress
from chase.sim.mechanics.gems import Gems
from chase.sim.world import World


def new_world(rules: Rules, seed: int | None = None) -> World:
    """Under `all_gems` a level waits for its gems, and the ordinary one does not. The playtester's
    wins must be ordinary replays, so it plays that one, and loses by finishing too soon."""
    return _GemWorld(_ordinary(rules), seed) if rules.terms.all_gems else World(rules, seed)


@lru_cache(maxsize=2)
def _ordinary(rules: Rules) -> Rules:
    return with_all_gems(rules, False)


class _GemWorld(World):
    def progress(self) -> list[Progress]:
        gems = self.mechanic(Gems)
        return [Progress("gems", len(gems.taken), len(gems.all)), *super().progress()]

    def step(self, command: Command) -> list[Event]:
        events = super().step(command)
        if self.outcome == "won" and not self.progress()[0].met:
            self.outcome, self.reason = "lost", "gems"
        return events
