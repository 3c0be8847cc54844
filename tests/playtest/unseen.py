"""Small levels that were written after the general pilot was tuned: three of each kind.

They measure it only for as long as it is not tuned on them. Put new cases in `puzzles.py`.
"""

from tests.arena import (
    ball, counter, current, disc, door, fish, gate, hazard, hunter, launcher, mover, player,
    polygon, portal, route, rules_of, switch, timer, wall, way_out, well,
)  # fmt: skip

MINE = {"destroys": ("hunter",)}
FIGURE_OF_EIGHT = [(300, 0, 24, 260), (960, 460, 24, 260), (960, 0, 24, 260), (300, 460, 24, 260)]

UNSEEN = {
    "waiting 1": rules_of(
        player((640, 600)),
        wall((0, 300, 560, 40)),
        wall((720, 300, 560, 40)),
        door((560, 300, 160, 40), when="rung"),
        switch(disc(120, 640, 22), sends="bell"),
        timer(when="bell", delay=7, on=2, sends="rung"),
        launcher((1200, 640, 40, 40), every=2.5),
        way_out((600, 40, 80, 80)),
    ),
    "waiting 2": rules_of(
        player((80, 360)),
        wall((0, 0, 1280, 280)),
        wall((0, 440, 500, 280)),
        wall((620, 440, 660, 280)),
        mover((1000, 282, 90, 156), path=50, speed=130, deadly=True),
        route((1045, 360), (260, 360), id=50),
        way_out((1190, 320, 80, 80)),
    ),
    "waiting 3": rules_of(
        fish(area=(80, 240, 200, 240), count=30),
        hazard((560, 0, 120, 720), when="not calm"),
        timer(delay=8, on=4, sends="calm"),
        hunter((300, 40), speed=110),
        way_out((1080, 280, 140, 160), needs=20),
    ),
    "two switches 1": rules_of(
        player((640, 360)),
        wall((980, 0, 30, 300)),
        wall((980, 420, 30, 300)),
        door((980, 300, 30, 120), when="up and down"),
        switch(disc(500, 60, 20), sends="up", seconds=4),
        switch(disc(760, 660, 20), sends="down", seconds=4),
        wall((560, 200, 300, 30)),
        way_out((1160, 320, 80, 80)),
    ),
    "two switches 2": rules_of(
        player((640, 360)),
        wall((300, 0, 30, 560)),
        door((300, 560, 30, 160), when="east"),
        switch(disc(1200, 80, 20), sends="east"),
        switch(disc(100, 80, 20), sends="west"),
        hazard((1000, 440, 280, 30), when="not west"),
        wall((970, 440, 30, 280)),
        hunter((900, 60), prey="player", speed=200),
        way_out((1140, 600, 80, 80)),
    ),
    "two switches 3": rules_of(
        player((200, 360)),
        ball((420, 200), drag=1.2),
        switch((560, 60, 110, 110), by="ball", sends="weight"),
        switch(disc(120, 640, 22), by="player", sends="key"),
        wall((860, 0, 30, 280)),
        wall((860, 440, 30, 280)),
        door((860, 280, 30, 160), when="weight and key"),
        way_out((1160, 320, 80, 80)),
    ),
    "blinking 1": rules_of(
        player((640, 680)),
        *(hazard((0, y, 1280, 70), when=f"t{n}") for n, y in enumerate((520, 340, 160))),
        *(timer(sends=f"t{n}", delay=0.4 * n, on=1.1 + 0.3 * n, off=0.7) for n in range(3)),
        way_out((600, 20, 80, 60)),
    ),
    "blinking 2": rules_of(
        fish(area=(60, 260, 200, 200), count=40),
        wall((560, 0, 100, 240)),
        wall((560, 480, 100, 240)),
        hazard((560, 240, 100, 240), when="sting"),
        timer(sends="sting", on=2, off=1.6),
        way_out((1080, 280, 140, 160), needs=34),
    ),
    "blinking 3": rules_of(
        player((100, 100)),
        hazard(disc(900, 460, 190), when="glow"),
        timer(sends="glow", on=1.4, off=1.6),
        switch(disc(900, 460, 20), goal=True),
        hunter((100, 640), prey="player", speed=190),
        way_out((60, 320, 80, 80)),
    ),
    "bait 1": rules_of(
        player((640, 640)),
        hunter((640, 80), prey="player", health=4, speed=290, accel=500),
        hazard(disc(260, 360, 34), destroys=("hunter", "player")),
        wall((560, 300, 160, 120)),
        takedowns=1,
    ),
    "bait 2": rules_of(
        player((200, 600)),
        launcher((40, 40, 40, 40), every=3, speed=300),
        wall((0, 300, 700, 30)),
        wall((980, 0, 30, 480)),
        wall((980, 480, 30, 240), brittle=True),
        way_out((1160, 60, 80, 80)),
    ),
    "bait 3": rules_of(
        player((200, 360)),
        hunter((900, 120), prey="player", speed=220),
        switch((560, 600, 90, 90), by="hunter", door=50, seconds=4),
        wall((1040, 0, 30, 280)),
        wall((1040, 440, 30, 280)),
        door((1040, 280, 30, 160), id=50),
        way_out((1160, 320, 80, 80)),
    ),
    "wild fish 1": rules_of(
        player((640, 360)),
        *(fish(area=(x, y, 100, 100), count=8, wild=80) for x in (40, 1140) for y in (40, 580)),
        hazard(disc(320, 360, 80)),
        hazard(disc(960, 360, 80)),
        way_out((580, 20, 120, 100), needs=26),
    ),
    "wild fish 2": rules_of(
        fish((80, 80)),
        fish(area=(60, 420, 300, 260), count=25, wild=50),
        wall((420, 0, 30, 520)),
        wall((820, 200, 30, 520)),
        fish(area=(880, 480, 360, 200), count=25, wild=50),
        current((450, 200, 370, 200), ay=260),
        way_out((1120, 40, 120, 120), needs=42),
    ),
    "wild fish 3": rules_of(
        fish(area=(560, 320, 100, 80), count=3),
        *(
            fish((x, y), wild=60)
            for x, y in ((100, 100), (640, 60), (1180, 120), (1160, 620), (640, 660), (120, 600))
        ),
        wall((300, 200, 30, 320)),
        wall((950, 200, 30, 320)),
        switch((560, 280, 160, 160), by="fish", needs=8, goal=True),
    ),
    "laps 1": rules_of(
        player((120, 360)),
        wall((220, 260, 240, 200)),
        wall((820, 260, 240, 200)),
        *(gate(box, order=n) for n, box in enumerate(FIGURE_OF_EIGHT)),
        laps=2,
        time_limit=24,
    ),
    "laps 2": rules_of(
        player((300, 640), steering="inertial", accel=640),
        hazard(polygon((300, 240), (980, 240), (1060, 360), (980, 480), (300, 480), (220, 360))),
        gate((640, 480, 24, 240), order=1),
        gate((640, 0, 24, 240), order=2),
        gate((0, 348, 220, 24), order=3),
        well(disc(1120, 360, 150), pull=300),
        launcher((20, 20, 40, 40), every=4, delay=3),
        laps=3,
    ),
    "laps 3": rules_of(
        player((100, 360)),
        wall((620, 0, 40, 720)),
        gate((400, 100, 24, 160), order=1),
        gate((900, 460, 24, 160), order=2),
        portal(disc(540, 620, 32), to=50),
        portal(disc(740, 100, 32), id=50),
        portal(disc(1200, 620, 32), to=51),
        portal(disc(80, 100, 32), id=51),
        hunter((1100, 100), prey="player", speed=160),
        laps=3,
    ),
    "wrecking ball 1": rules_of(
        player((640, 360), id=40),
        ball((640, 460), tether=40, length=100, ram=420, mass=2),
        *(
            wall(box, brittle=True, sends=f"w{n}")
            for n, box in enumerate(((160, 120, 60, 60), (1060, 120, 60, 60), (610, 620, 60, 60)))
        ),
        win="w0 and w1 and w2",
    ),
    "wrecking ball 2": rules_of(
        player((160, 560), id=40),
        ball((80, 560), tether=40, length=160, ram=300, drag=0.2),
        hazard((420, 300, 440, 40)),
        wall((600, 200, 80, 70), brittle=True, sends="down"),
        wall((0, 300, 420, 40)),
        wall((860, 300, 420, 40)),
        counter(counts="down", sends="done"),
        win="done",
    ),
    "wrecking ball 3": rules_of(
        player((200, 360), id=40),
        ball((120, 360), tether=40, length=130, ram=340, mass=2, radius=24),
        *(hunter((1100, y), prey="player", speed=140) for y in (120, 600)),
        wall((600, 300, 80, 120)),
        takedowns=2,
    ),
}
