"""Huey's queue, which wakes the workers. A task names no run, so one that is lost loses nothing."""

import logging
from datetime import timedelta
from functools import cache
from typing import Any

import msgspec
from axes.models import AccessAttempt
from django.conf import settings
from django.core.management import call_command
from django.db import close_old_connections
from django.utils import timezone
from huey import PostgresHuey, SqliteHuey, crontab
from huey.registry import Message

from chase.server.limits import DAY, forget_old_usage
from chase.server.models import Run
from chase.server.verification import verify_next, waiting

REFUSALS_KEPT = timedelta(days=30)

log = logging.getLogger(__name__)


class NamesOnly:
    """In place of Huey's pickles."""

    def serialize(self, message: Any) -> bytes:
        return msgspec.json.encode((message.id, message.name))

    def deserialize(self, data: bytes) -> Any:
        id, name = msgspec.json.decode(data, type=tuple[str, str])
        return Message(id, name, retries=0, retry_delay=0, args=(), kwargs={})


class Tasks:
    def __init__(self) -> None:
        shared = {"results": False, "serializer": NamesOnly()}
        if settings.DATABASE_URL:
            self.huey = PostgresHuey("chase", dsn=settings.DATABASE_URL, **shared)
        else:
            file = str(settings.FOLDER / "tasks.sqlite3")
            self.huey = SqliteHuey("chase", filename=file, fsync=False, **shared)
        self._verify = self.huey.task()(verify)
        self.huey.periodic_task(crontab(minute="17"))(tidy)

    def wake_worker(self) -> None:
        try:
            self._verify()
        except Exception as error:  # the run is stored, and `replace_lost` will find it
            log.warning("No worker could be woken: %s", error)

    def replace_lost(self, workers: int) -> None:
        """Each worker process calls this every second."""
        for _ in range(waiting()[:workers].count() - self.huey.pending_count()):
            self.wake_worker()


@cache
def tasks() -> Tasks:
    return Tasks()


def verify() -> None:
    close_old_connections()
    while verify_next():
        pass


def tidy() -> None:
    close_old_connections()
    forget_old_usage()
    AccessAttempt.objects.filter(attempt_time__lt=timezone.now() - DAY).delete()
    call_command("clearsessions")
    old = timezone.now() - REFUSALS_KEPT
    Run.objects.filter(status=Run.Status.REFUSED, received__lt=old).delete()
