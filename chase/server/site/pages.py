"""The pages that anyone may read."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from django.conf import settings
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from chase.level.themes import THEME_NAMES, theme_named
from chase.online.api import MAX_UPLOAD, PAGE_SIZE
from chase.packs.pack import GEMS
from chase.packs.weekly import WEEKLY, this_week, week_of
from chase.replay.clock import format_gap, format_time
from chase.server import pictures
from chase.server.api import page_of, wants_assisted
from chase.server.catalogue import current_boards, find_board, find_boards
from chase.server.models import Board, Pack, Runner, Site, name_key
from chase.server.ranking import video_places
from chase.server.site.filters import medal
from chase.server.standings import Place, Standings, first_places, page_count, recent_records

HOME_RECORDS, MOST_RECORDS = 6, 100
FIRST_YEAR = 2026  # no link leads to an earlier week


class Card(NamedTuple):
    board: Board
    first: Place | None


class Row(NamedTuple):
    """A place as it is shown. Templates are slow at formatting, and a board has many."""

    place: Place
    rank: str
    runner_url: str
    run_url: str
    medal: str | None
    time: str
    behind: str
    date: str

    @classmethod
    def of(cls, place: Place, board: Board, first: Place | None) -> "Row":
        return cls(
            place,
            str(place.rank),
            reverse("runner", args=[place.runner]),
            reverse("run", args=[place.run]),
            medal(place.ticks, board),
            format_time(place.ticks),
            format_gap(place.ticks - first.ticks) if first and place.rank > 1 else "",
            f"{place.date.day} {place.date:%b %Y}",
        )


def _cards(boards: Iterable[Board]) -> list[Card]:
    firsts = first_places(boards := list(boards))
    return [Card(board, firsts.get(board.pk)) for board in boards]


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    whole = current_boards().filter(kind=Board.Kind.PACK, gems=False).select_related("pack")
    boards = [*whole.order_by("pack__order", "pack_id"), *filter(None, [find_board(WEEKLY)])]
    context = {"cards": _cards(boards), "records": recent_records()[:HOME_RECORDS]}
    return render(request, "site/home.html", context)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    context = {"settings": Site.objects.get(), "limits": settings.LIMITS, "mib": MAX_UPLOAD >> 20}
    return render(request, "site/about.html", context)


@require_safe
def records(request: HttpRequest) -> HttpResponse:
    return render(request, "site/records.html", {"records": recent_records()[:MOST_RECORDS]})


@require_safe
def pack(request: HttpRequest, id: str) -> HttpResponse:
    found = get_object_or_404(Pack, id=id, listed=True)
    cards = _cards(current_boards().filter(pack=found).defer("levels").order_by("order", "gems"))
    whole = [card for card in cards if card.board.kind == Board.Kind.PACK]
    worlds: dict[str, dict[str, list[Card]]] = {}
    for card in cards[len(whole) :]:
        world = worlds.setdefault(card.board.world, {"runs": [], "levels": []})
        if card.board.kind == Board.Kind.WORLD:
            world["runs"].append(card)
        elif not card.board.gems:
            world["levels"].append(card)
    context = {"pack": found, "whole": whole, "worlds": worlds.values(), "board": whole[0].board}
    return render(request, "site/pack.html", context)


@require_safe
def board(request: HttpRequest, name: str) -> HttpResponse:
    if not (found := find_board(name)):
        raise Http404
    standings, page = Standings(found, wants_assisted(request)), page_of(request)
    runners, places = standings.count(), standings.page(page)
    first = (
        places[0]
        if places and page == 1
        else first_places([found], standings.assisted).get(found.pk)
    )
    own = standings.place_of(request.user.name) if isinstance(request.user, Runner) else None
    twin = found.name.removesuffix(GEMS) if found.gems else found.name + GEMS
    parts = [id for id, _, _ in found.levels] if found.kind in ("world", "week") else []
    related = find_boards([twin, *parts])
    context = {
        "board": found,
        "assisted": standings.assisted,
        "runners": runners,
        "rows": [Row.of(place, found, first) for place in places],
        "sprites": f"{settings.STATIC_URL}sprites/",
        "page": page,
        "pages": page_count(runners),
        "own": own,
        "own_page": page_count(own.rank) if own else None,
        "twin": related.get(twin),
        "parts": _cards(related[id] for id in parts if id in related),
        "weeks": _neighbours(found.name) if found.kind == Board.Kind.WEEK else None,
        "video_places": video_places(found),
    }
    return render(request, "site/board.html", context)


def _neighbours(week: str) -> dict[str, str]:
    monday = date.fromisoformat(week.partition("/")[2])
    found = {}
    if monday.year >= FIRST_YEAR:
        found["before"] = week_of(monday - timedelta(weeks=1))
    if week < this_week():
        found["after"] = week_of(monday + timedelta(weeks=1))
    return found


@require_safe
def runner(request: HttpRequest, name: str) -> HttpResponse:
    found = get_object_or_404(Runner, key=name_key(name), banned=False)
    entries = found.entries.filter(board__current=True).select_related("board", "run")
    order = "side", "board__pack__order", "board__pack_id", "board__order", "board__name"
    page = Paginator(entries.defer("board__levels").order_by(*order), PAGE_SIZE).get_page(
        page_of(request)
    )
    rows = [
        (entry, Standings(entry.board, bool(entry.side)).rank(entry.ticks, entry.run_id))
        for entry in page
    ]
    context = {
        "runner": found,
        "rows": rows,
        "boards": page.paginator.count,
        "page": page.number,
        "pages": page.paginator.num_pages,
    }
    return render(request, "site/runner.html", context)


@require_safe
def picture(request: HttpRequest, level: str, whole: bool) -> HttpResponse:
    if not (data := pictures.picture(level, whole)):
        raise Http404
    return HttpResponse(data, "image/webp", headers={"Cache-Control": "public, max-age=3600"})


@require_safe
@cache_control(public=True, max_age=3600)
def themes(request: HttpRequest) -> HttpResponse:
    """The game's own palettes, as a class for each theme."""
    rules = []
    for name in THEME_NAMES:
        palette = theme_named(name).palette
        colors = {key: bytes(getattr(palette, key)).hex() for key in ("deep", "haze", "accent")}
        rules.append(f".theme-{name}{{{''.join(f'--{k}:#{v};' for k, v in colors.items())}}}")
    return HttpResponse("\n".join(rules), "text/css")
