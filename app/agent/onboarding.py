"""A team's first pack, written from a few answers: services, clusters, runbooks and the catalogue."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from app.core import catalogue, paths
from app.core.changes import ChangeSet, Put, Receipt
from app.core.content import LINE_END
from app.core.messages import Message, Wording, msg
from app.core.scopes import Scope
from app.core.snapshot import Snapshot
from app.storage.library import Library

_DRAFT = "---\nstatus: draft\n---\n\n"
_MAX_NAME_LENGTH = 50

SERVICE_COLUMNS = (msg("Service"), msg("What it does"), msg("Owned by"), msg("Depends on"))
CLUSTER_COLUMNS = (msg("Cluster"), msg("Environment"), msg("Region"), msg("Dashboard"))
FAILURE_COLUMNS = (msg("Alert or symptom"), msg("How to confirm it"), msg("Fix"), msg("Escalate to"))


class Answers(NamedTuple):
    """Each row has a cell for each of its columns, and any cell may be empty."""

    about: str
    services: Sequence[Sequence[str]]
    clusters: Sequence[Sequence[str]]
    failures: Sequence[Sequence[str]]


@dataclass(frozen=True)
class FirstPack:
    team: str
    answers: Answers
    word: Wording = str
    """The pages are written in the user's language."""

    def files(self, existing: Snapshot) -> dict[str, bytes]:
        """DUTY.md first. No page that exists is touched, but for new lines in DUTY.md."""
        pages: dict[str, bytes] = {}
        for stem, text in self._pages():
            taken = set(map(paths.identity, [*existing.targets.paths, *pages]))
            names = (f"{stem}.md" if number == 1 else f"{stem}-{number}.md" for number in count(1))
            pages[next(name for name in names if paths.identity(name) not in taken)] = (
                _DRAFT + text
            ).encode()
        files = {**existing.files, **pages, paths.CATALOGUE: self._introduction(existing).encode()}
        return {paths.CATALOGUE: catalogue.listing(Snapshot(files, existing.attachments), pages), **pages}

    def create(self, library: Library, scope: Scope) -> tuple[str, Receipt]:
        """All in one change, with the pack itself if there is none. Returns the pack's id too."""
        with library.database.write():
            pack = library.packs.ensure(scope)
            files = self.files(library.pages.snapshot(pack.id))
            puts = [Put(path, content) for path, content in files.items()]
            return pack.id, library.commit(ChangeSet(pack.id, puts, expected_version=pack.version))

    def _introduction(self, existing: Snapshot) -> str:
        about = self.answers.about
        if paths.CATALOGUE in existing.files:
            written = existing.text(paths.CATALOGUE)
            newline = found[0] if (found := LINE_END.search(written)) else "\n"
            gap = "\n" if written.endswith(newline) else "\n\n"
            return written + LINE_END.sub(newline, f"{gap}{about}\n") if about else written
        title = self.word(msg("On-call knowledge: {team}", team=self.team))
        guide = self.word(msg("Find the entry that fits the alert or question, and read that file first."))
        return "\n\n".join(filter(None, [f"# {title}", about, guide])) + "\n"

    def _pages(self) -> Iterator[tuple[str, str]]:
        if services := self.answers.services:
            yield "services", self._table(msg("Services and their owners"), SERVICE_COLUMNS, services)
        if clusters := self.answers.clusters:
            yield "clusters", self._table(msg("Clusters and environments"), CLUSTER_COLUMNS, clusters)
        for failure in self.answers.failures:
            name = "-".join(re.findall(r"\w+", paths.nfc(failure[0]).lower()))[:_MAX_NAME_LENGTH].strip("-")
            sections = [
                f"## {self.word(heading)}\n\n{self._filled(cell)}\n"
                for heading, cell in zip(FAILURE_COLUMNS, failure, strict=True)
            ]
            yield f"runbooks/{name or 'failure'}", "\n".join([f"# {self._filled(failure[0])}\n", *sections])

    def _table(self, title: Message, columns: Sequence[Message], rows: Sequence[Sequence[str]]) -> str:
        cells = [[self._filled(cell).replace("|", r"\|") for cell in row] for row in rows]
        lines = [list(map(self.word, columns)), ["---"] * len(columns), *cells]
        return f"# {self.word(title)}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)

    def _filled(self, cell: str) -> str:
        return " ".join(cell.split()) or self.word(msg("to confirm"))
