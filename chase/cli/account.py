"""`chase login` and `chase logout`."""

import sys
from contextlib import suppress
from getpass import getpass
from typing import TYPE_CHECKING, Annotated

import typer

from chase.errors import ChaseError

if TYPE_CHECKING:
    from chase.online.account import Account

LONGEST_LINE = 4096  # characters


def login(
    url: Annotated[str, typer.Argument(metavar="URL", help="The leaderboard server's address.")],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Your name there.")],
    register: Annotated[bool, typer.Option("--register", help="Make a new account.")] = False,
) -> None:
    """Sign in to a leaderboard server.

    Asks for the password, or reads a line of standard input if there is no terminal.
    """
    from chase.online.account import load_account, save_account
    from chase.online.client import Server

    server, before = Server(url), None
    password = _password(twice=register)
    try:
        (name + password).encode()
    except UnicodeError:
        raise ChaseError("the name or the password is not text in UTF-8.") from None
    with suppress(ChaseError):
        before = load_account()
    save_account(account := server.sign_in(name.strip(), password, register))
    if before and before.token != account.token:
        _void(before)
    print(f"Signed in to {account.server} as {account.name}. The game now sends each new best.")


def logout() -> None:
    """Sign out of the leaderboard server."""
    from chase.online.account import forget_account, load_account

    account = None
    with suppress(ChaseError):
        account = load_account()
    forget_account()
    if account:
        _void(account)
    print(f"Signed out of {account.server}." if account else "Nobody is signed in.")


def signed_in() -> "Account":
    """Raises ChaseError if there is no account."""
    from chase.online.account import load_account

    if not (account := load_account()):
        raise ChaseError("you are not signed in. Run `chase login URL --name NAME`.")
    return account


def _password(twice: bool) -> str:
    if sys.stdin and sys.stdin.isatty():
        password = getpass("Password: ")
        if twice and getpass("The same again: ") != password:
            raise ChaseError("the two passwords differ. No account was made.")
        return password
    line = sys.stdin.buffer.readline(LONGEST_LINE) if sys.stdin else b""
    if password := line.decode("utf-8-sig", "surrogateescape").rstrip("\r\n"):
        return password
    raise ChaseError("there is no password. With no terminal, give it as a line of standard input.")


def _void(account: "Account") -> None:
    """Tell its server that a token is no longer kept."""
    from chase.online.client import Server, ServerError

    try:
        if account.token:
            Server.of(account).sign_out()
    except ServerError as error:
        if error.status != 401:
            print(f"chase: the old token is deleted here only: {error}", file=sys.stderr)
