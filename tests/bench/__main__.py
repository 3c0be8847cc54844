"""Every benchmark, each in a process of its own: `python -m tests.bench [NAME...] [--plot PNG]`."""

import argparse
import json
import os
import platform
import subprocess
import sys

from tests.bench.simulation import COUNTS, SCENES

BENCHMARKS = ("simulation", "drawing", "window", "menus", "loading", "records", "packs", "server")


def figures_of(name, quick):
    program = f"import json, tests.bench.{name} as b; print(json.dumps(b.measure({quick})))"
    return json.loads(subprocess.check_output([sys.executable, "-c", program]).splitlines()[-1])


def plot(figures, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.8), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    lines = {"all pairs": "^:", "arcade": "s--", "chase": "o-", "bare step": "x-."}
    for panel, scene in zip(panels, SCENES, strict=True):
        for name, style in lines.items():
            times = {
                n: figures[key] for n in COUNTS if (key := f"{scene}, {n}, {name} (ms)") in figures
            }
            panel.loglog(list(times), list(times.values()), style, label=name)
        panel.axhline(1000 / 120, color="grey", linewidth=0.8)
        panel.text(COUNTS[0], 1000 / 100, "real time", color="grey")
        panel.set(title=f"{scene.title()} shoal", xlabel="Bodies")
    panels[0].set_ylabel("Milliseconds a tick")
    panels[1].legend(loc="lower right", frameon=False)
    figure.savefig(path, dpi=100)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--quick", action="store_true", help="fewer sizes and frames")
    parser.add_argument("--plot", metavar="PNG", help="draw the simulation's figures")
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {unknown.pop()}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in options.names or BENCHMARKS:
        figures = figures_of(name, options.quick)
        print(f"\n{name}")
        for label, figure in figures.items():
            print(f"{figure:12.3f}  {label}", flush=True)
        if options.plot and name == "simulation":
            plot(figures, options.plot)


main()
