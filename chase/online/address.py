"""A server's address, as a player types it and as it is kept."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from chase.errors import ChaseError
from chase.terminal import printable

MAX_ADDRESS = 300  # characters
PORTS = {"https": 443, "http": 80}
HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?")


def server_address(text: str) -> str:
    """Its scheme, host and port. Raises ChaseError unless a password may be sent there.

    A path is dropped, so any page of the site will do. The scheme may be left out.
    """
    text = text.strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        if ":" in host:
            host = ip_address(host.replace("%", " ")).compressed  # a zone is no part of one
        elif not HOST.fullmatch(host):
            raise ValueError
        if parts.scheme not in ("", *PORTS) or "@" in parts.netloc or len(text) > MAX_ADDRESS:
            raise ValueError
    except ValueError:
        shown = printable(text.rpartition("@")[2][:80])  # what is before an @ may be a password
        advice = "Write one such as https://boards.example.org."
        raise ChaseError(f"“{shown}” is not a server’s address. {advice}") from None
    scheme = parts.scheme or ("http" if is_loopback(host) else "https")
    if scheme == "http" and not is_loopback(host):
        raise ChaseError(
            f"Plain HTTP would show your password to the network. Use https:// for {host}."
        )
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" + ("" if port in (None, PORTS[scheme]) else f":{port}")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def short_address(address: str) -> str:
    return address.partition("://")[2]
