"""A sealed folder holds a stranger's pack. No file in it may name a file outside it."""

import os
from pathlib import Path

SEAL = ".sealed"  # the empty file that makes it so


def sealed_folder(folder: Path) -> Path | None:
    """The one that a folder is in, if any."""
    return next((up for up in (folder, *folder.parents) if os.path.lexists(up / SEAL)), None)
