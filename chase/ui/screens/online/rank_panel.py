"""Beside a win: the player's rank, the runners just above, and the way to race the next of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from chase.online.api import Entry, Standing
from chase.online.leaderboards import Link
from chase.profile.records import Saved
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, GOOD, MUTED, WHITE, Color, Rect, faded
from chase.replay.clock import format_time
from chase.replay.replay import Replay
from chase.ui.screens.base import LINGER, OutcomeScreen
from chase.ui.screens.online.entries import (
    GOLD,
    OPENS_BOARD,
    ordinal,
    paint_crown,
    paint_entry,
)
from chase.ui.screens.online.fetching import RunFetcher
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget

WIDTH, SHORTEST = 336, 352
PADDING, ROWS_TOP, ROW, FOOT = 24, 130, 37, 70


@dataclass(eq=False, kw_only=True)
class EntryRow(Widget):
    """Pressing it watches the run."""

    entry: Entry
    own: bool
    digits: int
    after_gap: bool  # some ranks before it are left out

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect = self.rect
        if self.own:
            canvas.box(rect.grown(-1), faded(accent, 0.12), 8)
        if self.after_gap:
            canvas.fill(Rect(rect.x + 12, rect.y - 1, rect.width - 24, 1), faded(WHITE, 0.2))
        if self.glow:
            marks.focus_ring(canvas, rect.grown(-1), accent, self.glow, 8)
        own, hint = accent if self.own else None, "Watch" * (self.glow > 0.5)
        paint_entry(canvas, rect, self.entry, own, 17, self.digits, hint)


class RankPanel:
    """It adds its own widgets to its screen's. With nobody signed in it does nothing."""

    def __init__(
        self,
        screen: OutcomeScreen,
        replay: Replay,
        saved: Saved,
        title: str,
        again: Callable[[], object],
    ) -> None:
        game = screen.game
        self._screen, self._category, self._title = screen, replay.category, title
        self._saved, self._key = saved, replay.key
        self._link = game.online.link if saved.kept and not replay.levels[0].source else None
        best = saved.attempt if saved.is_best else saved.previous
        self._best = best if best and best.clean else None
        self._fetcher = RunFetcher(screen, replay.key, again)
        self.rect = Rect(0, 0, WIDTH, SHORTEST)
        self.rival: Entry | None = None
        self._standing: Standing | None = None
        self._headline, self._listed = "", list[Entry]()
        self._status: tuple[str, Color] = "", MUTED
        self._widgets: list[Widget] = []
        self._laid_out: object = None
        if self._link and not self._link.stage(self._category):
            self._link.refresh()

    @property
    def shown(self) -> bool:
        return self._link is not None

    def stand_beside(self, panel: Rect) -> Rect:
        """Returns where a centred panel goes, so that the two are centred together."""
        if not self.shown:
            return panel
        panel = panel._replace(x=panel.x - (WIDTH + 16) / 2)
        height = max(SHORTEST, panel.height)
        self.rect = Rect(panel.right + 16, panel.centre[1] - height / 2, WIDTH, height)
        return panel

    def update(self) -> None:
        if not (link := self._link):
            return
        if link is not self._screen.game.online.link:  # the server has signed the player out
            self._headline, self._status = "Signed out", ("Sign in again in the settings.", GOLD)
            self._standing, self.rival, self._listed = None, None, []
            self._lay_out([], unsent=False)
            return
        found, top = link.standing(self._category), link.board(self._category).value
        self._standing = standing = found.value
        entry, best = standing and standing.entry, self._best
        mine = min((one.ticks for one in (entry, best) if one), default=None)
        ahead = [one for one in standing.above if not mine or one.ticks <= mine] if standing else []
        self.rival = ahead[-1] if ahead else None
        settled = found.current and not (found.error or link.stage(self._category))
        beats_entry = best and best.path and not (entry and entry.ticks <= best.ticks)
        unsent = bool(settled and beats_entry and self._category not in link.delivered)
        self._headline, self._status = self._in_place_of_rank(link), self._words(link, unsent)
        self._listed = self._rows(ahead, top.entries if top else [])
        self._lay_out(self._listed, unsent)
        self._fetcher.update()

    def take(self, control: str) -> bool:
        """Whether a control was one of its own."""
        screen = self._screen
        if not self.shown or screen.shown < LINGER or screen.knows(control):
            return False
        if self.rival and "ghost" in screen.game.controls.actions(control):
            screen.game.mixer.cue("confirm")
            self._fetcher.race(self.rival)
        elif self._standing and control in OPENS_BOARD:
            self._open_board()
        else:
            return False
        return True

    def prompts(self) -> list[Prompt]:
        return self._screen.game.controls.prompts({"ghost": "Race" if self.rival else ""})

    def paint(self, canvas: Canvas, deep: Color) -> None:
        if not self.shown:
            return
        rect, accent, standing = self.rect, self._screen.palette.accent, self._standing
        marks.panel(canvas, rect, deep, 1)
        x, y = rect.x + PADDING, rect.y + 64
        marks.eyebrow(canvas, "Leaderboard", x, rect.y + 28, accent)
        if standing and (entry := standing.entry) and not self._headline:
            if entry.rank == 1:
                paint_crown(canvas, (x + 13, y), 12)
                x += 38
            color = GOLD if entry.rank == 1 else WHITE
            x += canvas.text(ordinal(entry.rank), x, y, 32, color, "ExtraBold") + 10
            canvas.text(f"of {standing.runners:,}", x, y + 5, 17, MUTED, width=rect.right - x - 8)
        else:
            canvas.text(self._headline or "Not ranked", x, y, 26, MUTED, "ExtraBold")
        words, color = self._status
        room = Rect(rect.x + PADDING, y + 20, WIDTH - 2 * PADDING, 44 if self._listed else 170)
        canvas.paragraph(words, room, 15, color)

    def _in_place_of_rank(self, link: Link) -> str:
        found = link.standing(self._category)
        if stage := link.stage(self._category):
            later = "Saved for later" if link.sender.trouble else ""
            return later or ("Sending…" if stage == "waiting" else "Checking…")
        if found.error and not found.value:
            return "No board" if getattr(found.error, "status", 0) == 404 else "No answer"
        return "" if found.current else "Asking…"

    def _words(self, link: Link, unsent: bool) -> tuple[str, Color]:
        stage, found = link.stage(self._category), link.standing(self._category)
        sent = link.delivered.get(self._category) if self._saved.attempt.clean else None
        entry = found.value and found.value.entry
        if wanted := self._fetcher.wanted:
            return f"Fetching {wanted.runner}’s run…", MUTED
        if stage and link.sender.trouble:
            return f"{link.sender.trouble} Your best will be sent when it can be.", GOLD
        if stage:
            return "The server plays your run again before it ranks it. You need not wait.", MUTED
        if sent and sent.reason:
            about = "" if self._saved.is_best else "Your best is not ranked. "
            return about + sent.reason, BAD if sent.outcome == "refused" else GOLD
        if found.error:
            return str(found.error), MUTED
        if not found.current:
            return "", MUTED
        if unsent and self._best:
            return f"Your best, {format_time(self._best.ticks)}, is not on the board.", GOLD
        if not self._saved.attempt.clean:
            return "A marked time is not sent.", MUTED
        before = sent.rank_before if sent and self._saved.is_best else None
        climb = f"Up from {ordinal(before)}. " if before and entry and before > entry.rank else ""
        if entry and (rival := self.rival):
            gap = entry.ticks - rival.ticks
            behind = f"{format_time(gap)} behind" if gap else "Level with the earlier run by"
            return f"{climb}{behind} {rival.runner}.", GOOD if climb else MUTED
        return (f"{climb}You hold the record.", GOOD) if entry else ("", MUTED)

    def _rows(self, ahead: list[Entry], top: list[Entry]) -> list[Entry]:
        """The player and those just above, and then as many from the top as there is room for."""
        if not (standing := self._standing):
            return []
        near = [*ahead, *filter(None, [standing.entry])]
        ranks, runners = {one.rank for one in near}, {one.runner for one in near}
        others = [one for one in top if one.rank not in ranks and one.runner not in runners]
        room = int((self.rect.height - ROWS_TOP - FOOT) // ROW)
        return sorted([*near, *others][:room], key=lambda one: one.rank)

    def _lay_out(self, rows: list[Entry], unsent: bool) -> None:
        focus = self._screen.focus
        state = rows, unsent, self.rival, self._standing
        if state == self._laid_out and all(one in focus.widgets for one in self._widgets):
            return
        others = [one for one in focus.widgets if one not in self._widgets]
        self._laid_out, self._widgets = state, [*self._buttons(unsent), *self._row_widgets(rows)]
        for widget in self._widgets:
            widget.group, widget.selected = "side", widget is self._widgets[0]
        focus.set([*others, *self._widgets])

    def _buttons(self, unsent: bool) -> list[Widget]:
        if not self._standing:
            return []
        rect = self.rect
        foot = Rect(rect.x + 16, rect.bottom - 62, rect.width - 32, 46)
        race = Button(foot._replace(width=208), "Race", enabled=False)
        if rival := self.rival:
            race = Button(race.rect, f"Race {rival.runner}", partial(self._fetcher.race, rival))
        board = Button(foot._replace(x=foot.right - 88, width=88), "Board", self._open_board)
        buttons: list[Widget] = [race, board]
        if unsent:
            buttons.append(
                Button(Rect(foot.right - 96, rect.y + 14, 96, 36), "Send it", self._send)
            )
        return buttons

    def _row_widgets(self, rows: list[Entry]) -> list[Widget]:
        own = self._standing and self._standing.entry
        first = Rect(self.rect.x + 12, self.rect.y + ROWS_TOP, self.rect.width - 24, ROW)
        return [
            EntryRow(
                first._replace(y=first.y + ROW * place),
                entry.runner,
                partial(self._fetcher.watch, entry),
                entry=entry,
                own=entry == own,
                digits=len(str(rows[-1].rank)),
                after_gap=place > 0 and entry.rank > rows[place - 1].rank + 1,
            )
            for place, entry in enumerate(rows)
        ]

    def _send(self) -> None:
        self._screen.game.online.send_bests(filter(None, [self._best]))

    def _open_board(self) -> None:
        self._screen.go.board(self._category, self._title, self._key, self._fetcher.start)
