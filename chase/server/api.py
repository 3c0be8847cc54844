"""The JSON API. `chase.online.api` has its types and routes."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any

import msgspec
from django.contrib.auth.signals import user_logged_in
from django.core.exceptions import NON_FIELD_ERRORS, RequestDataTooBig
from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import URLPattern, path, reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.csrf import csrf_exempt

from chase.online import api
from chase.packs.weekly import this_week
from chase.server import accounts, catalogue, uploads
from chase.server.models import Run, RunFile, Runner, Site
from chase.server.problems import ProblemError, json_response, problem
from chase.server.publishing import publish_changes
from chase.server.standings import Place, Standings, first_places, page_count, public_runs
from chase.server.tasks import tasks

View = Callable[..., HttpResponse]

urlpatterns: list[URLPattern] = []


def route(method: str, pattern: str) -> Callable[[View], View]:
    """The API reads no cookie, so no other site can act through it."""

    def add(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, **parts: Any) -> HttpResponse:
            if request.method == method or (request.method, method) == ("HEAD", "GET"):
                response = view(request, **parts)
            else:
                response = problem(request, 405, f"Use {method} here.")
                response["Allow"] = method
            response["Cache-Control"] = "no-store"
            return response

        urlpatterns.append(path(pattern, csrf_exempt(checked), name=f"api-{view.__name__}"))
        return view

    return add


@route("GET", "")
def about(request: HttpRequest) -> HttpResponse:
    return json_response(api.About(catalogue.VERSION, Site.objects.get().title, this_week()))


@route("POST", "register")
def register(request: HttpRequest) -> HttpResponse:
    form = accounts.JoinForm(msgspec.structs.asdict(_credentials(request)))
    if not (runner := form.join(request)):
        raise ProblemError(409 if form.has_error("name", "taken") else 400, _errors(form))
    return json_response(api.Session(runner.name, accounts.new_token(runner)), 201)


@route("POST", "login")
def login(request: HttpRequest) -> HttpResponse:
    given = _credentials(request)
    form = accounts.SignInForm(request, {"username": given.name, "password": given.password})
    if not form.is_valid():
        if form.has_error(NON_FIELD_ERRORS, "inactive"):
            raise ProblemError(403, accounts.BANNED)
        raise ProblemError(401, str(form.error_messages["invalid_login"]))
    runner = form.get_user()
    user_logged_in.send(Runner, request=request, user=runner)
    return json_response(api.Session(runner.name, accounts.new_token(runner)))


@route("POST", "logout")
def logout(request: HttpRequest) -> HttpResponse:
    accounts.token_of(request).delete()
    return HttpResponse(status=204)


@route("POST", "runs")
def upload(request: HttpRequest) -> HttpResponse:
    runner = accounts.runner_of(request)
    data = request.read(api.MAX_UPLOAD + 1)
    if len(data) > api.MAX_UPLOAD:
        raise ProblemError(413, f"The file is past the limit of {api.MAX_UPLOAD // 2**20} MiB.")
    publish_changes()
    run, new = uploads.receive(runner, data)
    if new:
        tasks().wake_worker()
    return json_response(describe(run), 202 if new else 200)


@route("GET", "runs/<int:id>")
def verdict(request: HttpRequest, id: int) -> HttpResponse:
    run = public_runs().filter(pk=id).first()
    if not run and "Authorization" in request.headers:
        run = accounts.runner_of(request).runs.filter(pk=id).first()
    if not run:
        raise ProblemError(404, "There is no such run.")
    return json_response(describe(run))


@route("GET", "runs/<int:id>/replay")
def replay(request: HttpRequest, id: int) -> HttpResponse:
    return download(public_runs().filter(pk=id).first())


def download(run: Run | None) -> HttpResponse:
    if not (run and (file := RunFile.objects.filter(run=run).defer("finding").first())):
        raise ProblemError(404, "There is no such run.")
    name = slugify(f"{run.board} {run.runner.name} {run.pk}".replace("/", " ").replace("+", " "))
    response = HttpResponse(bytes(file.data), "application/octet-stream")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.chase"))
    return response


@route("GET", "board")
def board(request: HttpRequest) -> HttpResponse:
    standings, page = _standings(request), page_of(request)
    runners, found = standings.count(), standings.board
    entries = list(map(_entry, standings.page(page)))
    return json_response(
        api.Board(
            found.name, found.title, standings.assisted, runners, page, page_count(runners), entries
        )
    )


@route("GET", "rank")
def rank(request: HttpRequest) -> HttpResponse:
    standings = _standings(request)
    runners, own = standings.count(), standings.place_of(request.GET.get("runner", ""))
    above = list(map(_entry, standings.above(own, runners)))
    entry = _entry(own) if own else None
    return json_response(
        api.Standing(standings.board.name, standings.assisted, runners, entry, above)
    )


@route("GET", "bests")
def bests(request: HttpRequest) -> HttpResponse:
    if len(names := request.GET.getlist("category")) > api.MAX_BESTS:
        raise ProblemError(400, f"Ask for at most {api.MAX_BESTS} categories at once.")
    boards = catalogue.find_boards(names)
    firsts = first_places(boards.values(), wants_assisted(request))
    found = {name: _entry(firsts[one.pk]) for name, one in boards.items() if one.pk in firsts}
    return json_response(api.Bests(found))


def describe(run: Run) -> api.Run:
    status: api.Status = "queued" if run.status == Run.Status.QUEUED else "refused"
    reason, own = run.reason or None, None
    if run.board and run.status == Run.Status.ACCEPTED:
        status, own = "accepted", Standings(run.board, run.assisted).place_of(run.runner.name)
        if run.hold:
            reason = "It ranks once you add a video link, on its page on the site."
        elif run.assisted:
            reason = f"It is marked {run.marks.replace(' ', ', ')}, so it is on the assisted board."
    return api.Run(
        id=run.pk,
        runner=run.runner.name,
        status=status,
        date=_date(run.received),
        page=run.get_absolute_url(),
        reason=reason,
        category=run.board.name if run.board else None,
        ticks=run.ticks,
        assisted=run.assisted,
        rank=own.rank if own else None,
        best=bool(own and own.run == run.pk),
    )


def wants_assisted(request: HttpRequest) -> bool:
    return request.GET.get("assisted", "").lower() in ("1", "true")


def page_of(request: HttpRequest, name: str = "page") -> int:
    text = request.GET.get(name, "1")
    if not (text.isdecimal() and len(text) < 8 and int(text)):
        raise ProblemError(400, f"The {name} is a whole number from 1.")
    return int(text)


def _standings(request: HttpRequest) -> Standings:
    name = request.GET.get("category", "")
    if not (found := catalogue.find_board(name)):
        publish_changes()  # its pack may have been installed a moment ago
    if not (found := found or catalogue.find_board(name)):
        raise ProblemError(404, f"This server has no board for {name[:80]!r}.")
    return Standings(found, wants_assisted(request))


def _entry(place: Place) -> api.Entry:
    replay = reverse("api-replay", args=[place.run])
    return api.Entry(place.rank, place.runner, place.ticks, _date(place.date), place.run, replay)


def _date(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def _credentials(request: HttpRequest) -> api.Credentials:
    accounts.require_privacy(request)
    request.POST = QueryDict()  # or a failure's record could hold the body, read as a form
    try:
        return msgspec.json.decode(request.body, type=api.Credentials)
    except RequestDataTooBig:
        raise ProblemError(413, "That is too long for a name and a password.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise ProblemError(400, 'Send JSON: {"name": ..., "password": ...}.') from None


def _errors(form: Form) -> str:
    return " ".join(
        str(message).replace("This field", f"The {field}").replace("this value", f"the {field}")
        for field, messages in form.errors.items()
        for message in messages
    )
