"""Where installed packs lie in the data folder.

Each version has a folder of its own, and `ID.json` names the one in use. So one rename of that
small file installs a version, and until then the old one is whole.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from chase.packs.pack import LevelSummary
from chase.resources import data_folder


class Receipt(msgspec.Struct, frozen=True):
    folder: Annotated[str, msgspec.Meta(pattern=r"\A\w+\Z")]
    digest: str  # of the file that it came from
    levels: dict[str, LevelSummary]  # by id, so that lists need no map read


def packs_folder() -> Path:
    return data_folder() / "packs"


def receipt_path(id: str) -> Path:
    return packs_folder() / f"{id}.json"


def receipt_paths() -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in packs_folder().iterdir() if path.suffix == ".json")
    return []


def read_receipt(path: Path) -> Receipt | None:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=Receipt)
    return None
