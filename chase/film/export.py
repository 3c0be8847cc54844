"""Makes a film in another process, so that the window goes on while it is drawn."""

import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from chase.errors import ChaseError
from chase.film.shot import Shot
from chase.replay.replay import Replay
from chase.replay.storage import decode, encode
from chase.workers import CONTEXT, become_worker

NICENESS = 5  # a run that it slowed down would be marked


class FilmExport:
    """It starts at once. The file appears whole, or not at all."""

    def __init__(
        self, path: Path, replay: Replay, shot: Shot, source: Path | None, maps: Sequence[Path]
    ) -> None:
        """`source` is the replay's file, and `maps` may have its art."""
        self.path = path
        self.share = 0.0  # that is done
        self.error = ""
        self._cancelled = threading.Event()
        job = replay, shot, source, list(maps)
        self._thread = threading.Thread(target=self._run, args=job, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled.set()
        self._thread.join()

    def _run(self, replay: Replay, *job: object) -> None:
        draft = self.path.with_name(f".{self.path.name}.part")
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            if self._follow(draft, encode(replay), *job):
                draft.replace(self.path)
        except (OSError, ChaseError) as error:
            self.error = _cause(error)
        finally:
            with suppress(OSError):
                draft.unlink()

    def _follow(self, *job: object) -> bool:
        """Whether the worker finished. It sends its progress, and then its error or None."""
        ours, theirs = CONTEXT.Pipe(duplex=False)
        process = CONTEXT.Process(target=_film, args=(theirs, *job), daemon=True)
        process.start()
        theirs.close()
        try:
            while not self._cancelled.is_set():
                if ours.poll(0.02):
                    if not isinstance(word := ours.recv(), float):
                        self.error = word or ""
                        return word is None
                    self.share = word
        except EOFError:
            self.error = "its process was ended, perhaps for lack of memory"
        finally:
            process.kill()
            process.join()
        return False


def _film(
    pipe: Connection, draft: Path, data: bytes, shot: Shot, source: Path | None, maps: list[Path]
) -> None:
    from chase.level.load import load_level
    from chase.profile.own_maps import own_maps
    from chase.profile.settings import SettingsFile
    from chase.render.offscreen import open_renderer
    from chase.replay.art import MapFinder

    become_worker()
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    try:
        renderer, known = open_renderer(), []
        from chase.film.film import Film

        for path in maps:
            with suppress(ChaseError):
                known.append(load_level(path))
        finder = MapFinder(source, known, partial(own_maps, SettingsFile().settings))
        Film(renderer, decode(data), finder).write(draft, shot, pipe.send)
    except Exception as error:  # a replay's rules have been through no map checks
        pipe.send(_cause(error))
    else:
        pipe.send(None)


def _cause(error: Exception) -> str:
    cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
    return cause.rstrip(".") or type(error).__name__
