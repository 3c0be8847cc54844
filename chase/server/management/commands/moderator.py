"""`moderator NAME [--remove]`."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from chase.errors import ChaseError
from chase.server.models import Runner, name_key


class Command(BaseCommand):
    help = "Make a runner a moderator."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--remove", action="store_true", help="Make them a plain runner again.")

    def handle(self, name: str, remove: bool, **_: Any) -> None:
        if not Runner.objects.filter(key=name_key(name)).update(is_staff=not remove):
            raise ChaseError(f"there is no runner {name!r}. They must join on the site first.")
        self.stdout.write(f"{name} is {'no longer ' * remove}a moderator.")
