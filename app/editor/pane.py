"""One open file: its source and its preview, side by side or alone."""

import sys
from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QSplitter, QWidget

from app.core.references import Mention
from app.core.rendering.renderer import warm_up
from app.core.snapshot import Snapshot
from app.editor.find_bar import FindBar
from app.editor.hover import HoverCard
from app.editor.links import Link, open_address
from app.editor.menus import Menus
from app.editor.page import Page
from app.editor.preview.pictures import Pictures
from app.editor.preview.widget import Preview
from app.editor.scroll_link import ScrollLink
from app.editor.source.buffer import place_of
from app.editor.source.completion import Completion
from app.editor.source.widget import PATHS_MIME, SourceEditor
from app.editor.view import View
from app.qt.actions import action
from app.qt.dialogs import Prompt
from app.qt.layouts import column, frame
from app.qt.runner import Runner
from app.qt.text import tr
from app.qt.widgets import Tone

__all__ = ["PATHS_MIME", "EditorPane"]

_WARM_UP_MILLISECONDS = 700
_REPLACE_KEY = "Ctrl+Alt+F" if sys.platform == "darwin" else "Ctrl+H"


class EditorPane(QWidget):
    edited = Signal()
    followed = Signal(str, str)
    """A path of the pack, and a heading or ""."""
    create_requested = Signal(str)
    image_pasted = Signal(bytes)
    """As PNG."""
    moved = Signal()
    """`current_row` may have changed."""

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self.context_actions: list[QAction] = []
        self._runner = runner
        self._view = View.SPLIT
        self._saved = b""
        self.page = Page(self)
        self._pictures = Pictures(runner, self)
        self.source = SourceEditor(self.page)
        self.preview = Preview(self.page, self._pictures)
        self.find_bar = FindBar(self.source)
        self.completion = Completion(self.source, runner)
        self.hover = HoverCard(self, self._pictures)
        self._scroll_link = ScrollLink(self.source, self.preview)
        self._menus = Menus(self.source, self.preview, self.context_actions, self.create_requested.emit)
        splitter = QSplitter(childrenCollapsible=False)
        for view in (self.source, self.preview):
            splitter.addWidget(view)
            view.activated.connect(self._follow)
        splitter.setSizes([10_000, 10_000])
        self.setLayout(column(frame(column(self.find_bar, splitter, spacing=0, grow=splitter), "surface")))
        self._commands = self._make_commands()
        self.addActions(self._commands)
        self.page.edited.connect(self.edited)
        self.source.cursorPositionChanged.connect(self.moved)
        self.source.cursorPositionChanged.connect(self.hover.dismiss)
        self.source.verticalScrollBar().valueChanged.connect(self.hover.dismiss)
        self.source.image_pasted.connect(self._encode)
        self.source.hovered.connect(self._hover_in_source)
        self.preview.hovered.connect(self.hover.point_at)
        self.preview.scrolled.connect(self.moved)
        self.preview.scrolled.connect(self.hover.dismiss)
        self.find_bar.closed.connect(self._finish_finding)
        idle = QTimer(self, singleShot=True)
        idle.timeout.connect(lambda: runner.run(self, warm_up, slow=True))
        idle.start(_WARM_UP_MILLISECONDS)

    def set_pack(self, snapshot: Snapshot, read_attachment: Callable[[str], bytes]) -> None:
        self.hover.snapshot = snapshot
        self.completion.set_pack(snapshot)
        self._pictures.read_from(read_attachment)
        self.page.place_in(self.page.path, snapshot.targets)

    def open(self, path: str, content: bytes) -> None:
        self.finish_input()
        self.hover.dismiss()
        self._saved = content
        self.source.load(path, content)
        self._arrange()

    def content(self) -> bytes:
        """Without what an input method is still composing: see `finish_input`."""
        return self.source.buffer.content()

    def finish_input(self) -> None:
        """Commits what an input method is composing. Call it before saving or leaving the file."""
        self.source.finish_input()

    def size_in_bytes(self) -> int:
        return self.source.buffer.size()

    def is_modified(self) -> bool:
        return self.size_in_bytes() != len(self._saved) or self.content() != self._saved

    def mark_saved(self, content: bytes) -> None:
        self._saved = content

    def replace_content(self, content: bytes, path: str | None = None) -> None:
        """One undoable edit that keeps the cursor and the scroll position."""
        if path and path != self.page.path:
            self.page.place_in(path, self.page.targets)
            self._arrange()
        self.source.replace_content(content)

    def insert_text(self, text: str) -> None:
        if not self.source.isReadOnly():
            self.finish_input()
            self.source.insert(text)

    def selected_text(self) -> str:
        in_preview = self.source.isHidden() or (self.preview.has_selection() and not self.source.hasFocus())
        return (
            self.preview.selected_text()
            if in_preview
            else self.source.buffer.selected(self.source.textCursor())
        )

    def highlight(self, spans: Sequence[tuple[int, int]]) -> None:
        """Marks parts of the source, given as offsets into the decoded content."""
        buffer, offsets = self.source.buffer, self.source.buffer.row_offsets()
        self.source.mark(
            "warning_soft", (buffer.cursor(*(place_of(end, offsets) for end in span)) for span in spans)
        )

    def set_read_only(self, read_only: bool) -> None:
        self.source.setReadOnly(read_only)
        if read_only:
            flags = self.source.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
            self.source.setTextInteractionFlags(flags)
        for command in self._writing_commands:
            command.setEnabled(not read_only)

    def focus_editor(self) -> None:
        (self.preview if self.source.isHidden() else self.source).setFocus()

    def set_view(self, view: View) -> None:
        self._view = view
        self._arrange()

    def go_to_line(self, line: int) -> None:
        self.go_to_row(self.source.buffer.row_of(line))

    def go_to_heading(self, slug_or_title: str) -> None:
        if self.page.is_markdown:
            self.page.find_heading(slug_or_title, self.go_to_row)

    def go_to_row(self, row: int) -> None:
        self._scroll_link.go_to(min(row, len(self.page.rows) - 1))
        self.moved.emit()

    def cursor_line(self) -> int:
        return self.source.buffer.line_of(self.current_row())

    def current_row(self) -> int:
        return self.preview.top_row() if self.source.isHidden() else self.source.textCursor().blockNumber()

    def commands(self) -> list[QAction]:
        return list(self._commands)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.hover.isVisible():
            self.hover.dismiss()
        elif event.key() == Qt.Key.Key_Escape and self.find_bar.isVisible():
            self.find_bar.dismiss()
        else:
            super().keyPressEvent(event)

    def _make_commands(self) -> list[QAction]:
        self._writing_commands = replace, complete, fix = (
            action(self, tr("Replace…"), lambda: self._find(replacing=True), shortcut=_REPLACE_KEY),
            action(self, tr("Insert reference"), self._begin_reference, shortcut="Ctrl+L", icon="link"),
            action(self, tr("Quick fix"), self._menus.show_quick_fixes),
        )
        # Chinese input methods take Ctrl+. for themselves.
        fix.setShortcuts([QKeySequence("Ctrl+."), QKeySequence("Alt+Return")])
        return [
            action(self, tr("Find…"), lambda: self._find(replacing=False), shortcut="Ctrl+F", icon="search"),
            replace,
            action(self, tr("Find next"), lambda: self._find_again(1), shortcut="F3"),
            action(self, tr("Find previous"), lambda: self._find_again(-1), shortcut="Shift+F3"),
            action(self, tr("Go to line…"), self._ask_for_line, shortcut="Ctrl+G"),
            action(self, tr("Follow link at cursor"), self._follow_at_cursor, shortcut="F12"),
            complete,
            fix,
        ]

    def _arrange(self) -> None:
        view = self._view if self.page.is_markdown else View.SOURCE
        if view is View.PREVIEW and not self.find_bar.isHidden():
            view = View.SPLIT  # Matches are shown in the source.
        focused = [each for each in (self.source, self.preview) if each.hasFocus()]
        self._scroll_link.show(view)
        if any(each.isHidden() for each in focused):
            self.focus_editor()

    def _find(self, *, replacing: bool) -> None:
        self.find_bar.show()
        self._arrange()
        self.find_bar.open(replacing=replacing)

    def _find_again(self, direction: int) -> None:
        if self.source.isHidden() or not self.find_bar.query.text():
            self._find(replacing=False)
        self.find_bar.step(direction)

    def _finish_finding(self) -> None:
        self._arrange()
        self.focus_editor()

    def _ask_for_line(self) -> None:
        last = self.source.buffer.line_of(len(self.page.rows) - 1)

        def submit(prompt: Prompt, typed: str) -> None:
            if typed.isdecimal() and len(typed) < 10:
                prompt.accept()
                self.go_to_line(int(typed))
                self.focus_editor()
            else:
                prompt.banner.say(tr("Enter a number from 1 to {last:,}.", last=last), Tone.ERROR)

        Prompt(self, tr("Go to line"), "", str(self.cursor_line()), tr("Go"), submit).open()

    def _begin_reference(self) -> None:
        if not self.source.isHidden():
            self.source.setFocus()
            self.completion.begin()

    def _follow_at_cursor(self) -> None:
        if span := self.source.highlighter.link_at(*self.source.place()):
            self._follow(span.link)

    def _follow(self, link: Link | None) -> None:
        self.hover.dismiss()
        if isinstance(link, str):
            open_address(link)
        elif link and link.resolved:
            self.followed.emit(link.target, link.heading)
        elif link:
            self._menus.offer_to_create(link)

    def _hover_in_source(self, link: Link | None, on_screen: QRect) -> None:
        if isinstance(link, Mention) and not link.resolved:
            hint = "" if self.source.isReadOnly() else tr("Right-click to fix")
        else:
            key = QKeySequence("Ctrl+A").toString(QKeySequence.SequenceFormat.NativeText).removesuffix("A")
            hint = tr("{key}click to open", key=key)
        self.hover.point_at(link, on_screen, hint)

    def _encode(self, image: QImage) -> None:
        path = self.page.path

        def as_png() -> bytes:
            buffer = QBuffer()
            image.save(buffer, "PNG")  # type: ignore[call-overload]
            return bytes(buffer.data().data())

        def deliver(png: bytes) -> None:
            if png and path == self.page.path:
                self.image_pasted.emit(png)

        self._runner.run(self, as_png, deliver)
