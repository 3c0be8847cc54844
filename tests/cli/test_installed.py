"""The game as people install it: away from the checkout, with its levels and assets inside."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from chase.packs.catalogue import campaign, find_pack
from tests.ui.display import xvfb

CHECKOUT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "-qq"]
PATIENCE = 120  # seconds


def output(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    output(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    (built,) = folder.glob("*.whl")
    assert built.stat().st_size < 35_000_000
    return built


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    git = ["git", "--git-dir", folder / "repository" / ".git", "--work-tree", CHECKOUT]
    output("git", "init", "-q", folder / "repository")
    output(*git, "add", "--all", cwd=CHECKOUT)
    author = ["-c", "user.name=chase", "-c", "user.email=chase@example.invalid"]
    output(*git, *author, "commit", "-q", "--no-gpg-sign", "--no-verify", "-m", "Now")
    return f"git+{(folder / 'repository').as_uri()}"


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=pytest.mark.full)])
def test_the_installed_game_plays_with_its_own_levels_and_assets(source, tmp_path):
    site = tmp_path / "site"
    output(*PIP, "install", "--no-deps", "--no-compile", "--target", site, source(tmp_path))
    chase = [sys.executable, site / "bin" / "chase"]
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}

    for pack in (campaign(), find_pack("hunt")):
        levels = json.loads(output(*chase, "levels", "--pack", pack.id, "--json", **away))
        assert [level["id"] for level in levels] == [entry.id for entry in pack.levels]
        assert all(Path(level["path"]).is_relative_to(site.resolve()) for level in levels)
        (verdict,) = json.loads(output(*chase, "verify", "--json", levels[0]["proof"], **away))
        assert verdict["official"]
    output(*chase, "new", "mine.tmx", **away)
    output(*chase, "check", "mine.tmx", **away)
    tracked = output("git", "ls-files", "chase", cwd=CHECKOUT).splitlines()
    assert [name for name in tracked if not (site / name).exists()] == []
    for folder in ("music", "sounds", "sprites", "themes", "tilesets"):
        shipped = {path.name for path in (site / "chase/data/assets" / folder).iterdir()}
        assert shipped == {path.name for path in (CHECKOUT / "assets" / folder).iterdir()}

    with xvfb(1280, 720) as display:
        away["env"]["DISPLAY"] = display
        game = subprocess.Popen([*chase, "play", levels[0]["id"]], stderr=subprocess.PIPE, **away)
        try:
            assert colours_on(display, game) > 1000
        finally:
            game.terminate()
        assert b"Traceback" not in game.communicate()[1]


def colours_on(display, game):
    """Once a picture is up. An empty screen has one colour."""
    from PIL import ImageGrab

    colours, deadline = 0, time.monotonic() + PATIENCE
    while colours <= 1000 and game.poll() is None and time.monotonic() < deadline:
        time.sleep(0.3)
        colours = len(ImageGrab.grab(xdisplay=display).getcolors(2**24))
    return colours
