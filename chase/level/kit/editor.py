"""Finds Tiled and opens a map in it, inside the map's project."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from chase.errors import ChaseError
from chase.tiled.project import find_project

INSTALL = {
    "linux": "sudo apt install tiled",
    "darwin": "brew install --cask tiled",
    "win32": "winget install Tiled.Tiled",
}
SETTLE_SECONDS = 1.0  # an editor that cannot start has said so by then


def find_tiled(platform: str = sys.platform, environ: Mapping[str, str] = os.environ) -> str:
    if chosen := environ.get("CHASE_TILED"):
        if found := shutil.which(chosen, path=environ.get("PATH", "")):
            return found
        raise ChaseError(f"CHASE_TILED is {chosen}, which is not a program.\nCorrect or unset it.")
    for place in _usual_places(platform, environ):
        if found := shutil.which(str(place), path=environ.get("PATH", "")):
            return found
    install = INSTALL.get(platform, INSTALL["linux"])
    raise ChaseError(
        "Tiled, the map editor, was not found.\n"
        f"Get it from https://www.mapeditor.org, or run: {install}\n"
        "If it is somewhere unusual, set CHASE_TILED to the program's path."
    )


def _usual_places(platform: str, environ: Mapping[str, str]) -> Iterator[Path]:
    yield Path("tiled")
    home = Path(environ.get("HOME", "~")).expanduser()
    if platform == "win32":
        for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
            if root := environ.get(variable):
                yield Path(root, "Tiled", "tiled.exe")
                yield Path(root, "Programs", "Tiled", "tiled.exe")
    elif platform == "darwin":
        # The program inside the bundle: `open` would not pass on the PATH that F5 needs.
        for root_folder in (Path("/"), home):
            yield root_folder / "Applications/Tiled.app/Contents/MacOS/Tiled"
    else:
        for folder in ("Applications", ".local/bin"):
            yield from sorted((home / folder).glob("[Tt]iled*.AppImage"), reverse=True)
        yield Path("/snap/bin/tiled")
        for flatpak in (home / ".local/share/flatpak", Path("/var/lib/flatpak")):
            yield flatpak / "exports/bin/org.mapeditor.Tiled"


def session_text(
    project_name: str, map_name: str, state: Mapping[str, object] | None = None
) -> str:
    """Tiled 1.8 opens a project only when a session file beside it names the project."""
    session = {
        "activeFile": map_name,
        "expandedProjectPaths": [".", "templates"],
        "fileStates": {map_name: state} if state else {},
        "openFiles": [map_name],
        "project": project_name,
    }
    return json.dumps(session, indent=4) + "\n"


def open_in_tiled(map_path: Path) -> Path | None:
    """Starts Tiled and leaves it running. Returns the project that it was given."""
    map_path = map_path.resolve()
    program, project = find_tiled(), find_project(map_path)
    if project:
        session = project.with_suffix(".tiled-session")
        # A session that exists is Tiled's own, and a read-only folder can still be looked at.
        with contextlib.suppress(OSError), session.open("x", encoding="utf-8") as file:
            file.write(session_text(project.name, map_path.relative_to(project.parent).as_posix()))
    # F5 runs `chase`, which may be in an environment that the desktop does not know.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    with tempfile.TemporaryFile() as log:
        try:
            editor = subprocess.Popen(
                # A Tiled that is running would take the map, and keep its own project and PATH.
                [program, "--new-instance", *([project] if project else []), map_path],
                env=os.environ | {"PATH": path},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        except OSError as error:
            raise ChaseError(
                f"{program} would not start: {error.strerror}.\nInstall Tiled again."
            ) from None
        with contextlib.suppress(subprocess.TimeoutExpired):
            if editor.wait(SETTLE_SECONDS):
                log.seek(0)
                said = log.read(2000).decode(errors="replace").strip().partition("\n")[0]
                raise ChaseError(
                    f"{program} closed at once: {said or 'it gave no reason'}\n"
                    "It needs a desktop. Check that it starts by itself."
                )
    return project
