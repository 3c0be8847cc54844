"""What is wrong with a map, as data: the terminal, `--json` and the window all show the same."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from chase.errors import ChaseError, likely
from chase.terminal import printable
from chase.tiled.errors import MapError

Severity = Literal["error", "warning"]
SHOWN = 20  # errors spelt out in a refusal; `chase check` lists them all
MOST_PROBLEMS = 100_000  # past this only errors are noted, and past twice this nothing
MOST_GUESSED = 5_000  # problems that get a "Did you mean", which is slow
LONGEST_LAYER = 300  # characters of its name
NAMED = 8  # objects, in a group of warnings
_FIGURES = re.compile(r"""('[^']*'|"[^"]*")|\d[\d.,]*""")  # those in quotes are part of a name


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


def grouped(problems: Iterable[Problem]) -> list[str]:
    """In words, with warnings that differ only in place and figures told once."""
    groups: dict[object, list[Problem]] = {}
    for each in problems:
        gist = _FIGURES.sub(r"\1", each.message) if each.severity == "warning" else each
        groups.setdefault(gist, []).append(each)
    return [f"{alike[0]}{_others(alike)}" for alike in groups.values()]


def _others(alike: list[Problem]) -> str:
    if len(alike) == 1:
        return ""
    ids = list(dict.fromkeys(str(each.id) for each in alike if each.id is not None))
    named = f": objects {', '.join(ids[:NAMED])}{', ...' * (len(ids) > NAMED)}" if ids[1:] else ""
    return f"\n  {len(alike):,} like this{named}"


def tally(problems: Sequence[Problem]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
    return counts if problems else "ok"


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
    lenient: bool = False  # errors are only warnings, for a class that older maps had as scenery

    def at(
        self, layer: str | None, id: int | None = None, position: tuple[float, float] | None = None
    ) -> "Reporter":
        return Reporter(self.problems, self.file, layer, id, position, self.strict)

    def error(self, message: str, fix: str) -> None:
        self._note("warning" if self.lenient else "error", message, fix)

    def warn(self, message: str, fix: str) -> None:
        self._note("warning", message, fix)

    def lack(self, message: str, fix: str) -> None:
        """A missing picture or song: the level plays without it, but is not fit to share."""
        self._note("error" if self.strict else "warning", message, fix)

    def likely(self, name: str, known: Iterable[str]) -> str | None:
        return likely(name, known) if len(self.problems) < MOST_GUESSED else None

    def _note(self, severity: Severity, message: str, fix: str) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            cause = f"the map is past the limit of {MOST_PROBLEMS:,} problems, so some are left out"
            self.problems.append(
                Problem(severity="warning", file=self.file, message=cause, fix="Fix these first.")
            )
        if len(self.problems) > MOST_PROBLEMS * (2 if severity == "error" else 1):
            return
        position = self.position and (round(self.position[0], 2), round(self.position[1], 2))
        self.problems.append(
            Problem(
                severity=severity,
                file=self.file,
                layer=self.layer and self.layer[:LONGEST_LAYER],
                id=self.id,
                position=position,
                message=message,
                fix=fix,
            )
        )


def counted(number: int, noun: str) -> str:
    plural = noun if noun in ("fish", "quarry") else f"{noun}s"
    return f"{number or 'no'} {noun if number == 1 else plural}"
