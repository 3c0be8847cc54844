"""Every command. Each imports its heavy parts when it is called, so all start quickly."""

from typing import Annotated

import typer

from chase.cli.account import login, logout
from chase.cli.boards import board, submit
from chase.cli.check import check
from chase.cli.compare import compare
from chase.cli.levels import levels, packs
from chase.cli.maps import edit, new
from chase.cli.pack import install, pack, uninstall
from chase.cli.play import play, speedrun, watch
from chase.cli.playtest import playtest
from chase.cli.playtest_pack import also_for_packs
from chase.cli.preview import preview
from chase.cli.render import render
from chase.cli.serve import serve
from chase.cli.simulate import simulate
from chase.cli.splits import splits
from chase.cli.verify import verify

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"chase {version('chase')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Print the version."),
    ] = False,
) -> None:
    """You don't steer. You get chased. With no command, opens the menu."""


FOR_PLAYERS = play, levels, packs, install, uninstall
FOR_DESIGNERS = new, edit, check, preview, also_for_packs(playtest), simulate, pack
FOR_RUNNERS = speedrun, watch, compare, render, verify, splits, login, logout, submit, board

for command in (*FOR_PLAYERS, *FOR_DESIGNERS, *FOR_RUNNERS, serve):
    app.command()(command)
