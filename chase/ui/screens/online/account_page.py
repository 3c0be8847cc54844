"""The settings' page for signing in to a leaderboard server, and out of it."""

from collections.abc import Callable
from functools import partial

from chase.errors import ChaseError
from chase.online.address import MAX_ADDRESS, server_address
from chase.online.api import MAX_NAME, MIN_PASSWORD
from chase.online.earlier_bests import earlier_bests
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, GOOD, MUTED, WHITE, Color, Rect
from chase.ui.play.words import counted
from chase.ui.screens.base import MenuScreen
from chase.ui.screens.online.entries import GOLD
from chase.ui.screens.text_entry import DOT, TextField, TextView
from chase.ui.widgets.rows import Opener
from chase.ui.widgets.widgets import Button, Widget, menu_of

ROW_STEP, HEIGHT = 74, 352
FIELDS = {
    "server": TextField(
        "Server", "Its address, such as boards.example.org", MAX_ADDRESS, extra="-.:/"
    ),
    "name": TextField("Name", "Everyone on the server sees it", MAX_NAME, capitals=True),
    "password": TextField(
        "Password", f"A new one needs {MIN_PASSWORD} characters or more", 200, secret=True
    ),
}
PROMISE = "Until you sign in, the game opens no connection. Afterwards it sends each unmarked best."
LAPSED = "The server has signed you out. Your bests wait until you sign in again."


class AccountPage:
    def __init__(self, screen: MenuScreen, body: Rect, lay_out: Callable[[], None]) -> None:
        self._screen, self._body, self._lay_out = screen, body, lay_out
        self._online = screen.game.online
        self._typed = {"server": "", "name": screen.game.settings.runner, "password": ""}
        self._fault = self._online.refusal = ""
        self._link = self._online.link
        self._offered: int | None = None  # how many earlier bests were put aside to be sent
        self._buttons: list[Widget] = []
        if account := self._online.account:
            self._typed |= {"server": account.server, "name": account.name}

    def widgets(self) -> list[Widget]:
        body, choices = self._body, dict[str, Callable[[], object]]()
        rows: list[Widget] = []
        if self._link:
            choices = {"Send earlier bests": self._send_earlier, "Sign out": self._online.sign_out}
        else:
            choices["Sign in"] = partial(self._sign_in, register=False)
            choices["Create an account"] = partial(self._sign_in, register=True)
            for place, (name, field) in enumerate(FIELDS.items()):
                rect = Rect(body.x, body.y + ROW_STEP * place, body.width, 66)
                edit, get = partial(self._edit, name), partial(self._shown, name)
                put = partial(self._put, name)
                rows.append(Opener(rect, field.title, edit, field.note, get=get, put=put))
        first = Rect(body.x, body.y + 3 * ROW_STEP + 8, 250, 52)
        self._buttons = menu_of(Button, choices, first, 12)
        self._buttons[0].selected = True
        return [*rows, *self._buttons]

    def update(self) -> None:
        for button in self._buttons:
            button.enabled = not self._online.signing_in
        if self._link is not self._online.link:
            self._link, self._offered, self._typed["password"] = self._online.link, None, ""
            self._lay_out()

    def paint(self, canvas: Canvas) -> None:
        body, x = self._body, self._body.x + 24
        if self._link:
            account = self._link.account
            canvas.text("Signed in as", x, body.y + 24, 17, MUTED)
            canvas.text(account.name, x, body.y + 64, 36, WHITE, "ExtraBold", width=body.width - 48)
            accent = self._screen.palette.accent
            canvas.text(account.server, x, body.y + 106, 19, accent, "Bold", width=body.width - 48)
            words = "Each new unmarked best is sent by itself. Results show your rank, and the "
            words += "runner to beat. Bests from before you signed in go only if you send them."
            canvas.paragraph(words, Rect(x, body.y + 142, 760, 60), 17, MUTED)
        words, color = self._status()
        canvas.paragraph(words, Rect(x, body.y + 304, body.width - 48, 50), 17, color)

    def _status(self) -> tuple[str, Color]:
        online = self._online
        if link := self._link:
            waiting, trouble = link.sender.waiting, link.sender.trouble
            if waiting and trouble:
                return f"{counted(waiting, 'best')} will be sent later. {trouble}", GOLD
            if waiting:
                return f"Sending {counted(waiting, 'best')}…", MUTED
            if self._offered == 0:
                return "You have no unmarked best to send yet.", MUTED
            ranked = sum(one.outcome == "accepted" for one in link.delivered.values())
            news = f"{counted(ranked, 'best')} accepted. " * bool(ranked)
            return f"{news}Nothing is waiting to be sent.", GOOD if self._offered else MUTED
        if online.signing_in:
            return "Asking the server…", MUTED
        if fault := self._fault or online.refusal:
            return fault, BAD
        return (LAPSED, GOLD) if online.account else (PROMISE, MUTED)

    def _shown(self, name: str) -> str:
        return DOT * len(self._typed[name]) if FIELDS[name].secret else self._typed[name]

    def _edit(self, name: str) -> None:
        view = TextView(self._screen, FIELDS[name], self._typed[name], partial(self._put, name))
        self._screen.game.show_view(view)

    def _put(self, name: str, text: str) -> None:
        """The focus goes on to what is still to be filled in, so Enter alone leads through."""
        self._typed[name], self._fault, self._online.refusal = text, "", ""
        if text and (name != "server" or self._address()):
            self._focus_on(next((FIELDS[one].title for one in FIELDS if not self._typed[one]), ""))

    def _focus_on(self, label: str) -> None:
        focus = self._screen.focus
        focus.current = next((one for one in focus.widgets if one.label == label), self._buttons[0])

    def _address(self) -> str | None:
        try:
            return server_address(self._typed["server"])
        except ChaseError as error:
            self._fault = str(error)
            return None

    def _sign_in(self, register: bool) -> None:
        typed, self._fault = self._typed, ""
        if missing := next((name for name in FIELDS if not typed[name]), None):
            self._fault = f"Enter the {missing} first."
            self._focus_on(FIELDS[missing].title)
        elif address := self._address():
            self._online.sign_in(address, typed["name"], typed["password"], register)

    def _send_earlier(self) -> None:
        self._offered = self._online.send_bests(earlier_bests(self._screen.game.records))
