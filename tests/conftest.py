import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.ui.display import xvfb

os.environ["CHASE_SOUND"] = "off"  # so that no test plays through the speakers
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
