import pytest

from app.core.messages import Refusal
from app.core.rights import Role
from app.core.scopes import SHARED


def code_of(action, *arguments):
    try:
        action(*arguments)
    except Refusal as refusal:
        return refusal.code
    return "ok"


@pytest.fixture
def person(library):
    def add(role, *teams):
        person_id = library.account.add_person(role, Role(role))
        for team in teams:
            library.account.join(library.account.ensure_team(team), person_id)
        return library.acting_as(person_id)

    return add


def test_a_new_pack_is_empty_enabled_and_the_only_one_of_its_scope(library):
    pack = library.packs.create(SHARED)
    assert (pack.enabled, pack.usage.files, pack.version) == (True, 0, 0)
    assert code_of(library.packs.create, SHARED) == "conflict"
    assert library.packs.ensure(SHARED).id == pack.id


@pytest.mark.parametrize("name", ["db", "数据库", "shared", "Shared", "team:x"])
def test_a_scopes_name_reads_back(library, name):
    team = library.account.ensure_team(name)
    assert library.account.scope(str(team)) == team
    assert library.account.ensure_team(f" {name.upper()} ") == team


@pytest.mark.parametrize(
    ("role", "teams", "scope", "sees", "opens", "edits"),
    [
        ("member", [], "shared", True, True, False),
        ("admin", [], "shared", True, True, True),
        ("member", ["db"], "db", True, True, True),
        ("member", ["web"], "db", False, False, False),
        ("admin", [], "db", True, False, False),
        ("owner", [], "db", True, False, False),
    ],
)
def test_rights_to_a_pack(make_pack, person, role, teams, scope, sees, opens, edits):
    pack = make_pack(scope, {"a.md": "a"})
    theirs = person(role, *teams)
    assert [row.can_edit for row in theirs.packs.list()] == ([edits] if sees else [])
    for read, *arguments in [(theirs.pages.read, "a.md"), (theirs.pages.snapshot,), (theirs.history.log,)]:
        assert code_of(read, pack.id, *arguments) == ("ok" if opens else "forbidden")
    written = "ok" if edits else "forbidden"
    assert code_of(theirs.save, pack.id, "b.md", b"") == written
    assert code_of(theirs.rename, pack.id, "a.md", "c.md") == written
    assert code_of(theirs.packs.switch, {pack.id: False}) == written
    assert code_of(theirs.packs.delete, pack.id) == written


@pytest.mark.parametrize(
    ("role", "teams", "source", "target", "expected"),
    [
        ("admin", [], "db", "web", "ok"),
        ("admin", [], "db", "shared", "ok"),
        ("admin", [], "shared", "web", "ok"),
        ("admin", [], "db", "taken", "conflict"),
        ("member", ["db", "web"], "db", "web", "ok"),
        ("member", ["db"], "db", "web", "forbidden"),
        ("member", ["web"], "db", "web", "forbidden"),
        ("member", ["db"], "db", "shared", "forbidden"),
        ("member", ["web"], "shared", "web", "forbidden"),
    ],
)
def test_rights_to_move(library, make_pack, person, role, teams, source, target, expected):
    pack = make_pack(source)
    make_pack("taken")
    library.account.ensure_team("web")
    assert code_of(person(role, *teams).packs.move, pack.id, library.account.scope(target)) == expected


def test_switching_is_all_or_nothing_and_records_who(make_pack, person):
    db, web = make_pack("db"), make_pack("web")
    member = person("member", "db")
    assert code_of(member.packs.switch, {db.id: False, web.id: False}) == "forbidden"
    assert member.packs.get(db.id).enabled
    assert member.packs.switch({db.id: False}) == {db.id: True}
    assert member.packs.get(db.id).switched_by == "member"


def test_a_deleted_pack_frees_its_scope_and_comes_back_whole(library, make_pack):
    old = make_pack("db", {"a.md": "a"})
    library.packs.delete(old.id)
    assert code_of(library.pages.read, old.id, "a.md") == "not_found"
    new = library.packs.create(old.scope)
    assert code_of(library.packs.restore, old.id) == "conflict"
    library.packs.delete(new.id)
    library.packs.restore(old.id)
    assert library.pages.read(old.id, "a.md")[1] == b"a"
