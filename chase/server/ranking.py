"""Every change to what ranks. Each locks its runner's row first, so their entries stay true."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from django.db import transaction
from django.db.models import Q

from chase.replay.replay import is_clean
from chase.server import claims
from chase.server.catalogue import board_of
from chase.server.finding import Finding, Refusal, Win
from chase.server.models import Board, Entry, Run, RunFile, Runner, Site
from chase.server.standings import Standings


def lock_runner(id: int) -> Runner | None:
    return Runner.objects.select_for_update(no_key=True).filter(pk=id).first()


@contextmanager
def _locked(run: Run) -> Iterator[Run | None]:
    """The run as it now is, or None if it has been deleted."""
    with transaction.atomic():
        lock_runner(run.runner_id)
        yield Run.objects.select_for_update(no_key=True).filter(pk=run.pk).first()


def settle(leased: Run, finding: Finding, stamp: str) -> Run | None:
    """Gives a run its one verdict. None if it is gone, or if another worker has taken it over."""
    with _locked(leased) as run:
        if not run or (run.status, run.attempts) != (Run.Status.QUEUED, leased.attempts):
            return None
        if refusal := _accept(run, finding) if isinstance(finding, Win) else finding:
            run.status, run.reason = Run.Status.REFUSED, refusal.reason
            run.judged_with = stamp if refusal.final else ""
            run.save()
            RunFile.objects.filter(run=run).delete()
        return run


def _accept(run: Run, win: Win) -> Refusal | None:
    run.board, run.ticks = board_of(win.category, win.key), win.ticks
    run.marks, run.assisted = " ".join(win.marks), not is_clean(frozenset(win.marks))
    if not run.board:
        return Refusal("Its levels changed on this server while it was played.", final=False)
    try:
        with transaction.atomic():
            run.lookalike = claims.claim(win, run.runner, run.assisted)
    except claims.CopiedError as error:
        return Refusal(str(error))
    run.status = Run.Status.ACCEPTED
    run.hold = Run.Hold.PLACE if _needs_video(run) else Run.Hold.NONE
    RunFile.objects.filter(run=run).update(finding=msgspec.json.encode(win))
    _save(run)
    return None


def video_places(board: Board) -> int:
    return Site.objects.get().video_places if board.video_places is None else board.video_places


def _needs_video(run: Run) -> bool:
    assert run.board and run.ticks is not None
    if run.assisted or run.video or not (places := video_places(run.board)):
        return False
    standings = Standings(run.board, False)
    # One that is no better than its runner's entry is held too: deleting that would promote it.
    return standings.rank(run.ticks, run.pk) <= places


def _save(run: Run) -> None:
    run.save()
    assert run.board and run.ticks is not None
    best = _choose_entry(run.runner, run.board.pk, run.assisted)
    if (
        best == run.pk
        and not run.assisted
        and Standings(run.board, False).rank(run.ticks, best) == 1
    ):
        Run.objects.filter(pk=run.pk).update(record=True)


def _choose_entry(runner: Runner, board: int, assisted: bool) -> int | None:
    """Makes a runner's best run their entry, and returns its id."""
    runs = runner.runs.filter(board=board, assisted=assisted, status=Run.Status.ACCEPTED, hold="")
    best = None if runner.banned else runs.order_by("ticks", "id").first()
    old = runner.entries.filter(board=board, side=int(assisted))
    if not (best and best.ticks):
        old.delete()
        return None
    if not old.filter(run=best).exists():
        old.delete()
        runner.entries.create(run=best, ticks=best.ticks, board_id=board, side=int(assisted))
    return best.pk


def win_of(run: Run) -> Win | None:
    stored = RunFile.objects.filter(run=run).values_list("finding", flat=True).first()
    return msgspec.json.decode(stored, type=Win) if stored else None


def delete_run(stale: Run) -> None:
    with _locked(stale) as run:
        if run:
            run.delete()
            if run.board_id:
                _choose_entry(run.runner, run.board_id, run.assisted)


@transaction.atomic
def delete_runner(runner: Runner) -> None:
    if locked := lock_runner(runner.pk):
        RunFile.objects.filter(run__runner=locked).delete()
        locked.delete()


def add_video(stale: Run, link: str) -> None:
    with _locked(stale) as run:
        if run and run.status == Run.Status.ACCEPTED:
            run.video, run.hold = link, Run.Hold.NONE
            _save(run)


def hold_for_video(stale: Run, held: bool) -> bool:
    """Holding it drops the link that it had. False if it is not an accepted run."""
    with _locked(stale) as run:
        if not run or run.status != Run.Status.ACCEPTED:
            return False
        run.hold, run.video = (Run.Hold.ASKED, "") if held else (Run.Hold.NONE, run.video)
        _save(run)
        return True


def release_holds() -> None:
    """After fewer places have come to need a video."""
    held = Run.objects.filter(~Q(hold=""), hold=Run.Hold.PLACE, status=Run.Status.ACCEPTED)
    for run in held.order_by("ticks", "id"):
        if not _needs_video(run):
            hold_for_video(run, False)


def reject(stale: Run, reason: str, stolen: bool) -> bool:
    """Its inputs rank for nobody again, unless they were `stolen` from a runner."""
    with _locked(stale) as run:
        if not (run and run.status == Run.Status.ACCEPTED and (win := win_of(run))):
            return False
        run.status, run.reason = Run.Status.REJECTED, f"A moderator rejected it: {reason}"
        claims.hand_over(win, claims.owner_of(run.runner), None if stolen else claims.REJECTED)
        _save(run)
    if stolen:
        Run.objects.filter(board=run.board, status=Run.Status.REFUSED).update(judged_with="")
    return True


def reinstate(stale: Run) -> bool:
    """False unless it was rejected, and nobody else has claimed its inputs since."""
    try:
        with _locked(stale) as run:
            if not (run and run.status == Run.Status.REJECTED and (win := win_of(run))):
                return False
            claims.hand_over(win, claims.REJECTED, None)
            claims.claim(win, run.runner, run.assisted)
            run.status, run.reason = Run.Status.ACCEPTED, ""
            _save(run)
    except claims.CopiedError:
        return False
    return True


@transaction.atomic
def set_banned(id: int, banned: bool) -> None:
    if runner := lock_runner(id):
        runner.banned = banned
        runner.save(update_fields=["banned"])
        Entry.objects.filter(runner=runner).delete()
        sides = runner.runs.filter(status=Run.Status.ACCEPTED).values_list("board", "assisted")
        for board, assisted in set(sides):
            _choose_entry(runner, board, assisted)
