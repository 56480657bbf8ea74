"""What the user chose to upload: folders, zip archives and single files, listed but not yet read."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count
from pathlib import Path

from app.core import paths
from app.core.messages import Code, Refusal, msg
from app.core.references import Kind, Targets, scan
from app.importing.archive import list_archive
from app.importing.walk import Entry, entry_at, is_ignored, walk

MAX_SOURCE_FILES = 200_000
TOO_MANY_FILES = "too_many_files"

Progress = Callable[[int, int], None]
"""Is told how many files are done, and of how many (0 if not yet known). It cancels by raising."""


def unwatched(_done: int, _total: int) -> None:
    """The `Progress` of a caller that shows none."""


@dataclass(frozen=True, eq=False)
class Source:
    """A folder, an archive, or the single files chosen from one folder."""

    location: Path
    name: str
    """The folder that it lands as; "" for single files."""
    label: str
    """Stands before its files' names, and tells it from a source of the same name."""
    entries: Sequence[Entry]

    @cached_property
    def targets(self) -> Targets:
        return Targets(self._by_path)

    @cached_property
    def _by_path(self) -> dict[str, Entry]:
        return {paths.nfc(entry.path): entry for entry in reversed(self.entries)}

    def file(self, path: str) -> "SourceFile | None":
        """The file that a reference or link within this source means."""
        return SourceFile.of(self, entry) if (entry := self._by_path.get(path)) else None

    def files(self) -> Iterator["SourceFile"]:
        return (SourceFile.of(self, entry) for entry in self.entries)


@dataclass(frozen=True, slots=True)
class SourceFile:
    name: str
    """Unique in its upload. Choices and reports know the file by it."""
    source: Source
    entry: Entry

    @classmethod
    def of(cls, source: Source, entry: Entry) -> "SourceFile":
        return cls(paths.join(source.label, entry.path), source, entry)

    @property
    def path(self) -> str:
        """From the source's root, as references spell it."""
        return paths.nfc(self.entry.path)


def absolute(locations: Iterable[Path]) -> list[Path]:
    """Each once. A link keeps its own name, which is the one that the user knows."""
    return sorted({Path(os.path.abspath(location)) for location in locations})  # noqa: PTH100


def gather(locations: Sequence[Path], progress: Progress = unwatched) -> list[Source]:
    sources: list[Source] = []
    singles = defaultdict(list)
    for location in locations:
        if not os.path.lexists(location):
            why = msg("There is no file or folder {path}.", path=paths.printable(str(location)))
            raise Refusal(Code.NOT_FOUND, why)
        if location.is_dir():
            name, entries = location.name, _listed(location, progress)
        elif paths.extension(location.name) == "zip" and location.is_file():
            name, entries = list_archive(location)
        else:
            singles[location.parent].append(_single(location))
            continue
        sources.append(
            Source(location, name or "upload", _free(name or "upload", sources), _each_once(entries))
        )
    for folder, entries in singles.items():
        taken = {file.name for source in sources for file in source.files()}
        label = "" if taken.isdisjoint(entry.path for entry in entries) else _free(folder.name, sources)
        wanted = {path for entry in entries for path in _embedded(entry)} - {each.path for each in entries}
        beside = (entry_at(folder, path) for path in sorted(wanted) if paths.join(label, path) not in taken)
        sources.append(Source(folder, "", label, [*entries, *(each for each in beside if not each.refusal)]))
    return sources


def _listed(folder: Path, progress: Progress) -> list[Entry]:
    entries: list[Entry] = []
    for entry in walk(folder):
        entries.append(entry)
        progress(len(entries), 0)
        if len(entries) > MAX_SOURCE_FILES:
            why = msg(
                "{folder} holds more than {limit:,} files. Choose a folder inside it.",
                folder=paths.printable(str(folder)),
                limit=MAX_SOURCE_FILES,
            )
            raise Refusal(TOO_MANY_FILES, why)
    return entries


def _each_once(entries: Iterable[Entry]) -> list[Entry]:
    """By path. Of an archive's entries with one path the last counts, as it would on unpacking."""
    return sorted({entry.path: entry for entry in entries}.values(), key=lambda entry: entry.path)


def _single(location: Path) -> Entry:
    """A file that was chosen by name is wanted wherever its link leads."""
    target = Path(os.path.realpath(location))
    return replace(entry_at(target.parent, target.name), path=location.name)


def _embedded(page: Entry) -> Iterator[str]:
    """The images in or under a single page's folder that it embeds. They come along."""
    if not paths.is_markdown(page.path):
        return
    with suppress(Refusal):  # The plan gives the reason.
        for image in scan(
            page.read_text().decode(), page.path, Targets(()), lambda it: it.kind is Kind.IMAGE
        ):
            if paths.is_image(image.target) and not any(map(is_ignored, image.target.split("/"))):
                yield paths.clean(image.target)


def _free(name: str, sources: Sequence[Source]) -> str:
    labels = {source.label for source in sources}
    numbered = (f"{name} ({number})" for number in count(2))
    return next(label for label in chain([name], numbered) if label not in labels)
