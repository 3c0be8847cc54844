import pytest

from tests.audio.rig import Rig


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.mixer.close()
