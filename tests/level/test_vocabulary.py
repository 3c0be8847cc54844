"""What holds for every declared class."""

import json
from pathlib import Path

import msgspec
import pytest

from chase.level import vocabulary as v
from chase.level.checks import check_map
from chase.level.load import load_level
from chase.level.properties import links, properties
from chase.level.rules import Rules, fingerprint
from chase.sim.world import World, describe_bodies
from tests import arena as a
from tests.level.maps import circle, write_map

RELEASED = json.loads(Path(__file__).with_name("released_defaults.json").read_text())
each_class = pytest.mark.parametrize("cls", v.CLASSES.values(), ids=v.CLASSES)


def one_of(cls):
    place = {"shape": a.disc(300, 300, 30)} if issubclass(cls, v.Fixture) else {"x": 300, "y": 300}
    return cls(id=1, **place)


@pytest.mark.parametrize("owner", RELEASED)
def test_no_released_default_has_changed(owner):
    """A fingerprint leaves out what is at its default, so a new default would change old play."""
    declared = properties(v.CLASSES.get(owner, v.MapRules))
    now = {name: declared[name].default for name in RELEASED[owner]}
    assert json.loads(json.dumps(now)) == RELEASED[owner]


@each_class
def test_it_survives_a_replay_and_plays_under_its_own_name(cls):
    rules = a.rules_of(one_of(cls), a.ball((100, 300), vx=400))
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules
    world = World(rules)
    names = {body["class"] for body in describe_bodies(world)}
    assert (cls.kind() in names) == (issubclass(cls, v.Body) or getattr(cls, "moves", False))
    a.run(world, seconds=1)
    assert world.tick


@each_class
def test_a_property_is_hashed_unless_it_is_cosmetic(cls):
    plain = one_of(cls)
    for name, declared in properties(cls).items():
        other = {bool: not declared.default, tuple: ("ball",), str: "other"}.get(
            type(declared.default), 77
        )
        changed = a.rules_of(msgspec.structs.replace(plain, **{name: other}))
        hashed = not declared.cosmetic and not getattr(changed.things[0], "inert", False)
        assert (fingerprint(changed) != fingerprint(a.rules_of(plain))) == hashed, name


@pytest.mark.parametrize("cls", list(filter(links, v.CLASSES.values())))
def test_a_link_to_nothing_is_reported_by_name(tmp_path, cls):
    for link in links(cls):
        assert set(link.targets) <= {*v.CLASSES, "route", "any"}
        linked = circle(cls.kind(), 300, 300, 40, **{link.name: ("object", 99)})
        path = write_map(tmp_path, linked, circle("player", 100, 100, 28))
        assert any(f"{link.name} refers to object 99" in one.message for one in check_map(path))


@pytest.mark.parametrize("cls", [cls for cls in v.CLASSES.values() if getattr(cls, "solid", 0)])
def test_a_solid_one_stops_a_ball_and_blocks_the_way(tmp_path, cls):
    world = World(a.rules_of(one_of(cls), a.ball((100, 300), vx=400)))
    a.run(world, seconds=0.6)
    assert a.velocity(world, 2)[0] < 0
    across = circle(cls.kind(), 640, 360, 900)
    path = write_map(tmp_path, circle("player", 50, 360, 28), across, circle("exit", 1230, 360, 60))
    blocked = any("cannot be reached" in one.message for one in check_map(path))
    assert blocked == load_level(path).rules.all(cls)[0].fixed
