"""A server with only Flashduty's endpoints."""

import json

import httpx2
import pytest

from app.core.snapshot import Snapshot
from app.remote.wire import vendor
from app.sync.status import Status
from tests.sync_support import paths, reasons

WRITES = (vendor.FILE_PUT.path, vendor.FILE_DELETE.path)


@pytest.fixture
def kind():
    return "hosted"


def watch_writes(office, check):
    def network(request, deliver):
        reply = deliver(request)
        if request.url.path in WRITES:
            assert reply.status_code == 200, reply.text
            check(json.loads(request.content))
        return reply

    office.network = network


def test_no_write_leaves_a_reference_dangling(office):
    ann, _ = office.pair(
        {"DUTY.md": "@a.md @old.md", "a.md": "@z.md", "old.md": "@older.md", "older.md": "", "z.md": "z"}
    )
    ann.rename("z.md", "y.md")
    ann.write({"DUTY.md": "@a.md @b.md", "b.md": "@c.md", "c.md": "c"})
    ann.remove("old.md", "older.md")

    def check(write):
        assert write["expected_version"]
        pack = Snapshot({path: text.encode() for path, text in office.served.files().items()})
        assert all(mention.resolved for path in pack.files for mention in pack.mentions(path))

    watch_writes(office, check)
    assert ann.sync().is_complete
    assert office.served.files() == ann.files()


def test_no_write_trips_the_quota_of_a_full_pack(office):
    ann = office.hire("ann")
    office.served.write({f"{number}.md": str(number) for number in range(95)})
    office.served.write({f"big{number}.md": str(number) * 1_048_000 for number in range(5)})
    ann.sync()
    ann.rename("0.md", "renamed.md")
    ann.remove("big4.md")
    ann.write({"big3.md": "small", "1.md": "x" * 1_000_000, "a-new.md": "y" * 1_000_000})
    watch_writes(office, lambda write: None)
    assert ann.sync().is_complete
    assert office.served.files() == ann.files()


def test_a_catalogue_over_32_kib_stays_here_and_the_rest_is_sent(office):
    ann = office.hire("ann")
    ann.write({"DUTY.md": "x" * (32 * 1024 + 1), "a.md": "a"})
    report = ann.sync()
    assert (reasons(report.held), paths(report.pushed)) == ({"DUTY.md": "file_too_large"}, ["a.md"])
    assert "32 KB" in str(report.held[0].reason.message)


def test_a_default_catalogue_of_unknown_wording_yields(office, monkeypatch):
    monkeypatch.setattr(vendor, "DEFAULT_CATALOGUE", b"The hosted wording.\n")
    ann = office.hire("ann", "owner")
    ann.write({"DUTY.md": "ours"}, "shared")
    assert ann.sync().is_complete
    assert office.served.files("shared") == {"DUTY.md": "ours"}
    assert (
        office.served.library.history.read(office.served.pack("shared").id, "DUTY.md", 1)
        == b"The hosted wording.\n"
    )


@pytest.mark.parametrize("kind", ["hosted", "unguarded"])
def test_a_colleague_who_gets_in_before_a_write_is_merged_with(office):
    ann, _ = office.pair({"a.md": "a", "b.md": "1\n2\n3\n"})
    ann.write({"a.md": "a2", "b.md": "one\n2\n3\n"})
    watch_writes(
        office, lambda write: write["rel_path"] == "a.md" and office.served.write({"b.md": "1\n2\nthree\n"})
    )
    assert ann.sync().is_complete
    assert office.served.files()["b.md"] == "one\n2\nthree\n"


def test_a_rate_limit_is_waited_out(office):
    ann = office.hire("ann")
    ann.write({"a.md": "a", "b.md": "b"})
    turns = iter([True, False] * 20)
    busy = {"error": {"code": "RequestTooFrequently", "message": ""}}
    office.network = lambda request, deliver: (
        httpx2.Response(429, json=busy) if next(turns) else deliver(request)
    )
    assert ann.sync().is_complete
    assert len(office.served.files()) == 2


def test_what_the_server_refuses_stays_here_with_its_reason(office):
    ann = office.hire("ann")
    ann.write({"a.md": "a", "b.md": "b"})
    refusal = httpx2.Response(400, json={"error": {"code": "InvalidParameter", "message": "no such names"}})
    office.network = lambda request, deliver: refusal if b'"a.md"' in request.content else deliver(request)
    [held] = ann.sync().held
    assert (held.path, str(held.reason.message)) == ("a.md", "The server refused: no such names")
    assert office.served.files() == {"b.md": "b"}


def test_images_and_the_switch_stay_here_and_the_status_says_so(office):
    ann, _ = office.pair({"a.md": "![](a.svg)"})
    ann.write({"a.svg": "<svg/>"}, attachment=True)
    ann.library.packs.switch({ann.pack().id: False})
    assert ann.sync().is_complete
    assert (office.served.pack().enabled, len(office.served.library.pages.list(office.served.pack().id))) == (
        True,
        1,
    )
    [note] = Status.read(ann.library).notes()
    assert "Flashduty console" in str(note)
