"""The requests that a leaderboard server takes. Each waits for its answer, and checks it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar
from urllib.parse import urlencode

import msgspec
from msgspec.structs import replace

from chase.errors import ChaseError
from chase.online import api
from chase.online.account import TOKEN, Account
from chase.online.address import server_address, short_address
from chase.terminal import printable

T = TypeVar("T")
LARGEST_ANSWER = 2**19  # bytes of JSON; a page of a board has about 8,000
LONGEST_SENTENCE = 300  # characters
LARGEST_NUMBER = 2**31
LONGEST_WAIT = 3600  # seconds
Query = Mapping[str, str | int | Sequence[str]]


class ServerError(ChaseError):
    """`status` is 0 unless a chase server has refused: a proxy's 401 or 404 proves nothing."""

    def __init__(self, words: str, status: int = 0, wait: int = 0) -> None:
        super().__init__(words)
        self.status = status
        self.wait = wait  # seconds, if it has said to come back later


class Server:
    """Its token goes to its own address alone. Methods raise ServerError."""

    def __init__(self, address: str, token: str = "") -> None:
        self.address, self._token = server_address(address), token

    @classmethod
    def of(cls, account: Account) -> "Server":
        return cls(account.server, account.token)

    def sign_in(self, name: str, password: str, register: bool = False) -> Account:
        self._ask("", api.About)  # a mistyped address is not told the password
        body = msgspec.json.encode(api.Credentials(name, password))
        session = self._ask("register" if register else "login", api.Session, body=body)
        self._expect(TOKEN.fullmatch(session.token) and session.name.isprintable())
        self._expect(0 < len(session.name) <= api.MAX_NAME)
        return Account(self.address, session.name, session.token)

    def sign_out(self) -> None:
        self._exchange("logout", body=b"", signed=True)

    def upload(self, replay: bytes) -> api.Run:
        return self._run(self._ask("runs", api.Run, body=replay, signed=True))

    def run(self, id: int) -> api.Run:
        return self._run(self._ask(f"runs/{id}", api.Run, signed=True))

    def replay(self, run: int, limit: int) -> bytes:
        return self._exchange(f"runs/{run}/replay", limit=limit)

    def board(self, category: str, page: int = 1, assisted: bool = False) -> api.Board:
        query: Query = {"category": category, "page": page, "assisted": int(assisted)}
        board = self._ask("board", api.Board, query)
        self._expect_numbers(board.runners, board.pages)
        entries = [self._entry(entry) for entry in board.entries[: api.PAGE_SIZE]]
        title, category = _sentence(board.title), _sentence(board.category)
        return replace(board, title=title, category=category, entries=entries)

    def standing(self, category: str, runner: str) -> api.Standing:
        found = self._ask("rank", api.Standing, {"category": category, "runner": runner})
        self._expect_numbers(found.runners)
        above = [self._entry(entry) for entry in found.above[-api.RIVALS :]]
        return replace(found, entry=found.entry and self._entry(found.entry), above=above)

    def bests(self, categories: Sequence[str]) -> dict[str, api.Entry]:
        bests = self._ask("bests", api.Bests, {"category": categories}).bests
        return {name: self._entry(bests[name]) for name in categories if name in bests}

    def _entry(self, entry: api.Entry) -> api.Entry:
        """Its `replay` becomes a URL made here, so that no answer can point to another host."""
        self._expect_numbers(entry.rank, entry.ticks)
        self._expect(0 <= entry.run < 2**63)
        url = f"{self.address}{api.PREFIX}runs/{entry.run}/replay"
        runner, date = printable(entry.runner)[: api.MAX_NAME], printable(entry.date)[:40]
        return replace(entry, runner=runner, date=date, replay=url)

    def _run(self, run: api.Run) -> api.Run:
        self._expect_numbers(run.ticks or 0, run.rank or 0)
        self._expect(0 <= run.id < 2**63)
        category = run.category and _sentence(run.category)
        return replace(run, reason=run.reason and _sentence(run.reason), category=category)

    def _ask(
        self,
        route: str,
        kind: type[T],
        query: Query | None = None,
        body: bytes | None = None,
        signed: bool = False,
    ) -> T:
        route += f"?{urlencode(query, doseq=True, errors='replace')}" if query else ""
        answer = _decoded(self._exchange(route, body, signed), kind)
        if answer is None:
            raise self._strange()
        return answer

    def _exchange(
        self,
        route: str,
        body: bytes | None = None,
        signed: bool = False,
        limit: int = LARGEST_ANSWER,
    ) -> bytes:
        from chase.online import transport  # a game that is not signed in never imports it

        headers = {"User-Agent": "chase"}
        if signed:
            headers["Authorization"] = f"Bearer {self._token}"
        if body is not None:
            kind = "octet-stream" if route == "runs" else "json"
            headers |= {"Content-Type": f"application/{kind}", "Content-Length": str(len(body))}
        method, url = "GET" if body is None else "POST", self.address + api.PREFIX + route
        try:
            status, fields, answer = transport.exchange(method, url, headers, body, limit)
        except ChaseError as error:
            raise ServerError(f"{short_address(self.address)} {error}.") from error
        if not 200 <= status < 300:
            raise self._refusal(status, fields, answer)
        return answer

    def _refusal(self, status: int, fields: Mapping[str, str], answer: bytes) -> ServerError:
        name, wait = short_address(self.address), 0
        if status in (429, 503):
            asked = fields.get("Retry-After", "")[:9]
            wait = min(LONGEST_WAIT, max(1, int(asked))) if asked.isdecimal() else 5
        if 300 <= status < 400:
            place = printable(fields.get("Location", "another address"))[:100]
            return ServerError(f"{name} points to {place}. If it has moved, sign in there.")
        if problem := _decoded(answer, api.Problem):
            return ServerError(_sentence(problem.error), status, wait)
        if status == 413:
            return ServerError(f"The file is too large for {name}.", status)
        if wait or status >= 500:
            return ServerError(f"{name} is out of service (HTTP {status}).", wait=wait)
        return self._strange(f" (HTTP {status})")

    def _expect_numbers(self, *numbers: int) -> None:
        self._expect(all(0 <= number < LARGEST_NUMBER for number in numbers))

    def _expect(self, sound: object) -> None:
        if not sound:
            raise self._strange()

    def _strange(self, detail: str = "") -> ServerError:
        name = short_address(self.address)
        return ServerError(f"{name} does not answer as a chase server does{detail}.")


def _decoded(data: bytes, kind: type[T]) -> T | None:
    with suppress(msgspec.DecodeError, ValueError, RecursionError):
        return msgspec.json.decode(data[:LARGEST_ANSWER], type=kind)
    return None


def _sentence(text: str) -> str:
    return printable(text[:LONGEST_SENTENCE])
