"""Installing a pack that was dropped on the window, reading about one, and removing it."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path

from chase.errors import ChaseError
from chase.packs.catalogue import installed_packs
from chase.packs.install import IdTakenError, install, uninstall
from chase.packs.manifest import Manifest
from chase.packs.pack import Pack, credit
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, FAINT, MUTED, TEXT, WHITE, Rect, faded
from chase.threads import in_background
from chase.ui.play.words import counted
from chase.ui.screens.base import MenuScreen, Screen
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Button, menu_of

PANEL = Rect(280, 140, 720, 420)
INSIDE = PANEL.grown(-36)
BODY = Rect(INSIDE.x, INSIDE.y + 88, INSIDE.width, 196)
DOUBLE_CLICK = 0.4  # seconds; the second click of one confirms nothing
KEPT = "Your times and replays are kept."


class _Dialog(MenuScreen):
    eyebrow = heading = ""

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.go)
        self.parent, self.holds, self.theme = parent, parent.holds, parent.theme

    def back(self) -> None:
        self.game.show_view(self.parent)

    def dropped(self, paths: list[Path]) -> None:
        """One thing at a time."""

    def offer(self, choices: Mapping[str, Callable[[], object]]) -> None:
        """The focus starts on the last, which changes nothing."""
        first = Rect(INSIDE.right + 12 - 212 * len(choices), INSIDE.bottom - 52, 200, 52)
        buttons = menu_of(Button, choices, first, 12)
        self.focus.set(buttons, buttons[-1])

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity = self.entrance
        marks.panel(canvas, PANEL, self.palette.deep, 0.94)
        marks.eyebrow(canvas, self.eyebrow, INSIDE.x, INSIDE.y + 6, self.palette.accent)
        canvas.text(self.heading, INSIDE.x, INSIDE.y + 46, 32, WHITE, "ExtraBold", width=BODY.width)
        self.paint_widgets(canvas)


class InstallView(_Dialog):
    eyebrow = "Install a pack"
    _job: Future[Pack]
    _refusal: ChaseError | None

    def __init__(self, parent: Screen, files: list[Path]) -> None:
        super().__init__(parent)
        self._file, *self._rest = files
        self._cancelled = False
        self._start(replace=False)

    def back(self) -> None:
        self._cancelled = True
        super().back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._job.done() or self._refusal:
            return
        try:
            self._finish(self._job.result())
        except IdTakenError as taken:
            self._refusal, self.heading = taken, f"Replace {taken.old.title}?"
            self.offer(
                {"Replace": lambda: self._start(replace=True), "Keep the old one": self.back}
            )
        except ChaseError as error:
            self._refusal, self.heading = error, "It cannot be installed"
            self.offer({"Back": self.back})

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if isinstance(taken := self._refusal, IdTakenError):
            half = BODY._replace(width=BODY.width / 2 - 6, height=118)
            _paint_version(canvas, half, "Installed", taken.old)
            _paint_version(canvas, half._replace(x=half.right + 12), "In this file", taken.new)
            words = "They have one id. Your times stay, for every level that is unchanged."
            canvas.paragraph(words, BODY._replace(y=half.bottom + 16, height=52), 17, MUTED)
        elif self._refusal:
            words = str(self._refusal).replace(str(self._file), self._file.name)
            canvas.paragraph(words, BODY, 17, BAD)
        else:
            canvas.text("Reading its maps…", BODY.x, BODY.y + 50, 18, MUTED)
            bar = BODY._replace(y=BODY.y + 76, height=8)
            marks.progress_bar(canvas, bar, self._share, self.palette.accent)

    def _start(self, replace: bool) -> None:
        self.heading, self._share = self._file.name, 0.0
        self._refusal = None
        self._job = in_background(lambda: install(self._file, replace=replace, progress=self._note))
        self.offer({"Cancel": self.back})

    def _note(self, share: float) -> None:
        self._share = share
        if self._cancelled:
            raise ChaseError("it was cancelled")

    def _finish(self, pack: Pack) -> None:
        self.game.notify(f"Installed {pack.title}: {counted(len(pack.levels), 'level')}.")
        if self._rest:
            self._file, *self._rest = self._rest
            self._start(replace=False)
        elif self.parent.levels_in_play:  # a try or a run is waiting
            self.back()
        else:
            self.go.levels(pack.levels[0])


class AboutView(_Dialog):
    def __init__(self, parent: Screen, pack: Pack) -> None:
        super().__init__(parent)
        self._pack, cleared = pack, self.game.records.cleared()
        self._cleared = sum(level.record_name in cleared for level in pack.levels)
        self._describe()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        pack, accent, count = self._pack, self.palette.accent, len(self._pack.levels)
        canvas.text(credit(pack), BODY.x, BODY.y - 2, 18, accent, "Bold", width=BODY.width)
        canvas.paragraph(self._words, BODY._replace(y=BODY.y + 22, height=104), 18, TEXT)
        y = BODY.bottom - 44
        size = f"{counted(len(pack.worlds), 'world')}  ·  {counted(count, 'level')}"
        canvas.text(size, BODY.x, y, 16, MUTED)
        canvas.text(f"{self._cleared:,} cleared", BODY.right, y, 16, MUTED, align="right")
        marks.progress_bar(canvas, BODY._replace(y=y + 18, height=6), self._cleared / count, accent)

    def _describe(self) -> None:
        pack = self._pack
        self.eyebrow, self.heading, self._words = (
            f"Pack  ·  {pack.id}",
            pack.title,
            pack.description,
        )
        removable = pack in installed_packs()
        self.offer(
            {"Remove": self._confirm, "Back": self.back} if removable else {"Back": self.back}
        )

    def _confirm(self) -> None:
        self.heading = f"Remove {self._pack.title}?"
        self._words = f"{KEPT} To play it again, you will need its file."
        self.offer({"Remove it": self._remove, "Keep it": self._describe})
        self._asked = self.age

    def _remove(self) -> None:
        if self.age - self._asked < DOUBLE_CLICK:
            return
        try:
            uninstall(self._pack.id)
            self.game.notify(f"Removed {self._pack.title}. {KEPT}")
        except ChaseError as error:
            self.game.notify(str(error))
        self.go.levels()


def _paint_version(canvas: Canvas, rect: Rect, name: str, pack: Pack | Manifest) -> None:
    canvas.box(rect, faded(WHITE, 0.05), 10)
    x, room = rect.x + 18, rect.width - 36
    marks.eyebrow(canvas, name, x, rect.y + 24, FAINT)
    canvas.text(pack.title, x, rect.y + 58, 21, WHITE, "Bold", width=room)
    canvas.text(credit(pack), x, rect.y + 90, 16, MUTED, width=room)
