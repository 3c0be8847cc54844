"""Plays runs of `maps.dash` levels on a wall clock of its own, so a busy machine marks nothing."""

from chase.packs.category import find_category

FRAME = 0.05


class Runner:
    def __init__(self, drive):
        self.drive, self.game, self.now = drive, drive.game, 0.0

    @property
    def run(self):
        return self.session.run

    def start(self, category, practice=False):
        from chase.speedrun.course import Course
        from chase.ui.play.run_session import RunSession

        self.session = RunSession(self.game, Course.load(find_category(str(category))), practice)
        self.drive.go.run(self.session)
        return self.session

    def adopt(self):
        """Take over a run that was started from a menu."""
        self.drive.reach("RunView")
        self.session = self.drive.view.session

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.now += FRAME
            self.drive.view.age += FRAME
            self.drive.view.update(FRAME)

    def until(self, condition):
        for _ in range(2000):
            if condition():
                return
            self.wait(FRAME)
        raise AssertionError(f"still {self.run.phase} on {self.drive.screen}")

    def go(self):
        """Sit out the countdown."""
        self.until(lambda: self.run.phase == "playing")

    def dash(self, way="right", dawdle=0.0):
        """Win the level, or lose it to the left."""
        self.go()
        self.wait(dawdle)
        self.game.controls.push(f"key:{way}", 1)
        self.until(lambda: self.run.phase != "playing")
        self.game.controls.push(f"key:{way}", 0)

    def finish(self, *dawdles):
        for dawdle in dawdles or [0] * len(self.run.levels):
            self.dash(dawdle=dawdle)
        assert self.drive.screen == "SummaryView"
        self.wait(0.8)
        return self.drive.view

    @property
    def text(self):
        self.game.on_draw()
        return self.drive.text


def recorded(path, dawdle=0, to=(1200, 300)):
    """A scripted try at a `maps.dash` level."""
    from chase.level.load import load_level
    from chase.replay.recorder import record
    from chase.replay.replay import RecordedLevel
    from chase.sim.command import BOOST, Command

    commands = [Command.of((640, 300))] * dawdle + [Command.of(to, buttons=BOOST)] * 600
    return record(RecordedLevel.of(load_level(path)), commands)
