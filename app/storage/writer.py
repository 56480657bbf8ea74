"""The one way in which a pack's files change: check a change set, then commit all of it."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from sqlalchemy import Connection, bindparam

from app.core import notices, paths
from app.core.changes import ChangeSet, Page, Receipt
from app.core.messages import Code, Notice, Refusal, msg
from app.core.references import Targets
from app.core.snapshot import Snapshot
from app.core.staging import Staging
from app.storage.access import Event, Pack, Store
from app.storage.database import now
from app.storage.history import Action
from app.storage.pages import Pages, all_pages
from app.storage.secrets import HarmlessMarks
from app.storage.tables.packs import blobs, pages, revisions


class Writer(Store):
    def commit(self, change_set: ChangeSet) -> Receipt:
        # Every check comes before the first write, so a caller's own transaction can go on after a refusal.
        with self._database.write() as connection:
            pack = self._access.writable(connection, change_set.pack_id)
            _check_version(pack, change_set.expected_version)
            known = all_pages(connection, pack.id)
            staging = Staging(known, change_set, within_quota=not self._access.trusted)
            if staging.deleted and not change_set.force:
                self._check_unreferenced(pack, known, staging)
            change_id = self._write(connection, pack, change_set, staging)
            harmless = HarmlessMarks(self._access).of(pack.id)
        named = map(paths.nfc, [*change_set.moves.values(), *(put.path for put in change_set.puts)])
        written = {path: staging.live[path] for path in named}
        return Receipt(
            change_id,
            pack.version + (change_id is not None),
            written,
            change_set.moves,
            [page.path for page in staging.deleted],
            list(_warnings(written, staging, known, harmless)),
        )

    def _check_unreferenced(self, pack: Pack, known: list[Page], staging: Staging) -> None:
        """Judged on the texts as they will be, so one change may drop a file and its references together."""
        gone = {page.path for page in staging.deleted} - staging.live.keys()
        before = Pages(self._access).snapshot(pack.id)
        stored = {page.checksum: before.files.get(page.path) for page in known if page.deleted_at is None}
        files = {
            path: staging.contents.get(page.checksum) or stored.get(page.checksum) or b""
            for path, page in staging.live.items()
            if not page.attachment
        }
        if referrers := Snapshot(files, frozenset(gone | staging.live.keys() - files.keys())).referrers(gone):
            raise Refusal(
                Code.STILL_REFERENCED,
                msg("{paths} is still referenced by {referrers}.", paths=sorted(gone), referrers=referrers),
            )

    def _write(
        self, connection: Connection, pack: Pack, change_set: ChangeSet, staging: Staging
    ) -> int | None:
        at = now()
        steps = [(Action.DELETED, replace(page, deleted_at=at)) for page in staging.deleted]
        steps += [(_action(before, after), after) for before, after in staging.changed()]
        if not steps:
            return None
        author = change_set.author or self._access.person(connection).name
        steps = [
            (action, replace(page, version=page.version + 1, updated_at=at, updated_by=author))
            for action, page in steps
        ]
        staging.live.update((page.path, page) for action, page in steps if action is not Action.DELETED)
        change_id = self._access.record(
            connection,
            pack,
            Event.WRITTEN,
            origin=change_set.origin,
            author=author,
            note=change_set.note,
            version=pack.version + 1,
            files=staging.usage.files,
            size=staging.usage.size,
        )
        if new_contents := sorted({page.checksum for _, page in steps} & staging.contents.keys()):
            rows = [{"checksum": digest, "content": staging.contents[digest]} for digest in new_contents]
            connection.execute(self._database.upsert(blobs).on_conflict_do_nothing(), rows)
        if created := [
            {**asdict(page), "pack_id": pack.id} for action, page in steps if action is Action.CREATED
        ]:
            connection.execute(pages.insert(), created)
        if updated := [
            {**asdict(page), "key": page.id} for action, page in steps if action is not Action.CREATED
        ]:
            connection.execute(pages.update().where(pages.c.id == bindparam("key")), updated)
        connection.execute(revisions.insert(), [_revision(change_id, action, page) for action, page in steps])
        return change_id


def _check_version(pack: Pack, expected: int | None) -> None:
    if expected not in (None, pack.version):
        raise Refusal(
            Code.CONFLICT,
            msg(
                "The pack was changed in the meantime, and is now at version {version}.", version=pack.version
            ),
        )


def _action(before: Page | None, after: Page) -> Action:
    if before is None:
        return Action.CREATED
    if before.deleted_at is not None:
        return Action.RESTORED
    return Action.EDITED if before.path == after.path else Action.RENAMED


def _revision(change_id: int, action: Action, page: Page) -> dict[str, object]:
    return {
        "change_id": change_id,
        "page_id": page.id,
        "version": page.version,
        "action": action,
        "path": page.path,
        "checksum": page.checksum,
        "size": page.size,
    }


def _warnings(
    written: dict[str, Page], staging: Staging, known: list[Page], harmless: frozenset[str]
) -> Iterator[Notice]:
    trashed = [page for page in known if page.deleted_at is not None] + staging.deleted
    targets = Targets(staging.live, (page.path for page in trashed))
    for path, page in written.items():
        yield from notices.on_naming(path, targets)
        if not page.attachment and page.checksum in staging.contents:
            yield from notices.on_save(path, staging.contents[page.checksum].decode(), targets, harmless)
