import pytest

from chase.packs import campaign, category
from chase.replay import official, replay
from tests.runs.courses import write_map


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A campaign of three small levels stands in for the real one."""
    folder = tmp_path.resolve() / "levels"
    for number, name in enumerate(["homing/homing-1", "homing/homing-2", "deep/deep-1"]):
        write_map(folder / f"{name}.tmx", finish=200 + 20 * number, title=f"Level {number}")
    for module in (campaign, category, replay):
        monkeypatch.setattr(module, "LEVELS", folder)
    listed = official.listing_of_maps()
    monkeypatch.setattr(official, "listing", lambda: listed)
    return folder
