"""What signals are about to change is shown, and what they are not is left out of sight."""

import pytest

from chase.level import vocabulary as v
from chase.level.themes import theme_named
from chase.render.circuits import COLORS, Circuits
from chase.render.outlook import WARNING, Outlook
from tests import arena as a
from tests.render.stage import around, changed, lightness, middle
from tests.ui import maps

AT, BOX = (640, 360), (600, 320, 80, 80)
WIDE = {"size": (4000, 720)}


def test_a_warning_rises_until_the_very_tick_of_the_change():
    world = a.arena(a.timer(sends="beat", delay=1, on=1, off=1), a.hazard(BOX, when="beat"))
    outlook, warnings, there = Outlook(world), [], []
    for _ in range(500):
        warnings.append(outlook.warning("beat"))
        a.run(world, ticks=1)
        there.append(2 not in world.terrain.gone)
    turns = [tick for tick in range(1, 500) if there[tick] != there[tick - 1]]
    assert len(turns) == 4
    for tick in turns:
        assert all(warnings[tick - WARNING + 1 : tick + 1]) and warnings[tick] == 1
        assert not warnings[tick + 1] and not warnings[tick - WARNING - 2]


def test_there_is_no_warning_of_a_beat_that_will_change_nothing():
    beat = a.timer(sends="beat", on=1, off=1)
    world = a.arena(beat, a.timer(sends="steady"), a.timer(sends="steady", on=1))
    a.run(world, seconds=0.8)
    outlook = Outlook(world)
    assert outlook.warning("beat") > 0
    assert outlook.warning("steady") == outlook.warning("beat or steady") == 0


@pytest.mark.parametrize(
    ("senders", "outlined"),
    [
        ([a.timer(sends="go", delay=5, on=1, off=1)], True),
        ([a.switch((60, 60, 40, 40), sends="go")], True),
        ([a.switch((60, 60, 40, 40), sends="s"), a.timer(when="s", sends="go", on=2)], True),
        ([a.timer(sends="go", delay=60)], False),
        ([a.hunter((99, 99), health=3, hurt="hit"), a.counter(counts="hit", sends="go")], False),
        (
            [a.switch((60, 60, 40, 40), sends="go", when="late"), a.timer(sends="late", delay=60)],
            False,
        ),
    ],
)
def test_an_absent_fixture_has_an_outline_unless_it_is_for_much_later(show, senders, outlined):
    photo, bare = (
        show(a.rules_of(*senders, *more)).photo() for more in ([a.hazard(BOX, when="go")], [])
    )
    assert around(changed(photo, bare, 8), *AT, 60).any() == outlined


@pytest.mark.parametrize(
    "waiting", [a.hazard(BOX, when="go"), a.door(BOX, when="not go"), a.quarry(AT, when="go")]
)
def test_what_a_timer_is_about_to_bring_warns_first(show, waiting):
    stage = show(a.rules_of(waiting, a.timer(sends="go", delay=2, on=1, off=2)))
    calm = around(stage.play(0.6).settle().photo(), *AT, 60)
    assert not changed(around(stage.play(0.6).photo(), *AT, 60), calm).any()
    assert changed(around(stage.play(0.7).photo(), *AT, 60), calm).sum() > 200
    assert 1 in stage.world.terrain.gone or not len(stage.world.bodies)


def test_senders_share_a_letter_with_what_they_work_through_any_logic():
    rules = a.rules_of(
        a.portal(BOX, to=2),
        a.portal(BOX),
        a.switch(BOX, door=4, sends="one"),
        a.door(BOX),
        a.gem(BOX, sends="two"),
        a.timer(when="two", sends="later", delay=1),
        a.door(BOX, when="one and later"),
        a.checkpoint(BOX, sends="phase"),
        a.hazard(BOX, when="phase"),
    )
    circuits, things = Circuits(rules, COLORS), {thing.id: thing for thing in rules.things}
    assert circuits.of_door[4].letter == "A"  # the portals take none
    assert [circuits.sent_by(things[n]).letter for n in (3, 5)] == ["A", "B"]
    assert [circuit.letter for _, circuit in circuits.heard_by(things[7])] == ["A", "B"]
    assert not (circuits.sent_by(things[8]) or circuits.heard_by(things[9]))


def test_a_switch_that_needs_several_fills_as_they_come(show):
    def ring(count):
        fish = [a.fish((625 + 15 * n, 360), speed=0) for n in range(count)]
        photo = show(a.rules_of(a.switch(a.disc(*AT, 50), needs=4), *fish)).play(ticks=2).photo()
        return [
            lightness(photo)[360 + y, 640 + x] > 0.8 for x, y in ((26, -27), (26, 26), (-27, 26))
        ]

    assert [ring(count) for count in (0, 1, 3)] == [[False] * 3, [True, False, False], [True] * 3]


def test_the_gate_whose_turn_it_is_is_lit(show):
    gates = [a.gate((x - 12, 280, 24, 160), order=x) for x in (400, 800, 1100)]
    stage = show(a.rules_of(a.player((200, 420)), *gates, laps=2))

    def lit():
        photo = lightness(stage.settle().photo())
        return [x for x in (400, 800, 1100) if photo[305:325, x].min() > 0.8]

    assert lit() == [400]
    stage.play(2, pointer=(600, 420))
    assert lit() == [800]


def test_a_taken_gem_is_gone(show):
    gem, bare = (
        show(a.rules_of(a.player((500, 360)), *more)) for more in ([a.gem(a.disc(*AT, 14))], [])
    )
    assert changed(gem.photo(), bare.photo()).any()
    after = [
        stage.play(2, pointer=(800, 360)).settle().photo(quality="low", reduced_motion=True)
        for stage in (gem, bare)
    ]
    assert not changed(*after).any()


def test_a_portal_shows_its_turn_on_that_side(show):
    def photo(turn):
        return show(
            a.rules_of(a.portal(a.disc(*AT, 32), to=2, turn=turn), a.portal((9, 9, 9, 9)))
        ).photo()

    right, left = (middle(changed(photo(turn), photo(0))) for turn in (90, -90))
    assert left[0] < 620 and right[0] > 660


@pytest.mark.parametrize(
    ("parts", "terms", "pointed"),
    [
        ([a.switch((3000, 340, 40, 40), sends="s")], {"win": "s"}, True),
        (
            [a.switch((3000, 340, 40, 40), sends="s"), a.timer(when="s", sends="t")],
            {"win": "t"},
            True,
        ),
        (
            [a.switch((3000, 340, 40, 40), sends="s"), a.timer(sends="t", delay=9)],
            {"win": "t and not s"},
            False,
        ),
        ([a.ball((3000, 360), sends="s")], {"win": "s"}, True),
        ([a.way_out((3000, 340, 40, 40), when="t"), a.timer(sends="t", delay=9)], {}, False),
        ([a.gate((3000, 340, 40, 40), order=2), a.gate((600, 40, 40, 40), order=1)], {}, False),
        ([a.hunter((3000, 360))], {}, True),
        ([a.hunter((3000, 360), sight=200)], {}, False),
        ([a.gem((3000, 340, 40, 40))], {}, False),
    ],
)
def test_an_arrow_points_only_to_what_matters_now(show, parts, terms, pointed):
    player = a.player((300, 360))
    bare = show(a.rules_of(player, **WIDE)).photo()
    photo = show(a.rules_of(player, *parts, **WIDE, **terms)).play(ticks=2).photo()
    assert around(changed(photo, bare), 1250, 360, 12).any() == pointed


def test_the_debug_overlay_lights_a_wire_while_its_signal_is_on(show):
    timer = a.timer(x=200, y=360, sends="go", delay=1)
    stage = show(a.rules_of(timer, a.door((980, 340, 40, 40), when="go")))
    bare, off, on = stage.photo(), stage.photo(debug=True), stage.play(1.1).photo(debug=True)
    assert changed(off, bare)[360, 300:800].all()
    assert off[360, 400, 1] < 160 and on[360, 400, 1] > 230


def test_a_text_with_a_condition_is_shown_only_while_it_holds(show, tmp_path):
    words = '<text pixelsize="40" color="#ffffff">Now</text>'
    text = "", (600, 330, 100, 60), words, {"when": "go"}
    timer = "timer", (9, 9, 0, 0), "<point/>", {"sends": "go", "delay": 1.0, "on": 1.0}
    stage = show(maps.write_map(tmp_path / "text.tmx", text, timer))
    shown = [
        (around(stage.play(wait).photo(), *AT, 40).min(axis=2) > 240).any() for wait in (0.5, 1, 1)
    ]
    assert shown == [False, True, False]


@pytest.mark.parametrize("cls", [cls for cls in v.CLASSES.values() if issubclass(cls, v.Fixture)])
def test_any_fixture_takes_its_own_colour(show, tmp_path, cls):
    # A gate is ignored without a player, and a portal without another.
    others = [maps.body("player", 100, 100)]
    others += [maps.body("portal", 1100, 100, to=1)] * (cls is v.Portal)

    def photo(color):
        fixture = maps.block(cls.kind(), *BOX, color=f"#{color}")
        path = maps.write_map(tmp_path / f"{color}.tmx", fixture, *others)
        return around(show(path, 640).photo(), 320, 180, 30)

    red, blue = photo("ff0000"), photo("0000ff")
    assert (red - blue)[..., 0].max() > 20 and (blue - red)[..., 2].max() > 20


def test_a_tile_object_without_its_badge_shows_only_its_art(show, tmp_path):
    def photo(kind, **values):
        path = maps.write_map(tmp_path / "tile.tmx", maps.block(kind, 600, 400, 80, 80, **values))
        tileset = f'<tileset firstgid="1" source="{theme_named("deep").tileset}"/><objectgroup'
        path.write_text(
            path.read_text().replace("<objectgroup", tileset).replace(' x="', ' gid="265" x="')
        )
        return show(path).photo()

    art = photo("")
    assert (
        changed(photo("switch"), art).any() and not changed(photo("switch", badge=False), art).any()
    )


def test_a_well_does_not_darken_its_carrier_or_a_hazard_under_it(show):
    area = 440, 160, 400, 400
    hunter, hazard = a.hunter(AT, radius=60, id=40), a.hazard(BOX)
    switched = a.timer(sends="on"), a.well(area, when="on")
    for thing, well in ((hunter, (a.well(area, rides=40),)), (hazard, switched)):
        bare, covered = (
            around(show(a.rules_of(thing, *more)).play(ticks=3).settle().photo(), *AT, 40)
            for more in ((), well)
        )
        assert lightness(covered).mean() > 0.95 * lightness(bare).mean()
