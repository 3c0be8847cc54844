"""Runs a command in this process. A ChaseError, which would be exit status 2, is raised."""

from typer.testing import CliRunner

from chase.cli.commands import app


def chase(*arguments, input=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)
