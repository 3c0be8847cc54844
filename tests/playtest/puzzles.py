"""Small levels that need the general pilot. It was tuned on these."""

from tests.arena import (
    ball,
    checkpoint,
    counter,
    disc,
    door,
    fish,
    gate,
    gem,
    hazard,
    hunter,
    launcher,
    mover,
    player,
    pocket,
    portal,
    quarry,
    route,
    rules_of,
    switch,
    timer,
    wall,
    way_out,
    well,
)  # fmt: skip

EXIT = (1160, 320, 80, 80)
SPLIT = wall((620, 0, 40, 280)), wall((620, 440, 40, 280))
GAP = (620, 280, 40, 160)
CORRIDOR = wall((0, 0, 1280, 260)), wall((0, 460, 1280, 260))
MINE = {"destroys": ("hunter",)}

PUZZLES = {
    "waiting": rules_of(
        player((200, 360)),
        *SPLIT,
        door(GAP, when="late"),
        timer(sends="late", delay=9),
        hunter((100, 100), prey="player"),
        way_out(EXIT),
    ),
    "two switches": rules_of(
        player((300, 360)),
        *SPLIT,
        door(GAP, when="a and b"),
        switch(disc(80, 80, 24), sends="a", seconds=5),
        switch(disc(80, 640, 24), sends="b"),
        hazard(disc(300, 200, 60)),
        way_out(EXIT),
    ),
    "blinking": rules_of(
        player((80, 360)),
        *CORRIDOR,
        hazard((300, 260, 200, 200), when="beat"),
        hazard((700, 260, 260, 200), when="not beat"),
        timer(sends="beat", on=1.5, off=1.3),
        way_out(EXIT),
    ),
    "bait": rules_of(
        player((200, 360)),
        hunter((1100, 360), prey="player", health=3, speed=240),
        *(
            hazard(disc(x, y, 26), destroys=("hunter", "player"))
            for x, y in ((500, 150), (800, 560))
        ),
        takedowns=1,
    ),
    "wild fish": rules_of(
        fish((100, 360)),
        *(
            fish(area=(x, y, 120, 120), count=12, wild=70)
            for x, y in ((200, 40), (420, 560), (900, 60))
        ),
        *SPLIT,
        door(GAP, id=50),
        switch((400, 280, 160, 160), door=50, by="fish", needs=18),
        hazard(disc(900, 420, 50)),
        way_out((1140, 540, 120, 140), needs=30),
    ),
    "laps": rules_of(
        player((300, 620)),
        wall((260, 220, 760, 280)),
        gate((630, 500, 24, 220), order=1),
        gate((1020, 350, 260, 24), order=2),
        gate((630, 0, 24, 220), order=3),
        gate((0, 350, 260, 24), order=4),
        hunter((100, 660), prey="player", speed=230),
        hazard(disc(1140, 120, 50)),
        laps=3,
    ),
    "wrecking ball": rules_of(
        player((300, 360), id=40),
        ball((200, 360), tether=40, length=110, ram=380, drag=0.3),
        *SPLIT,
        wall(GAP, brittle=True),
        way_out(EXIT),
    ),
    "ram a hunter": rules_of(
        player((300, 360), id=40),
        ball((200, 360), tether=40, length=120, ram=300, mass=1.5),
        hunter((1000, 300), prey="player", health=2, speed=120),
        takedowns=1,
    ),
    "missile switch": rules_of(
        player((300, 360)),
        *SPLIT,
        door(GAP, when="hit"),
        launcher((40, 40, 40, 40), every=3),
        switch(disc(420, 640, 30), by="missile", sends="hit"),
        way_out(EXIT),
    ),
    "blades": rules_of(
        player((80, 360)),
        wall((0, 0, 1280, 200)),
        wall((0, 520, 1280, 200)),
        *(mover((x, 350, 310, 20), spin=spin, deadly=True) for x, spin in ((240, 90), (700, -120))),
        way_out(EXIT),
    ),
    "decoy": rules_of(
        fish(area=(100, 260, 200, 200), count=30),
        *SPLIT,
        door(GAP, id=50),
        switch((380, 520, 140, 140), door=50, by="fish", needs=5, seconds=0.4),
        way_out(EXIT, needs=10),
        power="decoy",
        power_seconds=0,
    ),
    "shoal and hunter": rules_of(
        fish(area=(60, 60, 240, 240), count=60),
        wall((420, 0, 40, 440)),
        wall((820, 280, 40, 440)),
        hunter((640, 100), speed=150),
        way_out((1120, 520, 120, 160), needs=45),
    ),
    "counter": rules_of(
        player((300, 360)),
        switch(disc(200, 120, 24), sends="tap", seconds=0.3),
        counter(counts="tap", needs=3, sends="thrice"),
        hazard((900, 0, 60, 720), when="not thrice"),
        way_out(EXIT),
    ),
    "portal": rules_of(
        player((200, 360)),
        wall((620, 0, 40, 720)),
        switch(disc(80, 640, 24), sends="on"),
        portal(disc(500, 100, 32), to=50, when="on"),
        portal(disc(800, 600, 32), id=50),
        well(disc(1000, 360, 140), pull=700),
        hazard(disc(1000, 360, 30)),
        way_out((1160, 40, 80, 80)),
    ),
    "boss": rules_of(
        player((200, 360)),
        checkpoint((160, 280, 80, 160)),
        hunter((1100, 360), prey="player", health=2, sends="one"),
        hazard(disc(640, 360, 30), when="not one", **MINE),
        timer(when="one", delay=1.5, sends="second"),
        hunter((1100, 100), prey="player", health=2, speed=260, when="second", sends="two"),
        launcher((620, 20, 40, 40), when="second and not two", every=2.5),
        timer(when="two", delay=1.5, sends="third"),
        hunter(
            (1100, 620), prey="player", health=3, speed=280, accel=600, when="third", sends="three"
        ),
        mover((500, 560, 80, 80), path=60, deadly=True, when="third"),
        route((540, 600), (540, 120), id=60),
        way_out(EXIT),
        win="three",
    ),
    "waves": rules_of(
        player((640, 360)),
        quarry(area=(100, 100, 1000, 500), count=3, sends="a"),
        quarry(area=(100, 100, 1000, 500), count=3, when="a", sends="b"),
        hunter((60, 60), prey="player", when="a"),
        gem(disc(1200, 60, 14)),
        win="b",
    ),
    "tug": rules_of(
        player((200, 360), id=40),
        ball((120, 360), tether=40, length=90, drag=1.0),
        wall((500, 0, 40, 480)),
        pocket(disc(1000, 160, 40)),
        pots=1,
    ),
    "fling": rules_of(
        fish(area=(60, 280, 160, 160), count=40, sight=260),
        wall((500, 0, 30, 300)),
        wall((500, 420, 30, 300)),
        hazard((530, 240, 300, 60)),
        hazard((530, 420, 300, 60)),
        well(disc(1000, 200, 150), pull=380),
        hazard(disc(1000, 200, 26)),
        way_out((1140, 560, 120, 140), needs=28),
        power="dim",
    ),
    "two colours": rules_of(
        fish(area=(60, 260, 200, 200), count=20, tag="red"),
        fish(area=(60, 260, 200, 200), count=20, tag="blue"),
        hazard((600, 0, 40, 330), only="red"),
        wall((600, 330, 40, 60)),
        hazard((600, 390, 40, 330), only="blue"),
        wall((420, 0, 20, 330), only="red"),
        wall((420, 390, 20, 330), only="blue"),
        switch((900, 60, 160, 160), only="blue", needs=12, goal=True),
        switch((900, 500, 160, 160), only="red", needs=12, goal=True),
    ),
    "carrier": rules_of(
        player((200, 560), id=40),
        ball((100, 560), tether=40, length=120, ram=320, mass=1.5, drag=0.2),
        mover((700, 160, 240, 70), path=61, speed=90, id=60),
        route((820, 195), (320, 195), id=61),
        *(
            wall((x, 230, 50, 30), brittle=True, rides=60, sends=f"w{n}")
            for n, x in enumerate((705, 795, 885))
        ),
        launcher((800, 120, 40, 40), rides=60, every=4, speed=230),
        win="w0 and w1 and w2",
    ),
    "eel": rules_of(
        player((200, 360)),
        fish(area=(80, 280, 120, 160), count=40),
        hunter((1100, 360), prey="lure", health=3, speed=170, sends="dead"),
        *(hazard(disc(x, y, 24), **MINE) for x, y in ((500, 120), (700, 600), (1000, 140))),
        way_out((40, 40, 120, 120), needs=20),
        win="dead",
        power="decoy",
    ),
    "sleeper": rules_of(
        player((80, 640)),
        hunter((640, 330), prey="player", sight=420, speed=400, accel=900, drag=2),
        *(wall((x, 440, 70, 110)) for x in (260, 480, 700, 920)),
        switch(disc(1180, 640, 24), goal=True),
        way_out((40, 40, 80, 80)),
    ),
    "sheepdog": rules_of(
        fish(area=(200, 260, 200, 200), count=30, drag=0.5),
        *SPLIT,
        hazard(disc(900, 360, 70)),
        hunter((1200, 60), prey="lure", speed=200),
        way_out((1120, 520, 140, 160), needs=22),
        power="repel",
    ),
    "descent": rules_of(
        player((100, 100)),
        *(wall((0 if n % 2 else 260, 420 * n, 1020, 40)) for n in range(1, 9)),
        *(
            hazard((1020 if n % 2 else 0, 420 * n, 260, 40), when="beat" if n % 3 else "not beat")
            for n in range(1, 9)
        ),
        *(checkpoint((600, 420 * n + 40, 40, 380)) for n in (2, 4, 6)),
        *(
            hunter((640, 420 * n + 120), prey="player", sight=500, speed=230, drag=0.5)
            for n in (1, 3, 5, 7)
        ),
        *(gem(disc(x, y, 14)) for x, y in ((60, 800), (1220, 2050), (640, 3700))),
        timer(sends="beat", on=1.2, off=1.2),
        way_out((1100, 3600, 80, 80)),
        size=(1280, 3780),
    ),
    "growing shoal": rules_of(
        fish((100, 360)),
        fish(area=(200, 60, 200, 120), count=14, wild=70),
        switch((420, 500, 160, 160), needs=10, by="fish", door=50),
        *SPLIT,
        door(GAP, id=50),
        fish(area=(760, 60, 400, 160), count=60, wild=60),
        hunter((1100, 600), speed=120, sight=400),
        switch((900, 400, 240, 240), needs=50, by="fish", door=51),
        wall((1300, 0, 40, 240)),
        wall((1300, 480, 40, 240)),
        door((1300, 240, 40, 240), id=51),
        fish(area=(1500, 440, 500, 240), count=150, wild=60),
        hazard(disc(1800, 260, 80)),
        way_out((2200, 40, 160, 200), needs=170),
        size=(2400, 720),
    ),
}
