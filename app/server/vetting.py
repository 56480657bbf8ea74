"""Finding every edit of a batch that cannot be applied, so that its sender can send the rest."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import astuple

from app.core import paths, secrets
from app.core.changes import Page
from app.core.content import check_attachment, check_text
from app.core.limits import Usage, check_growth
from app.core.messages import Code, Refusal, msg
from app.core.staging import usage_of
from app.remote.wire.packs import Edit

ContentOf = Callable[[str], bytes]


class Vetting:
    """`refused` holds a refusal by the edit's index. Only the final state counts against the quota."""

    def __init__(
        self, pages: Sequence[Page], edits: Sequence[Edit], content_of: ContentOf, harmless: Collection[str]
    ) -> None:
        self._pages = {page.id: page for page in pages}
        self._edits = dict(enumerate(edits))
        self._content_of = content_of
        self._harmless = harmless
        self.refused: dict[int, Refusal] = {}
        self._check_bases()
        self._check_contents()
        self._check_names()
        self._check_quota()

    def _check_bases(self) -> None:
        untouched = self._pages.copy()
        for index, edit in self._standing():
            if (base := edit.base) is not None:
                page = untouched.pop(base.page_id, None)
                if page is None or (page.path, page.checksum) != (base.path, base.checksum):
                    self.refused[index] = _changed_meanwhile(base.path)

    def _check_contents(self) -> None:
        for index, edit in self._standing():
            with self._judging(index):
                path = paths.clean(edit.path)
                page = self._page_of(edit)
                carried = {edit.checksum, *(revision.checksum for revision in edit.earlier)}
                if page and page.attachment == edit.attachment:
                    carried.discard(page.checksum)
                for content in map(self._content_of, filter(None, carried)):
                    (check_attachment if edit.attachment else check_text)(path, content)
                    check_no_secret(path, content, self._harmless)
                for note in {edit.note, *(revision.note for revision in edit.earlier)}:
                    check_no_secret(path, note.encode(), self._harmless)

    def _check_names(self) -> None:
        leaving, arriving = set(), {}
        for index, edit in self._standing():
            path = paths.clean(edit.path) if edit.checksum else None
            if edit.base and edit.base.path != path:
                leaving.add(edit.base.path)
            if path and not (edit.base and edit.base.path == path):
                arriving[index] = path
        staying = {page.path for page in self._pages.values()} - leaving
        names = paths.Namespace(staying)
        for index, path in arriving.items():
            with self._judging(index):
                if path in staying:
                    raise _changed_meanwhile(path)
                names.add(path)

    def _check_quota(self) -> None:
        """What frees room goes first. Then each edit is taken, in order, if it still fits."""
        before = usage = usage_of(self._pages.values())
        growths = {index: self._growth(edit) for index, edit in self._standing()}
        for index in sorted(growths, key=lambda index: sum(min(part, 0) for part in growths[index]) == 0):
            grown = Usage(*map(sum, zip(astuple(usage), growths[index], strict=True)))
            with self._judging(index):
                check_growth(before, grown)
                usage = grown

    def _growth(self, edit: Edit) -> list[int]:
        page = self._page_of(edit)
        old, new = usage_of([page] if page else []), Usage()
        if edit.checksum:
            size = (
                page.size if page and page.checksum == edit.checksum else len(self._content_of(edit.checksum))
            )
            new = Usage(attachment_size=size) if edit.attachment else Usage(1, size)
        return [after - before for before, after in zip(astuple(old), astuple(new), strict=True)]

    def _page_of(self, edit: Edit) -> Page | None:
        return self._pages[edit.base.page_id] if edit.base else None

    def _standing(self) -> list[tuple[int, Edit]]:
        return [(index, edit) for index, edit in self._edits.items() if index not in self.refused]

    @contextmanager
    def _judging(self, index: int) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refused[index] = refusal


def check_no_secret(path: str, content: bytes, harmless: Collection[str]) -> None:
    """Text, which includes SVG. The sender has looked at what other images show."""
    with suppress(UnicodeDecodeError):
        if found := secrets.find(content.decode(), harmless):
            message = msg(
                "{path}: {warning} Remove it or mark it as harmless.",
                path=path,
                warning=found[0].kind.warning,
            )
            raise Refusal(Code.SECRET, message)


def _changed_meanwhile(path: str) -> Refusal:
    return Refusal(
        Code.CONFLICT, msg("{path} was changed on the server meanwhile.", path=paths.printable(path))
    )
