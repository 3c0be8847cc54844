"""The form that every boss's variation takes."""

from collections.abc import Mapping

from .. import instruments
from ..score import Section, Track

riser = Track(instruments.swell, -19, room=0.8)


def fight(
    verse: str,
    middle: str,
    *,
    drive: Mapping[Track, str],
    tune: Mapping[Track, str],
    middle_tune: Mapping[Track, str],
    climax: Mapping[Track, str],
    ending: Section,
) -> tuple[Section, ...]:
    """Given each part's chords. `drive` never lets up, and `climax` is added to it and the tune."""
    opening = "|".join(verse.split("|")[:4])
    rising = {riser: ". | . | . | X"}
    return (
        Section("intro", opening, {**drive, **rising}, force=0.85),
        Section("A", verse, {**drive, **tune}, force=0.92),
        Section("A, again", verse, {**drive, **tune, **climax}, force=0.92),
        Section("B", middle, {**drive, **middle_tune, **rising}),
        Section("break", opening, {**drive, **climax, **rising}, force=0.9),
        Section("return", verse, {**drive, **tune, **climax}),
        ending,
    )
