"""`chase play`, `chase speedrun` and `chase watch`: the commands that open the window.

Each refuses what it can before the window opens.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli.compare import read_pair
from chase.cli.parameters import LevelsName, Maps, ReplayFile
from chase.errors import ChaseError, did_you_mean

if TYPE_CHECKING:
    from chase.profile.settings import GhostChoice, Settings
    from chase.replay.replay import RecordedLevel
    from chase.ui.screens.base import Navigator

READ_FIRST = 6  # maps; more take long enough that the window opens first, and shows the progress
GHOST_WORDS: dict[str, "GhostChoice"] = {word: word for word in ("best", "medal", "proof", "off")}
GhostOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="best|medal|proof|off|REPLAY",
        help="A ghost to race beside your best. Give it twice for a medal and a replay.",
    ),
]


def play(
    level: LevelsName,
    ghost: GhostOption = None,
    checkpoint: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|NUMBER", help="Practise from this checkpoint. Nothing is saved."
        ),
    ] = None,
) -> None:
    """Play a level, or a pack in order. A map reloads whenever its files are saved."""
    from chase.level.load import load_level
    from chase.packs.catalogue import find_level
    from chase.packs.category import find_maps
    from chase.profile.own_maps import remember
    from chase.replay.replay import RecordedLevel
    from chase.ui.start import run

    entry = (found := find_maps(level)).levels[0]
    loaded = load_level(entry.path if found.title else find_level(level))
    recorded = RecordedLevel.of(loaded)
    choose_ghost = _ghost_setter(ghost, [recorded])
    start = None if checkpoint is None else _checkpoint_id(checkpoint, recorded)

    def first(go: "Navigator") -> None:
        choose_ghost(go.game.settings)
        remember(go.game.settings, [one.path for one in found.levels if one.own])
        go.play(entry, loaded, start)

    run(first)


def speedrun(
    category: Annotated[
        str | None,
        typer.Argument(
            metavar="CATEGORY",
            help="A pack, a world, a level, weekly, a map or a folder. Unset: choose one.",
        ),
    ] = None,
    ghost: GhostOption = None,
    practice: Annotated[
        bool, typer.Option("--practice", help="Allow slow motion, rewind and saved moments.")
    ] = False,
    gems: Annotated[
        bool, typer.Option("--gems", help="Take every gem: a category of its own.")
    ] = False,
) -> None:
    """Run a category against the clock, attempt after attempt."""
    from chase.packs.category import find_category
    from chase.profile.own_maps import remember
    from chase.speedrun.course import Course
    from chase.ui.start import run

    if practice and category is None:
        raise ChaseError("--practice needs a category, such as `chase speedrun homing --practice`.")
    if gems and category is None:
        raise ChaseError("--gems needs a category, such as `chase speedrun hunt/reef --gems`.")
    found = None if category is None else find_category(category)
    found = found.with_gems() if found and gems else found
    read = Course.load(found) if found and len(found.levels) <= READ_FIRST else None
    choose_ghost = _ghost_setter(ghost, read.recorded if read else ())

    def start(go: "Navigator", course: Course) -> None:
        from chase.ui.play.run_session import RunSession

        (choose_ghost if read else _ghost_setter(ghost, course.recorded))(go.game.settings)
        remember(go.game.settings, [one.path for one in course.category.levels if one.own])
        session = RunSession(go.game, course, practice)
        if read:
            go.game.dispatch_events()  # a new window may hear that it lost the focus as it takes it
        go.run(session)

    def first(go: "Navigator") -> None:
        if read:
            start(go, read)
        elif found:
            go.loading(found, partial(start, go))
        else:
            choose_ghost(go.game.settings)
            go.categories()

    run(first)


def watch(
    replay: ReplayFile,
    other: Annotated[
        Path | None,
        typer.Argument(metavar="[OTHER]", readable=False, help="A second, of the same levels."),
    ] = None,
    maps: Maps = None,
) -> None:
    """Watch a replay, with pause and seek; or two, with their gap."""
    from chase.replay.art import named_maps
    from chase.replay.storage import read_replay
    from chase.ui.start import run

    played, against = read_pair(replay, other) if other else (read_replay(replay), None)
    levels = named_maps(maps or [], played)
    run(lambda go: go.watch(played, replay.absolute(), levels, against=against))


def _checkpoint_id(text: str, level: "RecordedLevel") -> int:
    from chase.replay.moments import checkpoints_of
    from chase.speedrun.splits import checkpoint_title

    found = dict(enumerate(checkpoints_of(level), 1))
    titles = {checkpoint_title(one, number): one.id for number, one in found.items()}
    ids = {str(number): one.id for number, one in found.items()}
    ids |= {title.casefold(): one for title, one in titles.items()}
    if (typed := text.strip().casefold()) in ids:
        return ids[typed]
    if not found:
        raise ChaseError(f"{level.id} has no checkpoint for a player. Leave --checkpoint out.")
    advice = did_you_mean(text, titles) or f"Give its name, or a number from 1 to {len(found)}."
    raise ChaseError(f"{level.id} has no checkpoint {text!r}. {advice}")


def _ghost_setter(
    texts: list[str] | None, levels: Sequence["RecordedLevel"]
) -> Callable[["Settings"], None]:
    """What applies --ghost. Raises ChaseError for a file with no ghost for any of `levels`."""
    from chase.replay.storage import read_replay

    choice: GhostChoice | None = None
    file = ""
    for text in texts or ():
        if not (word := GHOST_WORDS.get(text.strip().lower())):
            played = {one.level.key for one in read_replay(Path(text)).tries}
            if levels and played.isdisjoint(level.key for level in levels):
                raise ChaseError(
                    f"{text}: it is a replay of other levels, or of an earlier version of these.\n"
                    "Name another, or best, medal, proof or off. `chase watch` shows what it holds."
                )
            word, file = "file", str(Path(text).absolute())
        if {choice, word} == {"medal", "file"}:
            choice = "all"
        elif word != "best" or choice in (None, "off"):  # the best is always among them
            choice = word

    def apply(settings: "Settings") -> None:
        settings.ghost, settings.ghost_file = choice or settings.ghost, file or settings.ghost_file

    return apply
