"""The forms of a runner who is signed in."""

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.validators import URLValidator
from django.http import HttpRequest

from chase.online.api import MIN_PASSWORD
from chase.server import accounts, limits


class VideoForm(forms.Form):
    video = forms.URLField(
        label="Video link",
        max_length=300,
        assume_scheme="https",
        validators=[URLValidator(["http", "https"])],
    )


class OwnPasswordForm(forms.Form):
    """Wrong guesses here count as they do at signing in."""

    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request

    def clean_password(self) -> None:
        limits.count_sign_in(self.request)
        name, password = self.request.user.get_username(), self.cleaned_data["password"]
        if not authenticate(self.request, username=name, password=password):
            raise forms.ValidationError("That is not your password.")


class NewPasswordForm(OwnPasswordForm):
    new_password = forms.CharField(
        max_length=accounts.MAX_PASSWORD,
        strip=False,
        validators=[validate_password],
        help_text=f"At least {MIN_PASSWORD} characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
