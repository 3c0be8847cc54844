"""Failures, as JSON for the API and as a page for the site."""

import math

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from chase.online.api import Problem


class ProblemError(Exception):
    """Raised anywhere in a view, it becomes the answer."""

    def __init__(self, status: int, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.status, self.wait = status, wait


def json_response(value: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), "application/json", status)


def problem(request: HttpRequest, status: int, message: str, wait: float = 0) -> HttpResponse:
    if request.path.startswith("/api/"):
        response = json_response(Problem(message), status)
    else:
        # With no request the page needs no database, which may be what failed.
        page = render_to_string("site/problem.html", {"status": status, "message": message})
        response = HttpResponse(page, status=status)
    if wait:
        response["Retry-After"] = math.ceil(wait)
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 400, "The request cannot be read, or is for another server.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "You may not do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 404, "There is nothing at this address.")


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(request, 500, "The server failed. Its log says why.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return problem(request, 403, "That form is stale, or from another site. Load it again.")


def locked_out(request: HttpRequest, response: object, credentials: object) -> HttpResponse:
    wait = settings.AXES_COOLOFF_TIME.total_seconds()
    message = f"Too many wrong passwords. Try again in {wait / 60:.0f} minutes."
    return problem(request, 429, message, wait)
