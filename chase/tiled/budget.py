"""Running totals, so that many small things cannot do what one large thing may not."""

from collections import Counter

from chase.tiled import limits
from chase.tiled.errors import MapError, Place

_MOST = {
    "bytes": (limits.MAX_TOTAL_BYTES, "Save tile layers with zlib or Zstandard compression."),
    "cells": (limits.MAX_CELLS, "Merge or remove tile layers, or make the map smaller."),
    "files": (limits.MAX_FILES, "Pack separate images into one tileset image."),
    "layers": (limits.MAX_LAYERS, "Merge or remove some layers."),
    "objects": (limits.MAX_OBJECTS, "Paint scenery as tiles, and scatter bodies with `count`."),
    "tiles": (limits.MAX_TILES, "Check the tile size, and remove tilesets that are not used."),
    "kinds of tile": (limits.MAX_TILE_KINDS, "Put a picture on an image layer, not in tiles."),
    "pixels of images": (limits.MAX_SHOWN_PIXELS, "Scale them down, or repeat a smaller one."),
    "points": (limits.MAX_POINTS, "Draw polygons and polylines with fewer points."),
    "properties": (limits.MAX_PROPERTIES, "Remove the properties that are not needed."),
    "entries": (limits.MAX_ENTRIES, "Remove objects or properties, or split the map."),
}


class Budget:
    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def spend(self, amount: int, what: str, place: Place) -> None:
        """Call before making that many, so that a refusal costs nothing."""
        self._spent[what] += amount
        most, fix = _MOST[what]
        if self._spent[what] > most:
            size = f"{most // limits.MIB} MiB" if what == "bytes" else f"{most:,} {what}"
            if what == "cells":
                size += f" ({limits.MAX_FILE_BYTES // limits.MIB} MiB unpacked)"
            raise MapError(place, f"the map and its files are past the limit of {size}", fix)
