"""`chase splits`: export a category's attempts, or one replay, for LiveSplit."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from chase.cli.outputs import LSS, OutputFile
from chase.cli.parameters import Force


def splits(
    source: Annotated[
        str, typer.Argument(metavar="CATEGORY|REPLAY", help="All its attempts, or one .chase file.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="LSS", help="File to write.")],
    force: Force = False,
) -> None:
    """Export splits for LiveSplit."""
    from chase.replay.storage import SUFFIX, is_replay

    file = OutputFile(output, LSS, force)
    file.check([Path(source)])
    one = source.lower().endswith(SUFFIX) or is_replay(Path(source))
    data, attempts = (_of_replay(Path(source)), 1) if one else _of_category(source)
    file.write(data)
    print(f"Wrote {output}: {attempts:,} attempt{'' if attempts == 1 else 's'}.", file=sys.stderr)


def _of_replay(path: Path) -> bytes:
    from chase.replay.storage import read_replay
    from chase.speedrun.lss import LssAttempt, to_lss
    from chase.speedrun.splits import SplitTally

    replay = read_replay(path)
    attempt = LssAttempt(replay.started, replay.real, SplitTally(replay.tries).times)
    return to_lss(replay.category, replay.levels, [attempt])


def _of_category(name: str) -> tuple[bytes, int]:
    """The file, and its number of attempts."""
    from chase.errors import ChaseError
    from chase.packs.category import find_category
    from chase.profile.records import Records
    from chase.replay.replay import RecordedLevel, key_of
    from chase.speedrun.lss import LssAttempt, to_lss

    category = find_category(name)
    levels = [RecordedLevel.of(level) for level in category.load()]
    with Records() as records:
        history = records.history(key_of(levels))
        if not records.readable:
            raise ChaseError(f"your records cannot be read. {records.trouble}")
        notices = [] if records.trouble else records.notices()
        if records.older_bests(category.name, levels):
            notices.append("Times from before these maps' play changed are kept, but left out.")
    if marked := sum(not attempt.clean for attempt in history):
        notices.append(f"Marked attempts ({marked:,}) are counted, but carry no times.")
    for notice in notices:
        print(f"chase: {notice}", file=sys.stderr)
    # LiveSplit has no marks, and would take such times for its bests.
    attempts = [LssAttempt(a.started, a.real, a.times if a.clean else {}) for a in history]
    return to_lss(category.name, levels, attempts), len(attempts)
