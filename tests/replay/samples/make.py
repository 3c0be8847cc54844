"""Writes the sample of today's replay format: python -m tests.replay.samples.make

Once a format is released, its sample stays as it is.
"""

from dataclasses import replace
from pathlib import Path

from chase.replay.storage import VERSION, write_replay
from tests.replay.courses import eventful_run

if __name__ == "__main__":
    run = replace(eventful_run(), marks=frozenset({"script"}), started=1.7e9, real=7.5, runner="R")
    write_replay(Path(__file__).with_name(f"format-{VERSION}.chase"), run)
