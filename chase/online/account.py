"""Who is signed in, and where. The token has a file of its own that only its owner can read."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from chase.errors import ChaseError
from chase.files import read_at_most, write_atomically
from chase.online.address import server_address
from chase.online.api import MAX_NAME
from chase.resources import data_folder

LARGEST = 8192  # bytes
TOKEN = re.compile(r"[!-~]{1,1024}")  # what a header can carry


@dataclass(frozen=True)
class Account:
    server: str
    name: str
    token: str = field(repr=False)  # empty once the server has ended the sign-in


def account_path() -> Path:
    return data_folder() / "account.json"


def load_account() -> Account | None:
    """None if nobody is signed in. Raises ChaseError for a file that cannot be used."""
    path = account_path()
    with suppress(FileNotFoundError, NotADirectoryError):
        try:
            mode = path.stat().st_mode
        except PermissionError:
            return None  # nor can the folder be read, which the records report
        if mode & 0o077:
            with suppress(OSError):
                path.chmod(0o600)  # a copy from a backup may have lost its mode
        return _parse(read_at_most(path, LARGEST), path)
    return None


def save_account(account: Account) -> None:
    text = msgspec.json.format(msgspec.json.encode(account))
    try:
        write_atomically(account_path(), text, b"\n", private=True)
    except OSError as error:
        raise ChaseError(f"{account_path()} cannot be written: {error.strerror}.") from error


def forget_account() -> None:
    try:
        with suppress(FileNotFoundError, NotADirectoryError):
            account_path().unlink()
    except OSError as error:
        raise ChaseError(f"{account_path()} cannot be removed: {error.strerror}.") from error


def _parse(data: bytes, path: Path) -> Account:
    with suppress(ValueError, RecursionError, msgspec.DecodeError, ChaseError):
        found = msgspec.json.decode(data.decode("utf-8-sig"), type=Account)
        if 0 < len(found.name) <= MAX_NAME and (not found.token or TOKEN.fullmatch(found.token)):
            return Account(server_address(found.server), found.name, found.token)
    raise ChaseError(f"{path} is damaged. Sign in again.")
