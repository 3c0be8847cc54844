"""Whatever can be declared has its words, and the screens know no class by its name."""

import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import structs

import chase.ui
from chase.level.vocabulary import CLASSES, LevelInfo
from chase.render.overlay.goals import goal_words
from chase.sim.events import Event, Goal, Loss, Progress
from chase.sim.world import World
from tests import arena as a


@pytest.mark.parametrize("goal", get_args(Goal))
def test_every_goal_has_words(goal):
    assert goal_words(Progress(goal, 1, 3), a.rules_of(), LevelInfo())[0]


def test_every_loss_has_words():
    from chase.ui.play.words import LOSSES

    assert set(LOSSES) == set(get_args(Loss))
    assert all(title and why for title, why in LOSSES.values())


def test_a_downfall_names_its_cause_even_among_merged_walls():
    from chase.ui.play.words import downfall_words

    box = 0, 0, 9, 9
    rules = a.rules_of(a.player((99, 99)), a.wall(box), a.hazard(box), a.mover(box, deadly=True))
    player, wall, hazard, mover = rules.things
    pack = a.hunter(area=(300, 300, 300, 300), count=2, id=5)
    rules = structs.replace(rules, next_id=6)
    merged = structs.replace(wall, id=0), structs.replace(hazard, id=0)
    world = World(structs.replace(rules, things=(*merged, player, mover, pack)))
    hunter = world.bodies.id[world.bodies.kind == "hunter"].item(0)

    def cause(other, subject="player"):
        return downfall_words(Event(0, "destroyed", player.id, other, 0, 0, subject), world)

    assert ("spikes" in cause(0), "block hit" in cause(mover.id), "missile" in cause(99)) == (
        True,
    ) * 3
    assert "hunter" in cause(hunter)
    assert cause(0, "fish") is None


def test_the_screens_ask_for_traits_and_import_no_class():
    names = {cls.__name__ for cls in CLASSES.values()}
    for path in Path(chase.ui.__file__).parent.rglob("*.py"):
        imports = re.findall(r"vocabulary import (\([^)]*|.*)", path.read_text("utf-8"))
        assert names.isdisjoint(re.findall(r"\w+", " ".join(imports))), path
