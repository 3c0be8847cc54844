"""`chase pack`, `chase install` and `chase uninstall`: handing levels to a friend."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli.outputs import OutputFile, PackFormat
from chase.cli.parameters import Force
from chase.errors import ChaseError
from chase.terminal import printable, progress_bar

if TYPE_CHECKING:
    from chase.packs.install import IdTakenError
    from chase.packs.manifest import Manifest
    from chase.packs.pack import Pack


def pack(
    folder: Annotated[
        Path,
        typer.Argument(metavar="FOLDER", readable=False, help="It has the maps and pack.toml."),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", readable=False, help="The .chasepack to write."
        ),
    ],
    force: Force = False,
) -> None:
    """Make one file of a folder's levels.

    Exits 1 if one has an error, or no proof.
    """
    from chase.level.problems import counted, grouped, tally
    from chase.packs.manifest import MANIFEST
    from chase.publish.build import build, manifest_to_pack

    folder = folder.parent if folder.name == MANIFEST else folder
    manifest = manifest_to_pack(folder)
    file = OutputFile(output, PackFormat(manifest.id), force)
    file.check()
    with progress_bar() as bar:
        task = bar.add_task("Packing", total=1)
        built = build(folder, manifest, lambda done: bar.update(task, completed=done))
    for words in grouped(built.problems):
        print(words)
    if not built.data:
        print(f"{printable(folder)}: {tally(built.problems)}. No pack was written.")
        raise typer.Exit(1)
    file.write(built.data)
    if built.from_outside:
        print("Taken from outside the folder:", *map(printable, built.from_outside), sep="\n  ")
    if not (folder / MANIFEST).exists():
        print(f"It has no {MANIFEST}, so it is named after its folder.")
    levels = counted(built.levels, "level")
    print(printable(f"Wrote {output}: {manifest.id}, {levels}, {len(built.data) / 1e6:.1f} MB."))


def install(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A .chasepack.")],
    force: Annotated[
        bool, typer.Option("--force", "--yes", "-y", help="Replace a pack of that id, unasked.")
    ] = False,
) -> None:
    """Install a pack.

    The times of levels that a new version leaves unchanged are kept.
    """
    from chase.level.problems import counted
    from chase.packs import install as installer

    def attempt(replace: bool) -> "Pack":
        with progress_bar() as bar:
            task = bar.add_task("Installing", total=1)
            return installer.install(
                file, replace=replace, progress=lambda done: bar.update(task, completed=done)
            )

    try:
        installed = attempt(force)
    except installer.IdTakenError as taken:
        _ask(file, taken)
        installed = attempt(replace=True)
    print(f"Installed {_described(installed)}: {counted(len(installed.levels), 'level')}.")
    print(f"It is under Levels in the game, or run: chase play {installed.id}")


def uninstall(
    id: Annotated[str, typer.Argument(metavar="ID", help="An installed pack's.")],
) -> None:
    """Remove an installed pack. Your times and replays are kept."""
    from chase.packs import install as installer

    installer.uninstall(id)
    print(f"Removed {printable(id)}. Your times and replays are kept.")


def _ask(file: Path, taken: "IdTakenError") -> None:
    old, new = (_described(one) for one in (taken.old, taken.new))
    print(f"The id {taken.old.id!r} is installed already, as {old}.", file=sys.stderr)
    print(f"Replace it with {new}? [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.buffer.readline(80) if sys.stdin else b""
    if answer.strip().lower() not in (b"y", b"yes"):
        print(end="\n" * (not answer.endswith(b"\n")), file=sys.stderr)
        raise ChaseError(f"{file}: it was not installed. --force replaces the old one unasked.")


def _described(pack: "Pack | Manifest") -> str:
    words = pack.title, pack.version, pack.author and f"by {pack.author}"
    return printable(" ".join(filter(None, words)))
