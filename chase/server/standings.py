"""Reading the boards. A rank is counted along one index, so no write ever has to shift others."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery

from chase.online.api import PAGE_SIZE, RIVALS
from chase.server.models import Board, Entry, Run, name_key

ORDER = "ticks", "run_id"
_COLUMNS = "run_id", "ticks", "runner__name", "run__received", "run__video", "run__marks"


class Place(NamedTuple):
    rank: int
    run: int
    ticks: int
    runner: str
    date: datetime
    video: str
    marks: str


@dataclass(frozen=True)
class Standings:
    """One side of one board."""

    board: Board
    assisted: bool

    @property
    def entries(self) -> QuerySet[Entry]:
        return Entry.objects.filter(board_id=self.board.pk or 0, side=int(self.assisted))

    def count(self) -> int:
        return self.entries.count()

    def page(self, number: int) -> list[Place]:
        skipped = (number - 1) * PAGE_SIZE
        # Only the index is read for those that are skipped.
        shown = self.entries.order_by(*ORDER).values("run_id")[skipped : skipped + PAGE_SIZE]
        rows = Entry.objects.filter(run_id__in=shown).order_by(*ORDER).values_list(*_COLUMNS)
        return [Place(rank, *row) for rank, row in enumerate(rows, skipped + 1)]

    def rank(self, ticks: int, run: int) -> int:
        """Of this run, or where it would be."""
        return self._ahead(ticks, run).count() + 1

    def place_of(self, name: str) -> Place | None:
        own = self.entries.filter(runner__key=name_key(name)).values_list(*_COLUMNS)
        return next((Place(self.rank(row[1], row[0]), *row) for row in own), None)

    def above(self, place: Place | None, runners: int) -> list[Place]:
        """The few just above a place, or the last few of all."""
        ahead = self._ahead(place.ticks, place.run) if place else self.entries
        rows = ahead.order_by(*ORDER).reverse().values_list(*_COLUMNS)[:RIVALS]
        last = place.rank - 1 if place else runners
        return [Place(last - back, *row) for back, row in enumerate(rows)][::-1]

    def _ahead(self, ticks: int, run: int) -> QuerySet[Entry]:
        return self.entries.filter(ticks__lte=ticks).exclude(ticks=ticks, run_id__gte=run)


def page_count(runners: int) -> int:
    return max(1, -(-runners // PAGE_SIZE))


def first_places(boards: Iterable[Board], assisted: bool = False) -> dict[int, Place]:
    """By each board's id."""
    top = Entry.objects.filter(board=OuterRef("pk"), side=int(assisted)).order_by(*ORDER)
    wanted = Board.objects.filter(pk__in=[board.pk for board in boards if board.pk])
    firsts = wanted.annotate(first=Subquery(top.values("run_id")[:1])).values("first")
    rows = Entry.objects.filter(run_id__in=firsts).values_list("board_id", *_COLUMNS)
    return {row[0]: Place(1, *row[1:]) for row in rows}


def public_runs() -> QuerySet[Run]:
    return Run.objects.filter(status=Run.Status.ACCEPTED, runner__banned=False)


def recent_records() -> QuerySet[Run]:
    records = public_runs().filter(record=True, hold="", board__current=True).order_by("-id")
    return records.select_related("runner", "board").defer("board__levels")
