"""Conditions, senders, and all that has a `when`."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.level import vocabulary as v
from chase.level.conditions import ConditionError, parse
from chase.sim.mechanics.waves import MOST_AT_ONCE
from tests import arena as a

expressions = st.recursive(
    st.sampled_from("abc"),
    lambda inner: st.one_of(
        st.builds("not {}".format, inner),
        st.builds("( {})".format, inner),
        st.builds("{} {} {}".format, inner, st.sampled_from(["and", "or"]), inner),
    ),
)


@given(expressions)
def test_a_condition_has_the_truth_table_that_python_gives_it(text):
    for values in product([False, True], repeat=3):
        names = dict(zip("abc", values, strict=True))
        truth = eval(text, {}, names)
        assert parse(text).holds({name for name in names if names[name]}) == truth
        assert parse(text).may_hold("abc") or not truth
    assert parse(parse(text).text) == parse(text)


@pytest.mark.parametrize(
    "text", ["", "a b", "a and", "(a", "a)", "not", "a && b", "a.b()", "a" * 1001]
)
def test_what_is_no_condition_is_refused(text):
    with pytest.raises(ConditionError):
        parse(text)


def test_brackets_of_any_depth_need_no_recursion():
    assert parse("(" * 499 + "a" + ")" * 499).holds({"a"})


def ticks_on(world, name, ticks):
    """The ticks that see a signal."""
    seen = []
    for tick in range(ticks):
        a.run(world, ticks=1)
        seen += [tick] if name in world.signals.on else []
    return seen


def test_a_timer_keeps_its_beat_and_is_seen_a_tick_later():
    world = a.arena(a.timer(sends="t", delay=0.5, on=0.25, off=0.5))
    assert ticks_on(world, "t", 200) == [*range(61, 91), *range(151, 181)]


def test_a_timer_with_a_when_starts_afresh_each_time():
    world = a.arena(a.timer(sends="go", on=0.5, off=0.5), a.timer(sends="t", when="go", delay=0.25))
    assert ticks_on(world, "t", 200) == [*range(32, 62), *range(152, 182)]


def test_a_counter_counts_turns_and_then_stays_on():
    world = a.arena(a.timer(sends="t", on=0.1, off=0.1), a.counter(sends="n", counts="t", needs=3))
    assert ticks_on(world, "n", 100) == list(range(50, 100))


def test_a_name_is_on_while_any_of_its_senders_is():
    world = a.arena(a.timer(sends="t", on=0.2), a.timer(sends="t", delay=0.1, on=0.2))
    assert ticks_on(world, "t", 60) == list(range(1, 37))


def test_a_loop_of_wires_blinks_and_never_hangs_or_grows():
    world = a.arena(a.timer(sends="t", when="not t"), a.timer(sends="u", when="t", delay=999))
    assert ticks_on(world, "t", 600) == list(range(1, 600, 2))


PLAYER, EAST = a.player((100, 300)), (1200, 300)
SENDERS = {
    "switch": [PLAYER, a.switch((200, 0, 20, 720), sends="s")],
    "checkpoint": [PLAYER, a.checkpoint((200, 0, 20, 720), sends="s")],
    "exit": [PLAYER, a.way_out((200, 0, 20, 720), sends="s")],
    "gate": [PLAYER, a.gate((200, 0, 20, 720), sends="s")],
    "gem": [PLAYER, a.gem(a.disc(200, 300, 14), sends="s")],
    "pocket": [a.ball((100, 300), vx=300), a.pocket(a.disc(200, 300, 30), sends="s")],
    "wall": [a.missile((100, 300), vx=300), a.wall((200, 0, 20, 720), brittle=True, sends="s")],
    "body": [a.fish(area=(0, 200, 150, 200), count=9, sends="s"), a.hazard((200, 0, 20, 720))],
}


@pytest.mark.parametrize("sender", SENDERS)
def test_each_sender_can_win_or_lose_a_level(sender):
    world = a.arena(*SENDERS[sender], win="s")
    events = a.run(world, seconds=3, pointer=EAST)
    assert (world.outcome, world.reason) == ("won", "signal")
    assert sender == "exit" or world.tick == events[-1].tick + 2
    if sender not in ("exit", "gate"):  # those are goals too, and win a tick sooner
        world = a.arena(*SENDERS[sender], lose="s")
        a.run(world, seconds=3, pointer=EAST)
        assert (world.outcome, world.reason) == ("lost", "signal")


def test_an_exit_waits_for_win():
    world = a.arena(PLAYER, a.way_out((200, 0, 900, 720)), a.timer(sends="t", delay=1), win="t")
    a.run(world, seconds=3, pointer=(600, 300))
    assert (world.reason, world.tick) == ("exit", 122)


def test_a_door_is_open_while_its_condition_holds_and_waits_for_the_doorway():
    world = a.arena(PLAYER, a.door((200, 0, 40, 720), when="t"), a.timer(sends="t", on=1))
    events = a.run(world, seconds=2, pointer=(220, 300)) + a.run(world, seconds=1, pointer=EAST)
    assert [(event.kind, event.tick > 240) for event in events] == [
        ("opened", False),
        ("closed", True),
    ]


def test_a_mover_moves_only_while_its_condition_holds():
    world = a.arena(
        a.mover((80, 80, 40, 40), vx=120, when="t"),
        a.mover((80, 280, 40, 40), path=3, speed=60, when="t"),
        a.route((100, 300), (900, 300)),
        a.timer(sends="t", on=1, off=1),
    )
    a.run(world, seconds=3.5)
    assert (a.place(world, 1)[0], a.place(world, 2)[0]) == pytest.approx((340, 220), abs=0.01)


def test_a_hazard_that_appears_destroys_what_is_on_it():
    world = a.arena(PLAYER, a.hazard((0, 0, 400, 720), when="t"), a.timer(sends="t", delay=1))
    events = a.run(world, seconds=2)
    assert [(event.kind, event.tick) for event in events] == [("appeared", 121), ("destroyed", 121)]


def test_a_solid_waits_for_room():
    world = a.arena(PLAYER, a.wall((60, 260, 80, 80), when="t"), a.timer(sends="t"))
    assert a.run(world, seconds=1) == []
    assert a.kinds(a.run(world, seconds=1, pointer=(400, 300))) == ["appeared"]
    a.run(world, seconds=2, pointer=(100, 300))
    assert a.place(world, 1)[0] > 150


def test_an_absent_goal_is_still_a_goal():
    world = a.arena(PLAYER, a.way_out((0, 0, 400, 720), when="t"), a.timer(sends="t", delay=1))
    a.run(world, seconds=2)
    assert (world.outcome, world.tick) == ("won", 122)


def test_a_launcher_counts_its_delay_from_when_it_appears():
    world = a.arena(a.launcher((600, 0, 40, 40), when="t", delay=0.5), a.timer(sends="t", delay=1))
    assert [event.tick for event in a.run(world, seconds=2) if event.kind == "launched"] == [181]


def test_a_fresh_wave_enters_on_each_turn_and_those_to_come_count_as_remaining():
    world = a.arena(
        a.fish(area=(100, 200, 100, 200), count=10, when="t"),
        a.timer(sends="t", delay=1, on=1, off=2),
        a.way_out((300, 0, 80, 720), needs=25),
    )
    entered = [
        event.tick for event in a.run(world, seconds=10, pointer=EAST) if event.kind == "entered"
    ]
    assert entered == [121] * 10 + [481] * 10 + [841] * 10
    assert world.outcome == "won"


def test_a_level_is_lost_once_its_last_wave_has_come_and_is_too_few():
    world = a.arena(
        a.fish(area=(100, 200, 100, 200), count=10, when="t"),
        a.timer(sends="t", delay=1),
        a.hazard((300, 0, 80, 720)),
        a.way_out((900, 0, 80, 720), needs=5),
    )
    a.run(world, seconds=5, pointer=EAST)
    assert (world.reason, world.tick > 121) == ("fish", True)


def test_waves_follow_each_other_and_a_single_body_waits_for_room():
    world = a.arena(
        PLAYER,
        a.quarry((100, 300), speed=0, when="not never", sends="first"),
        a.quarry((700, 300), speed=0, when="first"),
        catches=2,
    )
    assert a.run(world, seconds=1) == []
    events = a.run(world, seconds=1, pointer=(300, 300)) + a.run(
        world, seconds=2, pointer=(100, 300)
    )
    assert [(event.kind, event.id) for event in events] == [
        ("entered", 2),
        ("caught", 1),
        ("entered", 3),
    ]


def test_a_spawner_with_no_end_stops_growing():
    world = a.arena(
        a.ball(area=(0, 0, 1280, 720), count=700, radius=1, when="t"),
        a.timer(sends="t", on=0.01, off=0.01),
    )
    a.run(world, ticks=80)
    assert len(world.bodies.of(v.Ball)) == MOST_AT_ONCE


def test_a_return_to_a_checkpoint_resets_no_signal():
    world = a.arena(
        PLAYER, a.checkpoint((80, 280, 40, 40)), SENDERS["gem"][1], a.hazard((300, 0, 20, 720))
    )
    assert "returned" in a.kinds(a.run(world, seconds=1, pointer=EAST))
    assert world.signals.on == {"s"}


@pytest.mark.parametrize(("fish", "pressed"), [(19, False), (20, True)])
def test_a_switch_needs_its_number_at_once(fish, pressed):
    world = a.arena(
        a.fish(area=(100, 200, 100, 200), count=fish),
        a.ball((600, 300)),
        a.switch((400, 0, 400, 720), needs=20, by="fish", goal=True, seconds=1),
        a.quarry((50, 50), speed=0),
        a.fish(area=(900, 600, 100, 100), count=5, wild=1),
    )
    a.run(world, seconds=4, pointer=(600, 300))
    assert (world.outcome == "won") == pressed


@pytest.mark.parametrize(
    ("text", "on", "helping"),
    [
        ("a and b", "a", "b"),
        ("a or b", "", "ab"),
        ("a and not b", "", "a"),
        ("(a or b) and c", "a", "c"),
        ("not (not a or b)", "", "a"),
    ],
)
def test_a_condition_names_the_signals_that_it_still_lacks(text, on, helping):
    assert parse(text).would_turn(set(on)) == set(helping)


def test_a_lone_glass_confines_the_pointer_only_while_it_is_there():
    world = a.arena(a.glass((500, 500, 200, 100), when="on"), a.timer(sends="on", delay=1))
    a.run(world, seconds=0.5, pointer=(100, 100))
    assert world.pointer == (100, 100)
    a.run(world, seconds=1, pointer=(100, 100))
    assert world.pointer == pytest.approx((500, 500), abs=1)
