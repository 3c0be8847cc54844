import subprocess
import sys

import pytest

from chase.level.checks import check_map
from chase.level.load import load_level
from tests.level.maps import write_map


@pytest.fixture
def load(tmp_path):
    return lambda *parts, **properties: load_level(write_map(tmp_path, *parts, **properties))


@pytest.fixture
def check(tmp_path):
    return lambda *parts, **properties: check_map(write_map(tmp_path, *parts, **properties))


@pytest.fixture
def chase(tmp_path):
    """Runs the real command, in the test's folder."""

    def run(*arguments, env=None):
        command = [sys.executable, "-m", "chase", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run
