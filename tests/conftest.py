import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.ui.display import xvfb

os.environ["CHASE_SOUND"] = "off"  # so that no test plays through the speakers
os.environ["CHASE_HOME"] = os.devnull  # until `home`: collecting must not list a player's packs
# A shell starts its background jobs deaf to Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run searches, benchmarks and soaks")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has its own data folder, so none can touch a real player's records."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CHASE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def display():
    """One X server for every window in this process."""
    with xvfb() as name, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name)
        patch.setenv("CHASE_SOUND", "off")
        yield name


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A campaign of three small levels, a pack of two and a playground are the game's own."""
    from tests.packs.shipping import ship, write_manifest
    from tests.replay.courses import write_map

    folder = tmp_path.resolve() / "levels"
    names = ["homing/homing-1", "homing/homing-2", "deep/deep-1", "heist/lobby", "heist/Lasers"]
    for number, name in enumerate([*names, "playground/swarm"]):
        write_map(folder / f"{name}.tmx", finish=200 + 20 * number, title=f"Level {number}")
    maps = [f"{name}.tmx" for name in names]
    worlds = {"id": "homing", "levels": maps[:2]}, {"id": "deep", "levels": maps[2:3]}
    write_manifest(folder, "campaign", worlds)
    vault = {"id": "vault", "title": "The Vault", "levels": ["lobby.tmx", "Lasers.tmx"]}
    write_manifest(folder / "heist", "heist", [vault], title="The Heist")
    write_manifest(folder / "playground", "playground")
    return ship(folder, monkeypatch)


@pytest.fixture
def loopback_only(monkeypatch):
    """No request leaves this computer, even if random input spells an address and signs in."""
    from chase.errors import ChaseError
    from chase.online import transport

    exchange, stopped = transport.exchange, []

    def guarded(method, url, *rest):
        if not url.partition("://")[2].startswith("127.0.0.1:"):
            stopped.append(url)
            raise ChaseError("is not on loopback")
        return exchange(method, url, *rest)

    monkeypatch.setattr(transport, "exchange", guarded)
    return stopped
