"""Calling a server: the key, retries, rate limits, and content too large for one request."""

import ssl
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Self

import httpx2
from pydantic import ValidationError

from app import __version__
from app.core.content import checksum
from app.core.messages import Refusal, msg
from app.remote.address import is_loopback, server_url
from app.remote.causes import plain_cause
from app.remote.errors import UNAUTHORIZED, Offline, Rejected
from app.remote.rates import HOSTED_READS, HOSTED_WRITES, RateLimiter
from app.remote.wire import packs
from app.remote.wire.base import (
    DELAY_HEADERS,
    KEY_HEADER,
    Endpoint,
    Failure,
    Reply,
    Request,
    Success,
)

RETRY_WAITS = (1.0, 2.0, 4.0)
_LONGEST_WAIT = 65.0
_TOO_FREQUENT = 429
_PASSING_FAULTS = (_TOO_FREQUENT, 500, 502, 503, 504)


class Client:
    """Safe to share between threads. Every failure is a `Refusal`: `Offline` or `Rejected`."""

    def __init__(
        self,
        url: str,
        key: str,
        *,
        allow_http: bool = False,
        timeout: float = 120,
        retry_waits: Sequence[float] = RETRY_WAITS,
        transport: httpx2.BaseTransport | None = None,
        sleep: Callable[[float], object] = time.sleep,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`sleep` may raise, to give a call up while it waits."""
        self.url = server_url(url, allow_http=allow_http)
        key = key.strip()
        if not (key and key.isascii() and key.isprintable()):
            raise Refusal(UNAUTHORIZED, msg("That is not a key. Copy it again, with nothing around it."))
        self.resends = 0
        """How often a request that may have been applied was sent again."""
        self._retry_waits = retry_waits
        self._sleep = sleep
        self._pace = RateLimiter(clock)
        self._http = _http_client(self.url, key, timeout, transport)

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def call(self, endpoint: Endpoint[Request, Reply], request: Request, *, retry: bool = True) -> Reply:
        """Without `retry` a fault is reported at once, for a user who is waiting."""
        body = request.model_dump_json(exclude_none=not endpoint.is_ours).encode()
        return self._reply(endpoint, self._post(endpoint, body, resendable=request.resendable, retry=retry))

    def capabilities(self) -> packs.Capabilities | None:
        """None if the server has only the vendor's endpoints."""
        response = self._post(packs.CAPABILITIES, b"{}", resendable=True)
        return None if response.status_code == 404 else self._reply(packs.CAPABILITIES, response)

    def contents(self, wanted: Iterable[tuple[str, str]]) -> dict[str, bytes]:
        """For pairs of pack id and checksum, the bytes by checksum. What is unavailable is left out."""
        waiting = [
            packs.Wanted(pack_id=pack_id, checksum=digest) for pack_id, digest in dict.fromkeys(wanted)
        ]
        found: dict[str, bytes] = {}
        while waiting:
            reply = self.call(packs.CONTENT_GET, packs.GetContents(wanted=waiting[: packs.MAX_WANTED]))
            if not reply.contents:
                raise self._unusable(200)
            found |= {checksum(content): content for content in reply.contents if content is not None}
            del waiting[: len(reply.contents)]
        return found

    def push(self, batch: packs.Batch) -> packs.BatchResult:
        """Apply a batch of any size as one. Content that does not fit in the request is sent ahead of it."""
        *ahead, last = _portions(batch.contents)
        for portion in ahead:
            upload = packs.Upload(pack_id=batch.pack_id, contents=portion, mark_harmless=batch.mark_harmless)
            self.call(packs.CONTENT_PUT, upload)
        return self.call(packs.BATCH, batch.model_copy(update={"contents": last}))

    def _post(
        self, endpoint: Endpoint[Request, Reply], body: bytes, *, resendable: bool, retry: bool = True
    ) -> httpx2.Response:
        waits = iter(self._retry_waits if retry else ())
        while True:
            self._wait_for_turn(endpoint)
            wait = next(waits, None)
            try:
                response = self._http.post(self.url + endpoint.path, content=body)
            except httpx2.RequestError as error:
                never_arrived = isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout)
                if wait is None or not (resendable or never_arrived):
                    message = msg("{url} cannot be reached: {cause}", url=self.url, cause=plain_cause(error))
                    raise Offline(message) from None
                self.resends += not never_arrived
            else:
                status = response.status_code
                if wait is None or not (status in _PASSING_FAULTS if resendable else status == _TOO_FREQUENT):
                    return response
                self.resends += status != _TOO_FREQUENT
                wait = _asked_delay(response) or wait
            self._sleep(wait)

    def _wait_for_turn(self, endpoint: Endpoint[Request, Reply]) -> None:
        rate = HOSTED_WRITES if endpoint.writes else HOSTED_READS
        if not endpoint.is_ours and (wait := self._pace.admit(endpoint.path, rate)):
            self._sleep(wait + 0.001)
            self._pace.admit(endpoint.path, rate)

    def _reply(self, endpoint: Endpoint[Request, Reply], response: httpx2.Response) -> Reply:
        if response.is_success:
            with suppress(ValidationError):
                reply: Reply = Success[endpoint.reply].model_validate_json(response.content).data  # type: ignore[name-defined]
                return reply
        if response.status_code not in _PASSING_FAULTS:
            with suppress(ValidationError):
                raise Rejected(Failure.model_validate_json(response.content).error)
        raise self._unusable(response.status_code)

    def _unusable(self, status: int) -> Offline:
        if status == _TOO_FREQUENT:
            return Offline(msg("{url} is getting too many requests. Try again in a minute.", url=self.url))
        if status in _PASSING_FAULTS:
            return Offline(msg("{url} is out of order (HTTP {status}).", url=self.url, status=status))
        return Offline(
            msg(
                "{url} did not answer as a Dutypack or Flashduty server does (HTTP {status}).",
                url=self.url,
                status=status,
            )
        )


def _http_client(url: str, key: str, timeout: float, transport: httpx2.BaseTransport | None) -> httpx2.Client:
    headers = {KEY_HEADER: key, "Content-Type": "application/json", "User-Agent": f"dutypack/{__version__}"}
    try:
        return httpx2.Client(
            headers=headers,
            timeout=httpx2.Timeout(timeout, connect=min(timeout, 10)),
            transport=transport,
            # Reading the system's certificates takes a while, and plain HTTP needs none.
            verify=httpx2.create_ssl_context()
            if url.startswith("https:")
            else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            trust_env=not is_loopback(httpx2.URL(url).host),  # A proxy would see plain HTTP.
        )
    except (ValueError, httpx2.InvalidURL):
        message = msg(
            "The proxy in ALL_PROXY, HTTPS_PROXY or HTTP_PROXY must start with http:// or socks5://."
        )
        raise Offline(message) from None


def _asked_delay(response: httpx2.Response) -> float | None:
    for header in DELAY_HEADERS:
        with suppress(KeyError, ValueError):
            if (seconds := float(response.headers[header])) > 0:
                return min(seconds, _LONGEST_WAIT)
    return None


def _portions(contents: Iterable[bytes]) -> Iterator[list[bytes]]:
    portion: list[bytes] = []
    size = 0
    for content in dict.fromkeys(contents):
        if portion and size + len(content) > packs.MAX_CONTENT_BYTES:
            yield portion
            portion, size = [], 0
        portion.append(content)
        size += len(content)
    yield portion
