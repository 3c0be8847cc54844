"""Joining, signing in, and a runner's own account."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth import login, logout, update_session_auth_hash, views
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from chase.online.api import PAGE_SIZE
from chase.server import accounts, ranking
from chase.server.api import page_of
from chase.server.models import Runner
from chase.server.site.forms import NewPasswordForm, OwnPasswordForm

View = Callable[..., HttpResponseBase]


def asks_password(view: View) -> View:
    @wraps(view)
    @never_cache
    @require_http_methods(["GET", "HEAD", "POST"])
    def private(request: HttpRequest, **parts: Any) -> HttpResponseBase:
        accounts.require_privacy(request)
        return view(request, **parts)

    return private


def _runner(request: HttpRequest) -> Runner:
    assert isinstance(request.user, Runner)
    return request.user


@asks_password
def join(request: HttpRequest) -> HttpResponse:
    form = accounts.JoinForm(request.POST if request.method == "POST" else None)
    if runner := form.join(request):
        login(request, runner, "chase.server.accounts.Backend")
        return redirect("account")
    context = {
        "form": form,
        "heading": "Join",
        "text": "One account serves for the game and this site. It needs no email.",
        "button": "Make my account",
    }
    return render(request, "site/form.html", context)


sign_in = asks_password(
    views.LoginView.as_view(
        template_name="site/form.html",
        authentication_form=accounts.SignInForm,
        extra_context={"heading": "Sign in", "button": "Sign in", "offer_join": True},
    )
)
reset_password = asks_password(
    views.PasswordResetConfirmView.as_view(
        template_name="site/reset.html",
        success_url=reverse_lazy("sign-in"),
        extra_context={"heading": "Choose a new password", "button": "Save it"},
    )
)


@require_safe
@never_cache
@login_required
def overview(request: HttpRequest) -> HttpResponse:
    runs = _runner(request).runs.select_related("board", "entry").defer("board__levels")
    page = Paginator(runs.order_by("-id"), PAGE_SIZE).get_page(page_of(request))
    context = {"runs": page, "page": page.number, "pages": page.paginator.num_pages}
    return render(request, "site/account.html", context)


@asks_password
@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    form, runner = NewPasswordForm(request), _runner(request)
    if form.is_valid():
        accounts.set_password(runner, form.cleaned_data["new_password"])
        update_session_auth_hash(request, runner)
        messages.success(request, "Your password is changed. Sign in again in the game.")
        return redirect("account")
    context = {
        "form": form,
        "heading": "Change your password",
        "text": "This signs out all your games and other browsers.",
        "button": "Change it",
        "back": reverse("account"),
    }
    return render(request, "site/form.html", context)


@asks_password
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    form, runner = OwnPasswordForm(request), _runner(request)
    if form.is_valid():
        accounts.forget_failures(runner)
        ranking.delete_runner(runner)
        logout(request)
        messages.success(request, "Your account and all its runs are deleted.")
        return redirect("home")
    context = {
        "form": form,
        "heading": "Delete your account?",
        "text": "All your runs and replays here go with it, for good. Those in your game stay.",
        "button": "Delete my account",
        "danger": True,
        "back": reverse("account"),
    }
    return render(request, "site/form.html", context)
