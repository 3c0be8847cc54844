import pytest

from chase.profile.attempts import Attempts
from chase.profile.records import Records
from chase.replay.clock import format_time
from chase.replay.verify import verify
from chase.speedrun.livesplit import LiveSplit
from tests.replay.courses import EAST, FIRST, NORTH, SECOND, Watch, drive
from tests.speedrun.listener import Listener, connected, stored


def test_attempts_are_compared_and_saved():
    watch = Watch()
    with Records() as records:
        attempts = Attempts("course/", [FIRST, SECOND], records, clock=watch)
        attempts.reset()  # nothing was played, so this is no attempt
        drive(attempts, EAST, lambda: attempts.run.ticks == 10, watch)
        attempts.run.retry()
        drive(attempts, EAST, lambda: attempts.saved, watch)
        slow = attempts.saved.attempt
        assert (attempts.attempt, attempts.saved.is_best, attempts.gap) == (1, True, None)

        attempts.reset()
        drive(attempts, NORTH, lambda: attempts.run.ticks == 5, watch)
        attempts.reset()
        assert (attempts.attempt, attempts.best, attempts.best_possible) == (3, slow, slow.ticks)
        drive(attempts, EAST, lambda: attempts.saved, watch)
        assert (attempts.saved.is_best, attempts.saved.previous, attempts.gap) == (True, slow, -10)
        assert [(row.state, row.change, row.gold) for row in attempts.rows[:3]] == [
            ("missed", None, False), ("taken", -10, True), ("taken", 0, False),
        ]  # fmt: skip
        attempts.close()

        assert [one.outcome for one in records.history(attempts.key)] == ["won", "open", "won"]
        for key in (attempts.key, FIRST.key, SECOND.key):
            assert verify(records.replay(records.best(key))).valid
        assert records.cleared() == {"first", "second"}


def test_livesplit_is_told_of_splits_missed_checkpoints_and_resets():
    with Records() as records, Listener() as server:
        timer = connected(LiveSplit(server.address, patience=60))
        attempts = Attempts("first", [FIRST], records, timer, clock=Watch())
        drive(attempts, EAST, lambda: attempts.run.ticks == 1)
        attempts.reset()
        drive(attempts, EAST, lambda: attempts.saved)
        attempts.close()
        timer.close()
        heard = list(server.lines())
        assert records.attempts(FIRST.key) == 2
    start = ["reset", "starttimer", "pausegametime"]
    orders = [line for line in heard if not line.startswith("setgametime")]
    assert orders == [*start, "reset", *start, "skipsplit", "split", "split"]
    assert [heard[n - 1] for n, line in enumerate(heard) if line == "split"] == [
        f"setgametime {format_time(ticks)}" for ticks in attempts.run.times.values()
    ]


def driven(play):
    """What LiveSplit stores of the attempts that `play` makes at two levels."""
    with Records() as records, Listener() as server:
        timer, watch = connected(LiveSplit(server.address, patience=60)), Watch()
        attempts = Attempts("course/", [FIRST, SECOND], records, timer, watch)
        play(attempts, watch)
        attempts.close()
        timer.close()
        return [sum(map(bool, splits)) for splits in stored(server.lines())]


@pytest.mark.parametrize("ending", ["finish", "reset", "reset at once"])
@pytest.mark.parametrize("level", [0, 1])
@pytest.mark.parametrize("mark", ["assist", "practice"])
def test_livesplit_stores_nothing_of_a_marked_run_and_all_of_the_next(mark, level, ending):
    def play(attempts, _):
        drive(attempts, EAST, lambda: attempts.run.index == level and attempts.run.ticks)
        attempts.run.mark(mark)
        if ending == "finish":
            drive(attempts, EAST, lambda: attempts.saved)
        elif ending == "reset":
            drive(attempts, EAST, lambda: len(attempts.run.times) == 3)
        attempts.reset()
        drive(attempts, EAST, lambda: attempts.saved)

    assert driven(play) == [0, 4]


@pytest.mark.parametrize(("speed", "splits"), [(0.5, 0), (1.3, 4)])
def test_a_slow_start_counts_in_livesplit_only_if_the_run_ends_unmarked(speed, splits):
    def play(attempts, watch):
        drive(attempts, EAST, lambda: "slowed" in attempts.run.marks, watch, speed=0.5)
        drive(attempts, EAST, lambda: attempts.saved, watch, speed)
        assert attempts.saved.attempt.clean == bool(splits)

    assert driven(play) == [splits]


def test_livesplit_stores_nothing_of_a_run_that_it_joins_late():
    def play(attempts, _):
        timer = attempts.timer
        attempts.link(None)
        drive(attempts, EAST, lambda: attempts.run.ticks == 5)
        attempts.link(timer)
        drive(attempts, EAST, lambda: attempts.saved)

    assert driven(play) == [0]
