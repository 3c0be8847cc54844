"""`chase splits`"""

import sys
from pathlib import Path
from typing import Annotated

import typer


def splits(
    source: Annotated[
        str, typer.Argument(metavar="CATEGORY|REPLAY", help="All its attempts, or one .chase file.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="LSS", help="File to write.")],
) -> None:
    """Export splits for LiveSplit."""
    from chase.files import write_output
    from chase.profile.export import splits_file

    data, attempts, notices = splits_file(source, output)
    for notice in notices:
        print(f"chase: {notice}", file=sys.stderr)
    write_output(output, data)
    print(f"Wrote {output}: {attempts:,} attempt{'' if attempts == 1 else 's'}.", file=sys.stderr)
