"""Small levels and ways to play them, as rules and as maps."""

import math
import random

from chase.level.vocabulary import LevelInfo
from chase.replay.replay import RecordedLevel
from chase.sim.command import Command
from chase.speedrun.run import Run
from tests import arena as a

# Every figure is given, so that these play alike whatever the defaults are.
PLANE = {"radius": 14.0, "speed": 600.0, "accel": 3000.0}
EAST, NORTH, HAZARD = (Command.of(point) for point in ((600, 300), (100, 100), (100, 600)))


def course(name, finish=400):
    """East is checkpoint 3, then the exit. Checkpoint 2 is off to the north; south is a hazard."""
    rules = a.rules_of(
        a.player((100, 300), **PLANE),
        a.checkpoint((0, 100, 150, 20)),
        a.checkpoint((250, 0, 20, 720)),
        a.way_out((finish, 0, 40, 720)),
        a.hazard((0, 400, 200, 40)),
    )
    return RecordedLevel(name, rules, LevelInfo(title=name.title()))


FIRST, SECOND = course("first"), course("second", finish=500)


class Watch:
    """A clock that moves only when it is told to."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


def drive(game, command, until, watch=None, speed=1.0):
    """Step a Run or a Attempts until the condition holds. Returns the number of steps."""
    for steps in range(5000):
        if until():
            return steps
        if watch:
            watch.now += 1 / 120 / speed
        game.step(command)
    raise AssertionError("it never happened")


def eventful_run():
    """A loss, a try that is given up, and two wins."""
    watch = Watch()
    run = Run("course/", [FIRST, SECOND], watch)
    drive(run, HAZARD, lambda: run.tries, watch)
    drive(run, NORTH, lambda: run.recorder.ticks == 130, watch)
    run.retry()
    drive(run, EAST, lambda: run.phase == "finished", watch)
    return run.replay()


def restless_hand(ticks, seed=1):
    """Sweeps and shakes on every tick, with keys and buttons: busier than any ordinary play."""
    chance, move, buttons = random.Random(seed), (0, 0), 0
    for tick in range(ticks):
        if chance.random() < 0.05:
            move, buttons = (chance.uniform(-1, 1), chance.uniform(-1, 1)), chance.randrange(8)
        x = 640 + 500 * math.sin(tick / 37) + chance.gauss(0, 3)
        y = 360 + 300 * math.sin(tick / 23) + chance.gauss(0, 3)
        yield Command.of((x, y), move, buttons)


def write_map(path, finish=400, title=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"""<map version="1.8" orientation="orthogonal" width="32" height="18"
             tilewidth="40" tileheight="40">
          <properties><property name="title" value="{title}"/></properties>
          <objectgroup id="1" name="objects">
            <object id="1" type="player" x="100" y="300"><point/></object>
            <object id="2" type="exit" x="{finish}" y="0" width="40" height="720"/>
          </objectgroup>
        </map>""",
        encoding="utf-8",
    )
    return path
