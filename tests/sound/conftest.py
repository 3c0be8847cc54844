import pytest

from tests.sound.rig import Rig


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.mixer.close()
