"""What an operator sets in the environment. docs/server.md lists it."""

import os
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

from chase.errors import ChaseError
from chase.resources import data_folder

DATA, HOST = "CHASE_SERVER_DATA", "CHASE_SERVER_HOST"  # `chase serve` sets these from its flags


@dataclass(frozen=True)
class Limits:
    """Each is set by its name in capitals, after CHASE_."""

    uploads_an_hour: int = 600
    upload_mib_a_day: int = 100
    queued_runs: int = 50
    sign_ins_an_hour: int = 100
    accounts_an_hour: int = 20
    cpu_seconds: int = 900
    memory_mib: int = 2048


def limits() -> Limits:
    chosen = {}
    for field in vars(Limits()):
        if text := os.environ.get(name := f"CHASE_{field.upper()}", "").strip():
            if not (text.isdecimal() and len(text) < 10 and int(text)):
                raise ChaseError(f"{name} is {text!r}. Give a whole number from 1, or unset it.")
            chosen[field] = int(text)
    return Limits(**chosen)


def server_folder() -> Path:
    chosen = os.environ.get(DATA)
    return Path(chosen).expanduser().absolute() if chosen else data_folder() / "server"


def database_url() -> str:
    """Empty for SQLite."""
    url = os.environ.get("CHASE_DATABASE_URL", "").strip()
    if url and not url.startswith(("postgres://", "postgresql://")):
        raise ChaseError("CHASE_DATABASE_URL must be like postgresql://USER:PASSWORD@HOST/NAME.")
    return url


def public_url() -> SplitResult | None:
    """The address of the proxy in front, if there is one."""
    if not (text := os.environ.get("CHASE_URL", "").strip()):
        return None
    try:
        url = urlsplit(text)
    except ValueError:
        url = urlsplit("")
    if url.scheme != "https" or not url.hostname or url.path.strip("/"):
        raise ChaseError(f"CHASE_URL is {text!r}. Give one like https://HOST, with no path.")
    return url


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
