import pytest

from chase.errors import ChaseError
from chase.packs import campaign


@pytest.fixture(autouse=True)
def levels(tmp_path, monkeypatch):
    for name in ("deep/deep-1", "homing/homing-2", "homing/homing-1", "playground/swarm"):
        (path := tmp_path / f"{name}.tmx").parent.mkdir(exist_ok=True)
        path.touch()
    (tmp_path / "homing/homing-1.chase").touch()
    monkeypatch.setattr(campaign, "LEVELS", tmp_path)
    monkeypatch.chdir(tmp_path)


def test_the_campaign_is_in_the_order_of_its_worlds():
    listed = [(entry.id, entry.world, bool(entry.proof)) for entry in campaign.campaign()]
    assert listed == [
        ("homing-1", "homing", True),
        ("homing-2", "homing", False),
        ("deep-1", "deep", False),
    ]
    assert [entry.id for entry in campaign.playgrounds()] == ["swarm"]


def test_a_level_is_found_by_its_id_unless_a_file_has_that_name(tmp_path):
    assert campaign.find_level(" Deep-1") == tmp_path / "deep/deep-1.tmx"
    (tmp_path / "deep-1").touch()
    assert campaign.find_level("deep-1").resolve() == tmp_path / "deep-1"


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("swam", "Did you mean swarm"),
        ("homin", "Did you mean homing-1"),
        ("deep/deep-1", "Did you mean deep.deep-1.tmx"),
        ("deep/Deap-1.tmx", "Did you mean deep.deep-1.tmx"),
        ("deep/cave.tmx", "lists"),
        ("x" * 999, "lists"),
        ("\0", "lists"),
    ],
)
def test_an_unknown_level_gets_advice(name, advice):
    with pytest.raises(ChaseError, match=advice):
        campaign.find_level(name)
