"""LiveSplit's own parser, which tests/run installs from npm."""

import json
import subprocess
import sys
from pathlib import Path


def read_lss(path):
    script, modules = Path(__file__).with_name("read_lss.js"), Path(sys.prefix, "node/node_modules")
    done = subprocess.run(["node", script, modules, path], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)
