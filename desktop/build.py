"""`python desktop/build.py [FOLDER]` builds FOLDER/chase, which plays with no Python installed.

It is for the system that builds it. FOLDER is dist unless given. Needs the extra `desktop`.
"""

import os
import re
import subprocess
import sys
import tempfile
from importlib.metadata import Distribution, distribution, packages_distributions, version
from pathlib import Path

import PyInstaller.__main__
from PIL import Image

from chase.resources import ASSETS

HERE = Path(__file__).resolve().parent
NOTICE_NAMES = "licen", "copying", "notice", "ofl", "authors"
# Their makers have rewritten these libraries' headers, and `strip` breaks such a library.
NOT_STRIPPED = re.compile(r"[^/]*\.libs/|(numpy|scipy|shapely|PIL|_soundfile_data)/")
PREFACE = """chase {version} is built with the software below, each under its own licence.

The shared libraries in _internal, among them GEOS and libsndfile (LGPL 2.1), are copies from
those packages, less any debugging symbols, and may be replaced with other builds. Each package's
page links to its source.
"""


def notices(modules: set[str]) -> str:
    """The licences of Python, of PyInstaller's launcher, and of these top-level modules."""
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module, ())} - {"chase"}
    library = Path(os.__file__).parent
    python = next(p for f in (library, library.parent) for p in f.glob("LICENSE*.txt"))
    parts = [PREFACE.format(version=version("chase")), f"Python\n\n{python.read_text('utf-8')}"]
    parts += [_notice(distribution(name)) for name in sorted({*names, "pyinstaller"})]
    return f"\n{'=' * 79}\n".join(parts)


def _notice(package: Distribution) -> str:
    about = package.metadata
    pages = [*(about.get_all("Home-page") or ()), *(about.get_all("Project-URL") or ())]
    texts = [
        Path(str(file.locate())).read_text("utf-8", "replace")
        for file in package.files or ()
        if any(part in file.name.lower() for part in NOTICE_NAMES)
        and file.suffix not in (".py", ".pyc")
    ]
    named = about.get_all("License-Expression") or about.get_all("License") or ()
    return "\n".join([f"{package.name} {package.version}", *pages, "", *(texts or named)])


def strip_symbols(libraries: Path) -> None:
    """Linux keeps debugging symbols inside its libraries, where other systems keep them apart."""
    for file in libraries.rglob("*.so*"):
        if not (file.is_symlink() or NOT_STRIPPED.match(file.relative_to(libraries).as_posix())):
            subprocess.run(["strip", "--strip-debug", file], check=True)


def main(output: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        Image.open(ASSETS / "sprites" / "icon.png").save(work / "icon.ico")
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={output}", f"--workpath={work}"]
        PyInstaller.__main__.run([*options, str(HERE / "chase.spec")])
        modules = set((work / "chase" / "modules.txt").read_text("utf-8").split())
    (folder := output / "chase").joinpath("NOTICES.txt").write_text(notices(modules), "utf-8")
    if sys.platform == "linux":
        strip_symbols(folder / "_internal")
    size = sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir())
    print(f"Built {folder}: {size / 1e6:.0f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "dist").resolve())
