"""Refuses an output's name before the work, which can take minutes."""

import os
from collections.abc import Iterable
from pathlib import Path

from chase.errors import ChaseError
from chase.files import same_file


def check_output(output: Path, inputs: Iterable[Path], suffix: str | None = None) -> None:
    """With a `suffix`, the name must not promise another format."""
    if any(same_file(output, each) for each in inputs):
        raise ChaseError(f"{output}: this is an input, and would be lost. Choose another name.")
    if suffix and output.suffix.lower() not in (suffix, ""):
        kind = suffix[1:].upper()
        raise ChaseError(f"{output}: it is a {kind}. Choose another name, which ends in {suffix}.")
    try:
        nearest = next(path for path in (output, *output.absolute().parents) if path.exists())
        usable = nearest.is_dir() == (nearest != output) and os.access(nearest, os.W_OK)
    except OSError:
        usable = False
    if not usable:
        raise ChaseError(
            f"{output}: cannot be written.\nChoose a file in a folder that you can write to."
        )
