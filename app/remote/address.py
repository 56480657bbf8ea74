"""Which addresses a key may be sent to."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import httpx2

from app.core import paths
from app.core.messages import Refusal, msg
from app.remote.errors import BAD_ADDRESS, INSECURE


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def server_url(typed: str, *, allow_http: bool = False) -> str:
    """An address as it is stored and used. Without a scheme it means HTTPS, or HTTP on this computer."""
    typed = typed.strip()
    # The address is not quoted back, since a wrong one may hold a password or a key.
    malformed = Refusal(
        BAD_ADDRESS, msg("Give the server's address alone, such as https://dutypack.example.com.")
    )
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        host, _port = parts.hostname, parts.port
        httpx2.URL(f"https://{parts.netloc}").host.encode("idna")  # Both refuse some that urlsplit takes.
    except (ValueError, httpx2.InvalidURL):
        raise malformed from None
    if not host or " " in typed or paths.printable(typed) != typed:
        raise malformed
    scheme = parts.scheme or ("http" if is_loopback(host) else "https")
    if scheme not in ("http", "https") or "@" in parts.netloc or parts.query or parts.fragment:
        raise malformed
    if scheme == "http" and not (allow_http or is_loopback(host)):
        raise Refusal(
            INSECURE,
            msg("Plain HTTP would show your key and your packs to anyone on the way to {host}.", host=host),
        )
    return f"{scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
