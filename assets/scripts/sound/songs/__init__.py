"""One score for each theme. Every key holds D, E, G and A, the notes that the effects play."""

from . import (
    break_,
    clockwork,
    deep,
    drift,
    glass,
    homing,
    maw,
    pursuit,
    rebound,
    reef,
    salvage,
    trench,
)

SONGS = {
    "homing": homing.SONG,
    "deep": deep.SONG,
    "rebound": rebound.SONG,
    "break": break_.SONG,
    "glass": glass.SONG,
    "pursuit": pursuit.SONG,
    "drift": drift.SONG,
    "drift-boss": drift.BOSS,
    "reef": reef.SONG,
    "reef-boss": reef.BOSS,
    "trench": trench.SONG,
    "trench-boss": trench.BOSS,
    "salvage": salvage.SONG,
    "salvage-boss": salvage.BOSS,
    "clockwork": clockwork.SONG,
    "clockwork-boss": clockwork.BOSS,
    "maw": maw.SONG,
    "maw-boss": maw.BOSS,
}
