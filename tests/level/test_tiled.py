"""The designer's path through the real Tiled."""

import os
import subprocess
import time

from chase.level.editor.project import PROJECT
from chase.level.editor.starter import create
from tests.ui.display import xvfb


def test_f5_in_tiled_plays_the_open_map(tmp_path):
    path = create(tmp_path / "my levels/first.tmx").map
    heard, game = tmp_path / "heard", tmp_path / "chase"
    game.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > {heard}.$$; mv {heard}.$$ {heard}\n')
    game.chmod(0o755)
    # Tiled would otherwise look for news and updates online.
    (settings := tmp_path / "config/mapeditor.org/tiled.conf").parent.mkdir(parents=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    with xvfb(1280, 800) as display:
        environment = os.environ | {
            "DISPLAY": display,
            "HOME": str(tmp_path),
            "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}",
            "QT_QPA_PLATFORM": "xcb",
            "XDG_CONFIG_HOME": str(tmp_path / "config"),
        }
        command = ["tiled", "--new-instance", path.parent / PROJECT, path]
        editor = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        press = ["xdotool", "search", "--onlyvisible", "--name", r"first\.tmx .chase."]
        press += ["windowfocus", "key", "--window", "0", "F5"]
        try:
            deadline = time.monotonic() + 120
            while not heard.exists() and editor.poll() is None and time.monotonic() < deadline:
                subprocess.run(press, env=environment, capture_output=True, timeout=30)
                time.sleep(0.5)
        finally:
            editor.kill()
            editor.wait()
    assert heard.read_text().splitlines() == ["play", str(path)]
