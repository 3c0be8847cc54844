"""What is wrong with a map, as data: the terminal, `--json` and the window all show the same."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from chase.errors import ChaseError
from chase.terminal import printable
from chase.tiled.errors import MapError

Severity = Literal["error", "warning"]
SHOWN = 20  # errors spelt out in a refusal; `chase check` lists them all


@dataclass(frozen=True, kw_only=True)
class Problem:
    severity: Severity
    file: str
    layer: str | None = None
    id: int | None = None  # the object's, in Tiled
    position: tuple[float, float] | None = None
    message: str
    fix: str

    @property
    def place(self) -> str:
        parts = [self.file]
        if self.layer is not None:
            parts.append(f"layer '{self.layer}'")
        if self.id is not None:
            parts.append(f"object {self.id}")
        if self.position is not None:
            parts.append(f"at ({self.position[0]:g}, {self.position[1]:g})")
        return ", ".join(parts)

    def __str__(self) -> str:
        lines = f"{self.place}: {self.severity}: {self.message}.", f"  {self.fix}"
        return "\n".join(map(printable, lines))


class LevelError(ChaseError):
    """A map that cannot be played, with everything that is wrong with it."""

    def __init__(self, problems: Iterable[Problem], files: Iterable[Path] = ()) -> None:
        self.problems, self.files = tuple(problems), tuple(files)
        super().__init__(self.problems, self.files)

    def __str__(self) -> str:
        errors = [str(problem) for problem in self.problems if problem.severity == "error"]
        if len(errors) > SHOWN:
            errors[SHOWN:] = [f"...and {len(errors) - SHOWN} more, which `chase check` lists."]
        return "\n".join(errors)


def refusal(error: ChaseError, file: str) -> Problem:
    """Why a file could not be read as a map at all."""
    if not isinstance(error, MapError):
        return Problem(severity="error", file=file, message=str(error), fix="Name a map file.")
    file, layer, id, part = str(error.place.file), *error.place[1:]
    message = f"{part}: {error.cause}" if part else error.cause
    return Problem(severity="error", file=file, layer=layer, id=id, message=message, fix=error.fix)


@dataclass(frozen=True)
class Reporter:
    """Notes problems at one place in a map. Those made by `at` share its list."""

    problems: list[Problem]
    file: str
    layer: str | None = None
    id: int | None = None
    position: tuple[float, float] | None = None
    strict: bool = False

    def at(
        self, layer: str | None, id: int | None = None, position: tuple[float, float] | None = None
    ) -> "Reporter":
        return replace(self, layer=layer, id=id, position=position)

    def error(self, message: str, fix: str) -> None:
        self._note("error", message, fix)

    def warn(self, message: str, fix: str) -> None:
        self._note("warning", message, fix)

    def lack(self, message: str, fix: str) -> None:
        """A missing picture or song: the level plays without it, but is not fit to share."""
        self._note("error" if self.strict else "warning", message, fix)

    def _note(self, severity: Severity, message: str, fix: str) -> None:
        position = self.position and (round(self.position[0], 2), round(self.position[1], 2))
        self.problems.append(
            Problem(
                severity=severity,
                file=self.file,
                layer=self.layer,
                id=self.id,
                position=position,
                message=message,
                fix=fix,
            )
        )


def likely(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `name` is probably a slip for."""
    matches = difflib.get_close_matches(name[:40], list(known), n=1, cutoff=cutoff)
    return matches[0] if matches else None
