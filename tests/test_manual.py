"""The manual's links, commands and example stay true."""

import re
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import chase
from chase.cli.commands import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text_of(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_flags_exist(page):
    unknown = []
    for name, rest in re.findall(
        r"(?:^|`|\$ )chase ([a-z]+)\b([^`\n]*)", text_of(page), re.MULTILINE
    ):
        flags = {flag for own in COMMANDS[name].params for flag in own.opts + own.secondary_opts}
        unknown += set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", rest)) - flags - {"--help"}
    assert unknown == []


def test_every_command_and_public_name_is_in_the_manual():
    text = text_of(ROOT / "docs" / "commands.md")
    assert [name for name in COMMANDS if f"`chase {name}" not in text] == []
    assert [
        name for name in chase.__all__ if f"`{name}" not in text or not getattr(chase, name)
    ] == []


def test_the_help_cuts_no_summary_short_and_explains_every_parameter():
    listing = CliRunner().invoke(app, ["--help"], terminal_width=78).output.partition("Commands:")
    assert len(listing[2].strip().splitlines()) == len(COMMANDS)
    assert "..." not in listing[2]
    assert [own.name for one in COMMANDS.values() for own in one.params if not own.help] == []


def test_the_python_example_runs(capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", text_of(ROOT / "docs" / "commands.md"), re.DOTALL
    )
    exec(example, {})
    assert " caught " in capsys.readouterr().out
