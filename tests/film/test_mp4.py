"""Videos, as the system's own FFmpeg reads them."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile
from typer.testing import CliRunner

from chase.audio.samples import RATE
from chase.cli import outputs
from chase.cli.commands import app
from chase.film.shot import MP4, Shot
from chase.level.level import Level, Look
from chase.level.vocabulary import LevelInfo
from chase.replay.art import MapFinder
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import write_replay
from chase.sim.command import Command
from tests import arena as a

WIDTH, HEIGHT, FPS = 320, 180, 60


def probe(path):
    command = ["ffprobe", "-v", "error", "-of", "json", "-show_streams", "-count_frames", path]
    done = subprocess.run(command, check=True, capture_output=True)
    assert not done.stderr
    return json.loads(done.stdout)["streams"]


def decoded(path, *form):
    command = ["ffmpeg", "-v", "error", "-i", path, *form, "-"]
    return subprocess.run(command, check=True, capture_output=True).stdout


def pictures(path):
    data = decoded(path, "-f", "rawvideo", "-pix_fmt", "rgb24")
    return np.frombuffer(data, np.uint8).reshape(-1, HEIGHT, WIDTH, 3)


def onsets(path):
    """The seconds at which a sound follows a silence."""
    loud = np.flatnonzero(
        np.abs(np.frombuffer(decoded(path, "-f", "f32le", "-ac", "1"), "<f4")) > 0.03
    )
    return loud[np.diff(loud, prepend=-RATE) > RATE / 4] / RATE


def filmed(renderer, path, rules, seconds, start=0.0, song=None, **info):
    from chase.film.film import Film

    level = Level(rules, Look(info=LevelInfo(**info), song=song))
    recorded = RecordedLevel("level", rules, level.look.info)
    replay = record(recorded, [Command.of((640, 20))] * (seconds * 120))
    film = Film(renderer, replay, MapFinder(known=[level]))
    shot = Shot(WIDTH, FPS, start, seconds, False, MP4)
    film.write(path, shot, lambda _: None)
    return film, shot


@pytest.mark.parametrize(
    ("start", "seconds"), [(2.31, 5), pytest.param(0, 62, marks=pytest.mark.full)]
)
def test_each_knock_is_heard_within_a_frame_of_its_bounce(renderer, tmp_path, start, seconds):
    rules = a.rules_of(a.ball((640, 360), vx=1100, radius=60))
    filmed(renderer, path := tmp_path / "a.mp4", rules, seconds, start)
    row = pictures(path)[:, HEIGHT // 2].max(axis=2).astype(float)
    bright = np.maximum(row - row.max(axis=1, keepdims=True) * 0.75, 0)
    across = np.abs((bright * np.arange(WIDTH)).sum(axis=1) / bright.sum(axis=1) - WIDTH / 2)
    near = np.flatnonzero(across > 0.8 * across.max())
    visits = np.split(near, np.flatnonzero(np.diff(near) > 1) + 1)
    seen = [visit.mean() / FPS for visit in visits if visit[0] and visit[-1] < len(across) - 1]
    heard = onsets(path)
    assert len(seen) >= 0.7 * (seconds - start)
    assert max(np.abs(heard - moment).min() for moment in seen) < 1 / FPS


@pytest.mark.parametrize(
    ("start", "seconds"), [(2.5, 5), pytest.param(0.5, 62, marks=pytest.mark.full)]
)
def test_a_song_that_times_a_level_keeps_to_its_clock(renderer, tmp_path, start, seconds):
    clicks = 0.5 * np.sin(np.arange(70 * 48_000) / 8) * (np.arange(70 * 48_000) % 48_000 < 480)
    soundfile.write(song := tmp_path / "clicks.wav", clicks, 48_000)
    rules, path = a.rules_of(a.ball((640, 360))), tmp_path / "a.mp4"
    filmed(renderer, path, rules, seconds, start, song, until_song_ends=True)
    assert start + onsets(path) == pytest.approx(np.arange(np.ceil(start), seconds), abs=0.003)


def test_the_pictures_keep_their_colours(renderer, tmp_path):
    rules, path = a.rules_of(a.hazard((0, 0, 1280, 300))), tmp_path / "a.mp4"
    film, shot = filmed(renderer, path, rules, 1, 0.9, tmp_path / "missing.ogg", theme="break")
    drawn = np.array([np.asarray(picture) for _, picture in film.frames(shot)], float)
    assert np.abs((pictures(path) - drawn).mean(axis=(0, 1, 2))).max() < 2.5


@pytest.fixture
def run(tmp_path):
    played = record(a.rules_of(a.player((640, 360)), survive=0.5), [Command.of((0, 0))] * 60)
    write_replay(tmp_path / "run.chase", played)
    return tmp_path / "run.chase"


def test_the_command_writes_a_video_that_any_player_takes(run, tmp_path):
    path = tmp_path / "é: a.MP4"
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    command = [sys.executable, "-m", "chase", "render", run, "-o", path, "--width", "333"]
    subprocess.run(command, env=bare, check=True, capture_output=True)
    video, audio = probe(path)
    wanted = {"codec_name": "h264", "pix_fmt": "yuv420p", "width": 332, "height": 188}
    assert video.items() >= (wanted | {"r_frame_rate": "60/1", "nb_read_frames": "90"}).items()
    assert audio.items() >= {"codec_name": "aac", "channels": 2, "sample_rate": "44100"}.items()
    assert [float(one["duration"]) for one in (video, audio)] == pytest.approx([1.5, 1.5], abs=0.01)
    assert len(onsets(path))
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    assert outputs.MP4.can_remake(path)


def test_without_the_extra_it_says_how_to_get_it(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    error = CliRunner().invoke(app, ["render", str(run), "-o", str(tmp_path / "a.mp4")]).exception
    assert "pip install '.[video]'" in str(error)
