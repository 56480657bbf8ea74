"""Packs as wholes, teams and rights, and servers that are not what they were."""

import shutil

import pytest

from app.core.messages import Refusal
from app.storage import trash
from app.storage.database import now
from app.sync import connection, decisions, teams
from app.sync.questions import Answer
from app.sync.status import Status
from tests.keyring_support import MemoryKeyring, using
from tests.sync_support import reasons

on_both = pytest.mark.parametrize("kind", ["ours", "hosted"])


def held_packs(report):
    return {item.scope: item.reason.code for item in report.held if not item.path}


@on_both
def test_packs_made_before_connecting_are_matched_and_none_is_lost(office):
    office.hire("bob", teams=["DB", "web"])
    ann = office.desk("ann")
    for scope in ("db", "web", "mine", "shared"):
        ann.write({"a.md": scope}, scope)
    report = office.connect(ann, "ann", teams=["DB"]).sync()
    assert held_packs(report) == {"web": "not_a_member", "mine": "not_found", "shared": "forbidden"}
    assert office.served.scopes() == ["DB"]
    assert [ann.files(scope)["a.md"] for scope in ann.scopes()] == ["shared", "db", "mine", "web"]
    me = ann.library.account.me()
    assert (me.name, me.role) == ("ann", "member")


def test_an_admin_brings_their_teams_along(office):
    ann = office.desk("ann")
    ann.write({"a.md": "a"}, "网络")
    assert office.connect(ann, "ann", "admin").sync().is_complete
    assert office.served.files("网络") == {"a.md": "a"}


def test_teams_are_not_changed_behind_the_servers_back(office):
    ann = office.hire("ann", "admin")
    with pytest.raises(Refusal, match="managed on"):
        ann.library.account.ensure_team("web")


def test_renamed_teams_are_followed_by_id(office):
    ann = office.hire("ann", teams=["db", "web"])
    ann.write({"a.md": "was db"})
    ann.sync()
    account = office.server.library.account
    db, web = account.scope("db"), account.scope("web")
    for team, name in ((db, "x"), (web, "db"), (db, "web")):
        account.rename_team(team, name)
    assert ann.sync().is_complete
    assert ann.files("web") == {"a.md": "was db"}


def test_the_switch_syncs_with_who_flipped_it(office):
    ann, bob = office.pair({"a.md": "a"})
    ann.library.packs.switch({ann.pack().id: False})
    assert ann.status().is_switch_pending
    ann.sync()
    bob.sync()
    assert (bob.pack().enabled, bob.pack().switched_by, ann.status().state) == (False, "ann", "synced")


@on_both
def test_moves_sync_even_when_packs_trade_places(office):
    ann, bob = (office.hire(name, teams=["db", "web", "spare"]) for name in ("ann", "bob"))
    ann.write({"a.md": "db"})
    ann.write({"a.md": "web"}, "web")
    ann.sync()
    bob.sync()
    bob.write({"b.md": "follows its pack"})
    for source, target in (("db", "spare"), ("web", "db"), ("spare", "web")):
        ann.library.packs.move(ann.pack(source).id, ann.library.account.scope(target))
        assert ann.sync().is_complete
    assert bob.sync().is_complete
    assert office.served.files("web") == bob.files("web") == {"a.md": "db", "b.md": "follows its pack"}


def test_a_deleted_pack_goes_to_the_trash_unless_it_has_unsynced_work(office):
    ann, bob = office.pair({"a.md": "a"})
    cai = office.hire("cai")
    cai.write({"a.md": "unsynced"})
    ann.library.packs.delete(ann.pack().id)
    assert ann.sync().is_complete
    assert bob.sync().is_complete
    assert office.served.scopes() == bob.scopes() == []
    assert held_packs(cai.sync()) == {"db": "detached"}
    assert cai.detached() == {cai.pack().id}
    decisions.send_as_new(cai.library, cai.pack().id)
    assert cai.sync().is_complete
    assert bob.sync().is_complete
    assert bob.files() == {"a.md": "unsynced"}


@on_both
@pytest.mark.parametrize("answer", Answer)
def test_deleting_a_pack_that_others_have_changed_asks_first(office, answer):
    ann, bob = office.pair({"a.md": "a"})
    bob.write({"a.md": "news"})
    bob.sync()
    ann.library.packs.delete(ann.pack().id)
    assert reasons(ann.sync().questions) == {"": "changed_after_deletion"}
    assert office.served.files() == {"a.md": "news"}
    assert ann.answer(answer).is_complete
    assert ann.scopes() == office.served.scopes() == (["db"] if answer is Answer.ACCEPT else [])


@on_both
def test_a_pack_that_becomes_forbidden_is_detached_until_it_is_open_again(office):
    _, bob = office.pair({"a.md": "a"})
    account = office.server.library.account
    account.leave(account.scope("db"), account.person_named("bob").id)
    bob.write({"b.md": "unsynced"})
    assert held_packs(bob.sync()) == {"db": "detached"}
    assert (bob.detached(), len(bob.files())) == ({bob.pack().id}, 2)
    account.join(account.scope("db"), account.person_named("bob").id)
    assert bob.sync().is_complete
    assert (bob.detached(), len(office.served.files())) == (set(), 2)


def test_an_admin_gets_other_teams_rows_and_can_move_them(office, monkeypatch):
    office.serve_every_client(monkeypatch)
    office.pair({"a.md": "abc"})
    eve = office.hire("eve", "admin", ["ops"])
    monkeypatch.setenv("DUTYPACK_APP_KEY", eve.key)
    row = eve.pack()
    assert (row.can_open, row.usage.files, row.usage.size, eve.detached()) == (
        False,
        1,
        3,
        {row.id},
    )
    eve.library.packs.move(row.id, teams.ensure_team(eve.library, "new"))
    eve.sync()
    assert eve.sync().is_complete
    assert eve.files("new") == office.served.files("new") == {"a.md": "abc"}


@on_both
def test_a_member_pulls_the_shared_pack_and_cannot_edit_it(office):
    eve = office.hire("eve", "admin")
    eve.write({"DUTY.md": "ours"}, "shared")
    assert eve.sync().is_complete
    bob = office.hire("bob")
    assert (bob.files("shared"), bob.pack("shared").can_edit) == ({"DUTY.md": "ours"}, False)


@on_both
def test_an_empty_server_in_place_of_the_old_one_stops_and_asks(office):
    ann = office.hire("ann", teams=["db", "web"])
    ann.write({"a.md": "a"})
    ann.write({"a.md": "w"}, "web")
    ann.sync()
    office.replace_server("empty")
    office.connect(ann, "ann", teams=["web", "db"])
    for _ in range(2):
        [question] = ann.sync().questions
        assert question.reason.code in ("other_server", "emptied_server")
        assert (office.served.scopes(), ann.files(), ann.detached()) == (
            [],
            {"a.md": "a"},
            set(),
        )
    decisions.answer_for_server(ann.library, Answer.KEEP)
    assert ann.sync().is_complete
    assert (office.served.files(), office.served.files("web")) == ({"a.md": "a"}, {"a.md": "w"})


@on_both
def test_a_server_that_was_put_back_to_a_backup_stops_and_asks(office, tmp_path):
    ann, _ = office.pair({"a.md": "old"})
    office.server.close()
    shutil.copytree(tmp_path / "server", tmp_path / "restored")
    ann.write({"a.md": "new", "b.md": "b"})
    ann.sync()
    office.replace_server("restored")
    assert reasons(ann.sync().questions) == {"": "rewound_server"}
    decisions.answer_for_server(ann.library, Answer.KEEP)
    ann.sync()
    assert (ann.conflict().mine, office.served.files()["b.md"]) == (b"new", "b")


def test_connecting_again_goes_on_from_what_was_agreed(office):
    ann, bob = office.pair({"a.md": "a", "b.md": "b"})
    with using(MemoryKeyring()):
        connection.disconnect(bob.library)
    assert (Status.read(bob.library).state, bob.library.account.me().role) == (None, "owner")
    ann.remove("a.md")
    ann.sync()
    bob.write({"b.md": "b2"})
    connection.adopt(bob.library, bob.client)
    assert bob.sync().is_complete
    assert bob.files() == office.served.files() == {"b.md": "b2"}


def test_unsynced_work_never_expires(office, monkeypatch):
    ann, _ = office.pair({"a.md": "a"})
    ann.write({"draft.md": "only here"})
    ann.remove("draft.md")
    later = now() + 40 * 24 * 3_600_000
    monkeypatch.setattr(trash, "now", lambda: later)
    trash.expire(ann.library.database)
    assert len(ann.library.pages.list(ann.pack().id, trashed=True)) == 1
    ann.sync()
    trash.expire(ann.library.database)
    assert ann.library.pages.list(ann.pack().id, trashed=True) == []
    ann.library.packs.delete(ann.pack().id)
    trash.expire(ann.library.database)
    assert len(ann.library.packs.list(trashed=True)) == 1
    ann.sync()
    trash.expire(ann.library.database)
    assert ann.library.packs.list(trashed=True) == []


@on_both
def test_a_pack_that_leaves_the_trash_comes_back_for_everyone(office, kind):
    ann, bob = office.pair({"a.md": "a"})
    pack_id, bobs_id = ann.pack().id, bob.pack().id
    ann.library.packs.delete(pack_id)
    ann.sync()
    cai = office.hire("cai")
    bob.sync()
    ann.library.packs.restore(pack_id)
    assert ann.sync().is_complete
    assert cai.sync().is_complete
    assert cai.files() == {"a.md": "a"}
    if kind == "ours":
        assert bob.sync().is_complete
        assert bob.pack().id == bobs_id
    else:  # A hosted server has no trash, and does not say why a pack is gone.
        assert bob.sync().held[0].reason.code == "detached"
