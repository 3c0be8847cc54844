"""How much one runner or one address may ask for. The counts are rows, so all processes agree."""

from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Min, Sum
from django.http import HttpRequest
from django.utils import timezone

from chase.server.environment import is_loopback
from chase.server.models import Run, Runner, Usage
from chase.server.problems import ProblemError

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
QUEUE_WAIT = 2  # seconds


def address_of(request: HttpRequest) -> str:
    """One household has a whole /64 of IPv6."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "0.0.0.0"
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False)[0])
    return str(address)


def count_upload(runner: Runner, size: int) -> int:
    """Returns how many of theirs are queued. The caller has locked the runner's row."""
    limits, subject = settings.LIMITS, f"uploads {runner.pk}"
    queued = runner.runs.filter(status=Run.Status.QUEUED).count()
    if queued >= limits.queued_runs:
        message = (
            f"You have {queued} runs waiting, which is the limit. Send more when they are done."
        )
        raise ProblemError(429, message, QUEUE_WAIT)
    _check(subject, HOUR, f"{limits.uploads_an_hour} uploads an hour", most=limits.uploads_an_hour)
    room = limits.upload_mib_a_day * 2**20 - size
    _check(subject, DAY, f"{limits.upload_mib_a_day} MiB of uploads a day", room=room)
    Usage.objects.create(subject=subject, size=size)
    return queued


def count_sign_in(request: HttpRequest) -> None:
    _count_address(request, "sign-ins", settings.LIMITS.sign_ins_an_hour)


def count_account(request: HttpRequest) -> None:
    _count_address(request, "new accounts", settings.LIMITS.accounts_an_hour)


def _count_address(request: HttpRequest, what: str, most: int) -> None:
    if not is_loopback(address := address_of(request)):
        with transaction.atomic():
            _check(f"{what} {address}", HOUR, f"{most} {what} an hour from one address", most=most)
            Usage.objects.create(subject=f"{what} {address}")


def _check(subject: str, span: timedelta, limit: str, most: int = 2**62, room: int = 2**62) -> None:
    since = timezone.now() - span
    used = Usage.objects.filter(subject=subject, at__gt=since).aggregate(
        count=Count("*"), bytes=Sum("size", default=0), oldest=Min("at")
    )
    if used["count"] >= most or used["bytes"] > room:
        wait = used["oldest"] - since if used["oldest"] else span
        raise ProblemError(429, f"The limit is {limit}. Try again later.", wait.total_seconds())


def forget_old_usage() -> None:
    Usage.objects.filter(at__lt=timezone.now() - DAY).delete()
