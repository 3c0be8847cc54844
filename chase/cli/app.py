"""The entry point. Commands import their heavy parts when called, so each starts quickly."""

import importlib
import io
import pkgutil
import sys

import typer

import chase.cli
from chase.errors import ChaseError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

for found in pkgutil.iter_modules(chase.cli.__path__):
    if found.name != "app":
        module = importlib.import_module(f"chase.cli.{found.name}")
        if command := getattr(module, found.name, None):
            app.command()(command)


@app.callback(invoke_without_command=True)
def menu(context: typer.Context) -> None:
    """You don't steer. You get chased. With no command, opens the menu."""
    if context.invoked_subcommand is None:
        from chase.ui.start import open_menu

        open_menu()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot carry every name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="chase")
    except ChaseError as error:
        print(f"chase: {error}", file=sys.stderr)
        sys.exit(2)
