"""Creating, renaming, deleting and rewriting a pack's files from the window."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.core import paths
from app.core.changes import Base, ChangeSet, Put, Receipt
from app.core.content import checksum
from app.core.messages import Code, Refusal, msg
from app.core.references import links
from app.core.snapshot import Snapshot
from app.editor.pane import EditorPane
from app.inspector.new_file_dialog import NewFileDialog, template_content
from app.inspector.open_file import OpenFile
from app.inspector.open_pack import OpenPack
from app.qt.dialogs import Prompt, ask
from app.qt.text import tr, worded
from app.qt.widgets import Choice, Tone
from app.qt.workspace import Workspace


def just_changed(path: str) -> Refusal:
    return Refusal(Code.CONFLICT, msg("{path} has just changed. Try again.", path=path))


class FileCommands(QObject):
    created = Signal(str)

    def __init__(
        self, workspace: Workspace, pack: OpenPack, file: OpenFile, editor: EditorPane, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._library = workspace.library
        self._pack = pack
        self._file = file
        self._editor = editor
        self._parent = parent
        self._undo_steps: dict[str, list[int]] = {}

    @property
    def _pack_id(self) -> str:
        return self._pack.current.pack.id

    def ask_for_new(self, folder: str) -> None:
        def create(dialog: Prompt, path: str, template: str) -> None:
            pack_id = self._pack_id

            def created(receipt: Receipt) -> None:
                dialog.accept()
                for notice in receipt.warnings[:1]:
                    self._workspace.notify(worded(notice.message), Tone.WARNING)
                self.created.emit(next(iter(receipt.pages)))

            def write() -> Receipt:
                return self._library.save(pack_id, path, template_content(template, path), Base.ABSENT)

            self._workspace.change(dialog, write, created, dialog.show_refusal)

        NewFileDialog(self._parent, folder, create).open()

    def ask_to_rename(self, old: str) -> None:
        text = tr("Every @reference and link to it is updated. Change the folder to move it.")
        Prompt(
            self._parent,
            tr("Rename"),
            text,
            old,
            tr("Rename"),
            lambda dialog, new: self.rename(old, new, dialog),
        ).open()

    def rename(self, old: str, new: str, dialog: Prompt | None = None) -> None:
        def renamed(receipt: Receipt) -> None:
            if dialog:
                dialog.accept()
            if count := len(receipt.pages.keys() - receipt.moves.values()):
                text = tr(
                    "Renamed to {path}, and updated {count:# file that points|# files that point} to it.",
                    path=new,
                    count=count,
                )
            else:
                text = tr("Renamed to {path}.", path=new)
            self._offer_undo(pack_id, receipt, text)

        pack_id = self._pack_id
        rename = partial(self._library.rename, pack_id, old, new)
        self._workspace.change(dialog or self, rename, renamed, dialog.show_refusal if dialog else None)

    def delete(self, doomed: Sequence[str]) -> None:
        """Nothing is asked unless something would be lost or broken: the trash and Undo are at hand."""
        page = self._file.page
        if page and any(paths.is_within(page.path, path) for path in doomed):
            self._file.leave(partial(self._delete, doomed))
        else:
            self._delete(doomed)

    def rewrite(self, compose: Callable[[Snapshot], tuple[Mapping[str, bytes], str]]) -> None:
        """`compose` gives new contents and a sentence on what was done, off the UI thread.

        It sees the pack as it is by then, with the unsaved text, and that text stays unsaved.
        """
        library, pack_id, shown = self._library, self._pack_id, self._pack.current.snapshot
        unsaved = self._file.unsaved()

        def work() -> tuple[Receipt | None, bytes | None, str]:
            stored = library.pages.snapshot(pack_id)
            stored.reuse_scans(shown)
            composed, text = compose(stored.with_file(*unsaved) if unsaved else stored)
            contents = dict(composed)
            for_editor = contents.pop(unsaved[0], None) if unsaved else None
            puts = [
                Put(path, content, checksum(stored.files[path]) if path in stored.files else Base.ABSENT)
                for path, content in contents.items()
            ]
            return library.commit(ChangeSet(pack_id, puts)) if puts else None, for_editor, text

        def done(result: tuple[Receipt | None, bytes | None, str]) -> None:
            receipt, for_editor, text = result
            if receipt:
                self._offer_undo(pack_id, receipt, text)
            if unsaved and for_editor is not None:
                if self._file.unsaved() == unsaved:
                    self._editor.replace_content(for_editor)
                else:
                    self._workspace.report(just_changed(unsaved[0]))

        self._workspace.change(self, work, done)

    def edit(self, path: str, compose: Callable[[Snapshot], bytes]) -> None:
        """`rewrite` for one file, new or not."""

        def one_file(snapshot: Snapshot) -> tuple[dict[str, bytes], str]:
            is_new = path not in snapshot.files
            text = tr("Created {path}.", path=path) if is_new else tr("Updated {path}.", path=path)
            return {path: compose(snapshot)}, text

        self.rewrite(one_file)

    def create_empty(self, path: str) -> None:
        self.edit(path, lambda snapshot: snapshot.files.get(path, b""))

    def erase_unsaved(self, erase: Callable[[str], str]) -> None:
        if unsaved := self._file.unsaved():
            self._editor.replace_content(erase(unsaved[1].decode()).encode())

    def attach_image(self, content: bytes) -> None:
        if (page := self._file.page) is None:
            return
        path = f"images/pasted-{datetime.now():%Y%m%d}-{checksum(content)[:8]}.png"

        def attached(_receipt: Receipt) -> None:
            if self._file.page and self._file.page.id == page.id:
                self._editor.insert_text(f"![]({links.destination(path, self._file.page.path)})")

        change_set = ChangeSet(self._pack_id, [Put(path, content, attachment=True)])
        self._workspace.change(self, partial(self._library.commit, change_set), attached)

    def undo_last(self) -> None:
        if steps := self._undo_steps.get(self._pack_id):
            self._undo(self._pack_id, steps[-1])

    def _delete(self, doomed: Sequence[str], *, force: bool = False) -> None:
        pack_id = self._pack_id

        def deleted(receipt: Receipt) -> None:
            self._offer_undo(pack_id, receipt, tr("Moved {paths} to the trash.", paths=list(doomed)))

        def refused(refusal: Refusal) -> None:
            if refusal.code != Code.STILL_REFERENCED:
                self._workspace.report(refusal)
                return
            text = tr("{reason} Deleting it leaves those references unresolved.", reason=refusal.message)
            force_delete = Choice(tr("Force delete"), partial(self._delete, doomed, force=True), "danger")
            ask(self._parent, tr("Still referenced"), text, force_delete)

        self._workspace.change(
            self, partial(self._library.remove, pack_id, *doomed, force=force), deleted, refused
        )

    def _offer_undo(self, pack_id: str, receipt: Receipt, text: str) -> None:
        if receipt.change_id is not None:
            self._undo_steps.setdefault(pack_id, []).append(receipt.change_id)
            undo = Choice(tr("Undo"), partial(self._undo, pack_id, receipt.change_id))
            warnings = [worded(notice.message) for notice in receipt.warnings if notice.ref is None]
            self._workspace.notify(
                " ".join([text, *warnings[:2]]), Tone.WARNING if warnings else Tone.SUCCESS, undo
            )

    def _undo(self, pack_id: str, change_id: int) -> None:
        self._undo_steps[pack_id].remove(change_id)
        undo = partial(self._library.undo, pack_id, change_id)
        self._workspace.change(self, undo, lambda _receipt: self._workspace.notify(tr("Undone.")))
