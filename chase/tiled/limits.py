"""Past these, a map is refused. They keep any file's cost to seconds and well under 1 GiB."""

from collections import Counter

from chase.tiled.errors import MapError, Place

MIB = 1024 * 1024

MAX_FILE_BYTES = 64 * MIB  # packed or unpacked
MAX_TILES_A_SIDE = 1024
MAX_PIXELS_A_SIDE = 32_768
MAX_GROUP_DEPTH = 32
MAX_IMAGE_SIDE = 16_384
MAX_ICON_SIDE = 512
MAX_IMAGE_PIXELS = 8192 * 4096
MAX_COORDINATE = 1e7

# The rest are totals for a map and all the files that it reads.
MAX_TOTAL_BYTES = 2 * MAX_FILE_BYTES
MAX_CELLS = MAX_FILE_BYTES // 4  # a cell is four bytes, unpacked
MAX_FILES = 10_000
MAX_LAYERS = 1024
MAX_OBJECTS = 100_000
MAX_TILES = 200_000
MAX_POINTS = 500_000
MAX_PROPERTIES = 1_000_000  # an inherited one counts for each heir, and a long one as several
MAX_TILE_KINDS = 300_000  # different tiles painted, for each layer and flip
MAX_SHOWN_PIXELS = 8192 * 6144  # in the images that are used
MAX_ENTRIES = 3_000_000  # XML or JSON values, cells aside; an element counts as several

_MOST = {
    "bytes": (MAX_TOTAL_BYTES, "Save tile layers with zlib or Zstandard compression."),
    "cells": (MAX_CELLS, "Merge or remove tile layers, or make the map smaller."),
    "files": (MAX_FILES, "Pack separate images into one tileset image."),
    "layers": (MAX_LAYERS, "Merge or remove some layers."),
    "objects": (MAX_OBJECTS, "Paint scenery as tiles, and scatter bodies with `count`."),
    "tiles": (MAX_TILES, "Check the tile size, and remove tilesets that are not used."),
    "kinds of tile": (MAX_TILE_KINDS, "Put a picture on an image layer, not in tiles."),
    "pixels of images": (MAX_SHOWN_PIXELS, "Scale them down, or repeat a smaller one."),
    "points": (MAX_POINTS, "Draw polygons and polylines with fewer points."),
    "properties": (MAX_PROPERTIES, "Remove the properties that are not needed."),
    "entries": (MAX_ENTRIES, "Remove objects or properties, or split the map."),
}


class Budget:
    """Running totals, so that many small things cannot do what one large thing may not."""

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def spend(self, amount: int, what: str, place: Place) -> None:
        """Call before making that many, so that a refusal costs nothing."""
        self._spent[what] += amount
        most, fix = _MOST[what]
        if self._spent[what] > most:
            size = f"{most // MIB} MiB" if what == "bytes" else f"{most:,} {what}"
            if what == "cells":
                size += f" ({MAX_FILE_BYTES // MIB} MiB unpacked)"
            raise MapError(place, f"the map and its files are past the limit of {size}", fix)
