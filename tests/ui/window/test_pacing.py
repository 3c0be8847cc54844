"""What the game does about slow frames."""

from chase.ui.window.pacing import FrameOverlap, FrameTime, Pacing


def paced(pacing, rate, seconds):
    for _ in range(round(rate * seconds)):
        pacing.note(FrameTime(1 / rate, 0))
    return pacing.quality


def test_effects_drop_a_step_each_slow_second_and_return_a_step_when_forgiven():
    pacing = Pacing()
    assert paced(pacing, 60, 5) == "high"
    pacing.forgive()
    assert [paced(pacing, 40, 1.1) for _ in range(3)] == ["medium", "low", "low"]
    assert paced(pacing, 60, 5) == "low"
    pacing.forgive()
    assert pacing.quality == "medium"


def test_a_stall_lowers_nothing():
    pacing = Pacing()
    pacing.note(FrameTime(3.0, 3.0))
    assert paced(pacing, 60, 2) == "high"


def overlapped(overlap, simulating, whole, frames=60):
    for _ in range(frames):
        overlap.note(simulating / 1000, whole / 1000)
    return overlap.on


def test_frames_overlap_only_while_they_do_not_fit_and_have_much_to_simulate():
    overlap = FrameOverlap()
    assert not overlapped(overlap, 5, 14)
    assert not overlapped(overlap, 5, 900, frames=1)
    assert not overlapped(overlap, 1, 20)
    assert overlapped(overlap, 5, 20)
    assert overlapped(overlap, 5, 14)  # they fit now only because they overlap
    assert not overlapped(overlap, 5, 10)


def test_a_frame_shown_late_is_shown_once_and_before_the_next_is_drawn(drive, monkeypatch):
    game, done = drive.game, []
    monkeypatch.setattr(game.overlap, "note", lambda *_: None)
    monkeypatch.setattr(game.showing, "update", lambda _: done.append("update"))
    monkeypatch.setattr(game, "on_draw", lambda: done.append("draw"))
    monkeypatch.setattr(game, "flip", lambda: done.append("flip"))
    for game.overlap.on in (False, True, True, False):
        game.frame(1 / 60)
    assert " ".join(done) == "update draw flip update draw update flip draw update flip draw flip"
