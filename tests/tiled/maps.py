"""Small maps written on the spot, the stored cases, and the real Tiled to compare with."""

import base64
import gzip
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

CASES = Path(__file__).parent / "cases"
NAMES = sorted(folder.name for folder in CASES.iterdir() if folder.is_dir())
TILESET = '<tileset firstgid="1" source="t.tsx"/>'  # four 32 px tiles

# Tiled's own maps, which are not ours to ship. Debian's package installs them.
EXAMPLES = Path(os.environ.get("TILED_EXAMPLES", "/usr/share/doc/tiled/examples"))
needs_examples = pytest.mark.skipif(not EXAMPLES.is_dir(), reason=f"there is no {EXAMPLES}")


def copy_example(name, folder):
    """Debian compresses the larger files."""
    copy = shutil.copytree(EXAMPLES / name, folder / name)
    for path in copy.rglob("*.gz"):
        path.with_suffix("").write_bytes(gzip.decompress(path.read_bytes()))
    return copy


def copy_case(name, folder):
    shutil.copytree(CASES / name, folder, dirs_exist_ok=True)
    return folder


def write_map(folder, body="", tileset=TILESET, **attributes):
    folder.mkdir(parents=True, exist_ok=True)
    for name in "t.tsx", "t.png":
        if not (folder / name).exists():
            shutil.copy(CASES / "enc-csv" / name, folder)
    usual = {"version": "1.10", "orientation": "orthogonal", "width": 2, "height": 2}
    attributes = usual | {"tilewidth": 32, "tileheight": 32} | attributes
    head = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    path = folder / "map.tmx"
    path.write_text(f"<map {head}>{tileset}{body}</map>", encoding="utf-8")
    return path


def tiles(data, size=(2, 2), extra="", encoding='encoding="csv"'):
    head = f'<layer name="L" width="{size[0]}" height="{size[1]}" {extra}>'
    return f"{head}<data {encoding}>{data}</data></layer>"


def packed(data, method="", size=(2, 2)):
    encoding = f'encoding="base64" compression="{method}"'
    return tiles(base64.b64encode(data).decode(), size, encoding=encoding)


def objects(*each, extra=""):
    return f'<objectgroup name="O" {extra}>{"".join(each)}</objectgroup>'


def things(tiled):
    return [thing for _, thing in tiled.objects()]


def _run(*command):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    # Tiled keeps preferences, which must neither sway a test nor be changed by one.
    environment["XDG_CONFIG_HOME"] = environment["XDG_DATA_HOME"] = os.environ["CHASE_HOME"]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=300)


def export(source, target):
    """Saved by Tiled, with templates detached and inherited properties written out."""
    options = "--detach-templates", "--resolve-types-and-properties"
    _run("tiled", *options, "--export-map", target.suffix[1:], source, target)
    return target


def rasterize(source, folder):
    _run("tmxrasterizer", source, folder / "rasterized.png")
    return Image.open(folder / "rasterized.png")


def differences(ours, theirs):
    """For each pixel, the largest difference in a channel, with colour weighted by alpha."""
    assert ours.size == theirs.size
    first, second = (np.asarray(i.convert("RGBA").convert("RGBa"), int) for i in (ours, theirs))
    return np.abs(first - second).max(axis=2)
