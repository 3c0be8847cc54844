"""A private X server for tests that need a real window."""

import os
import select
import shutil
import subprocess
from contextlib import contextmanager


@contextmanager
def xvfb(width=1920, height=1080, *options):
    """Start Xvfb on a free display and yield its name, such as ":7", for DISPLAY."""
    if not shutil.which("Xvfb"):
        raise RuntimeError("these tests need Xvfb: sudo apt install xvfb xdotool libgl1-mesa-dri")
    ours, theirs = os.pipe()
    # Without -noreset the server forgets its keyboard layout whenever its last client leaves.
    command = ["Xvfb", "-displayfd", str(theirs), "-screen", "0", f"{width}x{height}x24"]
    server = subprocess.Popen(
        [*command, "-nolisten", "tcp", "-noreset", *options],
        pass_fds=[theirs],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    os.close(theirs)
    try:
        with os.fdopen(ours) as pipe:
            ready, _, _ = select.select([pipe], [], [], 120)
            number = pipe.readline().strip() if ready else ""
        if not number:
            raise RuntimeError("Xvfb did not start")
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()
