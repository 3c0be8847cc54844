"""The manifest that `chase new --pack` writes."""

from pathlib import Path, PurePosixPath

from chase.files import name_as_text
from chase.packs.catalogue import taken_ids
from chase.packs.manifest import id_of_name, toml_value
from chase.packs.names import why_not_portable
from chase.packs.pack import maps_of

TEXT = """\
id = {id}    # it stays the same in every version
title = {title}
author = ""
version = "1.0"
description = ""
ending = ""    # the headline after the last level

[[worlds]]
id = {world}
title = {title}
theme = {theme}
levels = [{levels}]
"""


def starter_manifest(folder: Path, theme: str) -> str:
    """It is named after the folder, and lists the maps there."""
    name, maps = name_as_text(folder.resolve().name), maps_of(folder)
    if (id := id_of_name(name)) in taken_ids() or why_not_portable(PurePosixPath(id)):
        id = f"my-{id}"
    stems = {path.stem.casefold() for path in maps}
    world = next(one for n in range(1, len(maps) + 2) if (one := f"world-{n}") not in stems)
    values = {"id": id, "title": name[:1].upper() + name[1:], "world": world, "theme": theme}
    levels = ", ".join(toml_value(name_as_text(path.name)) for path in maps)
    return TEXT.format(levels=levels, **{key: toml_value(text) for key, text in values.items()})
