"""Django's settings. Importing them touches no file and no database: `start` does that."""

import os
import secrets
from datetime import timedelta
from pathlib import Path
from typing import Any

import dj_database_url
import font_manrope

from chase.errors import ChaseError
from chase.online.api import MIN_PASSWORD
from chase.resources import ASSETS
from chase.server import environment

FOLDER = environment.server_folder()
DATABASE_FILE = FOLDER / "chase.sqlite3"
DATABASE_URL = environment.database_url()
LIMITS = environment.limits()

DEBUG = False
SECRET_KEY = secrets.token_urlsafe(48)  # until `start` puts the database's own in its place
ROOT_URLCONF = "chase.server.urls"
TIME_ZONE = "UTC"
USE_I18N = False
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 2**10  # for forms; a replay has a limit of its own
DATA_UPLOAD_MAX_NUMBER_FILES = 0

INSTALLED_APPS = [
    "chase.server",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "chase.server.middleware.Guard",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["chase.server.site.filters", "django.templatetags.static"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "chase.server.site.filters.every_page",
            ],
        },
    }
]

_database: dict[str, Any]
if DATABASE_URL:
    try:
        _database = dict(dj_database_url.parse(DATABASE_URL))
    except ValueError:
        raise ChaseError(
            "CHASE_DATABASE_URL cannot be read. Percent-encode any punctuation in its password."
        ) from None
    _database.setdefault("OPTIONS", {}).setdefault("connect_timeout", 10)
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATABASE_FILE,
        "OPTIONS": {
            # A transaction that began by reading would fail, not wait, when it came to write.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            # FULL: an upload is on the disk before it is acknowledged.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
DATABASES = {"default": _database | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    ("fonts", Path(font_manrope.font_files["ManropeBold"]).parent),
    ("sprites", ASSETS / "sprites"),
]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 3600

AUTH_USER_MODEL = "server.Runner"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "chase.server.accounts.Backend"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.ScryptPasswordHasher"]
_checks = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS: list[dict[str, Any]] = [
    {"NAME": f"{_checks}.MinimumLengthValidator", "OPTIONS": {"min_length": MIN_PASSWORD}},
    {"NAME": f"{_checks}.CommonPasswordValidator"},
    {"NAME": f"{_checks}.NumericPasswordValidator"},
]
LOGIN_URL, LOGIN_REDIRECT_URL, LOGOUT_REDIRECT_URL = "sign-in", "account", "home"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
CSRF_FAILURE_VIEW = "chase.server.problems.stale_form"

# By name and address together, so that a stranger cannot lock a runner out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_FORM_FIELD = "username"
AXES_USERNAME_CALLABLE = "chase.server.accounts.throttled_name"
AXES_CLIENT_IP_CALLABLE = "chase.server.limits.address_of"
AXES_LOCKOUT_CALLABLE = "chase.server.problems.locked_out"
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "new_password"]  # and "password"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

_host = os.environ.get(environment.HOST, "127.0.0.1")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", _host]
if PUBLIC_URL := environment.public_url():
    ALLOWED_HOSTS = [f"[{name}]" if ":" in (name := str(PUBLIC_URL.hostname)) else name]
    CSRF_TRUSTED_ORIGINS = [f"https://{PUBLIC_URL.netloc}"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
elif not environment.is_loopback(_host):
    ALLOWED_HOSTS = ["*"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "chase": {"level": "INFO"},
        "django": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},  # or any stranger could fill the log
        "waitress.queue": {"level": "ERROR"},
    },
}
