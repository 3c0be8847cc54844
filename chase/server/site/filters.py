"""What every template can use."""

from urllib.parse import urlsplit

from django.http import HttpRequest
from django.template import Library
from django.utils.functional import SimpleLazyObject

from chase.level.medals import MEDALS, medal_among
from chase.replay.clock import format_gap, format_time
from chase.server.models import Board, Site

register = Library()
register.filter("clock", format_time)
register.filter("gap", format_gap)


@register.filter
def medals(board: Board) -> list[tuple[str, int]]:
    """The highest first: PostgreSQL keeps no order in JSON."""
    return [(name, board.medals[name]) for name in MEDALS if name in board.medals]


@register.filter
def medal(ticks: int, board: Board) -> str | None:
    return medal_among({name: board.medals[name] for name in MEDALS if name in board.medals}, ticks)


@register.filter
def host(link: str) -> str:
    """A link that a runner gave shows where it leads."""
    return urlsplit(link).hostname or ""


def every_page(request: HttpRequest) -> dict[str, object]:
    title = SimpleLazyObject(lambda: Site.objects.values_list("title", flat=True).get())
    return {"site_heading": title}
