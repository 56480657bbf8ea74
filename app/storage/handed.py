"""Converted documents that a person has handed to their agent, to be distilled into pages."""

import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import exists, func, select

from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.storage.access import Store
from app.storage.database import now
from app.storage.proposals import State
from app.storage.tables.proposals import handed_documents as handed
from app.storage.tables.proposals import handed_pictures, proposals

_IS_PROPOSED = exists().where(proposals.c.document_id == handed.c.id, proposals.c.state == State.WAITING)


@dataclass(frozen=True)
class Handed:
    id: str
    pack_id: str
    name: str
    path: str
    """Where the page is meant to go."""
    characters: int


class HandedDocuments(Store):
    def add(
        self, pack_id: str, name: str, path: str, text: str, pictures: Mapping[str, bytes] | None = None
    ) -> str:
        """Queue a document's Markdown, in place of an earlier one of that name. Returns its id.

        `pictures` go by the relative path with which the Markdown embeds each.
        """
        document_id = f"doc_{uuid.uuid4().hex[:12]}"
        row = {"pack_id": pack_id, "name": paths.masked(paths.printable(name)), "path": paths.clean(path)}
        with self._database.write() as connection:
            self._access.writable(connection, pack_id)
            connection.execute(
                handed.delete().where(handed.c.pack_id == pack_id, handed.c.name == row["name"])
            )
            connection.execute(
                handed.insert().values(id=document_id, text=text.replace("\0", ""), handed_at=now(), **row)
            )
            if pictures:
                rows = [{"path": relative, "content": content} for relative, content in pictures.items()]
                connection.execute(handed_pictures.insert().values(document_id=document_id), rows)
        return document_id

    def list(self) -> Sequence[Handed]:
        """Oldest first. One is left out while its proposal waits, and is back if that is rejected."""
        query = select(
            handed.c.id, handed.c.pack_id, handed.c.name, handed.c.path, func.length(handed.c.text)
        )
        with self._database.read() as connection:
            return [
                Handed(*row)
                for row in connection.execute(query.where(~_IS_PROPOSED).order_by(handed.c.handed_at))
            ]

    def text(self, pack_id: str, document_id: str) -> str:
        query = select(handed.c.text).where(handed.c.id == document_id, handed.c.pack_id == pack_id)
        with self._database.read() as connection:
            self._access.readable(connection, pack_id)
            text: str | None = connection.scalar(query)
        if text is None:
            raise Refusal(Code.NOT_FOUND, msg("No such document waits for this conversation."))
        return text

    def pictures(self, document_id: str) -> dict[str, bytes]:
        query = select(handed_pictures).where(handed_pictures.c.document_id == document_id)
        with self._database.read() as connection:
            return {row.path: row.content for row in connection.execute(query)}

    def take_back(self, documents: Sequence[Handed]) -> Callable[[], None]:
        """Remove them. Returns a function that hands them over again."""
        with self._database.write():
            kept = [(each, self.text(each.pack_id, each.id), self.pictures(each.id)) for each in documents]
            self.remove(*(each.id for each in documents))

        def undo() -> None:
            with self._database.write():
                for each, text, pictures in kept:
                    self.add(each.pack_id, each.name, each.path, text, pictures)

        return undo

    def remove(self, *document_ids: str) -> None:
        """But for those that a waiting proposal still needs."""
        with self._database.write() as connection:
            connection.execute(handed.delete().where(handed.c.id.in_(document_ids), ~_IS_PROPOSED))
