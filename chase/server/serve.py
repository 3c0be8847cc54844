"""One process of the server: waitress for the web, Huey's consumer for the workers, or both."""

import logging
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from waitress.server import create_server

from chase.errors import ChaseError
from chase.online.api import MAX_UPLOAD
from chase.server import sandbox
from chase.server.environment import is_loopback
from chase.server.start import load_django, one_at_a_time, open_database

WEB_THREADS = 8
# Past this, waitress answers 413 itself, unread and not as JSON.
MOST_READ = 4 * MAX_UPLOAD

log = logging.getLogger(__name__)


def serve(address: tuple[str, int] | None, workers: int) -> None:
    """Until it is interrupted. Stopping at any moment is safe, so it waits for no worker."""
    # Each of BLAS's threads would take address space, which is what a judge's limit counts.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    load_django()
    listener = _listen(*address) if address else None
    if workers:
        sandbox.warm_up()
    open_database()

    from chase.server.publishing import publish_changes
    from chase.server.tasks import tasks

    with one_at_a_time():
        tasks()
    if listener:
        publish_changes()
        _repeat(publish_changes, 2)
    if workers:
        _start_workers(workers)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: sys.exit())
    if listener:
        _serve_web(listener)
    else:
        print(f"Verifying with {workers} worker{'s' * (workers > 1)}", flush=True)
        while True:
            time.sleep(3600)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        return socket.create_server(address, family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise ChaseError(
            f"cannot listen on {host}:{port}: {cause}. Give another --host or --port."
        ) from None


def _serve_web(listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    proxy = {}
    if settings.PUBLIC_URL:
        proxy = {
            "trusted_proxy": os.environ.get("CHASE_PROXY", "127.0.0.1"),
            "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
        }
    elif not is_loopback(host):
        log.warning("Others can read the boards but not sign in, until HTTPS is set up: CHASE_URL")
    server = create_server(
        WSGIHandler(),
        sockets=[listener],
        threads=WEB_THREADS,
        max_request_body_size=MOST_READ,
        connection_limit=500,
        channel_timeout=30,
        asyncore_use_poll=True,
        ident="chase",
        **proxy,  # type: ignore[arg-type]
    )
    print(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port}", flush=True)
    with suppress(KeyboardInterrupt):
        server.run()


def _start_workers(count: int) -> None:
    """They are threads, since each only waits for a process of `sandbox`'s."""
    from chase.server.tasks import tasks

    consumer = tasks().huey.create_consumer(workers=count, max_delay=0.25, scheduler_interval=30)
    consumer.start()

    def watch() -> None:
        consumer.check_worker_health()
        tasks().replace_lost(count)

    _repeat(watch, 1)


def _repeat(chore: Callable[[], None], seconds: float) -> None:
    def loop() -> None:
        while True:
            try:
                close_old_connections()
                chore()
            except Exception as error:
                log.error("%s failed, and is tried again: %r", chore.__name__, error)
            time.sleep(seconds)

    threading.Thread(target=loop, daemon=True).start()
