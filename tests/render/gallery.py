"""A level with one of everything."""

from chase.level.vocabulary import CLASSES, Body, Fixture
from tests import arena as a

BODIES = [cls for cls in CLASSES.values() if issubclass(cls, Body)]
FIXTURES = [cls for cls in CLASSES.values() if issubclass(cls, Fixture)]


def everything():
    return a.rules_of(
        a.player(at=(200, 360)),
        a.fish(area=(60, 560, 200, 120), count=30),
        a.rival(at=(900, 120)),
        a.rival(at=(1000, 160), speed=160),
        a.quarry(at=(620, 150), respawn=True),
        a.ball(at=(760, 400), rub=2, radius=30, speed=30),
        a.ball(at=(840, 300), rub=3.5, radius=30, speed=30),
        a.ball(at=(940, 330), mass=4),
        a.ball(at=(990, 330), mass=0.3),
        a.ball(at=(1040, 330)),
        a.ball(at=(1090, 330), square=True),
        a.wall(a.polygon((400, 0), (460, 0), (460, 160), (520, 220), (400, 220))),
        a.wall((400, 220, 40, 80), brittle=True),
        a.hazard((1100, 440, 140, 50)),
        a.hazard(a.disc(1020, 465, 34)),
        a.route((60, 60), (320, 60), id=40),
        a.mover((20, 40, 80, 40), path=40),
        a.mover((1200, 60, 50, 50), vy=60, deadly=True),
        a.bumper(a.disc(580, 300, 32)),
        a.current((300, 520, 200, 170), ax=200, ay=-100),
        a.launcher(a.disc(1180, 660, 24), delay=0.8, every=2),
        a.door((700, 20, 24, 110), id=41),
        a.switch((200, 340, 44, 44), door=41, seconds=6),
        a.switch(a.disc(330, 440, 22), goal=True, by="ball"),
        a.hole(a.disc(900, 480, 16)),
        a.pocket(a.disc(900, 640, 34)),
        a.glass((540, 560, 260, 130)),
        a.pad((520, 400, 140, 110)),
        a.way_out((40, 130, 90, 90)),
        a.way_out(a.disc(1040, 620, 50), needs=20),
        a.checkpoint((250, 130, 60, 140)),
        shots=3,
    )
