"""What a worker and the process that plays a replay for it say to each other."""

import hashlib

from msgspec import Struct

from chase.level.shapes import Box, Point
from chase.packs.official import Listing
from chase.replay.replay import COMMAND, Mark, Try


class Job(Struct):
    data: bytes
    known: Listing
    week: str  # no later one has begun


class Split(Struct):
    id: str
    title: str
    ticks: int
    level: int  # its place in the run, from 0
    checkpoint: bool


class Route(Struct):
    """Where the winning try at one level went."""

    level: str  # its map's id
    title: str
    box: Box
    subject: str  # what it follows
    lines: list[list[Point]]  # with a gap at each leap
    checkpoints: list[Point]
    failed: int  # the tries before it


class Signature(Struct):
    """Hashes of one winning try, which no seal, name, date or mark changes."""

    inputs: str
    route: str
    still: bool  # its inputs never change, so two honest runners may have the same

    @classmethod
    def of(cls, played: Try) -> "Signature":
        def digest(kind: str, data: bytes) -> str:
            return hashlib.sha256(f"{kind} {played.level.map_id} ".encode() + data).hexdigest()[:32]

        packed = played.commands.packed
        still = packed == packed[: COMMAND.size] * played.ticks
        return cls(digest("inputs", packed), digest("route", played.track), still)


class Win(Struct, tag=True):
    """It is stored with its run, so a field that is added to any part needs a default."""

    category: str
    key: str
    ticks: int
    marks: list[Mark]
    splits: list[Split]
    routes: list[Route]
    signatures: list[Signature]


class Refusal(Struct, tag=True):
    reason: str
    final: bool = True  # else the same file may be sent again at once


Finding = Win | Refusal
