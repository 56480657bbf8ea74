"""Writing a pack out as a folder, a zip archive or one HTML page."""

import errno
import io
import os
import re
import stat
import time
import uuid
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, count
from pathlib import Path

from app.core import paths, secrets
from app.core.content import is_raster
from app.core.messages import Code, Message, Notice, Refusal, msg
from app.importing.archive import EXPORT_COMMENT
from app.importing.pictured import read_images
from app.importing.sources import Progress, unwatched
from app.importing.walk import unwritable
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks

ON_WINDOWS = os.name == "nt"
_FORBIDDEN_CHARACTER = re.compile(r'[<>:"|?*]|[. ]$')


class Form(StrEnum):
    FOLDER = "folder"
    ZIP = "zip"
    HTML = "html"

    @classmethod
    def of(cls, target: Path) -> "Form":
        by_extension = {"zip": cls.ZIP, "html": cls.HTML, "htm": cls.HTML}
        return cls.FOLDER if target.is_dir() else by_extension.get(paths.extension(target.name), cls.FOLDER)


@dataclass(frozen=True)
class Exported:
    target: Path
    files: int
    attachments: int
    warnings: Sequence[Notice]

    @property
    def message(self) -> Message:
        return msg(
            "Exported {files:# file|# files} and {images:# image|# images} to {target}.",
            files=self.files,
            images=self.attachments,
            target=self.target,
        )


class Export:
    """A pack as it is at this moment."""

    def __init__(self, library: Library, pack_id: str) -> None:
        self._home = library.home
        with library.database.read():
            self._title = str(library.packs.get(pack_id).scope.title)
            self._snapshot = library.pages.snapshot(pack_id)
            self._pages = {page.path: page for page in library.pages.list(pack_id)}
            images = {path: library.pages.read(pack_id, path)[1] for path in self._snapshot.attachments}
            self._harmless = HarmlessMarks(library.access).of(pack_id)
        self._contents = dict(sorted({**self._snapshot.files, **images}.items()))

    def check_for_secrets(self) -> None:
        """Refuse if a file or the text in an image holds a likely secret that is not marked as harmless."""
        checksums = {path: self._pages[path].checksum for path in self._contents}
        rasters = {checksums[path]: content for path, content in self._contents.items() if is_raster(content)}
        try:
            shown = read_images(self._home, rasters)
        except Refusal as refusal:
            why = msg("The images could not be checked for secrets. {cause}", cause=refusal.message)
            raise Refusal(Code.SECRET, why) from refusal
        texts = (
            (path, shown[checksums[path]] if is_raster(content) else content.decode(errors="replace"))
            for path, content in self._contents.items()
        )
        if holding := [path for path, text in texts if secrets.find(text, self._harmless)]:
            raise Refusal(Code.SECRET, msg("There is a likely secret in {paths}.", paths=holding))

    def write(
        self,
        target: Path,
        form: Form,
        *,
        allow_secrets: bool = False,
        overwrite: bool = False,
        portable_names: bool = False,
        progress: Progress = unwatched,
    ) -> Exported:
        """Everything that could refuse it is checked before the first byte is written."""
        if not allow_secrets:
            self.check_for_secrets()
        names, portable = {path: path for path in self._contents}, _portable(self._contents)
        if portable_names or (ON_WINDOWS and form is Form.FOLDER):
            names = portable
        try:
            _write_all(*self._outputs(target, form, names, progress), overwrite, progress)
        except OSError as error:
            if error.errno != errno.EINVAL or names == portable:
                raise unwritable(target, error) from error
            # A Windows disk or share, used from another system.
            return self.write(
                target, form, allow_secrets=True, overwrite=overwrite, portable_names=True, progress=progress
            )
        notices = () if form is Form.HTML else (_name_notice(path, name) for path, name in names.items())
        files, attachments = len(self._snapshot.files), len(self._snapshot.attachments)
        return Exported(target, files, attachments, list(filter(None, notices)))

    def _outputs(
        self, target: Path, form: Form, names: Mapping[str, str], progress: Progress
    ) -> tuple[Path, dict[str, bytes]]:
        """A folder, and what to write in it."""
        if form is Form.FOLDER:
            return target, {names[path]: content for path, content in self._contents.items()}
        return target.parent, {
            target.name: self._zipped(names, progress) if form is Form.ZIP else self._as_html()
        }

    def _zipped(self, names: Mapping[str, str], progress: Progress) -> bytes:
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w") as archive:
            archive.comment = EXPORT_COMMENT
            for done, (path, content) in enumerate(self._contents.items()):
                progress(done, len(self._contents))
                page = self._pages[path]
                member = zipfile.ZipInfo(names[path], time.localtime(page.updated_at // 1000)[:6])
                member.external_attr = (stat.S_IFREG | 0o644) << 16
                archive.writestr(
                    member, content, zipfile.ZIP_STORED if page.attachment else zipfile.ZIP_DEFLATED
                )
        return output.getvalue()

    def _as_html(self) -> bytes:
        from app.core.rendering.export import export_html  # Slow to import, and the other forms do without.

        return export_html(self._title, self._snapshot, self._contents.__getitem__).encode()


def _portable(pack_paths: Iterable[str]) -> dict[str, str]:
    """A name that Windows allows for each path. Those that it allows already keep theirs."""
    names = {path: path for path in pack_paths}
    forbidden = [path for path in names if paths.windows_notice(path)]
    taken = {paths.identity(each) for path in names for each in (path, *paths.folders(path))}
    renamed: dict[str, str] = {}
    for path in forbidden:
        for each in reversed([path, *paths.folders(path)]):
            if each not in renamed:
                folder = renamed.get(paths.parent(each), "")
                renamed[each] = _allowed(folder, paths.name(each), taken)
        names[path] = renamed[path]
    return names


def _allowed(folder: str, name: str, taken: set[str]) -> str:
    if not paths.windows_notice(name):
        return paths.join(folder, name)
    name = _FORBIDDEN_CHARACTER.sub("_", name)
    spellings = (paths.join(folder, each) for each in chain([name], ("_" * n + name for n in count(1))))
    path = next(
        each for each in spellings if not paths.windows_notice(each) and paths.identity(each) not in taken
    )
    taken.add(paths.identity(path))
    return path


def _name_notice(path: str, name: str) -> Notice | None:
    if name == path:
        return paths.windows_notice(path)
    why = msg("Windows forbids the name {path}, so it was written as {name}.", path=path, name=name)
    return Notice(Code.WINDOWS_NAME, why, path)


def _write_all(folder: Path, outputs: Mapping[str, bytes], overwrite: bool, progress: Progress) -> None:
    for name in outputs:
        _check_way(folder, name)
    due = {name: content for name, content in outputs.items() if not _holds(folder / name, content)}
    if not overwrite and (taken := [name for name in due if os.path.lexists(folder / name)]):
        why = msg("{folder} has other content in {paths}.", folder=folder.absolute(), paths=taken)
        raise Refusal(Code.CONFLICT, why)
    folder.mkdir(parents=True, exist_ok=True)
    for done, (name, content) in enumerate(due.items()):
        progress(done, len(due))
        _replace(folder / name, content)


def _check_way(folder: Path, name: str) -> None:
    """No link may lead the export elsewhere, and no folder is given up for a file or a file for a folder."""
    root = folder.resolve()
    for above in paths.folders(name):
        place = folder / above
        if os.path.lexists(place) and not (place.is_dir() and place.resolve() == root / above):
            raise Refusal(Code.FAILED, msg("{path} is in the way: it is a file or a link.", path=place))
    if (folder / name).is_dir():
        raise Refusal(Code.FAILED, msg("{path} is in the way: it is a folder.", path=folder / name))


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content


def _replace(file: Path, content: bytes) -> None:
    """Written aside first: no reader sees half a file, and a link is replaced, not written through."""
    file.parent.mkdir(parents=True, exist_ok=True)
    aside = file.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        aside.write_bytes(content)
        aside.replace(file)
    finally:
        aside.unlink(missing_ok=True)
