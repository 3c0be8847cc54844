"""The files that the window exports, the film that is being made, and showing a file's folder."""

import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_videos_path

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import GOOD, VIEW
from chase.resources import data_folder
from chase.threads import in_background

if TYPE_CHECKING:
    from chase.film.export import FilmExport


def export_path(title: str, suffix: str) -> Path:
    """A name that is not taken. It is made of a stranger's text, so it keeps only plain signs."""
    folder = (
        data_folder() / "exports" if os.environ.get("CHASE_HOME") else user_videos_path() / "chase"
    )
    stem = "chase " + re.sub(r"[^\w.-]+", " ", title)[-60:].strip(" .")
    names = (folder / f"{stem}{f' ({n})' * (n > 1)}{suffix}" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def show_in_folder(path: Path, notify: Callable[[str], None]) -> None:
    import typer

    notify(f"{path.name} is in {path.parent}")  # some desktops have no file manager
    in_background(lambda: typer.launch(str(path), locate=True))


class Exports:
    """One film is made at a time, whichever screen is showing."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self.film: FilmExport | None = None
        self.last: Path | None = None  # the latest file that was saved

    def saved(self, path: Path) -> None:
        self.last = path
        self._notify(f"Saved {path.name} in {path.parent}")

    def cancel(self) -> str | None:
        """Returns what to tell the player, if a film was being made."""
        film, self.film = self.film, None
        if film and film.running:
            film.cancel()
            return None if film.path.exists() else f"{film.path.name} was not finished."
        return None

    def update(self) -> None:
        if (film := self.film) and not film.running:
            self.film = None
            if film.error:
                self._notify(f"{film.path.name} cannot be made: {film.error}.")
            else:
                self.saved(film.path)

    def paint(self, canvas: Canvas) -> None:
        """A line along the top, which hides nothing of a level."""
        if self.film:
            canvas.fill(VIEW._replace(width=VIEW.width * self.film.share, height=3), GOOD)
