import io
import os
import subprocess
import sys
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageSequence
from typer.testing import CliRunner

from chase.cli.commands import app
from chase.errors import ChaseError
from chase.film.gif import ColorCounts, GifWriter
from chase.film.shot import Shot
from chase.level.editor.starter import create
from chase.level.load import load_level
from chase.level.vocabulary import LevelInfo
from chase.packs.catalogue import playgrounds
from chase.replay.art import MapFinder
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel, join
from chase.replay.storage import write_replay
from chase.sim.command import Command
from tests import arena as a
from tests.render.gallery import everything


def frames_of(file):
    with Image.open(file) as gif:
        return [
            (np.asarray(frame.convert("RGB")).astype(int), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]


def filmed(renderer, replay, **choices):
    from chase.film.film import Film

    film, shot, file, shares = (
        Film(renderer, replay, MapFinder()),
        Shot(**choices),
        io.BytesIO(),
        [],
    )
    film.write_gif(file, shot, shares.append)
    assert shares == sorted(shares) and shares[-1] == 1
    return frames_of(file), [np.asarray(picture) for _, picture in film.frames(shot)]


@pytest.fixture
def replay():
    return record(everything(), [Command.of((500, 300))] * 120)


def test_a_gif_holds_the_drawn_frames_for_the_right_time(renderer, replay):
    frames, truth = filmed(renderer, replay, width=320, fps=30, start=0.4, end=0.9)
    assert len(frames) == 15
    assert sum(duration for _, duration in frames) == 500
    for (frame, _), drawn in zip(frames, truth, strict=True):
        assert np.abs(frame - drawn).mean() < 2.5


def test_each_world_of_a_run_gets_its_own_palette(renderer):
    rules = a.rules_of(a.player((640, 360)), survive=0.3)
    stages = (RecordedLevel(theme, rules, LevelInfo(theme=theme)) for theme in ("break", "rebound"))
    run = join("run", [record(stage, [Command.of((0, 0))] * 99) for stage in stages])
    frames, truth = filmed(renderer, run, width=160, fps=10, end=0.7)
    assert np.abs(truth[0].astype(int) - truth[-1]).mean() > 10
    assert max(np.abs(f - drawn).mean() for (f, _), drawn in zip(frames, truth, strict=True)) < 2


def test_a_shipped_map_lends_its_art_only_while_it_plays_alike():
    path = playgrounds().levels[0].path
    level = load_level(path)
    stage = RecordedLevel.of(level)
    assert MapFinder().find(stage).look.map
    assert MapFinder().find(replace(stage, rules=everything())).look.map is None


def test_a_renamed_map_is_found_beside_the_replay_or_among_the_players_own(tmp_path):
    path = create(tmp_path / "maps" / "first.tmx").map
    wanted = RecordedLevel.of(load_level(path))
    path = path.rename(path.with_name("second.tmx"))
    assert MapFinder(tmp_path / "maps" / "run.chase").find(wanted).path == path
    assert MapFinder(tmp_path / "run.chase", own_maps=lambda: [path]).find(wanted).path == path
    assert MapFinder(tmp_path / "run.chase").find(wanted).path is None


def test_memory_does_not_grow_with_the_length(tmp_path):
    noise = np.random.default_rng(1).integers(0, 4, (2, 120, 120, 3), np.uint8) * 80
    pictures, survey = [Image.fromarray(each) for each in noise], ColorCounts()
    survey.add(pictures[0])
    palette, held = survey.palette(), []
    with (tmp_path / "long.gif").open("wb") as file:
        writer = GifWriter(file)
        tracemalloc.start()
        for number in range(300):
            writer.add(pictures[number % 2], palette, 0.04)
            held.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
    assert held[-1] - held[10] < (tmp_path / "long.gif").stat().st_size / 5


def test_the_command_needs_no_display(replay, tmp_path):
    write_replay(tmp_path / "run.chase", replay)
    command = [
        sys.executable,
        "-m",
        "chase",
        "render",
        tmp_path / "run.chase",
        "-o",
        tmp_path / "é/a.gif",
    ]
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    command += ["--width", "320", "--fps", "5"]
    done = subprocess.run(command, env=bare, check=True, capture_output=True)
    assert b"plain geometry" in done.stderr
    frames = frames_of(tmp_path / "é/a.gif")
    assert len(frames) == 10  # a second of play, and one more to let it end
    assert frames[0][0].shape == (180, 320, 3)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-o", "a.gif", "--from", "9"], "past its end, which is at 1.000"),
        (["-o", "a.gif", "--to", "nan"], "must be later"),
        (["-o", "a.gif", "--from", "0.5", "--to", "0.5"], "must be later"),
        (["-o", "a.avi"], "ends in .gif or .mp4"),
        (["-o", "run.chase/a.gif"], "cannot be written"),
        (["-o", "."], "cannot be written"),
        (["-o", "a.gif", "--map", "balls"], "does not play as any level"),
    ],
)
def test_a_call_that_cannot_work_is_refused_at_once(replay, tmp_path, monkeypatch, options, words):
    monkeypatch.chdir(tmp_path)
    write_replay(tmp_path / "run.chase", replay)
    error = CliRunner().invoke(app, ["render", "run.chase", *options]).exception
    assert isinstance(error, ChaseError) and words in str(error)
    assert [path.name for path in tmp_path.iterdir()] == ["run.chase"]
