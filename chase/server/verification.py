"""A worker's job. The queued rows are the truth: a worker leases one, and renews that as it plays.

If it dies, the lease runs out and another takes the row. Leases go by the database's clock.
"""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, InterfaceError, close_old_connections
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Now

from chase.packs.weekly import this_week
from chase.server import catalogue
from chase.server.finding import Finding, Job, Refusal
from chase.server.models import Run, RunFile
from chase.server.ranking import settle
from chase.server.sandbox import judge_apart

LEASE = timedelta(seconds=10)
MOST_ATTEMPTS = 10  # so that a file that kills its worker cannot do so for ever

log = logging.getLogger(__name__)


def waiting() -> QuerySet[Run]:
    free = Q(leased_until=None) | Q(leased_until__lt=Now())
    return Run.objects.filter(free, status=Run.Status.QUEUED)


def lease_next() -> Run | None:
    while run := waiting().order_by("turn").first():
        unchanged = waiting().filter(pk=run.pk, attempts=run.attempts)
        if unchanged.update(attempts=F("attempts") + 1, leased_until=Now() + LEASE):
            run.attempts += 1
            return run
    return None


def verify_next() -> bool:
    """False if nothing is waiting."""
    if not (run := lease_next()):
        return False
    stamp = catalogue.stamp()
    if not (finding := _judge(run, stamp)):
        _leased(run).update(leased_until=None)
    elif settled := settle(run, finding, stamp):
        log.info("Run %d is %s", settled.pk, settled.status)
    return True


def _judge(run: Run, stamp: str) -> Finding | None:
    if run.attempts > MOST_ATTEMPTS:
        return Refusal(f"Playing it was cut short {MOST_ATTEMPTS} times. Send it again.", False)
    if not (file := RunFile.objects.filter(run=run).first()):
        return None
    job = Job(bytes(file.data), catalogue.listing(stamp), this_week())
    return judge_apart(job, settings.LIMITS, lambda: _renew(run))


def _leased(run: Run) -> QuerySet[Run]:
    return Run.objects.filter(pk=run.pk, status=Run.Status.QUEUED, attempts=run.attempts)


def _renew(run: Run) -> bool:
    try:
        return bool(_leased(run).update(leased_until=Now() + LEASE))
    except (DatabaseError, InterfaceError):
        close_old_connections()  # it may be back before the work is done
        return True
