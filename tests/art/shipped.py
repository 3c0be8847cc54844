"""The shipped tilesets, read with none of the code that wrote them."""

from dataclasses import dataclass, field
from functools import cache
from xml.etree import ElementTree

import numpy as np
import shapely
from PIL import Image

from chase.resources import ASSETS

TILESETS = ASSETS / "tilesets"


@dataclass
class Tile:
    id: int
    pixels: np.ndarray
    kind: str = ""
    shape: shapely.Geometry = field(default_factory=lambda: shapely.box(0, 0, 40, 40))
    probability: float = 1
    wang: tuple = ()  # clockwise from the top side
    frames: tuple = ()

    @property
    def alpha(self):
        return self.pixels[..., 3]

    def covers(self, shape):
        """Which of its pixels have their centres in the shape."""
        centres = (np.arange(len(self.pixels)) + 0.5) * 40 / len(self.pixels)
        return shapely.contains_xy(shape, *np.meshgrid(centres, centres))


def picture(path):
    return np.asarray(Image.open(path).convert("RGBA"), np.int16)


@cache
def tiles(theme, scale=3):
    root = ElementTree.parse(TILESETS / f"{theme}.tsx").getroot()
    sheet = picture(
        TILESETS / (f"{theme}@3x.png" if scale == 3 else root.find("image").get("source"))
    )
    side, columns = 40 * scale, int(root.get("columns"))
    assert sheet.shape[:2] == (int(root.get("tilecount")) // columns * side, columns * side)
    cells = [
        cell for row in np.vsplit(sheet, len(sheet) // side) for cell in np.hsplit(row, columns)
    ]
    found = [Tile(number, cell) for number, cell in enumerate(cells)]
    for node in root.findall("tile"):
        tile = found[int(node.get("id"))]
        tile.kind, tile.probability = node.get("type", ""), float(node.get("probability", 1))
        tile.frames = tuple(int(frame.get("tileid")) for frame in node.iter("frame"))
        outlines = [polygon.get("points").split() for polygon in node.iter("polygon")]
        if outlines:
            parts = [[tuple(map(float, point.split(","))) for point in each] for each in outlines]
            tile.shape = shapely.union_all([shapely.Polygon(part) for part in parts])
    for node in root.iter("wangtile"):
        found[int(node.get("tileid"))].wang = tuple(map(int, node.get("wangid").split(",")))
    return found
