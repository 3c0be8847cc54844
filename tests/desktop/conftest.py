"""The game as other computers have it: on Windows Python under Wine, and as a built folder."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.ui.display import xvfb

ROOT = Path(__file__).parents[2]
WINE = ROOT / ".venv-wine"
WINE_SETTINGS = {
    "WINEPREFIX": str(WINE / "prefix"),
    "WINEDEBUG": "-all",
    "LC_ALL": "C.UTF-8",
    # Wine's C library lacks a function that numpy calls, its newest XInput one that pyglet does,
    # and its debugger would wait for ever after a crash.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;xinput1_4,xinput9_1_0,winedbg.exe,mscoree=",
}
NOT_INHERITED = "PYTHONPATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"


class Program:
    def __init__(self, *command):
        self.command, self.on_wine = list(map(str, command)), command[0] == "wine"

    def path(self, word):
        """As the program's system writes it."""
        on_drive = self.on_wine and isinstance(word, Path)
        return f"Z:{word}".replace("/", "\\") if on_drive else str(word)

    def start(self, *words):
        own = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
        own |= WINE_SETTINGS | {"CHASE_HOME": self.path(home := Path(os.environ["CHASE_HOME"]))}
        # Python under Wine does not start unless its streams are pipes.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        words = [*self.command, *map(self.path, words)]
        return subprocess.Popen(words, env=own, cwd=home.parent, encoding="utf-8", **pipes)

    def __call__(self, *words, status=0):
        """Returns what it printed: on standard error, if it was to fail."""
        with self.start(*words) as process:
            try:
                out, errors = process.communicate(timeout=1800)
            finally:
                process.kill()
        assert process.returncode == status, out + errors
        return errors if status else out

    @contextmanager
    def window(self, *words):
        """Open until the block ends, when it is closed as a player would close it."""
        with self.start(*words) as process:
            try:
                yield (window := Window(process))
                subprocess.run(["wmctrl", "-F", "-c", "chase"], check=True)
                _, errors = process.communicate(timeout=120)
                window.until(lambda: not window.find())
                assert process.returncode == 0, errors
            finally:
                process.kill()


class Window:
    def __init__(self, process):
        self._process = process
        self.until(self.find)
        self.id = self.find()[0]
        self.until(lambda: len(self.picture().getcolors(1 << 24)) > 500)

    def find(self):
        return self.xdo("search", "--onlyvisible", "--name", "^chase$").split()

    def xdo(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout

    def picture(self):
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"])

    def click(self, x, y):
        self.xdo("mousemove", "--window", self.id, x, y, "sleep", 0.3, "click", 1)

    def until(self, condition):
        end = time.monotonic() + 120
        while time.monotonic() < end:
            if condition():
                return
            assert not self._process.poll(), self._process.stderr.read()
            time.sleep(0.1)
        raise AssertionError("it never happened")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CHASE_HOME", str(folder := tmp_path / "Zoë の データ"))
    return folder


@pytest.fixture(scope="session")
def desktop():
    """An X server with a window manager."""
    with xvfb(1600, 1000) as name, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name)
        with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
            yield name
            manager.terminate()


@pytest.fixture(scope="session")
def windows_python(desktop):
    scripts = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(
        ["bash", ROOT / "tests/desktop/wine.sh"], env=os.environ | {"PATH": scripts}, check=True
    )
    # Wine's services would otherwise hold the first program's pipes open, and start anew for each.
    for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=os.environ | WINE_SETTINGS, **quiet)
    yield Program("wine", WINE / "python" / "python.exe")
    subprocess.run(["wineserver", "--kill"], env=os.environ | WINE_SETTINGS)


@pytest.fixture(scope="session")
def windows(windows_python):
    return Program(*windows_python.command, "-m", "chase")


@pytest.fixture(scope="session", params=["linux", "windows"])
def built(request, desktop, tmp_path_factory):
    """The console program and the windowed one, in a folder with an awkward name."""
    folder, script = tmp_path_factory.mktemp("built"), ROOT / "desktop" / "build.py"
    on_wine = request.param == "windows"
    python = request.getfixturevalue("windows_python") if on_wine else Program(sys.executable)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHASE_HOME", str(folder / "home"))
        patch.setenv("WINEPATH", python.path(WINE / "python" / "Library" / "bin"))
        print(python(script, folder))
    moved = (folder / "chase").rename(folder / "mes jeux é")
    if on_wine:  # Wine takes Microsoft's C library in place of its own only from beside a program
        shutil.copy(WINE / "python" / "ucrtbase.dll", moved)
    start, ending = (["wine"], ".exe") if on_wine else ([], "")
    return [Program(*start, moved / f"{name}{ending}") for name in ("chase", "play-chase")]
