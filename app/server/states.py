"""Packs and people as our endpoints describe them, and the stamps that tell whether they changed."""

import re
from collections.abc import Sequence

from app.core.changes import Page
from app.core.content import checksum
from app.core.rights import Person
from app.core.scopes import Scope
from app.remote.wire import packs as wire
from app.remote.wire import people
from app.storage.access import Pack
from app.storage.library import Library
from app.storage.served import Moment, Served

_STAMP = re.compile(r"(\d{1,18})\.(\d{1,18})\.\w+", re.ASCII)


def stamp_of(pack: Pack, search_stamp: int) -> str:
    """Names the pack's last change, and sums up what can differ without one."""
    rest = _digest(pack.scope.team_name, pack.can_open, pack.can_edit, search_stamp)
    return f"{pack.stamp}.{pack.updated_at}.{rest}"


def moment_of(pack_id: str, stamp: str) -> Moment | None:
    parts = _STAMP.fullmatch(stamp)
    return Moment(pack_id, int(parts[1]), int(parts[2])) if parts else None


def pack_states(library: Library, packs: Sequence[Pack]) -> list[wire.PackState]:
    """Call it in the transaction in which the packs were read, so that each stamp fits its pages."""
    if not packs:
        return []
    served = Served(library.access)
    opened = [pack.id for pack in packs if pack.can_open]
    pages, harmless, search_stamps = (
        served.pages(opened),
        served.harmless(opened),
        served.search_stamps(opened),
    )
    return [
        wire.PackState(
            pack_id=pack.id,
            stamp=stamp_of(pack, search_stamps.get(pack.id, 0)),
            team_id=pack.scope.team_id,
            team_name=pack.scope.team_name,
            enabled=pack.enabled,
            switched_by=pack.switched_by,
            switched_at=pack.switched_at,
            files=pack.usage.files,
            size=pack.usage.size,
            version=pack.version,
            updated_at=pack.updated_at,
            can_edit=pack.can_edit,
            pages=list(map(_page, pages[pack.id])) if pack.can_open else None,
            harmless=harmless.get(pack.id, []),
            search_stamp=search_stamps.get(pack.id, 0),
        )
        for pack in packs
    ]


def pack_state(library: Library, pack_id: str) -> wire.PackState:
    with library.database.read() as connection:
        return pack_states(library, [library.access.pack(connection, pack_id)])[0]


def directory(library: Library, known_stamp: str) -> wire.Directory | None:
    me, teams = library.account.me(), library.account.teams()
    stamp = _digest(person(me).model_dump_json(), [(each.team_id, each.team_name) for each in teams])
    if stamp == known_stamp:
        return None
    return wire.Directory(stamp=stamp, me=person(me), teams=list(map(team, teams)))


def person(who: Person) -> people.Person:
    return people.Person(person_id=who.id, name=who.name, role=who.role, team_ids=sorted(who.team_ids))


def team(scope: Scope) -> people.Team:
    return people.Team(team_id=scope.team_id or 0, name=scope.team_name)


def _page(page: Page) -> wire.Page:
    return wire.Page(page_id=page.id, **vars(page))


def _digest(*parts: object) -> str:
    return checksum(repr(parts).encode())[:12]
