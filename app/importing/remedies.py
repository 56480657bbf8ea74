"""Getting a skipped file in after all. Each remedy amends the upload's report, whose counts still add up."""

import errno
import posixpath
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from pathlib import Path

from app.core import paths
from app.core.limits import MAX_ATTACHMENT_BYTES, MAX_PACK_BYTES
from app.core.messages import Code, Refusal, msg
from app.importing.choices import Choices
from app.importing.documents.document import MAX_DOCUMENT_BYTES, Document
from app.importing.plan import EDITED_SINCE, LEFT_OUT, NO_ROOM, Item, Outcome
from app.importing.report import Report
from app.importing.sources import Progress, SourceFile, unwatched
from app.importing.upload import Upload, keep
from app.importing.walk import entry_at
from app.storage.library import Library


class Remedy(Enum):
    CONVERT = auto()
    DECODE = auto()
    SPLIT = auto()
    RENAME = auto()
    RETRY = auto()
    INCLUDE = auto()
    COMPARE = auto()


_REMEDIES: dict[str, Remedy] = {
    Code.NEEDS_CONVERSION: Remedy.CONVERT,
    Code.BAD_PATH: Remedy.RENAME,
    EDITED_SINCE: Remedy.COMPARE,
    LEFT_OUT: Remedy.INCLUDE,
    **dict.fromkeys((Code.FAILED, Code.LINK, *NO_ROOM), Remedy.RETRY),
}


def remedy_for(item: Item) -> Remedy | None:
    if item.made or item.outcome is not Outcome.SKIPPED:
        return None
    if item.reason == Code.NOT_UTF8:
        return Remedy.RETRY if paths.is_image(item.name) else Remedy.DECODE
    if item.reason == Code.FILE_TOO_LARGE:
        return Remedy.SPLIT if paths.is_markdown(item.name) and item.size <= MAX_PACK_BYTES else Remedy.RETRY
    return _REMEDIES.get(item.reason)


class Remedies:
    """Making one lists the report's sources again, as they are now."""

    def __init__(self, library: Library, report: Report, progress: Progress = unwatched) -> None:
        self._report = report
        self._progress = progress
        self.upload = Upload(library, report.pack_id, [Path(each) for each in report.sources], progress)

    def retry(self, names: Collection[str]) -> Report:
        return self._again(names, self._report.choices)

    def decode(self, names: Collection[str], encoding: str) -> Report:
        choices = self._report.choices
        return self._again(
            names, replace(choices, encodings={**choices.encodings, **dict.fromkeys(names, encoding)})
        )

    def split(self, names: Collection[str]) -> Report:
        choices = self._report.choices
        return self._again(names, replace(choices, splits=sorted({*choices.splits, *names})))

    def rename(self, name: str, path: str) -> Report:
        """The upload's pages that mention the file are rewritten to follow it."""
        choices = self._report.choices
        choices = replace(choices, renames={**choices.renames, name: paths.clean(path)})
        for item in self.upload.plan(choices, only={name}).items:
            if item.reason == Code.BAD_PATH and item.message:
                raise Refusal(Code.BAD_PATH, item.message)
            if item.overwrites:
                raise Refusal(Code.BAD_PATH, msg("{path} already exists.", path=item.path))
        return self._again([name, *(each.name for each in self._report.breaks if each.lost == name)], choices)

    def documents(self, items: Sequence[Item]) -> list[Document]:
        files = ((item, self.upload.file(item.name)) for item in items)
        return [
            Document(item.path, partial(file.entry.read, MAX_DOCUMENT_BYTES), partial(_read_beside, file))
            for item, file in files
        ]

    def _again(self, names: Collection[str], choices: Choices) -> Report:
        for name in names:
            if not choices.wants(name):
                choices = choices.with_tick(name, True)
        # A page that comes in now may embed images that nothing embedded before.
        images = [
            item.name
            for item in self._report.items
            if item.reason in (Code.NOT_UTF8, Code.FILE_TOO_LARGE) and paths.is_image(item.name)
        ]
        wanted = {*names, *images}
        # A folder that could not be read has files to add now.
        wanted |= {name for name in self.upload.files if not wanted.isdisjoint(paths.folders(name))}
        choices = replace(choices, overwrite=frozenset(), catalogue=False)
        plan = self.upload.plan(choices, self._progress, only=wanted)
        vanished = set(names) - self.upload.files.keys()
        earlier = replace(
            self._report, items=[each for each in self._report.items if each.name not in vanished]
        )
        return self.upload.apply(plan, self._progress, earlier)


def note_converted(library: Library, report: Report, item: Item, path: str) -> Report:
    """A document was saved as the page at `path`. Undoing the upload takes that page away too."""
    with library.database.write():
        [saved] = library.history.log(item.pack_id, path, limit=1)
        note = msg("Converted to Markdown.")
        converted = Item(item.name, item.pack_id, path, saved.size, Outcome.ADDED, message=note)
        changes = [*report.changes, (item.pack_id, saved.change_id)]
        report = replace(report.with_items([converted]), changes=changes)
        keep(library, report)
    return report


def _read_beside(document: SourceFile, relative: str) -> bytes:
    source = document.source
    path = paths.nfc(posixpath.normpath(posixpath.join(paths.parent(document.path), relative)))
    if source.name:
        entry = file.entry if (file := source.file(path)) else None
    else:
        entry = entry_at(source.location, path)
    if entry is None:
        raise FileNotFoundError(errno.ENOENT, "Not in the source", relative)
    try:
        return entry.read(MAX_ATTACHMENT_BYTES)
    except Refusal as refusal:
        raise OSError(errno.EIO, str(refusal), relative) from refusal
