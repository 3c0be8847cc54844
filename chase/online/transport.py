"""One HTTP request, with no redirect followed and with limits on the answer's size and time."""

import ssl
import time
from collections.abc import Mapping
from functools import cache
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import certifi
import urllib3
from urllib3 import exceptions

from chase.errors import ChaseError
from chase.online.address import is_loopback

SILENCE = 15.0  # seconds for which a server may say nothing
SLOWEST = 20_000  # bytes a second that an answer must keep up, past its first SILENCE
PIECE = 2**16  # bytes


def exchange(
    method: str, url: str, headers: Mapping[str, str], body: bytes | None, limit: int
) -> tuple[int, Mapping[str, str], bytes]:
    """The answer's status, headers and body. ChaseError says why there is none."""
    try:
        with _manager(url) as manager:
            answer = manager.urlopen(
                method,
                url,
                headers=headers,
                # A socket's time limit is for each write, so a slow line needs small ones.
                body=body and (body[at : at + PIECE] for at in range(0, len(body), PIECE)),
                redirect=False,
                retries=False,
                timeout=SILENCE,
                preload_content=False,
            )
            with answer:
                return answer.status, answer.headers, _read(answer, limit)
    except (exceptions.HTTPError, OSError, ValueError) as error:
        raise ChaseError(_cause(error)) from error


def _read(answer: urllib3.BaseHTTPResponse, limit: int) -> bytes:
    """Nothing is unpacked, since none is asked for: a few packed bytes could fill the memory."""
    body, began = bytearray(), time.monotonic()
    while piece := answer.read1(PIECE, decode_content=False):
        body += piece
        if len(body) > limit:
            raise ChaseError("sent an answer that is too large")
        if time.monotonic() - began > SILENCE + len(body) / SLOWEST:
            raise ChaseError("answers too slowly")
    return bytes(body)


def _manager(url: str) -> urllib3.PoolManager:
    """Only HTTPS goes through a proxy, which could read anything else."""
    parts = urllib3.util.parse_url(url)
    if parts.scheme != "https":
        return urllib3.PoolManager()
    host, proxy = parts.host or "", getproxies().get("https")
    if not proxy or is_loopback(host.strip("[]")) or proxy_bypass(host):
        return urllib3.PoolManager(ssl_context=_trusted())
    through = urllib3.util.parse_url(proxy if "://" in proxy else f"http://{proxy}")
    credentials = urllib3.make_headers(proxy_basic_auth=through.auth and unquote(through.auth))
    return urllib3.ProxyManager(through.url, proxy_headers=credentials, ssl_context=_trusted())


@cache
def _trusted() -> ssl.SSLContext:
    """The system's authorities, and Mozilla's for a Python that was installed with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _cause(error: Exception) -> str:
    if isinstance(error, exceptions.NameResolutionError):
        return "cannot be found"
    if isinstance(error, exceptions.NewConnectionError | exceptions.ProxyError):
        return "cannot be reached"
    if isinstance(error, exceptions.TimeoutError | TimeoutError):
        return "does not answer"
    if isinstance(error, exceptions.SSLError):
        untrusted = any(isinstance(one, ssl.SSLCertVerificationError) for one in error.args)
        return "has a certificate that is not trusted" if untrusted else "does not speak HTTPS"
    return "broke off its answer"
