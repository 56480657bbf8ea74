"""The file in the editor: saving it, and never losing typed text to a crash or to a change from elsewhere."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from app.core.changes import Base, Page, Receipt
from app.core.limits import Usage
from app.core.messages import Code, Refusal
from app.core.references import rewrite
from app.core.snapshot import Snapshot
from app.editor.pane import EditorPane
from app.inspector.compare_dialog import CompareDialog
from app.inspector.open_pack import OpenPack, PackState
from app.qt.dialogs import ask
from app.qt.text import ago, tr, worded
from app.qt.widgets import Banner, Choice, Tone
from app.qt.workspace import Workspace
from app.storage.drafts import Draft, Drafts

_DRAFT_MILLISECONDS = 1000


class OpenFile(QObject):
    changed = Signal()
    """Which file is open, its text, or whether that is saved."""

    def __init__(self, workspace: Workspace, pack: OpenPack, editor: EditorPane, banner: Banner) -> None:
        super().__init__(editor)
        self._workspace = workspace
        self._pack = pack
        self._editor = editor
        self._banner = banner
        self._drafts = Drafts(workspace.library.access)
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_MILLISECONDS)
        self._draft_timer.timeout.connect(self.keep_draft)
        self._has_draft = False
        self._saving = False
        self.page: Page | None = None
        """The stored version that the editor's text is based on."""
        editor.edited.connect(self._edited)

    @property
    def is_text(self) -> bool:
        return self.page is not None and not self.page.attachment

    @property
    def is_modified(self) -> bool:
        return self.is_text and self._editor.is_modified()

    def usage(self) -> Usage:
        """The pack's usage as it would be after a save."""
        state = self._pack.current
        if not (self.page and self.is_modified):
            return state.pack.usage
        stored = state.pages.get(self.page.path)
        growth = self._editor.size_in_bytes() - (stored.size if stored else 0)
        return Usage(state.pack.usage.files + (stored is None), state.pack.usage.size + growth)

    def snapshot(self) -> Snapshot:
        """The pack as it would be after a save."""
        stored = self._pack.current.snapshot
        return (
            stored.with_file(self.page.path, self._editor.content())
            if self.page and self.is_modified
            else stored
        )

    def open(self, page: Page | None) -> None:
        """Call `leave` first: this drops what is in the editor."""
        self._draft_timer.stop()
        self._banner.hide()
        self._has_draft = False
        self.page = page
        if page and not page.attachment:
            self._editor.open(page.path, self._pack.current.snapshot.files[page.path])
            self._workspace.runner.run(self, partial(self._drafts.get, page.id), partial(self._recover, page))
        self.changed.emit()

    def settle(self) -> bool:
        """Take in half-typed input and update the draft. Returns whether all text is saved."""
        self._editor.finish_input()
        self.keep_draft()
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
            self._editor.window(),
            tr("Save your changes to {path}?", path=self.page.path),
            tr("Agents read only what is saved."),
            Choice(tr("Discard"), discard),
            Choice(tr("Save"), partial(self.save, proceed), "primary"),
        )

    def save(self, then: Callable[[], object] | None = None) -> None:
        self._editor.finish_input()
        if not (self.page and self.is_text):
            return
        if self._saving:  # Its base is not known until the save under way has finished.
            self._workspace.runner.run(self, lambda: None, lambda _: self.save(then))
            return
        page, content, pack_id = self.page, self._editor.content(), self._pack.current.pack.id
        library = self._workspace.library

        def write() -> Receipt:
            receipt = library.save(
                pack_id, page.path, content, page.checksum if page.deleted_at is None else Base.ABSENT
            )
            self._drafts.drop(page.id)
            return receipt

        self._saving = True
        self._workspace.change(self, write, partial(self._saved, page, content, then), self._not_saved)

    def discard(self) -> None:
        """Go back to what is stored now."""
        if self.page:
            self._adopt(self._pack.current.page_by_id(self.page.id))
            self.keep_draft()

    def keep_draft(self) -> None:
        """Bring the stored draft in line with the editor."""
        self._draft_timer.stop()
        if self.page is None:
            return
        if self.is_modified:
            self._workspace.runner.run(self, partial(self._drafts.keep, self.page, self._editor.content()))
        elif self._has_draft:
            self._workspace.runner.run(self, partial(self._drafts.drop, self.page.id))
        self._has_draft = self.is_modified

    def follow(self, earlier: PackState) -> None:
        """Take in a change to the pack. Unsaved text is kept, whatever happened to its file."""
        if self.page is None:
            return
        state = self._pack.current
        stored = state.page_by_id(self.page.id)
        if not self.is_modified:
            if stored != self.page:
                self._adopt(stored)
        elif stored is None:
            self.page = replace(self.page, deleted_at=0)
            self._banner.say(
                tr(
                    "{path} was deleted while you were editing it. Save to bring it back.",
                    path=self.page.path,
                ),
                Tone.WARNING,
                Choice(tr("Discard my changes"), self.discard),
            )
        elif (moves := state.moves_since(earlier)) and self.page == earlier.page_by_id(stored.id):
            self._follow_renames(earlier, state, moves)
        elif stored.checksum == self.page.checksum:
            self.page = stored
        else:
            self._show_conflict()

    def _follow_renames(self, earlier: PackState, state: PackState, moves: dict[str, str]) -> None:
        """A rename rewrote the stored references. The unsaved ones get the same treatment."""
        page, typed = self.page, self._editor.content()
        stored = state.page_by_id(page.id) if page else None
        if page is None or stored is None:
            return

        def rewritten() -> list[bytes]:
            texts = (earlier.snapshot.files[page.path], typed)
            return [
                rewrite(text.decode(), page.path, earlier.snapshot.targets, moves).encode() for text in texts
            ]

        def apply(texts: list[bytes]) -> None:
            if self.page != page:
                return
            if self._editor.content() != typed:
                self._follow_renames(earlier, state, moves)
                return
            self._editor.replace_content(texts[1], stored.path)
            content = state.snapshot.files[stored.path]
            if stored.checksum == page.checksum or texts[0] == content:
                self.page = stored
                self._editor.mark_saved(content)
                self.changed.emit()
            else:
                self._show_conflict()

        self._workspace.runner.run(self, rewritten, apply)

    def _adopt(self, stored: Page | None) -> None:
        if stored is None or stored.attachment or not self.is_text:
            self.open(stored)
            return
        content = self._pack.current.snapshot.files[stored.path]
        self.page = stored
        self._editor.replace_content(content, stored.path)
        self._editor.mark_saved(content)
        self._banner.hide()
        self.changed.emit()

    def _edited(self) -> None:
        if not self._draft_timer.isActive():
            self._draft_timer.start()
        self.changed.emit()

    def _recover(self, page: Page, draft: Draft | None) -> None:
        if draft is None or self.page != page or self.is_modified:
            return
        self._has_draft = True
        self._editor.replace_content(draft.content)
        if not self.is_modified:
            self.keep_draft()
        elif draft.base_version == page.version:
            text = tr("Recovered text that you had not saved, from {ago}.", ago=ago(draft.at))
            self._banner.say(
                text, Tone.INFO, Choice(tr("Compare"), self._compare), Choice(tr("Discard"), self.discard)
            )
        else:
            self.page = replace(page, version=draft.base_version, checksum="")
            self._show_conflict()
        self.changed.emit()

    def _saved(self, page: Page, content: bytes, then: Callable[[], object] | None, receipt: Receipt) -> None:
        self._saving = False
        warnings = [worded(notice.message) for notice in receipt.warnings]
        text = tr(
            "Saved, with {count:# warning|# warnings}: {first}",
            count=len(warnings),
            first=" ".join(warnings[:3]),
        )
        if self.page and self.page.id == page.id:
            self.page = receipt.pages[page.path]
            self._editor.mark_saved(content)
            self._has_draft = False
            self.keep_draft()
            self._banner.hide()
            if warnings and not then:
                self._banner.say(text, Tone.WARNING, Choice(tr("Dismiss"), self._banner.hide))
            self.changed.emit()
        if then:
            if warnings:
                self._workspace.notify(text, Tone.WARNING)
            self.leave(then)

    def _not_saved(self, refusal: Refusal) -> None:
        self._saving = False
        text = tr("Not saved. {reason} Your text is still here.", reason=refusal.message)
        self._banner.say(text, Tone.ERROR)
        if refusal.code == Code.CONFLICT:
            self._show_conflict()

    def _rival(self) -> Page | None:
        """The stored page that a save would replace."""
        state = self._pack.current
        return (state.page_by_id(self.page.id) or state.pages.get(self.page.path)) if self.page else None

    def _show_conflict(self) -> None:
        if (rival := self._rival()) and self.page and rival.checksum != self.page.checksum:
            self._banner.say(
                tr(
                    "{author} changed {path} while you were editing it.",
                    author=rival.updated_by,
                    path=rival.path,
                ),
                Tone.WARNING,
                Choice(tr("Compare"), self._compare),
                Choice(tr("Use theirs"), self._use_theirs),
                Choice(tr("Overwrite with mine"), partial(self._overwrite, rival)),
            )

    def _compare(self) -> None:
        if (rival := self._rival()) and not rival.attachment:
            stored = self._pack.current.snapshot.text(rival.path)
            CompareDialog(self._editor.window(), rival.path, stored, self._editor.content().decode()).open()

    def _use_theirs(self) -> None:
        self._adopt(self._rival())
        self.keep_draft()

    def _overwrite(self, rival: Page) -> None:
        self.page = rival
        self._editor.replace_content(self._editor.content(), rival.path)
        self.save()
