"""What every request and answer passes through."""

import logging
from collections.abc import Callable
from urllib.parse import unquote

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse

from chase.server.problems import ProblemError, problem

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

log = logging.getLogger(__name__)


class Guard:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._answer = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # PostgreSQL takes no such text, even to compare it.
        if "\0" in request.path + unquote(request.META.get("QUERY_STRING", "")):
            response = problem(request, 400, "The address holds a null character.")
        else:
            response = self._answer(request)
        response["Content-Security-Policy"] = POLICY
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, ProblemError):
            return problem(request, error.status, str(error), error.wait)
        if isinstance(error, OperationalError | InterfaceError):
            log.error("The database failed: %s", error)
            return problem(request, 503, "The server's database is away. Try again soon.", 10)
        return None
