import socket
import ssl

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.messages import Refusal
from app.remote.address import server_url
from app.remote.client import Client
from app.remote.errors import Offline, Rejected
from app.remote.rates import Rate, RateLimiter
from app.remote.wire import vendor
from app.remote.wire.base import Nothing

ACCOUNT = {"data": {"account_id": 7}}
WRITTEN = {"data": {"status": "ok", "version": 2}}


def answer(status=200, body=ACCOUNT, **headers):
    return httpx2.Response(
        status, json=body, headers={name.replace("_", "-"): value for name, value in headers.items()}
    )


def failure(status, code, **headers):
    return answer(status, {"error": {"code": code, "message": "原因\x1b"}}, **headers)


class Script:
    """A server that gives these answers in turn, the last for ever, and a clock that only waiting moves."""

    def __init__(self, *answers):
        self.answers, self.requests, self.waits = list(answers), [], []
        self.client = Client(
            "http://127.0.0.1:1",
            " key\n",
            transport=httpx2.MockTransport(self._handle),
            sleep=self.waits.append,
            clock=lambda: sum(self.waits),
        )

    def _handle(self, request):
        self.requests.append(request)
        outcome = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def test_the_key_goes_in_the_header_only():
    script = Script(answer())

    assert script.client.call(vendor.ACCOUNT_INFO, Nothing()).account_id == 7
    assert (script.requests[0].headers["Fd-App-Key"], script.requests[0].url.query) == ("key", b"")


@pytest.mark.parametrize(
    "fault", [httpx2.ReadTimeout("slow"), failure(500, "InternalError"), failure(429, "x")]
)
def test_a_passing_fault_is_retried_three_times(fault):
    script = Script(fault)

    with pytest.raises(Offline):
        script.client.call(vendor.ACCOUNT_INFO, Nothing())

    assert (script.waits, len(script.requests)) == ([1, 2, 4], 4)


def test_the_servers_delay_is_kept_within_reason():
    script = Script(
        failure(429, "x", Flashcat_Request_Rate_Limit_Delay="0.5", Retry_After="9"),
        failure(503, "x", Retry_After="Fri, 31 Dec 1999 23:59:59 GMT"),
        failure(429, "x", Retry_After="86400"),
        answer(),
    )

    script.client.call(vendor.ACCOUNT_INFO, Nothing())

    assert (script.waits, script.client.resends) == ([0.5, 2, 65], 1)


def test_an_unguarded_write_is_resent_only_if_it_cannot_have_arrived():
    script = Script(
        httpx2.ConnectError("refused"), failure(429, "x"), httpx2.ReadError("lost"), answer(body=WRITTEN)
    )

    with pytest.raises(Offline):
        script.client.call(vendor.FILE_PUT, vendor.PutFile(rel_path="a.md"))

    assert len(script.requests) == 3


def test_a_refusal_is_not_retried_and_is_safe_to_show():
    script = Script(failure(403, "AccessDenied"))

    with pytest.raises(Rejected) as rejected:
        script.client.call(vendor.ACCOUNT_INFO, Nothing())

    assert (rejected.value.code, str(rejected.value), script.waits) == (
        "forbidden",
        "The server refused: 原因\\x1b",
        [],
    )


@pytest.mark.parametrize(
    "page",
    [httpx2.Response(200, text="<html>Sign in to the Wi-Fi"), answer(302, Location="http://127.0.0.1:2")],
)
def test_a_page_from_something_else_is_no_answer_and_the_key_follows_no_redirect(page):
    script = Script(page)

    with pytest.raises(Offline, match="did not answer as a Dutypack"):
        script.client.capabilities()

    assert len(script.requests) == 1


def test_null_lists_are_empty():
    script = Script(answer(body={"data": {"items": None, "total": 0, "new_field": 1}}))

    assert script.client.call(vendor.TEAM_LIST, vendor.ListTeams()).items == []


def test_writes_keep_under_the_hosted_rates():
    script = Script(answer(body=WRITTEN))

    def elapsed_after(count):
        for _ in range(count):
            script.client.call(vendor.FILE_PUT, vendor.PutFile(rel_path="a.md"))
        return int(sum(script.waits))

    assert [elapsed_after(count) for count in (20, 1, 279, 1)] == [0, 1, 14, 60]


@given(st.lists(st.integers(0, 20), max_size=80))
def test_no_window_ever_holds_more_than_its_rate(gaps):
    now, admitted = 0, []
    limiter = RateLimiter(lambda: now)
    for gap in gaps:
        now += gap / 4
        has_room = sum(now - at < 1 for at in admitted) < 2 and sum(now - at < 60 for at in admitted) < 7
        assert (limiter.admit("name", Rate(2, 7)) == 0) == has_room
        admitted += [now] * has_room


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Packs.Example.com/team/ ", "https://packs.example.com/team"),
        ("packs.example.com:8443", "https://packs.example.com:8443"),
        ("localhost:8765", "http://localhost:8765"),
        ("http://[::1]:8765/", "http://[::1]:8765"),
    ],
)
def test_addresses_as_people_type_them(typed, url):
    assert server_url(typed) == url


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("http://packs.example.com", "insecure"),
        ("http://127.0.0.1.example.com", "insecure"),
        *(
            (typed, "bad_address")
            for typed in ("", "ftp://x", "https://u:pw@x", "x?app_key=pw", "x:port", "[")
        ),
        *((typed, "bad_address") for typed in ("https://999.1.1.1", "https://a..b")),
    ],
)
def test_addresses_that_get_no_key(typed, code):
    with pytest.raises(Refusal) as refusal:
        server_url(typed)

    assert (refusal.value.code, "pw" in str(refusal.value)) == (code, False)


def test_a_server_that_is_not_running_is_said_to_be_so():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with Client(url, "key") as client, pytest.raises(Offline) as offline:
            client.call(vendor.ACCOUNT_INFO, Nothing(), retry=False)

    assert str(offline.value) == f"{url} cannot be reached: no server is running there."


@pytest.mark.parametrize(
    ("kind", "origin", "words"),
    [
        (httpx2.ConnectError, socket.gaierror(-2, "Name or service not known"), "name was not found"),
        (httpx2.ConnectError, ssl.SSLCertVerificationError(1, "[SSL] (_ssl.c:1)"), "certificate"),
        (httpx2.ConnectError, ssl.SSLError(1, "[SSL: WRONG_VERSION_NUMBER]"), "HTTPS"),
        (httpx2.ConnectError, OSError(101, "Network is unreachable"), "Check your network"),
        (httpx2.ConnectTimeout, TimeoutError(), "in time"),
        (httpx2.ProxyError, OSError(), "proxy"),
        (httpx2.ReadError, ConnectionResetError(104, "Connection reset by peer"), "broke off"),
    ],
)
def test_why_no_answer_came_is_worded_plainly(kind, origin, words):
    fault = kind(str(origin))
    fault.__cause__ = origin

    with pytest.raises(Offline, match=words) as offline:
        Script(fault).client.call(vendor.ACCOUNT_INFO, Nothing())

    assert "[" not in str(offline.value)


def test_a_proxy_of_an_unknown_kind_is_named_as_the_cause(monkeypatch):
    monkeypatch.setenv("all_proxy", "socks://127.0.0.1:1")
    monkeypatch.setenv("no_proxy", "")

    with pytest.raises(Offline, match="ALL_PROXY"):
        Client("https://packs.example.com", "key")
