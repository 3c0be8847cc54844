"""What a run is compared with, and how it shows medals and inputs."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from chase.packs.catalogue import level_at
from chase.replay.replay import join
from chase.replay.storage import read_replay, write_replay
from chase.resources import LEVELS
from chase.ui.screens.speedrun.figures import AHEAD, BEHIND, GOLD
from tests.ui import maps
from tests.ui.screens.speedrun.runner import recorded


def test_a_key_goes_through_the_comparisons(runner, drive, folder):
    wins = [recorded(folder / f"{n}.tmx", dawdle=60) for n in (1, 2, 3)]
    write_replay(folder / "x.chase", friend := replace(join("trio/", wins), runner="Kit"))
    drive.game.settings.ghost_file = str(folder / "x.chase")
    session = runner.start(folder)
    one = runner.finish(1, 0, 0).saved.attempt
    drive.view.again()
    runner.finish(0, 1.5, 0).again()
    drive.until(lambda: session.paces._replays.done(), 0)
    ends = {}
    for _ in range(4):
        runner.wait(0.05)
        assert f"vs {session.paces.name}" in runner.text
        ends[session.paces.name] = session.attempts.rows[-1].best
        drive.key("c")
    segments = sum(drive.game.records.best_segments(one.key).values())
    assert ends == {"Best": one.ticks, "Best segments": segments, "Gold": 360, "Kit": friend.ticks}


def test_a_level_of_catches_is_timed_by_the_nth_whichever_star_it_was(runner, drive, tmp_path):
    stars = [maps.body("quarry", x, 300, 30, speed=0.0) for x in (440, 840)]
    level = maps.write_map(tmp_path / "two.tmx", maps.body("player", 640, 300), *stars, catches=2)

    def take(*ways):
        runner.go()
        for number, way in enumerate(ways, 1):
            drive.game.controls.push(f"key:{way}", 1)
            runner.until(lambda n=number: runner.run.world.progress()[0].have == n)
            drive.game.controls.push(f"key:{way}", 0)
            yield session.attempts.gap

    session = runner.start(level)
    list(take("left", "right"))
    drive.view.again()
    drive.until(lambda: any(session.attempts.comparison.pace.steps), 0)
    first, _ = take("right", "left")
    assert first == pytest.approx(0, abs=6)
    runner.wait(0.8)
    assert [row.split.title for row in drive.view.plot.rows] == ["Catch 1", "Catch 2"]
    assert drive.view.plot.bars == pytest.approx([0, 0], abs=8)


def test_a_released_replay_gives_its_ghost_and_its_steps_once_it_is_simulated(drive):
    proof = read_replay(path := LEVELS / "break" / "break-1.chase")
    assert proof.tries[0].details is None
    drive.game.settings.ghost, drive.game.settings.ghost_file = "file", str(path)
    drive.go.play(level_at(LEVELS / "break" / "break-1.tmx"))
    ghosts = drive.view.player.ghosts
    drive.until(lambda: ghosts.shown and ghosts.shown[0].comparison())
    assert [step.done for step in ghosts.shown[0].comparison().pace.steps[0]][-1] == 3
    assert {one.subject for tick in range(proof.ticks) for one in ghosts.outlines(tick)} == {"ball"}


def test_a_medal_is_celebrated_within_a_run_and_listed_after_it(runner, drive, folder):
    session = runner.start(folder)
    runner.dash()
    assert "Gold medal!" in runner.text
    runner.finish(0, 0)
    assert "Gold medal!" in runner.text
    drive.view.again()
    runner.dash(dawdle=1)
    assert "Silver" in runner.text
    assert "medal!" not in runner.text
    drive.go.categories(session.course.category)
    drive.until(lambda: all(row.records.ready for row in drive.view.rows))
    assert [row.records.medal for row in drive.view.rows] == ["gold"]


def test_a_run_shows_its_levels_controls_and_signs_its_replays(runner, drive, folder, tmp_path):
    runner.start(maps.table(tmp_path / "table.tmx"))
    assert "Hold, pull back, let go" in runner.text
    drive.game.settings.runner = "Kit"
    session = runner.start(folder)
    attempts = runner.finish().saved.attempt, session.attempts.levels_saved[0].attempt
    assert [read_replay(one.path).runner for one in attempts] == ["Kit", "Kit"]


def test_the_input_display_lights_the_button_that_is_held(drive, folder):
    def boost_light():
        return sum(drive.picture().getpixel((96, 304)))

    drive.game.settings.input_display = True
    drive.play(folder / "1.tmx")
    drive.hold("key:enter", 0.2)
    dark = boost_light()
    drive.hold("key:shift", 0.2)
    assert boost_light() > dark + 150


def test_the_colours_of_gaps_stay_apart_with_deuteranopia():
    """By the projection of Viénot, Brettel and Mollon (1999), in linear light."""
    blind = np.array([[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]])

    def seen(color):
        return 255 * np.clip(blind @ (np.array(color) / 255) ** 2.2, 0, 1) ** (1 / 2.2)

    for one, other in combinations((AHEAD, BEHIND, GOLD), 2):
        assert np.linalg.norm(seen(one) - seen(other)) > 75
