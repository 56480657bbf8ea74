"""The file in the editor: opening it, saving it, and asking before unsaved text is left behind."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.core.changes import Base, Page, Receipt
from app.core.limits import Usage
from app.core.messages import Code, Refusal
from app.core.snapshot import Snapshot
from app.editor.pane import EditorPane
from app.inspector.draft_keeper import DraftKeeper
from app.inspector.open_pack import OpenPack
from app.qt.dialogs import ask
from app.qt.text import ago, tr, worded
from app.qt.widgets import Banner, Choice, Tone
from app.qt.workspace import Workspace
from app.storage.drafts import Draft

_WARNINGS_SHOWN = 3


class OpenFile(QObject):
    changed = Signal()
    """Which file is open, its text, or whether that is saved."""
    outdated = Signal()
    """The text turned out to be based on a version that is no longer the stored one."""

    def __init__(self, workspace: Workspace, pack: OpenPack, editor: EditorPane, banner: Banner) -> None:
        super().__init__(editor)
        self.editor = editor
        self.banner = banner
        self._workspace = workspace
        self._pack = pack
        self._drafts = DraftKeeper(workspace, editor, lambda: self.page)
        self._saving = False
        self.page: Page | None = None
        """The stored version that the editor's text is based on."""
        editor.edited.connect(self.changed)

    @property
    def is_text(self) -> bool:
        return self.page is not None and not self.page.attachment

    @property
    def is_modified(self) -> bool:
        return self.is_text and self.editor.is_modified()

    def usage(self) -> Usage:
        """The pack's usage as it would be after a save."""
        state = self._pack.current
        if not (self.page and self.is_modified):
            return state.pack.usage
        stored = state.pages.get(self.page.path)
        growth = self.editor.size_in_bytes() - (stored.size if stored else 0)
        return Usage(state.pack.usage.files + (stored is None), state.pack.usage.size + growth)

    def unsaved(self) -> tuple[str, bytes] | None:
        """The path and the editor's content, if that is not saved."""
        return (self.page.path, self.editor.content()) if self.page and self.is_modified else None

    def snapshot(self) -> Snapshot:
        """The pack as it would be after a save."""
        stored, unsaved = self._pack.current.snapshot, self.unsaved()
        return stored.with_file(*unsaved) if unsaved else stored

    def open(self, page: Page | None) -> None:
        """Call `leave` first: this drops what is in the editor."""
        self.banner.hide()
        self.page = page
        if page and not page.attachment:
            stored = self._pack.current.snapshot.files[page.path] if page.deleted_at is None else b""
            self.editor.open(page.path, stored)
            self._drafts.look_for(page, self._recover)
        self.changed.emit()

    def rebase(self, stored: Page | None, text: bytes | None = None) -> None:
        """Take `stored` as the base, keeping cursor and undo. The editor holds `text`, or else its text."""
        if stored is None or stored.attachment or not self.is_text:
            self.open(stored)
            return
        content = self._pack.current.snapshot.files[stored.path]
        self.page = stored
        self.editor.replace_content(content if text is None else text, stored.path)
        self.editor.mark_saved(content)
        self.banner.hide()
        self.changed.emit()

    def outlive(self, page: Page) -> None:
        """The page is deleted. Its unsaved text stays, and saving that brings it back."""
        self.page = replace(page, deleted_at=0)
        text = tr("{path} was deleted while you were editing it. Save to bring it back.", path=page.path)
        self.banner.say(text, Tone.WARNING, Choice(tr("Discard my changes"), self.discard))

    def discard(self) -> None:
        """Go back to what is stored now."""
        self.rebase(self._pack.current.successor(self.page))
        self._drafts.flush()

    def settle(self) -> bool:
        """Take in half-typed input and update the draft. Returns whether all text is saved."""
        self.editor.finish_input()
        self._drafts.flush()
        return not self.is_modified

    def leave(self, proceed: Callable[[], object]) -> None:
        """Call `proceed` once no unsaved text would be lost by it."""
        if self.settle() or self.page is None:
            proceed()
            return

        def discard() -> None:
            self.discard()
            proceed()

        ask(
            self.editor.window(),
            tr("Save your changes to {path}?", path=self.page.path),
            tr("Agents read only what is saved."),
            Choice(tr("Discard"), discard),
            Choice(tr("Save"), partial(self.save, proceed), "primary"),
        )

    def save(self, then: Callable[[], object] | None = None) -> None:
        self.editor.finish_input()
        if not (self.page and self.is_text):
            return
        if self._saving:  # Its base is not known until the save under way has finished.
            self._workspace.runner.run(self, lambda: None, lambda _: self.save(then))
            return
        self._saving = True
        page, content = self.page, self.editor.content()
        base = page.checksum if page.deleted_at is None else Base.ABSENT
        write = partial(self._workspace.library.save, self._pack.current.pack.id, page.path, content, base)
        self._workspace.change(self, write, partial(self._saved, page, content, then), self._not_saved)

    def _recover(self, page: Page, draft: Draft) -> None:
        self.editor.replace_content(draft.content)
        if page.deleted_at is not None:
            self.outlive(page)
        elif self.is_modified and draft.base_version == page.version:
            text = tr("Recovered text that you had not saved, from {ago}.", ago=ago(draft.at))
            self.banner.say(text, Tone.INFO, Choice(tr("Discard"), self.discard))
        elif self.is_modified:
            self.page = replace(page, version=draft.base_version, checksum="")
            self.outdated.emit()
        self.changed.emit()

    def _saved(self, page: Page, content: bytes, then: Callable[[], object] | None, receipt: Receipt) -> None:
        self._saving = False
        if self.page and self.page.id == page.id:
            self.page = receipt.pages[page.path]
            self.editor.mark_saved(content)
            self._drafts.flush()
            self.banner.hide()
            self.changed.emit()
        if warnings := [worded(notice.message) for notice in receipt.warnings]:
            first = " ".join(warnings[:_WARNINGS_SHOWN])
            text = tr("Saved, with {count:# warning|# warnings}: {first}", count=len(warnings), first=first)
            if then:
                self._workspace.notify(text, Tone.WARNING)
            else:
                self.banner.say(text, Tone.WARNING, Choice(tr("Dismiss"), self.banner.hide))
        if then:
            self.leave(then)

    def _not_saved(self, refusal: Refusal) -> None:
        self._saving = False
        text = tr("Not saved. {reason} Your text is still here.", reason=refusal.message)
        self.banner.say(text, Tone.ERROR)
        if not self.banner.isVisible():  # Quitting asks to save from any page of the window.
            self._workspace.notify(text, Tone.ERROR)
        if refusal.code == Code.CONFLICT:
            self.outdated.emit()
