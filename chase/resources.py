"""Where the shipped levels and assets are, in a wheel or in a checkout, and the player's data."""

import os
from importlib.resources import files
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(str(files("chase"))).resolve()
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

LEVELS = _ROOT / "levels"
ASSETS = _ROOT / "assets"


def data_folder() -> Path:
    """CHASE_HOME, else the platform's place for a game's data. Whoever writes there makes it."""
    if chosen := os.environ.get("CHASE_HOME"):
        return Path(chosen).expanduser().absolute()
    return user_data_path("chase", appauthor=False)
