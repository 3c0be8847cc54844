"""Decides whether a stranger's file is an official win. It runs in a process apart: `sandbox`."""

from collections.abc import Sequence

import numpy as np
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from chase.errors import ChaseError
from chase.level.shapes import Point
from chase.packs.weekly import week_named
from chase.replay.ghost import LEAP, Ghost
from chase.replay.replay import TRACK_EVERY, Replay, Try
from chase.replay.storage import decode
from chase.replay.verify import first_difference, outdated, why_unofficial
from chase.server.finding import Finding, Job, Refusal, Route, Signature, Split, Win
from chase.speedrun.comparison import MOST_STEPS
from chase.speedrun.pace import steps_of
from chase.speedrun.splits import SplitTally, layout
from chase.terminal import printable

MOST_POINTS = 1500  # in one level's route
LONGEST_TITLE, LONGEST_REASON = 80, 400


def judge(job: Job) -> Finding:
    try:
        replay = decode(job.data)
        reason = _unlisted(replay, job) or _untrue(replay)
    except ChaseError as error:
        reason = str(error)
    if reason:
        return Refusal(printable(reason[0].upper() + reason[1:])[:LONGEST_REASON])
    wins = [played for played in replay.tries if played.outcome == "won"]
    return Win(
        replay.category,
        replay.key,
        replay.ticks,
        sorted(replay.marks),
        _splits(replay),
        [_route(won, sum(one.level is won.level for one in replay.tries) - 1) for won in wins],
        list(map(Signature.of, wins)),
    )


def _unlisted(replay: Replay, job: Job) -> str | None:
    """All that can be told with no simulation. So only known rules are ever played."""
    if job.known.levels_of(replay.category) is None:
        return f"this server has no board for {replay.category[:LONGEST_TITLE]}."
    if week_named(replay.category) and replay.category > job.week:
        return f"the week of {replay.category} has not begun."
    if why := why_unofficial(replay, job.known):
        return f"it is not official: {why}."
    return None if replay.outcome == "won" else "it is not a win."


def _untrue(replay: Replay) -> str | None:
    if difference := first_difference(replay):
        return f"its inputs do not give what it claims: {difference}."
    return (why := outdated(replay)) and f"it is not official: {why}."


def _splits(replay: Replay) -> list[Split]:
    times = SplitTally(replay.tries).times
    known = {split.id: split for split in layout(replay.levels, times)}
    splits = [
        Split(id, printable(one.title)[:LONGEST_TITLE], ticks, one.level, one.checkpoint)
        for id, ticks in times.items()
        if (one := known.get(id))
    ]
    return splits if splits[1:] else [*_steps(replay), *splits]


def _steps(replay: Replay) -> list[Split]:
    """One level with no checkpoints is timed by its goals, as the game's summary is."""
    won = replay.tries[-1]
    steps = steps_of(won.details.progress if won.details else (), won.level.rules)
    parts = {-(-one.done * MOST_STEPS // max(MOST_STEPS, steps[-1].done)): one for one in steps}
    return [
        Split(f"step {done}", title, replay.starts[-1] + ticks, 0, True)
        for title, done, ticks in parts.values()
        if ticks < won.ticks
    ]


def _route(won: Try, failed: int) -> Route:
    ghost, level = Ghost(won), won.level
    path = ghost.path
    radii = np.array([ghost.ball_radius(min(n * TRACK_EVERY, won.ticks)) for n in range(len(path))])
    leaps = (np.abs(np.diff(path, axis=0)).max(axis=1) > LEAP) & (ghost.subject != "pointer")
    changes = [-(-ball.ticks // TRACK_EVERY) for ball in won.details.balls] if won.details else []
    starts = sorted({0, *(np.flatnonzero(leaps) + 1).tolist(), *changes} - {len(path)})
    pieces: Sequence[BaseGeometry] = [
        LineString(piece)
        for start, piece in zip(starts, np.split(path, starts[1:]), strict=True)
        if len(piece) > 1 and (ghost.subject != "ball" or radii[start])
    ][: MOST_POINTS // 4]
    tolerance = 0.5
    while sum(len(piece.coords) for piece in pieces) > MOST_POINTS or tolerance == 0.5:
        pieces = [piece.simplify(tolerance, preserve_topology=False) for piece in pieces]
        tolerance *= 2
    lines: list[list[Point]] = [[(x, y) for x, y in piece.coords] for piece in pieces]
    passed = [ghost.position(passage.ticks) for passage in won.passages]
    return Route(level.map_id, level.title, level.rules.box, ghost.subject, lines, passed, failed)
