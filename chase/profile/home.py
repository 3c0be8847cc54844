"""Where a player's files are. Nothing here makes a folder: whoever writes does."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """CHASE_HOME, else the platform's place for a game's data."""
    if chosen := os.environ.get("CHASE_HOME"):
        return Path(chosen).expanduser().absolute()
    return user_data_path("chase", appauthor=False)


def levels_folder() -> Path:
    """The player's own maps, which level select lists."""
    return data_folder() / "levels"
