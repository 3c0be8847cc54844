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
from chase.files import write_atomically
from chase.level.editor.upgrade import upgrade_kit
from chase.level.load.tiles import WALLS
from chase.tiled.project import PROJECT, find_project
from chase.tiled.read import read_map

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


def write_session(project: Path, map_path: Path) -> None:
    """Tiled 1.8 opens a project only when a session file beside it names the project.

    The file is read-only, or Tiled would add the folders that its dialogs have visited, and they
    would go wherever the map's folder is sent. Another project's session is Tiled's own.
    """
    session = project.with_suffix(".tiled-session")
    name = map_path.relative_to(project.parent).as_posix()
    if session.exists() and project.name != PROJECT:
        return
    state = {
        "activeFile": name,
        "expandedProjectPaths": [".", "templates"],
        "fileStates": {name: _first_view(map_path)},
        "openFiles": [name],
        "project": project.name,
    }
    with contextlib.suppress(OSError):  # a read-only folder can still be looked at
        if session.exists():
            session.chmod(0o644)  # or Windows would not replace it
        write_atomically(session, json.dumps(state, indent=4).encode() + b"\n")
        session.chmod(0o444)


def _first_view(map_path: Path) -> dict[str, object]:
    """With the walls selected, a first stroke of the brush lands where it is meant to."""
    view: dict[str, object] = {"scale": 0.5, "viewCenter": {"x": 640, "y": 360}}
    with contextlib.suppress(ChaseError, ValueError):
        view["selectedLayer"] = [layer.name for layer in read_map(map_path).layers].index(WALLS)
    return view


def _environment() -> dict[str, str]:
    """F5 runs `chase`, which may be in a folder that the desktop does not know."""
    environment, scripts = dict(os.environ), sysconfig.get_path("scripts")
    if getattr(sys, "frozen", False):
        # Tiled must not load the built folder's libraries, nor F5 start as a worker of ours.
        scripts = str(Path(sys.executable).parent)
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    return environment | {"PATH": os.pathsep.join([scripts, os.environ.get("PATH", "")])}


def open_in_tiled(map_path: Path) -> Path | None:
    """Starts Tiled and leaves it running. Returns the project that it was given."""
    map_path = map_path.resolve()
    program, project = find_tiled(), find_project(map_path)
    if project and project.name == PROJECT:
        upgrade_kit(project.parent)
    if project:
        write_session(project, map_path)
    with tempfile.TemporaryFile() as log:
        try:
            editor = subprocess.Popen(
                # A Tiled that is running would take the map, and keep its own project and PATH.
                [program, "--new-instance", *([project] if project else []), map_path],
                env=_environment(),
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
