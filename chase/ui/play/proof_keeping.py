"""Keeping a designer's win of their own map as its proof."""

import hashlib
from pathlib import Path

from chase.errors import ChaseError
from chase.files import write_output
from chase.replay.replay import Replay
from chase.replay.storage import read_replay, write_replay


def has_quicker_proof(proof: Path, win: Replay) -> bool:
    """Whether the proof already claims to win this map as quickly."""
    try:
        old = read_replay(proof)
    except ChaseError:
        return False
    return (old.key, old.outcome) == (win.key, "won") and old.ticks <= win.ticks


def keep_as_proof(proof: Path, win: Replay, attic: Path) -> str:
    """Returns what to tell the designer. Raises ChaseError if it cannot be written.

    Whatever it replaces goes to `attic` first, since it may be the only copy of someone's play.
    """
    told = f"This win is now {proof.name}, beside the map."
    if proof.is_file():
        try:
            old = proof.read_bytes()
        except OSError as error:
            raise ChaseError(f"{proof}: cannot be read: {error.strerror}.") from error
        write_output(attic / f"{proof.stem}-{hashlib.sha256(old).hexdigest()[:8]}.chase", old)
        told += f" The old one is in {attic}."
    write_replay(proof, win)
    return told
