import pytest

from chase.replay.moments import Moment, Rebuild
from chase.replay.recorder import record
from chase.replay.verify import verify
from chase.speedrun.run import Run
from tests.replay.courses import EAST, FIRST, HAZARD, NORTH, SECOND, Watch, drive


@pytest.fixture
def watch():
    return Watch()


@pytest.fixture
def run(watch):
    return Run("course/", [FIRST, SECOND], watch)


def finish(run, watch, speed=1.0):
    return drive(run, EAST, lambda: run.phase == "finished", watch, speed)


def test_countdowns_are_real_time_but_not_game_time(run, watch):
    assert (run.countdown, drive(run, NORTH, lambda: run.phase == "playing", watch)) == (1.5, 180)
    assert (run.ticks, run.real, run.world.tick) == (0, 0, 0)
    steps = finish(run, watch)
    alone = [record(level, [EAST] * 999).ticks for level in (FIRST, SECOND)]
    assert (run.ticks, run.times["0"], run.times["1"]) == (sum(alone), alone[0], sum(alone))
    assert steps == run.ticks + 2 * 120

    watch.now += 100
    run.step(EAST)
    run.retry()
    run.pause()
    assert (run.phase, run.marks, run.real) == ("finished", set(), pytest.approx((steps - 1) / 120))


def test_a_loss_retries_by_itself_and_failed_tries_stay_on_the_clock(run, watch):
    drive(run, HAZARD, lambda: run.phase == "ended", watch)
    lost = run.ticks
    assert run.world.outcome == "lost"
    drive(run, EAST, lambda: run.recorder.ticks == 10, watch)
    run.retry()
    run.retry()
    assert (run.phase, run.index, len(run.tries), run.ticks) == ("countdown", 0, 2, lost + 10)
    assert run.replay().ticks == lost + 10


def test_a_late_retry_cannot_throw_a_win_away(run, watch):
    drive(run, EAST, lambda: run.phase == "ended", watch)
    run.retry()
    run.go_back(Rebuild(Moment.of(run.recorder, 10)).advance())
    drive(run, EAST, lambda: run.phase == "playing", watch)
    assert (run.index, run.marks) == (1, set())


def test_a_pause_stops_the_game_clock_and_is_noted(run, watch):
    run.pause()
    run.resume()
    drive(run, EAST, lambda: run.ticks == 20, watch)
    assert run.marks == set()
    run.pause()
    watch.now += 30
    run.step(EAST)
    assert run.ticks == 20
    run.resume()
    finish(run, watch)
    assert run.replay().marks == {"paused"}
    assert run.real > 30


@pytest.mark.parametrize(("speed", "marks"), [(1, set()), (0.981, set()), (0.979, {"slowed"})])
def test_falling_over_two_percent_behind_is_marked(run, watch, speed, marks):
    drive(run, NORTH, lambda: run.ticks == 3000, watch, speed)
    finish(run, watch, speed)
    assert run.replay().marks == marks


def test_loading_a_level_is_not_slowness(run, watch):
    drive(run, EAST, lambda: run.index == 1, watch)
    watch.now += 5
    finish(run, watch)
    assert run.marks == set()


def test_rewinding_out_of_a_loss_is_practice_and_still_verifies(run, watch):
    drive(run, EAST, lambda: run.ticks == 2, watch)
    earlier = run.world.digest()
    drive(run, HAZARD, lambda: run.phase == "ended", watch)
    run.go_back(Rebuild(Moment.of(run.recorder, run.ticks - 2)).advance())
    assert (run.ticks, run.phase, run.world.digest()) == (2, "playing", earlier)
    finish(run, watch)
    verdict = verify(run.replay())
    assert (verdict.valid, verdict.marks, len(run.replay().tries)) == (True, ("practice",), 2)


def test_a_mark_lasts_for_the_run_and_for_each_level_won_after_it(run, watch):
    drive(run, EAST, lambda: run.ticks == 5, watch)
    run.mark("assist")
    finish(run, watch)
    assert run.replay().marks == run.level_replay().marks == {"assist"}
