"""What `--ghost` means. It is checked before the window opens."""

from collections.abc import Callable, Sequence
from pathlib import Path

from chase.errors import ChaseError
from chase.profile.settings import GhostChoice, Settings
from chase.replay.replay import RecordedLevel
from chase.replay.storage import read_replay

WORDS: dict[str, GhostChoice] = {"best": "best", "proof": "proof", "off": "off"}


def ghost_option(text: str | None, levels: Sequence[RecordedLevel]) -> Callable[[Settings], None]:
    """Returns what applies it. Raises ChaseError for a file with no ghost for any of `levels`."""
    word = WORDS.get((text or "").strip().lower())
    if text is not None and not word:
        played = {one.level.key for one in read_replay(Path(text)).tries}
        if levels and played.isdisjoint(level.key for level in levels):
            raise ChaseError(
                f"{text}: it is a replay of other levels, or of an earlier version of these.\n"
                "Name another, or best, proof or off. `chase watch` shows what it holds."
            )

    def apply(settings: Settings) -> None:
        if word:
            settings.ghost = word
        elif text is not None:
            settings.ghost, settings.ghost_file = "file", str(Path(text).absolute())

    return apply
