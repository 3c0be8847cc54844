"""Where the shipped levels and assets are, in a wheel or in a checkout."""

from importlib.resources import files
from pathlib import Path

_PACKAGE = Path(str(files("chase"))).resolve()
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

LEVELS = _ROOT / "levels"
ASSETS = _ROOT / "assets"
