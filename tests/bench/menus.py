"""Whole frames of each menu, in software on a private X server, while maps load behind it.

Frames come 60 times a second, so that the loading gets the time that it gets in the game. Mesa
draws on the frame's own thread, whose CPU time is then a frame's whole cost on one core.
"""

import gc
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from statistics import median, quantiles

from tests.ui.display import xvfb

SIZE = 1280, 720
FRAME = 1 / 60


def time_menus(frames: int) -> dict[str, float]:
    from chase.packs.catalogue import campaign, level_at
    from chase.packs.category import find_category
    from chase.profile.own_maps import levels_folder
    from chase.replay.storage import read_replay
    from chase.resources import LEVELS
    from chase.ui.navigator import GameNavigator
    from chase.ui.start import open_window

    game = open_window(SIZE)
    go, figures = GameNavigator(game), {}
    gc.freeze()  # as the game does
    for entry in campaign().levels:
        game.records.save(read_replay(entry.proof))
    # Its tilesets lie beside the levels, and it must not find their thumbnails.
    shutil.copytree(LEVELS.parent / "assets", levels_folder().parent / "assets")
    own = shutil.copytree(
        LEVELS / "deep",
        levels_folder() / "deep",
        ignore=shutil.ignore_patterns("*.webp"),
    )

    def bindings():
        go.settings(game.showing, "Bindings")

    screens = {
        "title": go.menu,
        "settings": bindings,
        "levels": lambda: go.levels(campaign().levels[6]),
        "your maps": lambda: go.levels(level_at(own / "deep-1.tmx")),
        "speedrun set-up": go.categories,
        "reading a run's maps": lambda: go.loading(find_category("campaign"), lambda _: None),
        "replays": go.replays,
    }
    for name, show in screens.items():
        show()
        real, cpu = [], []
        for _ in range(frames):
            began, spent = time.perf_counter(), time.thread_time()
            game.dispatch_events()
            game.frame(FRAME)
            real.append(time.perf_counter() - began)
            cpu.append(time.thread_time() - spent)
            time.sleep(max(0.001, FRAME - real[-1]))
        for clock, times in (("CPU", cpu), ("real", real)):
            figures[f"{name}: median {clock} time, ms"] = 1000 * median(times)
            figures[f"{name}: 95th percentile {clock} time, ms"] = 1000 * quantiles(times, n=20)[-1]
        figures[f"{name}: slowest frame's CPU time, ms"] = 1000 * max(cpu)
    game.close()
    return figures


def measure(quick: bool = False) -> dict[str, float]:
    with xvfb(1400, 900) as display, tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "DISPLAY": display, "CHASE_HOME": home, "CHASE_SOUND": "off"}
        environment["LP_NUM_THREADS"] = "0"
        environment.pop("ARCADE_HEADLESS", None)
        command = [sys.executable, "-m", "tests.bench.menus", "30" if quick else "180"]
        return json.loads(subprocess.check_output(command, env=environment))


if __name__ == "__main__":
    print(json.dumps(time_menus(int(sys.argv[1]))))
