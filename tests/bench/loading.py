"""How long a map takes to become a level, and how that grows with its cells."""

import base64
import json
import tempfile
import time
import zlib
from pathlib import Path

import numpy as np
from PIL import Image

from chase.level.load import load_level

SIDE, TENFOLD_SIDE = 200, 633  # 633² is just over ten times 200²
TILESET = """<tileset name="t" tilewidth="32" tileheight="32"><image source="t.png"/>
<tile id="0" type="wall"/><tile id="1" type="wall"><objectgroup>
<object id="1"><polygon points="0,32 32,32 32,0"/></object></objectgroup></tile></tileset>"""


def caves(side):
    """Winding caves, about a third solid, with a slope at each upper left corner."""
    noise = np.random.default_rng(1).random((side // 6, side // 6), np.float32)
    solid = np.asarray(Image.fromarray(noise).resize((side, side), Image.Resampling.BICUBIC)) > 0.6
    return solid * (1 + (~np.roll(solid, 1, 0) & ~np.roll(solid, 1, 1)))


def rubble(side):
    """A third of the cells solid, at random: about as many separate walls as a map can have."""
    return (np.random.default_rng(1).random((side, side)) < 1 / 3).astype(int)


def write(folder, walls, form):
    """A floor, the walls, and a player."""
    side = len(walls)
    walls[:4, :4] = 0
    Image.new("RGB", (96, 32)).save(folder / "t.png")
    (folder / "t.tsx").write_text(TILESET)
    layers = {"floor": np.full_like(walls, 3), "rock": walls}
    size = {"width": side, "height": side}
    head = {"orientation": "orthogonal", "tilewidth": 32, "tileheight": 32, **size}
    path = folder / f"map.{'tmj' if form == 'json' else 'tmx'}"
    if form == "json":
        body = [
            {"type": "tilelayer", "name": name, "data": gids.ravel().tolist(), **size}
            for name, gids in layers.items()
        ]
        player = {"id": 1, "type": "player", "x": 48, "y": 48, "point": True}
        body.append({"type": "objectgroup", "objects": [player]})
        tilesets = [{"firstgid": 1, "source": "t.tsx"}]
        path.write_text(json.dumps({**head, "tilesets": tilesets, "layers": body}))
        return path
    text = "".join(
        f'<layer name="{name}" width="{side}" height="{side}">{_data(gids, form)}</layer>'
        for name, gids in layers.items()
    )
    text += (
        '<objectgroup><object id="1" type="player" x="48" y="48"><point/></object></objectgroup>'
    )
    attributes = " ".join(f'{key}="{value}"' for key, value in head.items())
    path.write_text(f'<map {attributes}><tileset firstgid="1" source="t.tsx"/>{text}</map>')
    return path


def _data(gids, form):
    if form == "csv":
        return f'<data encoding="csv">{",".join(map(str, gids.ravel().tolist()))}</data>'
    packed = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
    return f'<data encoding="base64" compression="zlib">{packed}</data>'


def milliseconds(walls, form, repeats):
    """The least CPU time of some loads."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        path = write(Path(folder), walls, form)
        for _ in range(repeats):
            start = time.process_time()
            load_level(path)
            times.append(time.process_time() - start)
    return 1000 * min(times)


def measure(quick: bool = False) -> dict[str, float]:
    figures = {}
    repeats = 1 if quick else 3
    for pattern, form in (caves, "csv"), (caves, "zlib"), (caves, "json"), (rubble, "csv"):
        name = f"{pattern.__name__}, {form}"
        small = figures[f"load 200 x 200 {name} (ms)"] = milliseconds(pattern(SIDE), form, repeats)
        if form == "csv" and not quick:
            large = milliseconds(pattern(TENFOLD_SIDE), form, repeats)
            figures[f"load ten times the cells, {name} (times as long)"] = large / small
    return figures


if __name__ == "__main__":
    for label, figure in measure().items():
        print(f"{label}: {figure:.1f}")
