"""The game's side of a leaderboard server. No method waits for it, or connects before a sign-in."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from chase.errors import ChaseError
from chase.online import api
from chase.online.account import Account, forget_account, load_account, save_account
from chase.online.answers import Answer, Answers
from chase.online.client import Server
from chase.online.downloads import download
from chase.online.sender import Delivery, Sender
from chase.replay.replay import Replay
from chase.replay.storage import encode
from chase.threads import in_background

if TYPE_CHECKING:
    from chase.profile.database import Attempt
    from chase.profile.records import Saved


class Link:
    """One account's connection: its runs on their way, and what the server has said."""

    def __init__(self, account: Account) -> None:
        self.account, self.sender = account, Sender(account)
        self.delivered: dict[str, Delivery] = {}  # the latest at each category
        self._server, self._answers = Server.of(account), Answers()
        if account.token:  # or its import would share the frames of a run's first best
            in_background(partial(import_module, "chase.online.transport"))

    def standing(self, category: str) -> Answer[api.Standing]:
        fetch = partial(self._server.standing, category, self.account.name)
        return self._answers.get(("standing", category), fetch)

    def board(self, category: str, page: int = 1, assisted: bool = False) -> Answer[api.Board]:
        fetch = partial(self._server.board, category, page, assisted)
        return self._answers.get(("board", category, page, assisted), fetch)

    def bests(self, categories: Sequence[str]) -> dict[str, api.Entry]:
        """First place at each, as far as is known."""
        asked = tuple(categories[: api.MAX_BESTS])
        fetch = partial(self._server.bests, asked)
        return (self._answers.get(("bests", asked), fetch).value or {}) if asked else {}

    def stage(self, category: str) -> Literal["waiting", "checking"] | None:
        """Of a best on its way. A verdict counts as still to come until `update` has taken it."""
        stage = self.sender.stage(category)
        return stage or (None if self.sender.deliveries.empty() else "checking")

    def download(self, entry: api.Entry, spare: str) -> Future[tuple[Replay, Path]]:
        return in_background(partial(download, self._server, entry, spare))

    def refresh(self) -> None:
        self._answers.outdate()
        self.sender.hurry()

    def take_deliveries(self) -> list[Delivery]:
        taken = []
        while not self.sender.deliveries.empty():
            taken.append(delivery := self.sender.deliveries.get())
            self.delivered[delivery.category] = delivery
            self._answers.outdate()
        return taken


class Leaderboards:
    def __init__(self) -> None:
        self.signing_in: Future[Account] | None = None
        self.refusal = ""  # why the last sign-in failed
        self._notices: list[str] = []
        self._link: Link | None = None
        try:
            self._use(load_account())
        except ChaseError as error:
            self._notices.append(str(error))

    @property
    def link(self) -> Link | None:
        """None unless the player is signed in."""
        return self._link if self._link and self._link.account.token else None

    @property
    def account(self) -> Account | None:
        """It stays, with no token, after the server has ended its sign-in."""
        return self._link.account if self._link else None

    def sign_in(self, address: str, name: str, password: str, register: bool) -> None:
        if not self.signing_in:
            self.refusal = ""
            self.signing_in = in_background(
                lambda: Server(address).sign_in(name, password, register)
            )

    def sign_out(self) -> None:
        """The runs that wait stay for the account's next sign-in."""
        try:
            forget_account()
        except ChaseError as error:
            self._notices.append(str(error))
            return
        if link := self.link:
            in_background(Server.of(link.account).sign_out)
        self._use(None)

    def offer(self, replay: Replay, saved: "Saved") -> None:
        """Send an attempt if it is an unmarked best, and not on the player's own maps."""
        if saved.is_best and saved.attempt.clean and not replay.levels[0].source:
            with suppress(ChaseError):  # it is past a replay's limits, as the records have said
                self._send(replay.category, saved.attempt.path or encode(replay))

    def send_bests(self, bests: Iterable["Attempt"]) -> int:
        """Returns how many are on their way."""
        return sum(self._send(best.category, best.path) for best in bests if best.path)

    def update(self) -> list[str]:
        """Call each frame. Returns what the player should be told, each once."""
        if self.signing_in and self.signing_in.done():
            self._finish_sign_in(self.signing_in)
        if link := self.link:
            for one in link.take_deliveries():
                if one.outcome == "refused" or one.reason:
                    run = f"Your best at {one.category}" if one.category else "One of your bests"
                    self._notices.append(f"{run} is not ranked. {one.reason}")
            if link.sender.token_void:
                self._lapse(link.account)
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        self._use(None)

    def _use(self, account: Account | None) -> None:
        if self._link:
            self._link.sender.stop()
        self._link = Link(account) if account else None

    def _send(self, category: str, replay: Path | bytes) -> bool:
        if not self._link:
            return False
        self._link.delivered.pop(category, None)
        try:
            self._link.sender.add(category, replay)
        except OSError as error:
            self._notices.append(f"A best cannot be put aside to be sent: {error.strerror}.")
            return False
        return True

    def _finish_sign_in(self, job: Future[Account]) -> None:
        self.signing_in = None
        try:
            save_account(account := job.result())
        except ChaseError as error:
            self.refusal = str(error)
        else:
            self._use(account)

    def _lapse(self, account: Account) -> None:
        """`chase login` or `chase logout` may have been run meanwhile, and then has its way."""
        now: Account | None = replace(account, token="")
        with suppress(ChaseError):
            if (on_disk := load_account()) != account:
                now = on_disk
            elif now:
                save_account(now)
        self._use(now)
        if not self.link:
            self._notices.append(
                "You are signed out of the leaderboard. Your bests wait until you sign in again, "
                "in the settings."
            )
