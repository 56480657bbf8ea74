"""The vendor's endpoints as raw JSON, so that our own wire models cannot hide a deviation."""

import base64
import hashlib

import httpx2
import pytest

from tests.server_support import LocalServer


class Caller:
    def __init__(self, server, key):
        self._http = httpx2.Client(
            transport=server.transport, base_url=server.url, headers={"Fd-App-Key": key}
        )

    def post(self, path, **body):
        response = self._http.post(path if path[0] == "/" else f"/safari/knowledge/{path}", json=body or None)
        assert response.json()["request_id"]
        return response

    def data(self, path, **body):
        response = self.post(path, **body)
        assert response.status_code == 200, response.text
        return response.json()["data"]

    def error(self, path, **body):
        response = self.post(path, **body)
        return response.status_code, response.json()["error"]["code"]

    def put(self, path, text, **body):
        return self.data("file/put", rel_path=path, content_b64=encoded(text), **body)


def encoded(text):
    return base64.b64encode(text.encode()).decode()


@pytest.fixture
def boss(server):
    return Caller(server, server.add_user("boss", "owner", ["db", "Web"]))


def test_a_call_with_no_pack_id_creates_the_account_pack_but_a_listing_does_not(server):
    member = Caller(server, server.add_user("member"))
    assert member.data("pack/list") == {"packs": [], "total": 0}

    got = member.data("get")

    assert got["files"] == []
    assert got["pack"].keys() == {
        *("pack_id", "account_id", "scope", "scope_id", "file_count", "total_bytes", "version"),
        *("duty_version", "can_edit", "created_by", "created_at_ms", "updated_at_ms"),
    }
    assert (got["pack"]["scope"], got["pack"]["version"], got["pack"]["can_edit"]) == ("account", 0, False)
    assert member.data("pack/list")["total"] == 1


def test_ensure_writes_a_default_catalogue_once_and_only_for_the_account(boss):
    first, again = boss.data("pack/ensure", scope="account"), boss.data("pack/ensure", scope="account")
    team = boss.data("pack/ensure", scope="team", scope_id=1)

    assert first == again
    assert [file["rel_path"] for file in boss.data("file/list")["files"]] == ["DUTY.md"]
    assert (team["team_name"], team["file_count"], team["version"]) == ("db", 0, 0)


def test_a_file_comes_back_byte_for_byte_with_its_facts(boss):
    text = "\ufeff连接池\r\nsee @missing.md"

    written = boss.put("a.md", text)
    got = boss.data("file/get", rel_path="a.md")

    assert written["warnings"] == [{"code": "unresolved_reference", "ref": "missing.md"}]
    assert (got["content_b64"], got["version"], got["file"]) == (encoded(text), 1, written["file"])
    assert got["file"]["checksum"] == hashlib.sha256(text.encode()).hexdigest()
    assert (got["file"]["file_id"][:4], got["file"]["updated_by"]) == ("kfl_", 1)
    assert boss.data("file/get", rel_path="b.md")["file"] is None


def test_content_types_default_by_extension(boss):
    names = ("a.md", "a.YAML", "a.json", "a.sh", "Dockerfile")
    types = [boss.data("file/put", rel_path=name)["file"]["content_type"] for name in names]
    boss.put("a.csv", "1", content_type="text/csv")

    assert types == ["text/markdown", "text/yaml", "application/json", "text/x-sh", "text/plain"]
    assert boss.data("file/get", rel_path="a.csv")["file"]["content_type"] == "text/csv"


def test_versions_count_writes_and_real_deletions(boss):
    assert boss.put("DUTY.md", "x").keys() == {"status", "version", "file"}
    assert [boss.put("a.md", "same")["version"] for _ in range(2)] == [2, 3]
    assert boss.data("file/delete", rel_path="none.md") == {"status": "ok", "version": 0}
    assert boss.data("file/delete", rel_path="none.md", expected_version=3) == {"status": "ok", "version": 3}
    assert boss.data("file/delete", rel_path="a.md") == {"status": "ok", "version": 4}

    moved = boss.data("pack/update", pack_id=boss.data("get")["pack"]["pack_id"], scope="team", scope_id=1)

    assert (moved["version"], moved["duty_version"], moved["scope_id"]) == (4, 1, 1)


def test_a_stale_version_is_a_conflict_with_http_200_and_zero_is_unguarded(boss):
    boss.put("a.md", "one"), boss.put("a.md", "two", expected_version=0)

    stale = (
        boss.put("a.md", "three", expected_version=1),
        boss.data("file/delete", rel_path="a.md", expected_version=1),
    )

    assert [(each["status"], each["version"]) for each in stale] == [("conflict", 2)] * 2
    assert boss.data("file/get", rel_path="a.md")["content_b64"] == encoded("two")


def test_deleting_a_referenced_file_needs_force(boss):
    boss.put("a.md", "x"), boss.put("DUTY.md", "@a.md")

    assert boss.error("file/delete", rel_path="a.md") == (400, "ReferenceExist")
    forced = boss.data("file/delete", rel_path="a.md", force=True)
    assert forced["warnings"] == [{"code": "still_referenced_by", "refs": ["DUTY.md"]}]


def test_refusals_have_the_contracts_codes(boss):
    shared = boss.data("get")["pack"]["pack_id"]
    boss.data("pack/ensure", scope="team", scope_id=1)
    invalid = [
        boss.error("file/put", rel_path="a.md", content_b64="AA=="),
        boss.error("file/put", rel_path="a.md", content_b64="not base64!"),
        boss.error("file/put", rel_path="a.md", content_b64=encoded("x" * (2**20 + 1))),
        boss.error("file/put", rel_path="../a.md"),
        boss.error("file/put", rel_path="a\0.md"),
        boss.error("file/get"),
        boss.error("pack/ensure", scope="channel"),
        boss.error("pack/ensure", scope="team"),
        boss.error("pack/ensure", scope="team", scope_id=2**63),
        boss.error("pack/list", query="q" * 129),
        boss.error("/team/list", limit=101),
    ]

    assert set(invalid) == {(400, "InvalidParameter")}
    assert boss.error("pack/update", pack_id=shared, scope="team", scope_id=1) == (400, "ReferenceExist")
    assert boss.error("file/list", pack_id="kpk_none") == (400, "ResourceNotFound")
    assert boss.data("pack/delete", pack_id=shared) == {"ok": True}
    assert boss.error("pack/delete", pack_id=shared) == (400, "ResourceNotFound")


def test_the_pack_list_filters_and_pages(server, boss):
    other = Caller(server, server.add_user("other", teams=["ops"]))
    other.data("pack/ensure", scope="team", scope_id=3)
    for scope in ({"scope": "account"}, {"scope": "team", "scope_id": 1}, {"scope": "team", "scope_id": 2}):
        boss.data("pack/ensure", **scope)

    def names(**filters):
        return [pack.get("team_name", "") for pack in boss.data("pack/list", **filters)["packs"]]

    assert names() == ["", "db", "Web"]
    assert (names(scope="account"), names(scope="team")) == ([""], ["db", "Web"])
    assert (
        names(query="WEB") == names(team_ids=[2, 3], include_account=False) == names(p=2, limit=2) == ["Web"]
    )
    assert boss.data("pack/list", limit=1)["total"] == 3


def test_identity(server, boss):
    admin = Caller(server, server.add_user("管理员", "admin", ["db"]))

    me = admin.data("/member/info")

    assert boss.error("/member/info") == (400, "BadRequest")
    assert (me["member_name"], me["account_role_ids"]) == ("管理员", [2])
    assert boss.data("/account/info")["account_id"] == me["account_id"]
    assert admin.data("/person/infos", person_ids=[me["account_id"], 99])["items"] == [
        {"person_id": me["account_id"], "person_name": "boss"}
    ]
    assert admin.data("/team/list", person_id=me["member_id"]) == {
        "p": 1,
        "limit": 20,
        "total": 1,
        "items": [{"team_id": 1, "team_name": "db", "person_ids": [1, me["member_id"]]}],
    }


@pytest.mark.parametrize("kind", ["ours", "hosted", "unguarded"])
def test_where_the_kinds_of_server_differ(tmp_path, kind):
    with LocalServer(tmp_path / "server", kind) as server:
        boss = Caller(server, server.add_user("boss", "owner"))
        server.add_user("other", teams=["db"])
        boss.put("a.md", "one"), boss.put("a.md", "two")

        large = boss.post("file/put", rel_path="DUTY.md", content_b64=encoded("x" * (32 * 1024 + 1)))
        stale = boss.put("a.md", "three", expected_version=1)
        versioned = "version" in boss.data("file/list")
        moved = boss.post(
            "pack/update", pack_id=boss.data("get")["pack"]["pack_id"], scope="team", scope_id=1
        )
        ours = boss.post("/dutypack/v1/capabilities")

    statuses = [each.status_code for each in (large, moved, ours)]
    assert statuses == ([200, 200, 200] if kind == "ours" else [400, 403, 404])
    assert (stale["status"], versioned) == (("ok", False) if kind == "unguarded" else ("conflict", True))
