"""The window on a private X server: time to the menu, a restart, and whole frames of each level.

Each part runs in a process of its own. `python -m tests.bench.window --levels` lists every level.
"""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import mean, median, quantiles

from tests.ui.display import xvfb

SIZE = 1280, 720
FRAME = 1 / 60

# Each prints a line once its first frame is on the screen.
EMPTY = """
import os, arcade
window = arcade.Window(1280, 720)
window.clear(); window.flip(); window.ctx.finish()
print(flush=True); os._exit(0)
"""
MENU = """
import os, chase.ui.start as start
open_window = start.open_window
def watched():
    window = open_window()
    def first(flip=window.flip):
        flip(); window.ctx.finish()
        print(flush=True); os._exit(0)
    window.flip = first
    return window
start.open_window = watched
from chase.cli.app import main
main()
"""


def seconds_to_first_frame(code: str, environment: dict[str, str]) -> float:
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", code], env=environment, stdout=subprocess.PIPE
    ) as child:
        if not child.stdout.readline():
            raise RuntimeError("no window appeared")
        return time.perf_counter() - began


def play_levels(quick: bool) -> dict[str, dict[str, float]]:
    """Frames are not held to 60 a second here, so each is as long as its work, flip included.

    Every level is played with high effects. One that is too slow goes down a step, as with `auto`.
    """
    from chase.packs.catalogue import known_levels
    from chase.ui.start import open_window
    from chase.ui.window.pacing import TOO_SLOW

    game = open_window(SIZE)
    gc.freeze()  # as the game does
    entries = [entry for entry in known_levels() if entry.id != "swarm"]
    entries, figures = entries[:: 12 if quick else 1], {}
    for entry in entries:
        for steps, game.settings.effects in enumerate(("high", "medium", "low")):
            figures[entry.id] = level = play_level(game, entry, quick) | {"steps down": steps}
            print(entry.id, *(f"{part:.1f}" for part in level.values()), file=sys.stderr)
            if level["median"] <= 1000 * TOO_SLOW:
                break
    game.close()
    return figures


def play_level(game, entry, quick: bool) -> dict[str, float]:
    """A second with the briefing, then every third second of the proof, or of five."""
    from chase.replay.storage import read_replay
    from chase.ui.navigator import GameNavigator

    def frame() -> float:
        began = time.perf_counter()
        game.dispatch_events()
        game.frame(FRAME)
        return 1000 * (time.perf_counter() - began)

    GameNavigator(game).play(entry)
    player, frames = game.showing.player, 300
    if entry.proof:
        commands = read_replay(entry.proof).tries[-1].commands
        player.input.command = lambda world, _: commands[min(world.tick, len(commands) - 1)]
        frames = len(commands) // 2 - 1
    for _ in range(60):
        frame()
    player.start()
    times = []
    for number in range(60 if quick else frames):
        if number // 60 % 3:
            game.showing.update(FRAME)
        else:
            times.append(frame())
    restarts = []
    for _ in range(3):
        time.sleep(0.4)  # nobody restarts sooner
        began = time.perf_counter()
        game.showing.pressed("key:r")
        frame()
        game._show()  # in case the frame is one that is shown late
        restarts.append(1000 * (time.perf_counter() - began))
    worst = quantiles(times, n=100, method="inclusive")[-1]
    return {"median": median(times), "mean": mean(times), "99%": worst, "restart": median(restarts)}


def measure(quick: bool = False, each_level: bool = False) -> dict[str, float]:
    with xvfb(1400, 900) as display, tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "DISPLAY": display, "CHASE_HOME": home}
        # An installed game has its bytecode, whatever the checkout has.
        environment["PYTHONPYCACHEPREFIX"] = f"{home}/bytecode"
        for name in ("ARCADE_HEADLESS", "PYTHONDONTWRITEBYTECODE"):
            environment.pop(name, None)
        # The first pair warms the caches of the disk and the shader compiler.
        pairs = [
            [seconds_to_first_frame(code, environment) for code in (EMPTY, MENU)]
            for _ in range(2 if quick else 8)
        ]
        empty, menu = map(median, zip(*pairs[1:], strict=True))
        command = [sys.executable, "-m", "tests.bench.window", "--child", *["--quick"] * quick]
        levels = json.loads(subprocess.check_output(command, env=environment))
    figures = {
        "empty arcade window, s": empty,
        "menu, s": menu,
        "menu over empty window, times": menu / empty,
    }
    for pack in ("campaign", "hunt"):
        own = [level for id, level in levels.items() if id.startswith("hunt/") == (pack == "hunt")]
        middles = [level["median"] for level in own]
        figures |= {
            f"{pack}: quickest level's median frame, ms": min(middles),
            f"{pack}: middle level's median frame, ms": median(middles),
            f"{pack}: slowest level's median frame, ms": max(middles),
            f"{pack}: slowest level's mean frame, ms": max(f["mean"] for f in own),
            f"{pack}: worst 99th percentile over median": max(f["99%"] / f["median"] for f in own),
            f"{pack}: levels whose 99th percentile misses 60": sum(f["99%"] > 16.7 for f in own),
            f"{pack}: levels at lower effects": sum(f["steps down"] > 0 for f in own),
            f"{pack}: slowest restart and its frame, ms": max(f["restart"] for f in own),
        }
    if each_level:
        for name, level in levels.items():
            figures |= {f"{name}: {part}": value for part, value in level.items()}
    return figures


if __name__ == "__main__":
    if "--child" in sys.argv:
        print(json.dumps(play_levels("--quick" in sys.argv)))
    else:
        for label, value in measure("--quick" in sys.argv, "--levels" in sys.argv).items():
            print(f"{value:9.2f}  {label}")
