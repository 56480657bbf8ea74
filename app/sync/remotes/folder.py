"""A linked folder. Each look reads it anew, and nothing is ever written outside it."""

import os
import shutil
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from app.core import paths
from app.core.content import check_text, checksum
from app.core.limits import MAX_ATTACHMENT_BYTES
from app.core.messages import Code, Refusal, msg
from app.core.references import Kind, Targets, scan
from app.importing.walk import Entry, entry_at, is_ignored, unreadable, unwritable, walk
from app.storage.reasons import Reason
from app.sync.memory import Flight
from app.sync.questions import Stop, Topic
from app.sync.remotes.base import FileByFile
from app.sync.trees import Edit, File, Listing, Overtaken

MAX_FOLDER_FILES = 5_000
_EDITORS_LEFTOVERS = (".tmp", "~", ".swp", "___jb_tmp___", "___jb_old___")


class Folder(FileByFile):
    is_folder = True

    def __init__(self, root: Path, name: str, last_mark: str = "") -> None:
        """`name` tells our half-written file from that of another library."""
        self._root = root
        self._aside = root / f".dutypack-{name}.tmp"
        self._last_mark = last_mark
        self._entries: dict[str, Entry] = {}

    def look(self, tracked: Collection[str]) -> Listing:
        left_alone: dict[str, Refusal] = {}
        self._entries = {}
        for entry in self._walk():
            try:
                path = paths.clean(entry.path)
            except Refusal as refusal:
                left_alone[entry.shown] = refusal
                continue
            if self._entries.setdefault(path, entry) is not entry:
                message = msg("The folder has two files named {path}, in different Unicode forms.", path=path)
                left_alone[path] = Refusal(Code.BAD_PATH, message)
        images = {path for path in self._entries if paths.is_image(path)}
        attachments = images.intersection(tracked) | set(self._embedded(images.difference(tracked)))
        files = []
        for path, entry in self._entries.items():
            try:
                content = entry.read(MAX_ATTACHMENT_BYTES) if path in attachments else entry.read_text()
            except Refusal as refusal:
                left_alone[path] = refusal
            else:
                stamp = str(entry.modified_ns)
                files.append(File(path, checksum(content), len(content), None, path in attachments, stamp))
        return Listing(files, left_alone)

    def fetch(self, files: Sequence[File]) -> dict[str, bytes]:
        contents = (self._read(file.path) for file in files)
        return {checksum(content): content for content in contents if content is not None}

    def why_not(self, edit: Edit) -> Refusal | None:
        path = edit.path
        if any(map(is_ignored, path.split("/"))) or path.endswith(_EDITORS_LEFTOVERS):
            return Refusal(Code.BAD_PATH, msg("A linked folder leaves out names such as {path}.", path=path))
        if sys.platform == "win32" and (notice := paths.windows_notice(path)):
            return Refusal(notice.code, notice.message)
        return None

    def write(self, write: Edit, content: bytes | None, serves: Edit, depart: Callable[[str], None]) -> None:
        target = self._location(write.path)
        try:
            self._check_inside(target, write.path)
            self._set_aside(content or b"", like=serves.before and self._location(serves.before.path))
            depart("")
            if _checksum_now(target) != (write.before and write.before.checksum):
                raise Overtaken
            if content is None:
                target.unlink()
                self._aside.unlink()
                self._remove_empty_folders(target)
            else:
                target.parent.mkdir(parents=True, exist_ok=True)
                self._aside.replace(target)
                _flush_folder(target.parent)
        except OSError as error:
            raise unwritable(write.path, error) from error

    def never_arrived(self, flight: Flight) -> bool:
        """What was set aside for a put is gone once it has taken the file's place."""
        return flight.added[0] is not None and self._aside.exists()

    def tidy(self) -> None:
        """Call it only when no write is in flight."""
        with suppress(OSError):
            self._aside.unlink()

    def _walk(self) -> Iterator[Entry]:
        try:
            entries = list(islice(walk(self._root), MAX_FOLDER_FILES + 1))
            self._notice_upheaval(is_empty=not entries)
        except (Refusal, OSError) as failure:
            why = failure.message if isinstance(failure, Refusal) else unreadable(str(self._root), failure)
            raise Stop(Reason(Topic.MISSING_FOLDER, why)) from None
        if len(entries) > MAX_FOLDER_FILES:
            raise too_many_files(self._root)
        return (entry for entry in entries if not entry.path.endswith(_EDITORS_LEFTOVERS))

    def _read(self, path: str) -> bytes | None:
        try:
            return self._entries[path].read(MAX_ATTACHMENT_BYTES)
        except Refusal:
            return None

    def _embedded(self, images: Collection[str]) -> Iterator[str]:
        """As in an import, a new image is an attachment only if a page embeds it."""
        targets = Targets(images)
        for path in filter(paths.is_markdown, self._entries) if images else ():
            with suppress(Refusal):
                check_text(path, content := self._read(path) or b"")
                found = scan(
                    content.decode(), path, targets, lambda each: each.kind is Kind.IMAGE and each.resolved
                )
                yield from (mention.target for mention in found)

    def _notice_upheaval(self, *, is_empty: bool) -> None:
        inode, branch = str(self._root.stat().st_ino), _branch(self._root)
        last_inode, _, last_branch = self._last_mark.partition(" ")
        self.mark = f"{inode} {branch}"
        self.upheaval = None
        if last_branch and branch != last_branch and branch:
            self.upheaval = msg("The folder was switched from {old} to {new}.", old=last_branch, new=branch)
        elif last_inode and inode != last_inode and is_empty:
            self.upheaval = msg("The folder was replaced by an empty one.")

    def _location(self, path: str) -> Path:
        """Spelled as the disk spells it, which need not be NFC."""
        if entry := self._entries.get(path):
            return self._root / entry.path
        for folder in paths.folders(path):
            inside = (entry.path for name, entry in self._entries.items() if name.startswith(f"{folder}/"))
            if spelled := next(inside, None):
                return self._root.joinpath(
                    *spelled.split("/")[: folder.count("/") + 1], path[len(folder) + 1 :]
                )
        return self._root / path

    def _check_inside(self, target: Path, path: str) -> None:
        if target.resolve() != self._root.resolve(strict=True) / target.relative_to(self._root):
            raise Refusal(Code.LINK, msg("{path} is, or is behind, a link, so it is left alone.", path=path))
        if target.is_dir():
            target.rmdir()  # Only an empty one gives way.

    def _set_aside(self, content: bytes, like: Path | None) -> None:
        self._aside.unlink(missing_ok=True)
        with self._aside.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if like and like.exists():
            shutil.copymode(like, self._aside)

    def _remove_empty_folders(self, target: Path) -> None:
        with suppress(OSError):
            for folder in target.relative_to(self._root).parents[:-1]:
                (self._root / folder).rmdir()


def too_many_files(root: Path) -> Refusal:
    message = msg(
        "{folder} holds more than {limit:,} files. Link a smaller folder.",
        folder=root,
        limit=MAX_FOLDER_FILES,
    )
    return Refusal(Code.FILE_LIMIT, message)


def _checksum_now(file: Path) -> str | None:
    if not os.path.lexists(file):
        return None
    return checksum(entry_at(file.parent, file.name).read(MAX_ATTACHMENT_BYTES))


def _flush_folder(folder: Path) -> None:
    """Else a power cut could undo a write that is already counted as agreed. Windows has no such call."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _branch(folder: Path) -> str:
    """The branch or commit that is checked out, or "" outside a Git checkout."""
    if not any(os.path.lexists(each / ".git") for each in (folder, *folder.parents)):
        return ""
    import pygit2  # Slow to import.

    try:
        return str(pygit2.Repository(str(folder)).references["HEAD"].target).removeprefix("refs/heads/")
    except (pygit2.GitError, KeyError):
        return ""
