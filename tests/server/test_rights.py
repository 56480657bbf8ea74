"""Each role on each endpoint of a real server process."""

import itertools
import uuid
from types import SimpleNamespace

import pytest

from app.core.content import checksum
from app.core.rights import Role
from app.core.scopes import SHARED
from app.core.secrets import find
from app.remote.errors import Rejected
from app.remote.wire import agents, packs, people, search, vendor
from app.server.endpoints import ROUTES
from app.storage.audit import Audit
from app.storage.keys import Keys
from tests.secret_support import token
from tests.server_support import ServerProcess, batch, edit

# Only `member` and `admin_in_team` are in the team whose pack is asked for.
ROLES = {
    "member": "member",
    "outsider": "member",
    "admin_in_team": "admin",
    "admin": "admin",
    "owner": "owner",
}
EVERYONE = set(ROLES)
TEAM = {"member", "admin_in_team"}
ADMINS = {"admin_in_team", "admin", "owner"}
READ, EDIT, MOVE = (TEAM, EVERYONE), (TEAM, ADMINS), (TEAM | ADMINS, ADMINS)
ANY_AGENT = EVERYONE, EVERYONE


def in_pack(**fields):
    return lambda it: {"pack_id": it.pack_id, **fields}


def no_fields(_it):
    return {}


# By endpoint: who may call it on a team's pack and on the shared one, and a valid request.
PACK_CASES = {
    vendor.FILE_LIST: (READ, in_pack()),
    vendor.FILE_GET: (READ, in_pack(rel_path="a.md")),
    vendor.FILE_PUT: (EDIT, in_pack(rel_path="b.md")),
    vendor.FILE_DELETE: (EDIT, in_pack(rel_path="a.md")),
    vendor.PACK_ENSURE: (
        EDIT,
        lambda it: {"scope": "team" if it.team_id else "account", "scope_id": it.team_id},
    ),
    vendor.PACK_UPDATE: (
        MOVE,
        lambda it: {"pack_id": it.pack_id, "scope": "team", "scope_id": it.spare_team},
    ),
    vendor.PACK_DELETE: (EDIT, in_pack()),
    packs.CONTENT_GET: (READ, lambda it: {"wanted": [{"pack_id": it.pack_id, "checksum": checksum(b"a")}]}),
    packs.HISTORY: (READ, in_pack()),
    packs.CONTENT_PUT: (EDIT, in_pack(contents=[b"b"])),
    packs.BATCH: (EDIT, lambda it: dict(batch(it.pack_id, edit("b.md", "b")))),
    packs.PACK_ENSURE: (EDIT, lambda it: {"team_id": it.team_id}),
    packs.PACK_MOVE: (MOVE, lambda it: {"pack_id": it.pack_id, "team_id": it.spare_team}),
    packs.PACK_SWITCH: (EDIT, lambda it: {"enabled": {it.pack_id: False}}),
    packs.PACK_DELETE: (EDIT, in_pack()),
    packs.PACK_RESTORE: (EDIT, in_pack()),
    search.STORE_LIST: (READ, in_pack(makers=[])),
    search.STORE_GET: (READ, in_pack(maker=search.RECOGNISER, checksums=[])),
    search.STORE_PUT: (EDIT, in_pack(maker=search.RECOGNISER, values={checksum(b"image"): b"text"})),
    agents.FETCH: (ANY_AGENT, lambda it: {"name": "db/a.md" if it.team_id else "shared/a.md"}),
    agents.CONTENTS: (ANY_AGENT, lambda it: {"name": "db" if it.team_id else "shared"}),
    agents.DECIDE: (EDIT, in_pack(decided={})),
    packs.PURGE: (EDIT, in_pack(fingerprint=find(token())[0].fingerprint)),
}
ACCOUNT_CASES = {
    **dict.fromkeys(
        (vendor.GET, vendor.PACK_LIST, vendor.MEMBER_INFO, vendor.ACCOUNT_INFO, vendor.TEAM_LIST),
        (EVERYONE, no_fields),
    ),
    **dict.fromkeys(
        (vendor.PERSON_INFOS, packs.CAPABILITIES, packs.CHANGES, people.ROSTER), (EVERYONE, no_fields)
    ),
    search.SEARCH: (EVERYONE, lambda it: {"query": "?"}),
    agents.SEARCH: (EVERYONE, lambda it: {"query": "?"}),
    agents.PROPOSALS: (EVERYONE, no_fields),
    people.AUDIT: (ADMINS, no_fields),
    people.PERSON_ADD: (ADMINS, lambda it: {"name": uuid.uuid4().hex}),
    people.PERSON_CHANGE: (ADMINS, lambda it: {"person_id": it.person_id, "join": [it.spare_team]}),
    people.PERSON_REMOVE: (ADMINS, lambda it: {"person_id": it.person_id}),
    people.TEAM_ADD: (ADMINS, lambda it: {"name": uuid.uuid4().hex}),
    people.TEAM_RENAME: (ADMINS, lambda it: {"team_id": it.spare_team, "name": uuid.uuid4().hex}),
    people.TEAM_REMOVE: (ADMINS, lambda it: {"team_id": it.spare_team}),
    people.KEY_ADD: (ADMINS, lambda it: {"person_id": it.person_id}),
    people.KEY_CHANGE: (ADMINS, lambda it: {"key_id": it.key_id, "may_publish": True}),
    people.KEY_REVOKE: (ADMINS, lambda it: {"key_id": it.key_id}),
}
ENSURES = (vendor.PACK_ENSURE, packs.PACK_ENSURE)


class World:
    def __init__(self, server, library):
        self.library = library.trusted()
        server.add_user("founder", "owner")
        keys = {name: server.add_user(name, role, ["db"] * (name in TEAM)) for name, role in ROLES.items()}
        keys |= {"revoked": server.add_user("revoked", "admin", ["db"]), "stranger": "dpk_unknown"}
        Keys(library.access).revoke(Keys(library.access).identify(keys["revoked"]).id)
        self.clients = {name: server.client(key, retry_waits=()) for name, key in keys.items()}
        self._names = map("spare {}".format, itertools.count())

    def fresh(self, endpoint, scope):
        """What a request needs, as if no call had been made before."""
        library, account = self.library, self.library.account
        with library.database.write():
            if stale := library.packs.find(scope):
                library.packs.delete(stale.id)
            pack = library.packs.create(scope)
            library.save(pack.id, "a.md", token().encode())
            if endpoint in (packs.PACK_RESTORE, *ENSURES):
                library.packs.delete(pack.id)
            spare = account.ensure_team(next(self._names), join=False)
            for name in ("member", "outsider"):
                account.join(spare, account.person_named(name).id)
            person_id = account.add_person(next(self._names), Role.MEMBER)
            key_id = Keys(library.access).add(person_id)[0].id
        return SimpleNamespace(
            pack_id=pack.id,
            team_id=scope.team_id,
            spare_team=spare.team_id,
            person_id=person_id,
            key_id=key_id,
        )

    def check(self, endpoint, scope, allowed, fields):
        """Those who may are answered, and their writes audited. Others are refused, and leave no trace."""
        it = self.fresh(endpoint, scope)
        for name in sorted(self.clients, key=allowed.__contains__):
            before = self._traces()
            request = endpoint.request(**fields(it))
            if name in allowed:
                self.clients[name].call(endpoint, request)
                if endpoint.writes:
                    assert Audit(self.library.access).entries(1)[0].person == name
                    assert self._traces() != before
                    it = self.fresh(endpoint, scope)
                continue
            with pytest.raises(Rejected) as rejected:
                self.clients[name].call(endpoint, request)
            assert rejected.value.api_code == ("AccessDenied" if name in ROLES else "Unauthorized"), name
            assert self._traces() == before

    def _traces(self):
        return Audit(self.library.access).entries(1), self.library.packs.list(), self.library.account.people()


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def world(request, tmp_path_factory):
    url = request.getfixturevalue("new_postgres_database")() if request.param == "postgresql" else None
    with ServerProcess(tmp_path_factory.mktemp("server"), url) as server, server.open_library() as library:
        world = World(server, library)
        yield world
        for client in world.clients.values():
            client.close()


def test_every_endpoint_has_a_case():
    assert {endpoint.path for endpoint in PACK_CASES | ACCOUNT_CASES} == ROUTES.keys()


@pytest.mark.parametrize("endpoint", PACK_CASES, ids=lambda endpoint: endpoint.path)
def test_rights_to_a_pack(world, endpoint):
    (in_team, in_shared), fields = PACK_CASES[endpoint]
    world.check(endpoint, world.library.account.scope("db"), in_team, fields)
    world.check(endpoint, SHARED, in_shared, fields)


@pytest.mark.parametrize("endpoint", ACCOUNT_CASES, ids=lambda endpoint: endpoint.path)
def test_rights_to_the_account(world, endpoint):
    world.check(endpoint, SHARED, *ACCOUNT_CASES[endpoint])
