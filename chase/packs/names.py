"""Which names of files every computer takes."""

import re
from pathlib import PurePath

LONGEST_PATH = 160  # characters, which leaves room for the data folder in Windows' 260
LONGEST_NAME = 240  # bytes, which leaves room for a proof's ending in Linux's 255
FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?")


def why_not_portable(path: PurePath) -> str | None:
    """What follows its name in a message. The path is relative."""
    for name in path.parts:
        if found := FORBIDDEN.search(name):
            return f"has the character {found[0]!r}, which Windows forbids"
        if name.endswith((" ", ".")):
            return "has a name that ends in a space or a dot, which Windows forbids"
        if _DEVICE.fullmatch(name):
            return f"has the name {name!r}, which Windows keeps for a device"
    if len(str(path)) > LONGEST_PATH or any(len(n.encode()) > LONGEST_NAME for n in path.parts):
        return f"has a path past the limit of {LONGEST_PATH} characters"
    return None if path.parts else "has no name"
