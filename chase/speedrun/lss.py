"""Writes LiveSplit's splits file, version 1.7.0."""

import re
import time
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from chase.level.units import TICK_RATE
from chase.replay.replay import RecordedLevel
from chase.speedrun.splits import (
    START,
    Split,
    Times,
    in_order,
    layout,
    run_title,
    segments_of,
    split_id,
)

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


class LssAttempt(NamedTuple):
    """One attempt. It finished if its times have the last level's end."""

    started: float
    real: float
    times: Times


def to_lss(category: str, levels: Sequence[RecordedLevel], attempts: Sequence[LssAttempt]) -> bytes:
    end = split_id(len(levels) - 1)
    finished = (attempt.times for attempt in attempts if end in attempt.times)
    best: Times = min(finished, key=lambda times: times[end], default={})
    splits = layout(levels, best)

    run = Element("Run", version="1.7.0")
    SubElement(run, "GameIcon")
    _text(run, "GameName", "chase")
    _text(run, "CategoryName", run_title(category, levels))
    _text(run, "Offset", "00:00:00")
    _text(run, "AttemptCount", str(len(attempts)))
    history = SubElement(run, "AttemptHistory")
    for number, attempt in enumerate(attempts, 1):
        _attempt(history, number, attempt, attempt.times.get(end))
    segments = SubElement(run, "Segments")
    shown = [segments_of(in_order(splits, attempt.times)) for attempt in attempts]
    rows = [{name: (origin, ticks) for (origin, name), ticks in one.items()} for one in shown]
    places = {split.id: place for place, split in enumerate(splits)}
    reached = [max((places[name] for name in row), default=-1) for row in rows]
    for place, split in enumerate(splits):
        before = splits[place - 1].id if place else START
        taken = [(n, row.get(split.id)) for n, row in enumerate(rows, 1) if reached[n - 1] >= place]
        _segment(segments, split, before, best.get(split.id), taken)
    SubElement(run, "AutoSplitterSettings")
    indent(run)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(run, "unicode").encode() + b"\n"


def _attempt(history: Element, number: int, attempt: LssAttempt, ticks: int | None) -> None:
    element = SubElement(history, "Attempt", id=str(number))
    if attempt.started:
        ended = attempt.started + attempt.real
        for name, moment in (("started", attempt.started), ("ended", ended)):
            element.set(name, time.strftime("%m/%d/%Y %H:%M:%S", time.gmtime(moment)))
            element.set(f"is{name.title()}Synced", "False")
    if ticks is not None and attempt.real:
        _text(element, "RealTime", _span(attempt.real))
    _game_time(element, ticks)


def _segment(
    segments: Element,
    split: Split,
    before: str,
    best: int | None,
    taken: list[tuple[int, tuple[str, int] | None]],
) -> None:
    """`taken` has each attempt that got this far: the split that it came from and its ticks."""
    element = SubElement(segments, "Segment")
    # A leading "-" makes a subsplit and "{" a heading; a word joiner keeps a title as it is.
    guard = "\u2060" if split.title.startswith(("-", "{")) else ""
    _text(element, "Name", ("-" if split.checkpoint else guard) + split.title)
    SubElement(element, "Icon")
    _game_time(
        SubElement(SubElement(element, "SplitTimes"), "SplitTime", name="Personal Best"), best
    )
    whole = (part[1] for _, part in taken if part and part[0] == before)
    _game_time(SubElement(element, "BestSegmentTime"), min(whole, default=None))
    history = SubElement(element, "SegmentHistory")
    for number, part in taken:
        _game_time(SubElement(history, "Time", id=str(number)), part[1] if part else None)


def _text(parent: Element, tag: str, text: str) -> None:
    SubElement(parent, tag).text = _NOT_XML.sub("\ufffd", text)


def _game_time(parent: Element, ticks: int | None) -> None:
    if ticks is not None:
        _text(parent, "GameTime", _span(ticks / TICK_RATE))


def _span(seconds: float) -> str:
    whole, fraction = divmod(round(seconds * 10**7), 10**7)
    days, whole = divmod(whole, 86_400)
    clock = f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}.{fraction:07}"
    return f"{days}.{clock}" if days else clock
