"""The commands that open a window, each in a process of its own."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.profile.records import Records
from chase.replay.replay import RecordedLevel, key_of
from tests.ui import maps
from tests.ui.display import xvfb
from tests.ui.driver import PATIENCE

CHASE = [sys.executable, "-m", "chase"]


def refusal(*arguments, command=CHASE, **changes):
    environment = {name: value for name, value in (os.environ | changes).items() if value}
    done = subprocess.run(
        [*command, *map(str, arguments)], env=environment, capture_output=True, text=True,
        timeout=2 * PATIENCE,
    )  # fmt: skip
    assert done.returncode == 2, done.stderr
    assert "Traceback" not in done.stderr
    assert len(done.stderr.splitlines()) <= 4
    return done.stderr


@pytest.mark.parametrize("name", ["", ":59999"])
def test_no_display(name):
    assert "xvfb-run" in refusal(DISPLAY=name)


def test_old_opengl(display):
    assert "OpenGL 3.3" in refusal(MESA_GL_VERSION_OVERRIDE="2.1")


def test_a_display_with_no_opengl():
    with xvfb(640, 480, "-extension", "GLX") as name:
        assert "OpenGL 3.3" in refusal(DISPLAY=name)


WITHOUT = """
import ctypes, ctypes.util, sys
missing = "lib" + sys.argv.pop(1)
find, load = ctypes.util.find_library, ctypes.CDLL.__init__
def finding(name):
    return None if "lib" + name == missing else find(name)
def loading(self, name, *rest, **more):
    if name and name.rpartition("/")[2].partition(".")[0] in (missing, missing[3:]):
        raise OSError(name + ": cannot open shared object file: No such file or directory")
    load(self, name, *rest, **more)
ctypes.util.find_library, ctypes.CDLL.__init__ = finding, loading
from chase.cli.app import main
main()
"""


@pytest.mark.parametrize(
    ("library", "package"),
    [("GL", "libgl1"), ("X11", "libx11-6")],
)
def test_a_missing_system_library(display, library, package):
    assert f"apt install {package}" in refusal(library, command=[sys.executable, "-c", WITHOUT])


def test_a_missing_or_broken_map(tmp_path):
    assert "no such map" in refusal("play", tmp_path / "none.tmx")
    broken = maps.write_map(tmp_path / "broken.tmx", maps.body("player", 99, 99, mass=0.0))
    assert "object 1" in refusal("play", broken)


@contextmanager
def running(*arguments):
    """Yields the process, and a way to send it events once its window is up."""
    game = subprocess.Popen([*CHASE, *map(str, arguments)], stderr=subprocess.PIPE, text=True)

    def xdo(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, check=True, capture_output=True, timeout=PATIENCE).stdout

    try:
        window = int(xdo("search", "--sync", "--onlyvisible", "--name", "^chase$").split()[0])
        yield game, window, xdo
    finally:
        game.kill()
        game.communicate()


def repeat(act, until):
    deadline = time.monotonic() + PATIENCE
    while not until():
        assert time.monotonic() < deadline
        act()
        time.sleep(0.2)


def test_chase_play_is_won_with_the_mouse_with_no_sound_device(display, tmp_path, monkeypatch):
    monkeypatch.delenv("CHASE_SOUND")
    path = maps.dash(tmp_path / "dash.tmx")
    key = fingerprint(load_level(path).rules)
    with running("play", path) as (game, window, xdo), Records() as records:
        click = "mousemove", "--window", window, 1000, 40, "click", 1
        repeat(lambda: xdo(*click), until=lambda: records.best(key))
        assert game.poll() is None


def test_chase_opens_the_menu_and_quits_cleanly(display):
    with running() as (game, window, xdo):
        xdo("mousemove", "--window", window, 1000, 40)
        repeat(lambda: xdo("key", "Escape", "Return"), until=lambda: game.poll() is not None)
        assert (game.returncode, game.stderr.read()) == (0, "")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT", "the display"])
def test_a_run_is_saved_however_the_game_is_ended(ending, tmp_path, monkeypatch):
    paths = [maps.dash(tmp_path / f"{number}.tmx", seed=number) for number in range(1, 10)]
    levels = [RecordedLevel.of(load_level(path)) for path in paths]
    with ExitStack() as screen, Records() as records:
        monkeypatch.setenv("DISPLAY", screen.enter_context(xvfb(640, 360)))
        with running("speedrun", tmp_path) as (game, window, xdo):
            steer = "mousemove", "--window", window, 400, 130, "mousemove_relative", 9, 0
            repeat(lambda: xdo(*steer), until=lambda: records.best(levels[0].key))
            if ending == "the display":
                screen.close()
            else:
                game.send_signal(getattr(signal, ending))
            said = game.communicate(timeout=PATIENCE)[1]
        (attempt,) = records.history(key_of(levels))
    assert (attempt.outcome, "0" in attempt.times) == ("open", True)
    lost = 2, "chase: the display was lost.\n"
    assert (game.returncode, said) == (lost if ending == "the display" else (0, ""))


def test_importing_the_window_opens_no_sound_device(display):
    code = "import chase.ui.window.game_window, pyglet; print(pyglet.media.get_audio_driver())"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert ("SilentDriver" in done.stdout, done.stderr) == (True, "")


FIRST_FRAME = """
import sys
from chase.ui.start import open_window
from chase.ui.navigator import GameNavigator
game = open_window((640, 360))
game.flip = lambda: print(game.ui.written, sorted({"numpy", "shapely"} & set(sys.modules)))
GameNavigator(game).menu()
game.frame(0)
"""


def test_the_menus_first_frame_does_not_wait_for_the_engine(display):
    shown = subprocess.check_output([sys.executable, "-X", "utf8", "-c", FIRST_FRAME], text=True)
    assert "'Levels'" in shown
    assert shown.endswith(" []\n")
