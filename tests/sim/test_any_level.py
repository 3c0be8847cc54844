"""Any object works with any other, at any value that the vocabulary allows."""

from itertools import islice

import msgspec
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chase.errors import ChaseError
from chase.level import vocabulary as v
from chase.level.shapes import rectangle
from chase.level.units import TOP_SPEED
from chase.sim.world import World
from tests.arena import disc, play, polygon, route, rules_of
from tests.replay.scenes import wandering

SIZE = 400, 300
places = st.tuples(st.integers(-20, 420), st.integers(-20, 320))
spans = st.sampled_from([1, 4, 40, 200])
shapes = st.one_of(
    st.builds(lambda at, width, height: rectangle(*at, width, height), places, spans, spans),
    st.builds(lambda at, radius: disc(*at, radius), places, spans),
    st.builds(polygon, places, places, places),
)


def values(info):
    """A property's extremes, and a few ordinary values between."""
    if isinstance(info, msgspec.inspect.LiteralType):
        return st.sampled_from(info.values)
    if isinstance(info, msgspec.inspect.BoolType):
        return st.booleans()
    number = int if isinstance(info, msgspec.inspect.IntType) else float
    extremes = [] if number is int else [info.ge, info.le]
    return st.sampled_from(
        [number(n) for n in [*extremes, 0, 1, 2, 3, 300] if info.ge <= n <= info.le]
    )


def things(cls):
    kinds = (
        msgspec.inspect.FloatType,
        msgspec.inspect.IntType,
        msgspec.inspect.BoolType,
        msgspec.inspect.LiteralType,
    )
    fields = msgspec.inspect.type_info(cls).fields
    types = {
        field.name: getattr(field.type, "type", field.type)
        for field in fields
        if not field.required
    }
    optional = {name: values(info) for name, info in types.items() if isinstance(info, kinds)}
    properties = st.fixed_dictionaries({}, optional=optional)
    if issubclass(cls, v.Body):
        return st.builds(lambda at, own: cls(id=0, x=at[0], y=at[1], **own), places, properties)
    return st.builds(lambda shape, own: cls(id=0, shape=shape, **own), shapes, properties)


routes = st.builds(route, places, places, places, closed=st.booleans())
parts = st.lists(st.one_of(*map(things, v.CLASSES.values())), min_size=6, max_size=16)
terms = st.fixed_dictionaries(
    {"edges": st.sampled_from(["bounce", "wrap"]), "shots": st.sampled_from([0, 1, -1])},
    optional={"catches": st.just(3), "survive": st.just(0.5), "takedowns": st.just(1)},
)


def plays_soundly(path, others, terms, capfd):
    assume(sum(isinstance(thing, v.Player) for thing in others) <= 1)
    rules = rules_of(path, *others, size=SIZE, **terms)
    digests = []
    for _ in range(2):
        try:
            world = World(rules)
        except ChaseError:
            assume(False)
        play(world, islice(wandering(1), 100))
        digests.append(world.digest())
    assert digests[0] == digests[1]
    assert np.isfinite(world.bodies.motion).all()
    assert (np.hypot(*world.bodies.velocity) <= TOP_SPEED + 0.1).all()
    assert capfd.readouterr().err == ""  # pymunk prints a callback's exception, and goes on


@pytest.mark.filterwarnings("error")
@given(routes, parts, terms)
def test_any_mix_of_objects_plays_soundly(capfd, path, others, terms):
    plays_soundly(path, others, terms, capfd)


@pytest.mark.full
@pytest.mark.filterwarnings("error")
@settings(max_examples=600)
@given(routes, parts, terms)
def test_many_more_mixes_play_soundly(capfd, path, others, terms):
    plays_soundly(path, others, terms, capfd)
