"""A copy of a packed level, to open in Tiled."""

import json
from pathlib import Path

from chase.errors import ChaseError
from chase.files import write_atomically
from chase.level.editor.project import project_files
from chase.level.load import load_level
from chase.publish.bundle import Bundle, MapFiles
from chase.tiled.project import OBJECT_TYPES, PROJECT


def copy_packed(path: Path, pack_folder: Path, folder: Path) -> None:
    """The map keeps its place in the pack. No file that is there is replaced, but for the map.

    Tiled runs a project's commands and scripts, so only the classes of a stranger's are taken.
    """
    bundle, kit = Bundle(pack_folder, [MapFiles.of(load_level(path))]), project_files()
    try:
        files = {folder / name: data for name, data in bundle.files()}
        project = json.loads(kit[PROJECT]) | {"extensionsPath": ""}
        if theirs := files.get(folder / PROJECT):
            project |= {"objectTypesFile": ""} | json.loads(theirs)
        else:
            files[folder / OBJECT_TYPES] = kit[OBJECT_TYPES].encode()
        files[folder / PROJECT] = json.dumps(project, indent=4).encode() + b"\n"
        data = files.pop(copy := folder / bundle.names[path])
        for target, contents in files.items():
            if not target.exists():
                write_atomically(target, contents)
        write_atomically(copy, data)  # last, so that a copy that is there is whole
    except OSError as error:
        raise ChaseError(f"{folder}: cannot be written: {error.strerror}.") from None
