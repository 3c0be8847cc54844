"""How dates and lengths of time are worded."""

from datetime import date, datetime

from chase.profile.history import day_of


def day_words(day: date | None) -> str:
    """This year's days go without it."""
    if day is None:
        return "No date"
    if (ago := (date.today() - day).days) in (0, 1):
        return "Yesterday" if ago else "Today"
    return f"{day.day} {day:%b}" + f" {day.year}" * (day.year != date.today().year)


def moment_words(started: float) -> str:
    day = day_of(started)
    return day_words(day) + (f", {datetime.fromtimestamp(started):%H:%M}" if day else "")


def duration_words(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return f"{hours:,} h" + f" {minutes} min" * (hours < 100)
    return f"{minutes} min" if seconds >= 100 else f"{seconds:.0f} s"
