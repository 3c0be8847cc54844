"""`restore FILE`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from chase.server.backups import copy_database, database_file


class Command(BaseCommand):
    help = "Make a backup the database of a data folder that has none."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **_: Any) -> None:
        copy_database(file, database_file())
