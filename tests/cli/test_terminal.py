"""No command lets a file's name, or its text, drive the terminal."""

import contextlib
import json
import os
import pty
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.terminal import printable
from tests.level.maps import point, write_map

NAME = "a\x1b]0;x\x07\x9b2J\r\u202eb"
SHOWN = r"a\u001b]0;x\u0007\u009b2J\r\u202eb"


def in_a_terminal(folder, *arguments):
    ours, theirs = pty.openpty()
    command = sys.executable, "-m", "chase", *arguments
    environment = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=theirs, stderr=theirs):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):  # how a terminal says that it is closed
            while piece := os.read(ours, 4096):
                shown += piece
    os.close(ours)
    return shown.decode().replace("\r\n", "\n")


@pytest.mark.parametrize(
    "arguments",
    [
        ("check", f"{NAME}.tmj"),
        ("simulate", f"{NAME}.tmj", "--inputs", NAME),
        ("new", f"new/{NAME}"),
        ("watch", NAME),
        ("levels", NAME),
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_name_reaches_the_terminal_as_text(tmp_path, arguments):
    write_map(tmp_path, point(NAME, 9, 9), name=f"{NAME}.tmj")
    shown = in_a_terminal(tmp_path, *arguments)
    assert "2J" in shown
    assert shown.replace("\n", "").isprintable()


def test_a_progress_bar_still_moves_the_cursor(tmp_path):
    shown = in_a_terminal(tmp_path, "verify", NAME)
    assert "\x1b[2K" in shown and SHOWN in shown and "\x1b]" not in shown


def test_names_in_any_script_are_left_as_they_are():
    name = "地図\u3000ب\u200cت 9.41\u202fAM é.tmx"
    assert printable(name) == name


@given(st.text(st.characters(max_codepoint=0x2100)))
def test_json_means_the_same_once_it_is_printable(text):
    assert json.loads(printable(json.dumps(text, ensure_ascii=False))) == text
