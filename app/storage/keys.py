"""The keys by which a server knows its callers. Only their hashes are stored."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, fields

from sqlalchemy import ColumnElement, select, true

from app.core.content import checksum
from app.core.messages import Code, Refusal, msg
from app.core.scopes import clean_name
from app.storage.access import Store
from app.storage.account import Account, why_not_govern
from app.storage.database import now
from app.storage.tables.server import keys

KEY_PREFIX = "dpk_"
_USE_NOTED_EVERY = 60 * 60 * 1000


@dataclass(frozen=True)
class Key:
    id: int
    person_id: int
    label: str
    hint: str
    may_publish: bool
    """An agent that uses this key publishes directly, instead of proposing."""
    created_at: int
    last_used_at: int | None
    """To the hour, so that reading does not mean writing."""
    revoked_at: int | None


class Keys(Store):
    """Everyone may see and revoke their own keys. All else is for owners and admins."""

    def identify(self, app_key: str) -> Key | None:
        """The key, if it is in force. Needs no rights."""
        found = self._where((keys.c.digest == _digest(app_key)) & keys.c.revoked_at.is_(None))
        if found and now() - (found[0].last_used_at or 0) > _USE_NOTED_EVERY:
            with suppress(Refusal):  # A full disk must not stop reading.
                self._update(found[0].id, last_used_at=now())
        return found[0] if found else None

    def visible(self) -> list[Key]:
        me = Account(self._access).me()
        return self._where(true() if me.is_admin else keys.c.person_id == me.id)

    def add(self, person_id: int, label: str = "", *, may_publish: bool = False) -> tuple[Key, str]:
        """Returns the key's text too, which cannot be had again."""
        app_key = KEY_PREFIX + secrets.token_hex(32)
        with self._database.write() as connection:
            self._require_governing(person_id)
            added = keys.insert().values(
                person_id=person_id,
                digest=_digest(app_key),
                hint=app_key[-4:],
                label=clean_name(label) if label.strip() else "",
                may_publish=may_publish,
                created_at=now(),
            )
            return self._get(connection.execute(added.returning(keys.c.id)).scalar_one()), app_key

    def allow_publishing(self, key_id: int, allowed: bool) -> Key:
        with self._database.write():
            self._require_governing(self._get(key_id).person_id)
            return self._update(key_id, may_publish=allowed)

    def revoke(self, key_id: int) -> Key:
        with self._database.write():
            key = self._get(key_id)
            if key.person_id != self._access.person_id:
                self._require_governing(key.person_id)
            return self._update(key_id, revoked_at=key.revoked_at or now())

    def _require_governing(self, person_id: int) -> None:
        account = Account(self._access)
        self._access.require(why_not_govern(account.me(), account.person(person_id).role))

    def _update(self, key_id: int, **columns: object) -> Key:
        with self._database.write() as connection:
            connection.execute(keys.update().where(keys.c.id == key_id).values(**columns))
            return self._get(key_id)

    def _get(self, key_id: int) -> Key:
        if found := self._where(keys.c.id == key_id):
            return found[0]
        raise Refusal(Code.NOT_FOUND, msg("There is no key with the number {id}.", id=key_id))

    def _where(self, condition: ColumnElement[bool]) -> list[Key]:
        query = select(*(keys.c[field.name] for field in fields(Key))).where(condition).order_by(keys.c.id)
        with self._database.read() as connection:
            return [Key(*row) for row in connection.execute(query)]


def _digest(app_key: str) -> str:
    """A key is 256 random bits, so a fast hash gives nothing away."""
    return checksum(app_key.encode(errors="replace"))
