"""Deciding what becomes of each file that is headed for one pack. Nothing is written here."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from app.core import catalogue, paths
from app.core.changes import Base, Page, Put
from app.core.content import checksum
from app.core.limits import MAX_FILE_BYTES, MAX_PACK_BYTES, MAX_PACK_FILES, Usage, check_growth, check_size
from app.core.messages import Code, Refusal, msg
from app.core.references import Kind
from app.core.snapshot import Snapshot
from app.core.staging import usage_of
from app.importing.choices import Choices
from app.importing.landing import Landed, Landing
from app.importing.plan import EDITED_SINCE, LEFT_OUT, Break, Item, Outcome
from app.importing.reader import Reader, check_listing
from app.importing.sources import SourceFile
from app.importing.walk import Entry
from app.storage.imports import ImportedPage

_LEFT_OUT = msg("It was left out by choice.")
_NOT_EMBEDDED = msg("An image is kept only if a page in the pack embeds it, and none does.")


@dataclass(frozen=True)
class PackState:
    pack_id: str
    pages: Mapping[str, Page]
    snapshot: Snapshot
    imported: Mapping[str, ImportedPage]


@dataclass(frozen=True, slots=True)
class Arrival:
    file: SourceFile
    path: str
    whole: str
    """The name of the source's file: its own, unless it is a part of one that was split."""


class Planner:
    def __init__(
        self,
        pack: PackState,
        arrivals: Sequence[Arrival],
        reader: Reader,
        landing: Landing,
        choices: Choices,
    ) -> None:
        self._pack = pack
        self._arrivals = sorted(arrivals, key=lambda arrival: arrival.path)
        self._reader = reader
        self._landing = landing
        self._choices = choices
        wanted = {arrival.path for arrival in arrivals if choices.wants(arrival.whole)}
        self.lacks_catalogue = paths.CATALOGUE not in wanted and paths.CATALOGUE not in pack.pages
        generates = choices.catalogue and self.lacks_catalogue
        self._reserved = Usage(1, catalogue.MAX_CATALOGUE_BYTES) if generates else Usage()
        self._names = paths.Namespace(pack.pages)
        self._before = usage_of(pack.pages.values())
        self.usage = self._before
        self.items: dict[str, Item] = {}
        self.puts: dict[str, Put] = {}
        self._landed: dict[str, Landed] = {}
        """By path, the pages that will be in the pack as the source has them."""
        self._claimed: set[str] = set()

    def run(self, advance: Callable[[], None]) -> None:
        """Pages first, since they decide which images are attachments."""
        for arrival in self._pages_by_priority():
            self._decide(arrival, self._as_page)
            advance()
        embedded = {path for page in self._landed.values() for path in page.targets(Kind.IMAGE)}
        for arrival in self._arrivals:
            earlier = self.items.get(arrival.file.name)
            if earlier is None:
                is_attachment = self._is_attachment(arrival.path, embedded)
                self._decide(arrival, self._as_attachment if is_attachment else self._as_loose_image)
                advance()
            elif earlier.reason in (Code.NOT_UTF8, Code.FILE_TOO_LARGE) and arrival.path in embedded:
                self._decide(arrival, self._as_attachment)  # Wikis export images without an extension.
        if self._reserved.files and self._landed:
            self._generate_catalogue()

    def breaks(self) -> Iterator[Break]:
        present = {*self._pack.pages, *self._claimed}
        present |= {"", ".", *(folder for path in present for folder in paths.folders(path))}
        for path in sorted(self._landed):
            yield from self._landed[path].breaks(present)

    def _generate_catalogue(self) -> None:
        landed = {path: page.content for path, page in self._landed.items()}
        content = catalogue.draft(Snapshot({**self._pack.snapshot.files, **landed}))
        entry = Entry.in_memory(paths.CATALOGUE, content)
        file = SourceFile(f"/{paths.CATALOGUE}", self._arrivals[0].file.source, entry)
        self._reserved = Usage()
        self._decide(Arrival(file, paths.CATALOGUE, ""), self._as_generated)

    def _as_generated(self, arrival: Arrival) -> Item:
        self._names.check(arrival.path)
        return self._admit(arrival, arrival.file.entry.read_text(), attachment=False)

    def _pages_by_priority(self) -> Iterator[Arrival]:
        """The catalogue and what it reaches, nearest first, then the rest by path."""
        pages = [arrival for arrival in self._arrivals if not paths.is_image(arrival.file.entry.path)]
        yield from filter(self._shrinks, pages)  # The room that they free is there for all the others.
        waiting = {arrival.path: arrival for arrival in reversed(pages)}
        own_catalogues = [arrival.path for arrival in pages if arrival.file.path == paths.CATALOGUE]
        queue = deque(dict.fromkeys([paths.CATALOGUE, *own_catalogues]))
        seen = set(queue)
        tight = len(pages) > 1 and self._may_overflow(pages)
        while queue:
            path = queue.popleft()
            if path in waiting and waiting[path].file.name not in self.items:
                yield waiting[path]
            for target in self._leads_from(path) if tight else ():
                if target not in seen:
                    seen.add(target)
                    queue.append(target)
        yield from (arrival for arrival in pages if arrival.file.name not in self.items)

    def _shrinks(self, arrival: Arrival) -> bool:
        page = self._pack.pages.get(arrival.path)
        return page is not None and arrival.file.entry.size < page.size

    def _may_overflow(self, pages: Sequence[Arrival]) -> bool:
        """Rewriting makes a file larger, so the sizes are counted generously."""
        size = sum(min(arrival.file.entry.size, MAX_FILE_BYTES) for arrival in pages)
        return (
            self._before.files + self._reserved.files + len(pages) > MAX_PACK_FILES
            or self._before.size + self._reserved.size + 4 * size > MAX_PACK_BYTES
        )

    def _leads_from(self, path: str) -> list[str]:
        if path in self._landed:
            return self._landed[path].targets()
        if path in self._pack.snapshot.files:
            return [mention.target for mention in self._with_arrivals.mentions(path)]
        return []

    @cached_property
    def _with_arrivals(self) -> Snapshot:
        """The pack's present pages, read as if every arriving file were there to be pointed to."""
        snapshot = self._pack.snapshot
        return Snapshot(snapshot.files, snapshot.attachments | {arrival.path for arrival in self._arrivals})

    def _is_attachment(self, path: str, embedded: set[str]) -> bool:
        if page := self._pack.pages.get(path):
            return page.attachment
        return path in embedded or path in self._embedded_by_the_rest

    @cached_property
    def _embedded_by_the_rest(self) -> set[str]:
        return {
            mention.target
            for path, content in self._pack.snapshot.files.items()
            if path not in self._landed and (b"![" in content or b"<img" in content.lower())
            for mention in self._pack.snapshot.mentions(path)
            if mention.kind is Kind.IMAGE
        }

    def _decide(self, arrival: Arrival, take: Callable[[Arrival], Item]) -> None:
        try:
            check_listing(arrival.file.entry)
            item = take(arrival)
        except Refusal as refusal:
            item = self._item(arrival, Outcome.SKIPPED, arrival.file.entry.size)
            item = replace(item, reason=refusal.code, message=refusal.message)
        self.items[arrival.file.name] = item

    def _as_page(self, arrival: Arrival) -> Item:
        entry = arrival.file.entry
        check_size(entry.shown, entry.size)
        try:
            self._check_welcome(arrival)
            if arrival.path not in self._pack.pages:
                self._grown(None, entry.size, attachment=False)
        except Refusal:
            self._reader.check_start(arrival.file)
            raise
        page = self._landing.land(self._reader.text(arrival.file), self._pack.pack_id, arrival.path)
        check_size(entry.shown, len(page.content))
        item = self._admit(arrival, page.content, attachment=False)
        self._landed[arrival.path] = page
        return replace(item, rewritten=page.rewritten)

    def _as_attachment(self, arrival: Arrival) -> Item:
        self._check_welcome(arrival)
        if arrival.path not in self._pack.pages and arrival.file.entry.size:
            self._grown(None, arrival.file.entry.size, attachment=True)
        return self._admit(arrival, self._reader.image(arrival.file), attachment=True)

    def _as_loose_image(self, arrival: Arrival) -> Item:
        """The content decides, so an SVG that nothing embeds is a text file."""
        try:
            return self._as_page(arrival)
        except Refusal as refusal:
            if refusal.code == Code.NOT_UTF8:
                raise Refusal(Code.NOT_UTF8, _NOT_EMBEDDED) from None
            raise

    def _check_welcome(self, arrival: Arrival) -> None:
        path = paths.clean(arrival.path)
        if not self._choices.wants(arrival.whole):
            raise Refusal(LEFT_OUT, _LEFT_OUT)
        if path in self._claimed:
            raise Refusal(Code.BAD_PATH, msg("Another file of this upload lands at {path}.", path=path))
        if path not in self._pack.pages:
            self._names.check(path)

    def _admit(self, arrival: Arrival, content: bytes, *, attachment: bool) -> Item:
        name, path = arrival.file.name, arrival.path
        page = self._pack.pages.get(path)
        if page and page.size == len(content) and page.checksum == checksum(content):
            self._claimed.add(path)
            return self._item(arrival, Outcome.IDENTICAL, len(content))
        self.puts[name] = Put(path, content, page.checksum if page else Base.ABSENT, attachment)
        if page and self._was_edited(page) and name not in self._choices.overwrite:
            self._claimed.add(path)
            why = msg(
                "{author} edited it after it was imported, so it is left alone.", author=page.updated_by
            )
            raise Refusal(EDITED_SINCE, why)
        self.usage = self._grown(page, len(content), attachment=attachment)
        self._claimed.add(path)
        if page is None:
            self._names.add(path)
        outcome = Outcome.ATTACHED if attachment else Outcome.CHANGED if page else Outcome.ADDED
        return replace(self._item(arrival, outcome, len(content)), replaces=page is not None)

    def _was_edited(self, page: Page) -> bool:
        imported = self._pack.imported.get(page.id)
        return imported is not None and imported.checksum != page.checksum

    def _grown(self, replaced: Page | None, size: int, *, attachment: bool) -> Usage:
        """The usage with one more file, or a refusal if there is no room."""
        freed = usage_of([replaced]) if replaced else Usage()
        after = Usage(
            self.usage.files - freed.files + (not attachment),
            self.usage.size - freed.size + (0 if attachment else size),
            self.usage.attachment_size - freed.attachment_size + (size if attachment else 0),
        )
        kept = self._reserved
        check_growth(
            self._before, replace(after, files=after.files + kept.files, size=after.size + kept.size)
        )
        return after

    def _item(self, arrival: Arrival, outcome: Outcome, size: int) -> Item:
        name = arrival.file.name
        return Item(name, self._pack.pack_id, arrival.path, size, outcome, made=name != arrival.whole)
