import pytest

from chase.online import answers, sender
from tests.online.mock import Mock
from tests.ui.conftest import campaign, drive, open_game, pad  # noqa: F401


@pytest.fixture(autouse=True)
def hurried(monkeypatch, loopback_only):
    """Every wait is short, and no test so much as tries another host."""
    for name in ("POLL", "RETRY", "SLOWEST_RETRY"):
        monkeypatch.setattr(sender, name, 0.02)
    monkeypatch.setattr(answers, "RETRY", 0.1)
    yield
    assert loopback_only == []


@pytest.fixture
def mock():
    yield (server := Mock())
    server.stop()


@pytest.fixture
def other():
    """A second server, which the first must not be able to lead the game to."""
    yield (server := Mock())
    server.stop()
