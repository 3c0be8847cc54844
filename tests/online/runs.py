"""Wins of the small campaign's levels, as a player's own would be marked."""

from dataclasses import replace
from itertools import count

from chase.packs.catalogue import find_level
from tests.ui.screens.speedrun.runner import recorded

_started = count(1_800_000_000)


def win(level="homing-1", dawdle=0, marks=()):
    replay = recorded(find_level(str(level)), dawdle)
    return replace(replay, marks=frozenset(marks), started=float(next(_started)))
