from chase.profile.grind import Grind
from chase.profile.store import Store
from chase.runs.clock import format_time
from chase.runs.livesplit import LiveSplit
from chase.runs.verify import verify
from tests.runs.courses import EAST, FIRST, NORTH, SECOND, Watch, drive
from tests.runs.listener import Listener


def test_an_evening_of_attempts():
    watch = Watch()
    with Store() as store:
        grind = Grind("course/", [FIRST, SECOND], store, clock=watch)
        grind.reset()  # nothing was played, so this is no attempt
        drive(grind, EAST, lambda: grind.run.ticks == 10, watch)
        grind.run.retry()
        drive(grind, EAST, lambda: grind.saved, watch)
        slow = grind.saved.attempt
        assert (grind.attempt, grind.saved.is_best, grind.gap) == (1, True, None)

        grind.reset()
        drive(grind, NORTH, lambda: grind.run.ticks == 5, watch)
        grind.reset()
        assert (grind.attempt, grind.best, grind.best_possible) == (3, slow, slow.ticks)
        drive(grind, EAST, lambda: grind.saved, watch)
        assert (grind.saved.is_best, grind.saved.previous, grind.gap) == (True, slow, -10)
        assert [(row.state, row.change, row.gold) for row in grind.rows[:3]] == [
            ("missed", None, False), ("taken", -10, True), ("taken", 0, False),
        ]  # fmt: skip
        grind.close()

        assert [one.outcome for one in store.history(grind.key)] == ["won", "open", "won"]
        for key in (grind.key, FIRST.key, SECOND.key):
            assert verify(store.replay(store.best(key))).valid
        assert store.cleared() == {"first", "second"}


def test_livesplit_is_told_of_splits_missed_checkpoints_and_resets():
    with Store() as store, Listener() as server:
        timer = LiveSplit(server.address, patience=60)
        grind = Grind("first", [FIRST], store, timer)
        drive(grind, EAST, lambda: grind.run.ticks == 1)
        grind.reset()
        drive(grind, EAST, lambda: grind.saved)
        grind.close()
        timer.close()
        heard = list(server.lines())
        assert store.attempts(FIRST.key) == 2
    start = ["reset", "starttimer", "pausegametime"]
    orders = [line for line in heard if not line.startswith("setgametime")]
    assert orders == [*start, "reset", *start, "skipsplit", "split", "split"]
    assert [heard[n - 1] for n, line in enumerate(heard) if line == "split"] == [
        f"setgametime {format_time(ticks)}" for ticks in grind.run.times.values()
    ]
