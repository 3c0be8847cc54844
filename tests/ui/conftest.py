import pytest

from tests.packs.shipping import ship
from tests.ui import maps
from tests.ui.driver import Driver

SIZE = 640, 360  # software drawing costs by the pixel


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    """The small campaign of `maps`, in place of the shipped one."""
    return ship(maps.write_campaign(tmp_path.resolve() / "shipped"), monkeypatch)


@pytest.fixture
def open_game(display, home, campaign, loopback_only):
    """Opens the game on its menu, closing the one before, and returns its driver."""
    from chase.ui.start import open_window

    opened = []

    def start():
        while opened:
            opened.pop().close()
        game = open_window(SIZE)
        game.settings.effects = "low"
        game.settings.livesplit_server = ""  # random input may turn it on: it must reach nothing
        opened.append(drive := Driver(game))
        # With no window manager, the keys go to the window under the pointer.
        drive.point(1270, 4)
        game.cursor.seen = False
        drive.go.menu()
        drive.frames()
        return drive

    yield start
    for drive in opened:
        drive.close()


@pytest.fixture
def drive(open_game):
    return open_game()


@pytest.fixture
def pad(drive):
    from tests.ui.pad import SimulatedPad

    simulated = SimulatedPad()
    drive.game.pads.plug(simulated)
    return simulated
