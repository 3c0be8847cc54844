"""How times, gaps and attempts are worded and coloured, on every speedrun screen."""

from chase.level.units import TICK_RATE
from chase.profile.database import Attempt
from chase.render.overlay.style import MEDAL_COLORS, TEXT, Color
from chase.replay.clock import format_gap, format_time
from chase.speedrun.comparison import SplitRow
from chase.ui.play.words import marks_words

# Green, red and gold would look alike with deuteranopia.
AHEAD: Color = 96, 196, 255
BEHIND: Color = 255, 104, 120
GOLD = MEDAL_COLORS["gold"]
NONE = "–"


def time_or_dash(ticks: int | None) -> str:
    return NONE if ticks is None else format_time(ticks)


def short_time(ticks: int | None) -> str:
    """For a list in which names need the room: tenths only, from a minute up."""
    return time_or_dash(ticks)[: -2 if (ticks or 0) >= 60 * TICK_RATE else None]


def short_gap(ticks: int) -> str:
    """The larger a gap, the fewer of its decimals matter."""
    seconds = abs(ticks) / TICK_RATE
    dropped = 0 if seconds < 10 else 2 if seconds < 60 else 4
    text = format_gap(ticks)
    return text[: len(text) - dropped]


def gap_color(gap: int | None) -> Color:
    return TEXT if not gap else AHEAD if gap < 0 else BEHIND


def row_color(row: SplitRow) -> Color:
    return GOLD if row.gold else gap_color(row.gap)


def ending(attempt: Attempt) -> str:
    return {"won": marks_words(attempt.marks), "lost": "lost", "open": "reset"}[attempt.outcome]
