"""A wrong call gets its usage and exit 2. Some versions of Typer give a traceback instead."""

import pytest
from typer.testing import CliRunner

from chase.cli.commands import app


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play", "Missing argument"),
        ("check", "Missing argument"),
        ("verify", "Missing argument"),
        ("preview homing-1", "Missing option"),
        ("simulate homing-1 --ticks many", "Invalid value"),
        ("simulate homing-1 --fast", "No such option"),
        ("plya", "No such command"),
    ],
)
def test_a_wrong_call_is_explained(words, cause):
    done = CliRunner().invoke(app, words.split())
    assert (done.exit_code, cause in done.output) == (2, True), repr(done.exception)
