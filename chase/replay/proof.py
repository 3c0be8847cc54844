"""The replay beside a map, which shows that the map can be won and how to earn gold."""

from pathlib import Path

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.medals import medal_times
from chase.level.problems import Reporter
from chase.level.rules import fingerprint
from chase.replay.clock import format_time
from chase.replay.storage import read_replay


def check_proof(level: Level, proof: Path, report: Reporter) -> None:
    """By what it claims: `chase verify` is what plays it."""
    name, gold = f"the proof {proof.name!r}", medal_times(level.look.info).get("gold")
    fix = "Record it again with `chase playtest --record`, or put a replay of your own there."
    try:
        replay = read_replay(proof)
    except ChaseError:
        report.warn(f"{name} cannot be read", f"`chase verify` says why. {fix}")
        return
    if [one.key for one in replay.levels] != [fingerprint(level.rules)]:
        report.warn(f"{name} is of an earlier map, which played differently", fix)
    elif replay.outcome != "won":
        report.warn(f"{name} does not win", fix)
    elif replay.tries[-1].seed != level.rules.terms.seed:
        report.warn(f"{name} does not use the map's seed", fix)
    elif gold and replay.ticks > gold:
        report.warn(f"{name} takes {format_time(replay.ticks)}, which does not earn gold", fix)
