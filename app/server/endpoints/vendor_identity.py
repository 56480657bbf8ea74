"""The vendor's endpoints for who is who."""

from collections import defaultdict

from app.core.messages import Refusal, msg
from app.remote.errors import ErrorCode
from app.remote.wire import vendor
from app.remote.wire.base import Nothing
from app.server.caller import Caller
from app.server.endpoints.vendor_packs import DEFAULT_PAGE_SIZE, page_of
from app.server.routes import Routes
from app.storage.account import FOUNDER_ID

routes = Routes()


@routes.serves(vendor.MEMBER_INFO)
def member_info(caller: Caller, _request: Nothing) -> vendor.Member:
    """The caller. The account's first owner is no member, and gets `BadRequest`."""
    me = caller.library.account.me()
    if me.id == FOUNDER_ID:
        raise Refusal(ErrorCode.BAD_REQUEST, msg("The account's owner is not a member. Use /account/info."))
    role_ids = [vendor.ADMIN_ROLE_ID] if me.is_admin else []
    return vendor.Member(
        member_id=me.id, account_id=FOUNDER_ID, member_name=me.name, account_role_ids=role_ids
    )


@routes.serves(vendor.ACCOUNT_INFO)
def account_info(caller: Caller, _request: Nothing) -> vendor.Account:
    """The account, whose id is also the person id of its first owner."""
    return vendor.Account(account_id=FOUNDER_ID, account_name=caller.library.account.person(FOUNDER_ID).name)


@routes.serves(vendor.TEAM_LIST)
def list_teams(caller: Caller, request: vendor.ListTeams) -> vendor.TeamList:
    """A page of all teams, or of one person's."""
    with caller.library.database.read():
        teams, people = caller.library.account.teams(), caller.library.account.people()
    members: dict[int | None, list[int]] = defaultdict(list)
    for person in people:
        for team_id in person.team_ids:
            members[team_id].append(person.id)
    found = [team for team in teams if not request.person_id or request.person_id in members[team.team_id]]
    items = [
        vendor.Team(team_id=team.team_id or 0, team_name=team.team_name, person_ids=members[team.team_id])
        for team in page_of(found, request.p, request.limit)
    ]
    limit = request.limit or DEFAULT_PAGE_SIZE
    return vendor.TeamList(p=request.p or 1, limit=limit, total=len(found), items=items)


@routes.serves(vendor.PERSON_INFOS)
def person_infos(caller: Caller, request: vendor.GetPeople) -> vendor.PersonList:
    """The names of people. Unknown ids are left out."""
    names = {person.id: person.name for person in caller.library.account.people()}
    known = (each for each in dict.fromkeys(request.person_ids or ()) if each in names)
    return vendor.PersonList(items=[vendor.Person(person_id=each, person_name=names[each]) for each in known])
