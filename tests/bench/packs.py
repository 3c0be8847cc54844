"""What installing, listing and opening a pack of 500 levels cost."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from chase.level.editor.starter import create
from tests.packs.shipping import write_manifest


def big_pack(folder: Path, count: int) -> Path:
    """Copies of the starter map, in worlds of twenty."""
    first = create(folder / "big" / "0.tmx").map
    names = [f"{number}.tmx" for number in range(count)]
    for name in names[1:]:
        shutil.copy(first, first.with_name(name))
    worlds = [{"id": f"w{at}", "levels": names[at : at + 20]} for at in range(0, count, 20)]
    write_manifest(first.parent, "big", worlds)
    return Path(shutil.make_archive(str(first.parent), "zip", first.parent))


def measure(quick: bool = False) -> dict[str, float]:
    count, figures = 20 if quick else 500, {}
    with tempfile.TemporaryDirectory() as name:
        for label, words in {
            "chase packs, with none installed": ["packs"],
            f"install {count} levels": ["install", str(big_pack(Path(name), count))],
            f"chase packs, with {count} levels": ["packs"],
            f"chase levels of {count}": ["levels", "--pack", "big", "--json"],
            f"chase levels of a folder of {count}": ["levels", "--pack", f"{name}/big", "--json"],
        }.items():
            start, env = time.perf_counter(), os.environ | {"CHASE_HOME": name}
            command = [sys.executable, "-m", "chase", *words]
            subprocess.run(command, check=True, capture_output=True, env=env)
            figures[f"{label} (s)"] = time.perf_counter() - start
    return figures


if __name__ == "__main__":
    for label, figure in measure().items():
        print(f"{label:48} {figure:8.2f}")
