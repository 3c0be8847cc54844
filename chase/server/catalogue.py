"""The boards that exist, as the database has them from `publishing`."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.metadata import version

from django.conf import settings
from django.db.models import QuerySet

from chase.level.medals import MEDALS
from chase.packs.catalogue import typed_id
from chase.packs.official import Listing
from chase.packs.weekly import this_week, week_named, weekly_levels
from chase.server.models import Board, Pack

VERSION = version("chase")


def key_of(levels: Sequence[Sequence[str]]) -> str:
    """As `Replay.key`, for a board's levels."""
    keys = [key for _, _, key in levels]
    return keys[0] if len(keys) == 1 else hashlib.sha256(" ".join(keys).encode()).hexdigest()[:32]


def current_boards() -> QuerySet[Board]:
    return Board.objects.filter(current=True).exclude(kind=Board.Kind.WEEK)


def find_board(text: str) -> Board | None:
    """By its name as a person may type it. A week's has no row until a run is accepted there."""
    return find_boards([text]).get(text)


def find_boards(texts: Iterable[str]) -> dict[str, Board]:
    names = {text: typed_id(text) for text in texts}
    rows = {board.lookup: board for board in current_boards().filter(lookup__in=names.values())}
    found = {
        text: _week_board(week) if (week := week_named(name)) else rows.get(name)
        for text, name in names.items()
    }
    return {text: board for text, board in found.items() if board}


def board_of(category: str, key: str) -> Board | None:
    """The row that a win belongs on."""
    if week_named(category) and (week := _week_board(category)) and not week.pk:
        Board.objects.filter(name=category).exclude(key=week.key).update(current=False)
        Board.objects.bulk_create([week], ignore_conflicts=True)
    return Board.objects.filter(name=category, key=key).first()


def _week_board(week: str) -> Board | None:
    ids = weekly_levels(week)
    by_id = {board.name: board for board in current_boards().filter(lookup__in=ids)}
    if len(by_id) < len(ids):
        return None
    parts = [by_id[id] for id in ids]
    levels = [part.levels[0] for part in parts]
    offered = [name for name in MEDALS if all(name in part.medals for part in parts)]
    return Board.objects.filter(name=week, key=key_of(levels)).first() or Board(
        name=week,
        lookup=typed_id(week),
        key=key_of(levels),
        kind=Board.Kind.WEEK,
        title=f"Week {week.partition('/')[2]}",
        place="Weekly",
        description="Five levels that the week picks, the same for everyone",
        theme=parts[0].theme,
        cover=parts[0].cover,
        levels=levels,
        medals={name: sum(part.medals[name] for part in parts) for name in offered},
    )


def stamp() -> str:
    """It changes when a file that was refused might now be accepted."""
    packs = list(Pack.objects.filter(listed=True).values_list("stamp", flat=True))
    limits = settings.LIMITS.cpu_seconds, settings.LIMITS.memory_mib
    return hashlib.sha256(repr((VERSION, this_week(), packs, limits)).encode()).hexdigest()


@lru_cache(maxsize=1)
def listing(stamp: str) -> Listing:
    """What is official here."""
    known = Listing({}, {})
    for name, kind, levels in current_boards().values_list("name", "kind", "levels"):
        known.levels |= {id: (title, key) for id, title, key in levels}
        if kind != Board.Kind.LEVEL:
            known.categories[name] = [id for id, _, _ in levels]
    return known
