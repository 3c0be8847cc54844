"""One score for each world. All six keys hold D, E, G and A, the notes that the effects play."""

from . import break_, deep, glass, homing, pursuit, rebound

SONGS = {
    "homing": homing.SONG,
    "deep": deep.SONG,
    "rebound": rebound.SONG,
    "break": break_.SONG,
    "glass": glass.SONG,
    "pursuit": pursuit.SONG,
}
