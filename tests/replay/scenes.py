"""Busy sandboxes that between them use every mechanic, and seeded play for them.

`python -m tests.replay.scenes` records a golden replay of each scene that has none.
"""

import random
from itertools import count, islice
from pathlib import Path

from chase.replay.recorder import record
from chase.replay.storage import write_replay
from chase.sim.command import BOOST, FIRE, LOCK, Command
from tests import arena as a

GOLDEN = Path(__file__).with_name("golden")
WHOLE_MAP = (0, 0, 1280, 720)
NEVER = {"survive": 86_400}  # a goal, so that the rules of losing apply too


def homing(seed):
    return a.rules_of(
        a.player((100, 100), ramp=12),
        a.checkpoint((60, 60, 80, 80)),
        *(
            a.rival((100 * n + 100, 650), steering=law, speed=150 + 20 * n)
            for n, law in enumerate(["pure", "lead", "arrive", "inertial", "navigate"])
        ),
        a.quarry(area=WHOLE_MAP, count=3, respawn=True, radius_max=24, speed_max=260),
        a.quarry((900, 200), respawn=True, flee=140, flee_speed=200),
        a.launcher((1220, 20, 40, 40), every=2.5),
        a.launcher((620, 330, 40, 40), every=3, range=300, steering="lead", ramp=20),
        a.wall(a.polygon((600, 300), (700, 320), (660, 420), (640, 380), (590, 400))),
        a.wall((300, 200, 30, 200), brittle=True),
        a.hazard(a.disc(1000, 500, 30)),
        seed=seed,
        **NEVER,
    )


def deep(seed):
    return a.rules_of(
        a.fish(area=(0, 0, 400, 720), count=150),
        a.wall(a.disc(640, 360, 70)),
        a.wall(a.polygon((800, 0), (900, 0), (850, 250)), bounce=0.5),
        a.current(a.polygon((400, 500), (1280, 450), (1280, 720), (400, 720)), ax=-200, ay=-90),
        a.hazard(a.polygon((1000, 300), (1040, 280), (1020, 320), (1050, 350), (990, 340))),
        a.way_out((420, 300, 20, 20), needs=100),
        seed=seed,
    )


def rebound(seed):
    return a.rules_of(
        a.route((200, 200), (700, 260), (900, 120)),
        a.route((100, 680), (1180, 680)),
        a.door((1000, 200, 20, 300)),
        a.mover((160, 170, 80, 60), path=1),
        a.mover((580, 670, 120, 20), path=2, follow=True, speed=500),
        a.mover(a.disc(300, 450, 40), vx=130, vy=70, deadly=True),
        a.mover((1100, 300, 80, 80), vx=-170),
        a.switch((500, 400, 60, 60), door=3, seconds=1.5, by="ball"),
        a.bumper(a.disc(760, 480, 30)),
        a.bumper(a.polygon((100, 500), (160, 560), (100, 600)), kick=90),
        a.wall((400, 0, 40, 120)),
        a.ball(area=WHOLE_MAP, count=6, square=True, speed=260, least_speed=200, top_speed=520),
        a.ball(area=WHOLE_MAP, count=6, speed=200, top_speed=600),
        seed=seed,
    )


def break_(seed):
    rack = [(800 + 35 * row, 360 + 20 * (2 * n - row)) for row in range(4) for n in range(row + 1)]
    return a.rules_of(
        *(a.ball(at, drag=0.3, mass=1 + n % 3) for n, at in enumerate(rack)),
        a.pocket(a.disc(1250, 30, 60)),
        a.pocket((900, 560, 300, 160)),
        a.pad((0, 0, 700, 720), drag=0.2, speed=900),
        shots=-1,
        seed=seed,
    )


def glass(seed):
    return a.rules_of(
        *(
            a.ball(area=WHOLE_MAP, count=6, radius=32, rub=hertz, speed=60, speed_max=160)
            for hertz in (1.5, 3)
        ),
        *(a.hole(a.disc(x, y, 6)) for x in (200, 500, 800, 1100) for y in (150, 400)),
        a.current((0, 300, 1280, 100), ax=200),
        a.glass(),
        edges="wrap",
        seed=seed,
    )


def portals(seed):
    return a.rules_of(
        a.portal(a.disc(200, 200, 50), to=2, turn=37),
        a.portal((900, 400, 120, 80), to=1),
        a.fish(area=WHOLE_MAP, count=30),
        a.ball(area=WHOLE_MAP, count=5, speed=700),
        seed=seed,
    )


def hunt(seed):
    return a.rules_of(
        a.player((100, 100), ram=300),
        a.checkpoint((60, 60, 80, 80)),
        a.fish(area=(0, 300, 400, 400), count=60, sight=450, tag="red"),
        a.fish(area=(500, 0, 300, 200), count=20, wild=90),
        a.hunter((1100, 600), health=3, sight=500, hurt="ouch", when="late"),
        a.hazard((1000, 560, 40, 80), rides=5, only="red"),
        a.launcher((1090, 590, 20, 20), rides=5, every=3),
        a.hazard((700, 300, 60, 400), destroys=("hunter",), when="beat or ouch"),
        a.well(a.disc(640, 360, 200), swirl=150),
        a.wall((900, 0, 20, 300), only="red"),
        a.timer(sends="late", delay=2),
        a.timer(sends="beat", on=2, off=1),
        a.gem(a.disc(640, 360, 60)),
        a.gate((400, 0, 20, 720)),
        power="decoy",
        power_seconds=0.4,
        laps=999,
        seed=seed,
    )


def machines(seed):
    return a.rules_of(
        a.player((300, 300)),
        a.ball((200, 300), tether=1, ram=200, mass=0.7),
        a.ball((140, 300), tether=2, radius=8),
        a.route((500, 150), (1100, 220)),
        a.mover((410, 140, 180, 20), path=4, spin=73),
        a.wall((570, 160, 20, 50), rides=5, brittle=True),
        a.mover(a.disc(420, 190, 15), rides=5, spin=-200),
        a.mover(
            a.polygon((800, 500), (990, 520), (900, 530), (880, 640)), spin=-130, when="not full"
        ),
        a.ball(area=(400, 300, 500, 150), count=4, speed=300, when="beat", square=True),
        a.wall((640, 250, 20, 300), brittle=True),
        a.timer(sends="beat", on=1, off=4),
        a.switch((0, 500, 640, 220), needs=3, seconds=0.5, sends="full"),
        a.counter(counts="full", needs=2, sends="twice"),
        a.door((1100, 300, 20, 420), when="twice"),
        power="repel",
        seed=seed,
    )


SCENES = {
    scene.__name__.strip("_"): scene
    for scene in (homing, deep, rebound, break_, glass, portals, hunt, machines)
}


def throng(seed):
    """So many fish that physics takes its cheaper settings. It is too slow for long plays."""
    return a.rules_of(
        a.fish(area=WHOLE_MAP, count=2100, radius=3),
        a.wall((600, 300, 40, 100)),
        a.hazard((900, 400, 40, 40)),
        a.mover((200, 200, 60, 60), vx=150),
        seed=seed,
    )


GOLDEN_SECONDS = dict.fromkeys(SCENES, 20) | {"throng": 2}


def wandering(seed, rubbing=False):
    """Commands without end, from whole numbers and `random()`, which are the same everywhere."""
    fraction = random.Random(seed).random
    for spell in count():
        x, y = int(fraction() * 1280), int(fraction() * 720)
        move = int(fraction() * 3) - 1, int(fraction() * 3) - 1
        stroke = (20, 40)[spell // 4 % 2]
        for tick in range(80):
            if rubbing:
                x, y = 600 + 80 * abs(tick % (2 * stroke) - stroke) / stroke, 620
            buttons = LOCK | (FIRE if 10 < tick < 20 else 0) | (BOOST if spell % 3 == 0 else 0)
            yield Command.of((x - 60 * (tick > 15 and spell % 2 and not rubbing), y), move, buttons)


def played(name, seed, seconds):
    scene = throng if name == "throng" else SCENES[name]
    return record(scene(seed), islice(wandering(seed, name == "glass"), seconds * 120))


if __name__ == "__main__":
    for name, seconds in GOLDEN_SECONDS.items():
        if not (path := GOLDEN / f"{name}.chase").exists():
            write_replay(path, played(name, seed=1, seconds=seconds))
