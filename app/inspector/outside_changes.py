"""The open file when its pack changes: unsaved text is kept, and overwrites nothing unasked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from app.core.changes import Page
from app.core.content import checksum
from app.core.references import rewrite
from app.inspector.compare_dialog import CompareDialog
from app.inspector.open_file import OpenFile
from app.inspector.open_pack import OpenPack, PackState
from app.qt.text import tr
from app.qt.widgets import Choice, Tone
from app.qt.workspace import Workspace

Rewriting = Callable[[str], str]


class OutsideChanges(QObject):
    def __init__(self, workspace: Workspace, pack: OpenPack, file: OpenFile) -> None:
        super().__init__(file)
        self._workspace = workspace
        self._pack = pack
        self._file = file
        self._erase: Rewriting | None = None
        file.outdated.connect(self._show_conflict)

    def expect_purge(self, erase: Rewriting) -> None:
        """The next change is our own purge of a secret, and so no conflict."""
        self._erase = erase

    def follow(self, earlier: PackState) -> None:
        file, state = self._file, self._pack.current
        erase, self._erase = self._erase, None
        if (page := file.page) is None:
            return
        stored = state.page_by_id(page.id)
        was_current = page == earlier.page_by_id(page.id)
        if not file.is_modified:
            if erase:
                file.open(stored)  # Undo must not bring the secret back.
            elif stored != page:
                file.rebase(stored)
        elif stored is None:
            file.outlive(page)
        elif was_current and (moves := state.moves_since(earlier)):
            renamed = partial(rewrite, source=page.path, targets=earlier.snapshot.targets, moves=moves)
            self._carry_over(page, earlier.snapshot.text(page.path), renamed)
        elif was_current and erase:
            self._carry_over(page, earlier.snapshot.text(page.path), erase)
        elif stored.checksum != page.checksum:
            self._show_conflict()
        elif stored != page:
            file.rebase(stored, file.editor.content())

    def _carry_over(self, page: Page, base: str, rewriting: Rewriting) -> None:
        """The stored text was rewritten by a rule, such as a rename's. Unsaved text follows that rule."""
        file = self._file
        typed = file.editor.content()

        def apply(texts: list[bytes]) -> None:
            if file.page != page or (stored := self._pack.current.page_by_id(page.id)) is None:
                return
            if file.editor.content() != typed:
                self._carry_over(page, base, rewriting)
            elif stored.checksum in (page.checksum, checksum(texts[0])):
                file.rebase(stored, texts[1])
            else:
                self._show_conflict()

        self._workspace.runner.run(
            self, lambda: [rewriting(text).encode() for text in (base, typed.decode())], apply
        )

    def _show_conflict(self) -> None:
        file = self._file
        if (
            file.page
            and (rival := self._pack.current.successor(file.page))
            and rival.checksum != file.page.checksum
        ):
            merging = (
                [Choice(tr("Merge"), partial(self._merge, file.page, rival))]
                if rival.id == file.page.id
                else []
            )
            file.banner.say(
                tr(
                    "{author} changed {path} while you were editing it.",
                    author=rival.updated_by,
                    path=rival.path,
                ),
                Tone.WARNING,
                Choice(tr("Compare"), self._compare),
                *merging,
                Choice(tr("Use theirs"), file.discard),
                Choice(tr("Overwrite"), self._overwrite),
            )

    def _compare(self) -> None:
        state, editor = self._pack.current, self._file.editor
        if (rival := state.successor(self._file.page)) and not rival.attachment:
            CompareDialog(
                editor.window(), rival.path, state.snapshot.text(rival.path), editor.content().decode()
            ).open()

    def _merge(self, page: Page, rival: Page) -> None:
        file, history, pack_id = self._file, self._workspace.library.history, self._pack.current.pack.id
        typed = file.editor.content()

        def combine() -> bytes | None:
            from app.sync.merge import merged

            base, theirs = (
                history.read(pack_id, rival.path, page.version),
                history.content(pack_id, rival.checksum),
            )
            return merged(rival.path, base, typed, theirs)

        def apply(text: bytes | None) -> None:
            if text is None:
                self._workspace.notify(
                    tr("You both changed the same lines. Compare, and copy what you need."), Tone.WARNING
                )
            elif (file.page, file.editor.content(), self._pack.current.successor(page)) == (
                page,
                typed,
                rival,
            ):
                file.rebase(rival, text)
                file.banner.say(
                    tr("The editor now holds both changes. Save when they look right."), Tone.SUCCESS
                )

        self._workspace.runner.run(self, combine, apply)

    def _overwrite(self) -> None:
        if (rival := self._pack.current.successor(self._file.page)) and not rival.attachment:
            self._file.rebase(rival, self._file.editor.content())
            self._file.save()
