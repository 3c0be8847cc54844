"""The errors that are shown to people as they stand, and the guess at what they meant."""

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches


class ChaseError(Exception):
    """Input that cannot be used. The message names the file or place, the cause and the fix."""


class LimitError(ChaseError):
    """Input that may be sound, but would take more work than a stated limit allows."""


def likely(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `name` is probably a slip for: the first, of several as like it."""
    name, known = name[:40], list(known)
    close = sorted(get_close_matches(name, known, len(known) + 1, cutoff), key=known.index)
    return max(close, key=lambda each: SequenceMatcher(None, each, name).ratio(), default=None)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """The question to add to an error, or nothing."""
    return f"Did you mean {match}?" if (match := likely(name, known)) else ""
