"""What `chase check` says of a pack's manifest."""

from pathlib import Path

from chase.errors import ChaseError
from chase.level.problems import Problem, Reporter
from chase.packs.catalogue import pack_in
from chase.packs.manifest import MANIFEST
from chase.packs.pack import maps_if_any


def check_manifest(folder: Path) -> tuple[list[Problem], list[Path]]:
    """Its problems, and the maps to check. Those in its folder stand in for a faulty one's."""
    report = Reporter([], str(folder / MANIFEST))
    try:
        pack = pack_in(folder)
    except ChaseError as error:
        words = str(error).removeprefix(str(folder.resolve() / MANIFEST)).lstrip(",: ")
        cause, _, fix = words.partition(". ")
        report.error(cause.rstrip("."), fix or "Correct it.")
        return report.problems, maps_if_any(folder)
    assert pack.folder
    listed = [folder / level.path.relative_to(pack.folder) for level in pack.levels]
    if pack.origin == "own":
        homes = {folder, *(one.parent for one in listed)}
        for path in sorted({one for home in homes for one in maps_if_any(home)} - set(listed)):
            name = path.relative_to(folder).as_posix()
            fix = "Add it to a world's levels, or move it to a folder of drafts."
            report.warn(f"the map {name!r} is not listed, so it is no part of the pack", fix)
    return report.problems, listed
