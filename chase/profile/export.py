"""Finds the attempts that `chase splits` is asked for."""

from pathlib import Path

from chase.errors import ChaseError
from chase.profile.store import Store
from chase.runs.category import find_category, stage_of
from chase.runs.lss import Entry, to_lss
from chase.runs.replay import is_clean, key_of
from chase.runs.splits import Tally
from chase.runs.storage import SUFFIX, is_replay, read_replay


def splits_file(source: str, output: Path) -> tuple[bytes, int, list[str]]:
    """The .lss of a category or a replay, its number of attempts, and what to tell the user."""
    if is_replay(output):
        raise ChaseError(f"{output}: this is a replay, and would be lost. Name a .lss file.")
    if source.lower().endswith(SUFFIX) or is_replay(Path(source)):
        replay = read_replay(Path(source))
        times = Tally(replay.tries).times
        entry = Entry(replay.started, replay.real, is_clean(replay.marks), times)
        return to_lss(replay.category, replay.stages, [entry]), 1, []

    category = find_category(source)
    stages = [stage_of(level) for level in category.load()]
    key = key_of(stages)
    with Store() as store:
        entries = [Entry(a.started, a.real, a.clean, a.times) for a in store.history(key)]
        notices = store.notices()
        if store.older_bests(category.name, key):
            notices.append("Times from before these maps' play changed are kept, but left out.")
    return to_lss(category.name, stages, entries), len(entries), notices
