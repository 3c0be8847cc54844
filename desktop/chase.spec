# What PyInstaller puts in the built folder. desktop/build.py runs it.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from chase.resources import ASSETS, LEVELS

# The extras, and what a dependency imports only for features that the game does not use.
UNUSED = [
    "av", "chase.server", "django", "huey", "psycopg", "waitress",
    "arcade.examples", "hypothesis", "matplotlib", "mypy", "pygame", "pytest", "setuptools",
    "tkinter", "PIL.AvifImagePlugin", "PIL._avif", "zstandard._cffi", "zstandard.backend_cffi",
    *(f"scipy.{part}" for part in ("integrate", "interpolate", "optimize", "spatial", "stats")),
]  # fmt: skip
# arcade's sample art and its FFmpeg; and the libraries that must match the system's OpenGL driver.
LEFT_OUT = re.compile(
    r"arcade/(lib|resources/assets|resources/system/(fonts|gui_basic_assets))/|arcade/VERSION/"
    r"|lib(stdc\+\+|gcc_s|X11|Xau|Xdmcp|xcb|GL|GLU|GLX|GLdispatch|EGL|fontconfig|freetype)\.so"
)

datas = [
    *collect_data_files("chase", excludes=["data", "server"]),
    *collect_data_files("font_manrope"),
    *collect_data_files("arcade", includes=["VERSION"]),  # its own hook makes a folder of this
    *copy_metadata("chase"),
    (LEVELS, "chase/data/levels"),
    *(
        (ASSETS / name, f"chase/data/assets/{name}")
        for name in ("music", "sounds", "sprites", "themes", "tilesets")
    ),
]
found = Analysis(
    ["console.py", "windowed.py"],
    pathex=[str(Path(SPECPATH).parent)],
    datas=datas,
    hiddenimports=collect_submodules("chase", lambda name: not name.startswith("chase.server")),
    excludes=UNUSED,
)
binaries, datas = (
    [entry for entry in part if not LEFT_OUT.match(Path(entry[0]).as_posix())]
    for part in (found.binaries, found.datas)
)
names = {re.split(r"[./\\]", entry[0])[0] for entry in (*found.pure, *binaries)}
Path(workpath, "modules.txt").write_text("\n".join(names), "utf-8")


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*map(int, version("chase").split(".")), 0)
    words = {"ProductName": "chase", "FileDescription": "chase", "ProductVersion": version("chase")}
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in words.items()])
    kids = [v.StringFileInfo([table]), v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])]
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), kids)


def program(name, script, console):
    hooks = [entry for entry in found.scripts if entry[0] not in ("console", "windowed")]
    own = [entry for entry in found.scripts if entry[0] == script]
    extras = {}
    if sys.platform == "win32":
        extras = {"icon": str(Path(workpath).parent / "icon.ico"), "version": version_resource()}
    return EXE(code, hooks + own, exclude_binaries=True, name=name, console=console, **extras)


code = PYZ(found.pure)
programs = program("chase", "console", True), program("play-chase", "windowed", False)
folder = COLLECT(*programs, binaries, datas, name="chase")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="chase.app",
        icon=str(ASSETS / "sprites" / "icon.png"),
        version=version("chase"),
        info_plist={"CFBundleExecutable": "play-chase", "LSBackgroundOnly": False},
    )
