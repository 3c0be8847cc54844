"""A run's page, and what its runner can do there."""

from typing import NamedTuple

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from chase.level.shapes import Point
from chase.server import ranking
from chase.server.api import download, page_of
from chase.server.finding import Route, Split, Win
from chase.server.models import Run, Runner
from chase.server.site.forms import VideoForm
from chase.server.standings import Standings, first_places, page_count

SUBJECTS = {"shoal": "the shoal’s centre", "pointer": "the lure", "ball": "each ball in play"}


class SplitRow(NamedTuple):
    split: Split
    segment: int
    gap: int | None  # to first place


class Drawing(NamedTuple):
    """A route as SVG's attributes, with the map's corner at 0, 0."""

    width: int
    height: int
    path: str
    ends: list[Point]
    checkpoints: list[Point]

    @classmethod
    def of(cls, route: Route) -> "Drawing":
        left, top, right, bottom = route.box

        def moved(points: list[Point]) -> list[Point]:
            return [(round(x - left, 1), round(y - top, 1)) for x, y in points]

        lines = list(map(moved, route.lines))
        path = "".join("M" + "L".join(f"{x:g} {y:g}" for x, y in line) for line in lines)
        ends = [lines[0][0], lines[-1][-1]] if lines else []
        return cls(round(right - left), round(bottom - top), path, ends, moved(route.checkpoints))


def _readable(request: HttpRequest, id: int) -> Run:
    run = get_object_or_404(Run.objects.select_related("runner", "board"), pk=id)
    public = run.status == Run.Status.ACCEPTED and not run.runner.banned
    if not (
        public
        or run.runner == request.user
        or (isinstance(request.user, Runner) and request.user.is_staff)
    ):
        raise Http404
    return run


def _own(request: HttpRequest, id: int) -> Run:
    return get_object_or_404(Run, pk=id, runner_id=request.user.pk)


@require_safe
def show(request: HttpRequest, id: int) -> HttpResponse:
    return _page(request, _readable(request, id), None)


def _page(request: HttpRequest, run: Run, form: VideoForm | None) -> HttpResponse:
    context: dict[str, object] = {
        "run": run,
        "board": run.board,
        "mine": run.runner == request.user,
    }
    context["form"] = form or VideoForm(initial={"video": run.video})
    if run.board and (win := ranking.win_of(run)):
        own = Standings(run.board, run.assisted).place_of(run.runner.name)
        first = first_places([run.board], run.assisted).get(run.board.pk)
        rival = ranking.win_of(Run(pk=first.run)) if first and first.run != run.pk else None
        shown = min(page_of(request, "level"), len(win.routes)) - 1
        route = win.routes[shown]
        context |= {
            "own": own,
            "own_page": page_count(own.rank) if own else 1,
            "first": first if rival else None,
            "marks": win.marks,
            "failed": sum(one.failed for one in win.routes),
            "splits": _split_rows(win, rival),
            "many": len(win.routes) > 1,
            "shown": shown,
            "route": route,
            "subject": SUBJECTS.get(route.subject, f"the {route.subject}"),
            "drawing": Drawing.of(route),
            "rival": Drawing.of(rival.routes[shown]) if rival else None,
        }
    return render(request, "site/run.html", context)


def _split_rows(win: Win, rival: Win | None) -> list[SplitRow]:
    theirs = {split.id: split.ticks for split in rival.splits} if rival else {}
    before = [0, *(split.ticks for split in win.splits)]
    return [
        SplitRow(one, one.ticks - start, one.ticks - theirs[one.id] if one.id in theirs else None)
        for one, start in zip(win.splits, before, strict=False)
    ]


@require_safe
def replay(request: HttpRequest, id: int) -> HttpResponse:
    return download(_readable(request, id))


@require_POST
@login_required
def video(request: HttpRequest, id: int) -> HttpResponse:
    run, form = _own(request, id), VideoForm(request.POST)
    if run.status != Run.Status.ACCEPTED:
        raise Http404
    if not form.is_valid():
        return _page(request, run, form)
    ranking.add_video(run, form.cleaned_data["video"])
    messages.success(request, "The video link is saved.")
    return redirect(run)


@require_http_methods(["GET", "POST"])
@login_required
def delete(request: HttpRequest, id: int) -> HttpResponse:
    run = _own(request, id)
    if request.method == "POST":
        ranking.delete_run(run)
        messages.success(request, "The run is deleted.")
        return redirect("account")
    context = {
        "heading": f"Delete run {run.pk}?",
        "text": "Its replay goes too. If it is your entry, your next best takes its place.",
        "button": "Delete this run",
        "danger": True,
        "back": run.get_absolute_url(),
    }
    return render(request, "site/form.html", context)
