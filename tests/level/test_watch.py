import time

import pytest

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.load.watch import Reloader, Watcher
from tests.level.maps import point, write_map


class Clock:
    now = 0.0

    def __call__(self):
        return self.now

    def frames(self, poll, seconds):
        """What `poll` reports, at 60 frames a second."""
        found = []
        for _ in range(round(seconds * 60)):
            self.now += 1 / 60
            found.append(poll())
        return [each for each in found if each]

    def until(self, poll):
        deadline = time.monotonic() + 60
        while not (found := self.frames(poll, 0.05)):
            assert time.monotonic() < deadline
            time.sleep(0.002)
        return found[0]


@pytest.fixture
def clock():
    return Clock()


def test_a_save_is_reported_once_within_half_a_second(tmp_path, clock):
    (file := tmp_path / "a").write_text("one")
    watcher = Watcher([file], clock)
    assert not clock.frames(watcher.changed, 2)
    (draft := tmp_path / "draft").write_text("two")
    draft.replace(file)
    assert clock.frames(watcher.changed, 0.5) == [True]
    assert not clock.frames(watcher.changed, 2)


def test_a_file_that_is_gone_for_a_moment_is_one_change(tmp_path, clock):
    (file := tmp_path / "a").write_text("one")
    watcher = Watcher([file], clock)
    file.unlink()
    assert not clock.frames(watcher.changed, 0.4)
    file.write_text("longer")
    assert clock.frames(watcher.changed, 2) == [True]
    file.unlink()
    assert clock.frames(watcher.changed, 1) == [True]


def test_a_file_is_left_until_it_stops_growing(tmp_path, clock):
    (file := tmp_path / "a").write_text("")
    watcher = Watcher([file], clock)
    for size in range(1, 20):
        file.write_text("x" * size)
        assert not clock.frames(watcher.changed, 0.05)
    assert clock.frames(watcher.changed, 0.5) == [True]


def test_a_broken_save_is_an_error_and_the_next_good_one_a_level(tmp_path, clock):
    path = write_map(tmp_path, point("fish", 9, 9))
    reloader = Reloader(path, load_level(path), clock)
    path.write_text(path.read_text()[:99])
    assert isinstance(clock.until(reloader.poll), ChaseError)
    write_map(tmp_path, point("fish", 9, 9, speed=77))
    assert clock.until(reloader.poll).rules.things[0].speed == 77


def test_a_template_that_the_map_gains_is_watched_even_before_it_exists(tmp_path, clock):
    path = write_map(tmp_path)
    reloader = Reloader(path, load_level(path), clock)
    write_map(tmp_path, {"type": "ball", "template": "ball.tx", "x": 99, "y": 99})
    assert "ball.tx" in str(clock.until(reloader.poll))
    for width in (30, 100):
        drawn = f'<object width="{width}" height="{width}"><ellipse/></object>'
        (tmp_path / "ball.tx").write_text(f"<template>{drawn}</template>")
        assert clock.until(reloader.poll).rules.things[0].radius == width / 2


def test_a_saved_image_reloads_the_level(tmp_path, clock):
    path = write_map(tmp_path)
    reloader = Reloader(path, load_level(path), clock)
    with (tmp_path / "tiles.png").open("ab") as image:
        image.write(b"\0")
    assert isinstance(clock.until(reloader.poll), Level)
