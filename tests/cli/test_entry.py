"""The entry point: a file as the only argument, and errors that nobody expected."""

import errno
import io
import subprocess
import sys

import pytest

from chase.cli import app
from chase.errors import ChaseError
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.profile.records import Records
from chase.terminal import guard_streams
from tests.ui import maps


@pytest.fixture
def main(monkeypatch):
    """Runs the entry point, and gives its exit status."""

    def run(*words, **options):
        for name in ("stdout", "stderr"):  # it replaces them
            monkeypatch.setattr(sys, name, getattr(sys, name))
        monkeypatch.setattr(sys, "argv", ["chase", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            app.main(**options)
        return ended.value.code

    return run


def failing(error):
    def run():
        raise error

    return run


@pytest.mark.parametrize(("name", "says"), [("gone.CHASE", "cannot be read"), ("gone.tmx", "map")])
def test_a_file_alone_goes_to_its_command(main, capsys, name, says):
    assert main(name) == 2
    assert f"chase: {name}: " in (told := capsys.readouterr().err)
    assert says in told


def test_with_no_console_an_error_opens_its_log(main, monkeypatch, home):
    opened = []
    monkeypatch.setattr("typer.launch", opened.append)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    for error in (ChaseError("no OpenGL"), KeyError("odd")):
        monkeypatch.setattr(app, "_run", failing(error))
        assert main(console=False) == 2
    logs = sorted((home / "logs").iterdir())
    assert opened == list(map(str, logs))
    first, second = (log.read_text("utf-8") for log in logs)
    assert first.startswith("no OpenGL\n")
    assert "Traceback" in second
    assert str(logs[1]) in second


def test_a_log_that_cannot_be_written_is_printed(main, monkeypatch, home, capsys):
    (home / "logs").write_text("in the way")
    monkeypatch.setattr(app, "_run", failing(KeyError("odd")))
    assert main() == 2
    assert "Traceback" in capsys.readouterr().err


BREAKS = """
from chase.cli.app import main
from chase.ui.screens.speedrun.run import RunView
update = RunView.update
def updating(self, seconds):
    self.game.settings.volume = 0.35
    update(self, seconds)
    1 / (self.session.run.ticks < 30)
RunView.update = updating
main()
"""


def test_an_error_in_play_saves_the_run_and_the_settings_and_names_its_log(display, home, tmp_path):
    path = maps.write_map(
        tmp_path / "far.tmx", maps.body("player", 640, 300), maps.block("exit", 0, 0, 20, 20)
    )
    command = [sys.executable, "-c", BREAKS, "speedrun", path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    (log,) = (home / "logs").iterdir()
    assert (done.returncode, done.stderr.splitlines()[-1]) == (2, f"The details are in {log}")
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert "0.35" in (home / "settings.json").read_text("utf-8")
    with Records() as records:
        assert records.attempts(fingerprint(load_level(path).rules)) == 1


def test_redirected_output_on_windows_is_utf8_and_a_closed_pipe_is_known(monkeypatch):
    class Pipe(io.BytesIO):
        def write(self, data):
            if self.tell():
                raise OSError(errno.EINVAL, "Invalid argument")
            return super().write(data)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe := Pipe(), "cp1252"))
    monkeypatch.setattr(sys, "stderr", None)
    guard_streams()
    print("карта", end="", flush=True)
    assert pipe.getvalue().decode() == "карта"
    with pytest.raises(BrokenPipeError):
        print("more", flush=True)
