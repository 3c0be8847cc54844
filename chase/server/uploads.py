"""Takes a file into the queue. The web process stores it and never looks inside."""

import hashlib
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from chase.server import catalogue, limits
from chase.server.models import Run, RunFile, Runner
from chase.server.problems import ProblemError
from chase.server.ranking import lock_runner

# Each run that a runner has waiting puts their next this far back, so others' go between.
TURN = timedelta(seconds=5)


@transaction.atomic
def receive(runner: Runner, data: bytes) -> tuple[Run, bool]:
    """The run, and whether it is new."""
    if not lock_runner(runner.pk):
        raise ProblemError(401, "This account has been deleted.")
    digest = hashlib.sha256(data).hexdigest()
    if old := runner.runs.filter(digest=digest).first():
        if old.status != Run.Status.REFUSED or old.judged_with == catalogue.stamp():
            return old, False
        old.delete()
    waiting = limits.count_upload(runner, len(data))
    run = runner.runs.create(digest=digest, turn=timezone.now() + waiting * TURN)
    RunFile.objects.create(run=run, data=data)
    return run, True
