"""Makes the data folder and the database ready, as every process of the server does first."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from chase.errors import ChaseError

SETUP_LOCK = 0x6368617365  # any number that no other program takes in PostgreSQL


def load_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "chase.server.settings"
    django.setup()


def open_database() -> None:
    """Migrates it, and takes its secret, which all the processes that share it must have."""
    from chase.server.models import Site

    try:
        settings.FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
        if connection.vendor == "sqlite":
            settings.DATABASE_FILE.touch(mode=0o600)
        with one_at_a_time():
            _migrate()
            site, _ = Site.objects.get_or_create(pk=1, defaults={"secret": settings.SECRET_KEY})
    except OSError as error:
        raise ChaseError(
            f"{settings.FOLDER}: cannot be written: {error.strerror}. Give --data another folder."
        ) from None
    except DatabaseError as error:
        cause = str(error).partition("\n")[0]
        if settings.DATABASE_URL:
            raise ChaseError(
                f"PostgreSQL cannot be used: {cause}. Check CHASE_DATABASE_URL."
            ) from None
        name = settings.DATABASE_FILE
        raise ChaseError(f"{name}: cannot be used: {cause}. Restore a backup.") from None
    settings.SECRET_KEY = site.secret


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    known = executor.loader.graph
    if any(
        app == "server" and (app, name) not in known.nodes
        for app, name in executor.loader.applied_migrations
    ):
        raise ChaseError("the server's database is from a newer chase. Update chase to open it.")
    if executor.migration_plan(known.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Among all the processes that share the database."""
    if connection.vendor == "sqlite":
        with FileLock(settings.FOLDER / "setup.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [SETUP_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [SETUP_LOCK])
