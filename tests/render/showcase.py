"""One of everything, for pictures."""

from chase.level.level import Level
from chase.level.vocabulary import LevelInfo
from tests import arena as a


def showcase(theme="homing"):
    rules = a.rules_of(
        a.door((600, 200, 30, 160)),
        a.route((760, 620), (1000, 620), (1100, 540)),
        a.switch(a.disc(460, 120, 22), door=1),
        a.mover((710, 600, 100, 40), path=2),
        a.wall((600, 0, 30, 200)),
        a.wall(a.polygon((600, 360), (630, 360), (700, 480), (530, 480))),
        a.wall((200, 440, 140, 50), brittle=True),
        a.hazard((60, 640, 260, 50)),
        a.hazard(a.disc(420, 400, 44)),
        a.bumper(a.disc(780, 120, 34)),
        a.current((880, 40, 340, 150), ax=200),
        a.launcher(a.disc(1180, 300, 22), range=90),
        a.hole(a.disc(780, 280, 11)),
        a.pocket(a.disc(900, 300, 36)),
        a.pad((40, 40, 150, 130)),
        a.glass((400, 560, 220, 120)),
        a.way_out(a.disc(1190, 640, 44)),
        a.checkpoint((1020, 230, 60, 170)),
        a.portal(a.disc(500, 260, 30), to=20),
        a.portal(a.disc(1150, 480, 30)),
        a.player(at=(100, 300)),
        a.rival(at=(200, 260), vx=50, vy=30),
        a.missile(at=(280, 340), vx=-100),
        a.quarry(area=(240, 40, 160, 160), count=4),
        a.fish(area=(720, 380, 280, 130), count=50),
        a.ball(at=(100, 440), radius=32, rub=2),
        a.ball(at=(100, 550), square=True),
    )
    return Level.plain(rules, LevelInfo(theme=theme))
