"""Files that work here, and would not for someone who is sent a zip of the map's project."""

from pathlib import PureWindowsPath

from chase.level.load.advice import described
from chase.level.problems import Reporter
from chase.resources import LEVELS
from chase.tiled.model import Map, Reference
from chase.tiled.project import find_project


def check_sharing(tiled: Map, music: Reference | None, report: Reporter) -> None:
    if LEVELS in tiled.path.resolve().parents:  # every player has the game's own files
        return
    folder = (find_project(tiled.path) or tiled.path).parent
    # A file property other than the music is the designer's own business.
    links = [each for each in tiled.references if each.kind != "property"]
    if music:  # as it was written, if it has the type "file"
        links.append(next((each for each in tiled.references if each.found == music.found), music))
    for link in links:
        found_by_search = link.kind == "project" and link.by == tiled.path
        if found_by_search or not (link.found and link.by.is_relative_to(folder)):
            continue
        if not link.found.is_relative_to(folder):
            report.warn(
                f"{described(link, tiled)} lies outside the folder {folder.name!r}, "
                "so a zip of that would lack it",
                "Move the file in, and choose it again in Tiled. `chase pack` brings it along.",
            )
        elif PureWindowsPath(link.written).root:  # it takes either slash
            report.warn(
                f"{described(link, tiled)} has a path that holds only on this computer",
                "Choose it again in Tiled, which saves a relative path.",
            )
