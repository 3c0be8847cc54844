"""Names, passwords and tokens, alike for the site and the API."""

import hashlib
import re
import secrets
from typing import Any
from unicodedata import category, normalize

from axes.models import AccessAttempt
from django import forms
from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.http.request import split_domain_port

from chase.online.api import MAX_NAME, MIN_PASSWORD
from chase.server import limits
from chase.server.environment import is_loopback
from chase.server.models import Runner, Token, name_key
from chase.server.problems import ProblemError

MOST_TOKENS = 20  # a runner's oldest goes
MAX_PASSWORD = 1024
BANNED = "This account is banned."
NAME_RULE = f"Up to {MAX_NAME} letters and digits, with single spaces or . - _ ' between them."
_NAME = re.compile(r"\w+(?:(?:[ .'-]|\. )\w+)*")
_BLANK_LETTERS = set("\u115f\u1160\u3164\uffa0\u034f")


class Backend(AllowAllUsersModelBackend):
    """A banned runner's password is checked, so that they can be told, but no session holds."""

    def get_user(self, user_id: Any) -> Runner | None:
        return Runner.objects.filter(pk=user_id, banned=False).first()


def throttled_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """Another spelling of a name gets no more tries."""
    return name_key((credentials or {}).get("username") or "")


def require_privacy(request: HttpRequest) -> None:
    """For any page that asks for a password."""
    if not (request.is_secure() or is_loopback(split_domain_port(request.get_host())[0])):
        raise ProblemError(403, "Passwords need HTTPS, which this server's operator must set up.")


class SignInForm(AuthenticationForm):
    error_messages = {  # noqa: RUF012
        "invalid_login": "The name or the password is wrong.",
        "inactive": BANNED,
    }

    def clean(self) -> dict[str, Any]:
        assert self.request
        limits.count_sign_in(self.request)
        return super().clean()


class JoinForm(forms.Form):
    name = forms.CharField(
        max_length=MAX_NAME,
        help_text=NAME_RULE,
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )
    password = forms.CharField(
        max_length=MAX_PASSWORD,
        strip=False,
        validators=[validate_password],
        help_text=f"At least {MIN_PASSWORD} characters. Only a moderator can reset it.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_name(self) -> str:
        name = normalize("NFKC", self.cleaned_data["name"])
        # Many scripts write vowels as marks, which are not letters to a pattern.
        letters = name[:1] + "".join(one for one in name[1:] if category(one) not in ("Mn", "Mc"))
        if len(name) > MAX_NAME or not _NAME.fullmatch(letters) or _BLANK_LETTERS & set(name):
            raise forms.ValidationError(f"That cannot be a name. {NAME_RULE}")
        if Runner.objects.filter(key=name_key(name)).exists():
            raise _taken()
        return name

    def join(self, request: HttpRequest) -> Runner | None:
        """None if the form has errors."""
        if not self.is_valid():
            return None
        limits.count_account(request)
        runner = Runner(name=self.cleaned_data["name"], key=name_key(self.cleaned_data["name"]))
        runner.set_password(self.cleaned_data["password"])
        try:
            with transaction.atomic():
                runner.save()
        except IntegrityError:
            self.add_error("name", _taken())
            return None
        return runner


def _taken() -> forms.ValidationError:
    return forms.ValidationError("That name is taken.", "taken")


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_token(runner: Runner) -> str:
    runner.tokens.create(digest=_digest(token := secrets.token_urlsafe(32)))
    runner.tokens.filter(
        pk__in=list(runner.tokens.order_by("-made").values_list("pk", flat=True)[MOST_TOKENS:])
    ).delete()
    return token


def token_of(request: HttpRequest) -> Token:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    found = Token.objects.select_related("runner").filter(digest=_digest(token.strip())).first()
    if scheme.lower() != "bearer" or not found:
        raise ProblemError(401, "You are not signed in. Sign in again.")
    return found


def runner_of(request: HttpRequest) -> Runner:
    if (runner := token_of(request).runner).banned:
        raise ProblemError(403, BANNED)
    return runner


def forget_failures(runner: Runner) -> None:
    AccessAttempt.objects.filter(username=runner.key).delete()


@transaction.atomic
def set_password(runner: Runner, password: str | None) -> None:
    """With None, no password works. Every game and browser of theirs is signed out."""
    runner.set_password(password)
    runner.save(update_fields=["password"])
    runner.tokens.all().delete()
    forget_failures(runner)
