"""The game in a process of its own, playing to a private PulseAudio server, as recorded there."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
import soundfile

from chase.audio.mix import SONG_LEVEL
from chase.audio.samples import RATE
from chase.audio.speaker import BufferPeriod
from tests.audio.rig import pitch_of, rms, tone, wait_for

GAME = """
import pathlib, sys
from chase.audio import speaker
from chase.audio.mixer import Mixer

speaker.backends = lambda: [speaker.miniaudio.Backend.PULSEAUDIO]  # never a real card
mixer = Mixer()
mixer.play_song(pathlib.Path(sys.argv[1]))
for line in sys.stdin:
    mixer.cue("move")
    mixer.update()
    print("alive", flush=True)
"""


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory() as name:  # short enough for a socket's path
        song = np.stack([tone(440, 1), tone(660, 1)], axis=1)
        soundfile.write(Path(name) / "song.wav", song, RATE)
        yield Path(name)


@contextmanager
def running(folder, *command, **options):
    private = {name: str(folder) for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME")}
    private |= {"PULSE_SERVER": f"unix:{folder}/socket", "PATH": os.environ["PATH"]}
    with subprocess.Popen(command, env=private, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def server(folder):
    (folder / "socket").unlink(missing_ok=True)
    with running(
        folder,
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"),
        *("-L", f"module-null-sink sink_name=out rate={RATE} norewinds=1"),
        *("-L", f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"),
        stderr=subprocess.DEVNULL,
    ):
        wait_for((folder / "socket").exists)
        yield


@contextmanager
def game(folder):
    """It must answer, quit cleanly though it never closes its mixer, and print no complaint."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with running(folder, sys.executable, "-c", GAME, folder / "song.wav", **pipes) as process:
        yield process
        assert process.communicate(b"\n", timeout=60) == (b"alive\n", b"")
        assert process.returncode == 0


def hear_the_song(folder):
    """Record until a stretch is the song: each side's own pitch, at the right level."""
    options = ("-d", "out.monitor", "--format=float32le", f"--rate={RATE}", "--latency-msec=50")
    with running(folder, "parec", *options, stdout=subprocess.PIPE) as recorder:

        def heard():
            sound = np.frombuffer(recorder.stdout.read(8 * 4410), np.float32).reshape(-1, 2)
            level = pytest.approx(SONG_LEVEL * 0.2 / 2**0.5, rel=0.02)
            return rms(sound) == level and [round(pitch_of(side)) for side in sound.T] == [440, 660]

        wait_for(heard)


def test_the_song_reaches_the_device(folder):
    with server(folder), game(folder):
        hear_the_song(folder)


def test_with_no_device_the_game_runs_and_says_nothing(folder):
    with game(folder):
        pass


def test_sound_comes_back_when_a_lost_device_does_and_a_lost_one_lets_the_game_quit(folder):
    with game(folder):
        for _ in range(2):
            with server(folder):
                hear_the_song(folder)


def test_the_buffer_grows_only_when_the_machine_keeps_falling_behind():
    pace = BufferPeriod()
    assert all(map(pace.suits, [1, 0.7, 1, 0.99, 0.5, 1.01])) and pace.period == 20
    assert [pace.suits(0.8) for _ in range(7)] == [True, False, True, False, True, True, True]
    assert pace.period == 80
