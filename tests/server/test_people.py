import pytest
from sqlalchemy import select

from app.remote.errors import Rejected
from app.remote.wire import people
from app.remote.wire.base import Nothing
from app.storage.tables import all_tables


def refused(client, endpoint, **fields):
    with pytest.raises(Rejected) as rejected:
        client.call(endpoint, endpoint.request(**fields))
    return rejected.value.code


def me(client):
    return client.call(people.ROSTER, Nothing()).me


def test_a_new_persons_key_works_until_it_is_revoked(server, owner, team_id):
    new = owner.call(people.PERSON_ADD, people.AddPerson(name="小王", team_ids=[team_id]))
    theirs = server.client(new.app_key)
    assert (me(theirs).name, me(theirs).team_ids) == ("小王", [team_id])

    revoked = owner.call(people.KEY_REVOKE, people.OfKey(key_id=new.key.key_id))

    assert revoked.last_used_at is not None
    assert refused(theirs, people.ROSTER) == "unauthorized"


def test_no_table_holds_a_key(server, owner):
    new = owner.call(people.KEY_ADD, people.AddKey(person_id=1, label="agent", may_publish=True))

    with server.library.database.read() as connection:
        everything = repr([connection.execute(select(table)).all() for table in all_tables().sorted_tables])

    assert new.app_key[4:20] not in everything
    assert server.service.admit(new.app_key).key.may_publish


def test_a_removed_person_is_locked_out_but_stays_in_the_audit_log(owner, member, pack_id):
    owner.call(people.PERSON_REMOVE, people.OfPerson(person_id=me(member).person_id))

    entries = owner.call(people.AUDIT, people.ListAudit(limit=2)).entries
    earlier = owner.call(people.AUDIT, people.ListAudit(limit=1, before=entries[0].id)).entries

    assert refused(member, people.ROSTER) == "unauthorized"
    assert [(each.person, each.action, each.scope) for each in entries] == [
        ("owner", "person.remove", ""),
        ("member", "pack.create", "db"),
    ]
    assert earlier == entries[1:]


def test_an_admin_cannot_become_an_owner_by_any_way(server, owner, member):
    admin = server.client(server.add_user("admin", "admin"))
    owners_key = owner.call(people.ROSTER, Nothing()).key_id

    assert {
        refused(admin, people.PERSON_ADD, name="puppet", role="owner"),
        refused(admin, people.PERSON_CHANGE, person_id=me(admin).person_id, role="owner"),
        refused(admin, people.PERSON_CHANGE, person_id=me(member).person_id, role="owner"),
        refused(admin, people.KEY_ADD, person_id=1),
        refused(admin, people.KEY_REVOKE, key_id=owners_key),
        refused(admin, people.PERSON_REMOVE, person_id=1),
    } == {"forbidden"}


def test_someone_is_always_left_to_manage(server, owner):
    second = server.client(server.add_user("second", "owner"))

    assert {
        refused(second, people.PERSON_REMOVE, person_id=1),
        refused(second, people.PERSON_CHANGE, person_id=1, role="member"),
        refused(second, people.PERSON_REMOVE, person_id=me(second).person_id),
    } == {"forbidden"}


def test_a_member_sees_and_revokes_only_their_own_keys(owner, member):
    roster = member.call(people.ROSTER, Nothing())
    assert [key.key_id for key in roster.keys] == [roster.key_id]

    member.call(people.KEY_REVOKE, people.OfKey(key_id=roster.key_id))

    assert refused(member, people.ROSTER) == "unauthorized"


def test_names_are_unique_and_a_team_with_a_pack_stays(owner, team_id, pack_id):
    other = owner.call(people.TEAM_ADD, people.AddTeam(name="web"))

    assert me(owner).team_ids == [other.team_id]
    assert refused(owner, people.TEAM_RENAME, team_id=other.team_id, name="DB") == "conflict"
    assert refused(owner, people.PERSON_ADD, name="Member") == "conflict"
    assert refused(owner, people.PERSON_ADD, name=" ") == "bad_name"
    assert refused(owner, people.PERSON_ADD, name="new", team_ids=[999]) == "not_found"
    assert refused(owner, people.TEAM_REMOVE, team_id=team_id) == "conflict"
    assert [person.name for person in owner.call(people.ROSTER, Nothing()).people] == ["member", "owner"]
