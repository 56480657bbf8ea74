"""Our endpoints for people, teams, keys and the audit log. The admin commands call them too."""

from app.core.rights import Role
from app.remote.wire import people as wire
from app.remote.wire.base import Nothing
from app.server import states
from app.server.caller import Caller
from app.server.routes import Routes
from app.storage.audit import Audit
from app.storage.keys import Key, Keys

routes = Routes()


@routes.serves(wire.ROSTER)
def roster(caller: Caller, _request: Nothing) -> wire.Roster:
    """Everyone in the account, every team, and the keys that the caller may see."""
    account = caller.library.account
    with caller.library.database.read():
        return wire.Roster(
            me=states.person(account.me()),
            people=list(map(states.person, account.people())),
            teams=list(map(states.team, account.teams())),
            keys=list(map(_key, Keys(caller.library.access).visible())),
            key_id=caller.key.id if caller.key else None,
        )


@routes.serves(wire.PERSON_ADD)
def add_person(caller: Caller, request: wire.AddPerson) -> wire.NewKey:
    """Add a person, and give them their first key."""
    with caller.writing("person.add", detail=_titled(request.name, request.role)):
        person_id = caller.library.account.add_person(request.name, request.role)
        change_person(caller, wire.ChangePerson(person_id=person_id, join=request.team_ids))
        return add_key(caller, wire.AddKey(person_id=person_id))


@routes.serves(wire.PERSON_CHANGE)
def change_person(caller: Caller, request: wire.ChangePerson) -> wire.Person:
    """Change a person's name, role or teams."""
    account = caller.library.account
    with caller.library.database.write():
        caller.library.access.require(account.me().why_not_manage())
        before = account.person(request.person_id)
        if (request.name, request.role) != (None, None):
            account.change_person(before.id, name=request.name, role=request.role)
            after = account.person(before.id)
            caller.audit(
                "person.change",
                detail=f"{_titled(before.name, before.role)} → {_titled(after.name, after.role)}",
            )
        for action, change, team_ids in (
            ("team.join", account.join, request.join),
            ("team.leave", account.leave, request.leave),
        ):
            for team in map(account.team, dict.fromkeys(team_ids)):
                change(team, before.id)
                caller.audit(action, detail=f"{before.name}: {team.team_name}")
        return states.person(account.person(before.id))


@routes.serves(wire.PERSON_REMOVE)
def remove_person(caller: Caller, request: wire.OfPerson) -> Nothing:
    """Remove a person and their keys. What they wrote stays."""
    account = caller.library.account
    with caller.writing("person.remove", detail=account.person(request.person_id).name):
        account.remove_person(request.person_id)
    return Nothing()


@routes.serves(wire.TEAM_ADD)
def add_team(caller: Caller, request: wire.AddTeam) -> wire.Team:
    """The team of this name, added if there is none."""
    account = caller.library.account
    with caller.library.database.write():
        caller.library.access.require(account.me().why_not_manage())
        known = account.teams()
        team = account.ensure_team(request.name, join=request.join)
        if team not in known:
            caller.audit("team.add", detail=team.team_name)
        return states.team(team)


@routes.serves(wire.TEAM_RENAME)
def rename_team(caller: Caller, request: wire.RenameTeam) -> wire.Team:
    """Rename a team, and so its pack."""
    team = caller.library.account.team(request.team_id)
    with caller.writing("team.rename", detail=f"{team.team_name} → {request.name}"):
        return states.team(caller.library.account.rename_team(team, request.name))


@routes.serves(wire.TEAM_REMOVE)
def remove_team(caller: Caller, request: wire.OfTeam) -> Nothing:
    """Remove a team that has no pack."""
    team = caller.library.account.team(request.team_id)
    with caller.writing("team.remove", detail=team.team_name):
        caller.library.account.remove_team(team)
    return Nothing()


@routes.serves(wire.KEY_ADD)
def add_key(caller: Caller, request: wire.AddKey) -> wire.NewKey:
    """Make a key. This reply is the only place where it ever appears."""
    with caller.library.database.write():
        keys = Keys(caller.library.access)
        key, app_key = keys.add(request.person_id, request.label, may_publish=request.may_publish)
        return wire.NewKey(key=_audited(caller, "key.add", key), app_key=app_key)


@routes.serves(wire.KEY_CHANGE)
def change_key(caller: Caller, request: wire.ChangeKey) -> wire.Key:
    """Let agents that use a key publish directly, or only propose."""
    with caller.library.database.write():
        key = Keys(caller.library.access).allow_publishing(request.key_id, request.may_publish)
        return _audited(caller, "key.change", key)


@routes.serves(wire.KEY_REVOKE)
def revoke_key(caller: Caller, request: wire.OfKey) -> wire.Key:
    """Revoke a key, from the next request on."""
    with caller.library.database.write():
        return _audited(caller, "key.revoke", Keys(caller.library.access).revoke(request.key_id))


@routes.serves(wire.AUDIT)
def audit_log(caller: Caller, request: wire.ListAudit) -> wire.AuditLog:
    """The record of writes, newest first. For owners and admins."""
    entries = Audit(caller.library.access).entries(request.limit, request.before)
    return wire.AuditLog(entries=[wire.AuditEntry(**vars(entry)) for entry in entries])


def _titled(name: str, role: Role) -> str:
    return f"{name} ({role})"


def _key(key: Key) -> wire.Key:
    return wire.Key(key_id=key.id, **vars(key))


def _audited(caller: Caller, action: str, key: Key) -> wire.Key:
    holder = caller.library.account.person(key.person_id).name
    caller.audit(action, detail=f"#{key.id}: {holder}" + (" (may publish)" if key.may_publish else ""))
    return _key(key)
