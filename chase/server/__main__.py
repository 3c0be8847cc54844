"""The operator's commands, Django's own among them: `python -m chase.server [--data DIR] help`."""

import argparse
import os
import sys

from django.core.management import execute_from_command_line

from chase.errors import ChaseError
from chase.server import environment
from chase.server.start import load_django, open_database

WITHOUT_DATABASE = {"backup", "check", "help", "makemigrations", "restore"}


def main() -> None:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--data")
    options, command = parser.parse_known_args()
    if options.data:
        os.environ[environment.DATA] = options.data
    try:
        load_django()
        if command and command[0] not in WITHOUT_DATABASE and not command[0].startswith("-"):
            open_database()
        execute_from_command_line(["python -m chase.server", *command])
    except ChaseError as error:
        print(f"chase: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
