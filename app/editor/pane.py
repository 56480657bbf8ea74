"""One open file: its source and its preview."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QSplitter, QTextBrowser, QWidget

from app.core import markdown, paths
from app.core.snapshot import Snapshot
from app.editor.buffer import Buffer
from app.editor.view import View
from app.qt import theme
from app.qt.layouts import column
from app.qt.runner import Runner

PATHS_MIME = "application/x-dutypack-paths"


class EditorPane(QWidget):
    edited = Signal()
    followed = Signal(str, str)
    create_requested = Signal(str)
    image_pasted = Signal(bytes)

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self.context_actions: list[QAction] = []
        self.path = ""
        self._view = View.SPLIT
        self._saved = b""
        self.source = QPlainTextEdit(objectName="sourceEditor")
        self.source.setFont(theme.monospace())
        self.preview = QTextBrowser(objectName="preview")
        self._buffer = Buffer(self.source.document())
        self._buffer.changed.connect(lambda: self.edited.emit())
        splitter = QSplitter()
        splitter.addWidget(self.source)
        splitter.addWidget(self.preview)
        self.setLayout(column(splitter))

    def set_pack(self, snapshot: Snapshot, read_attachment: Callable[[str], bytes]) -> None:
        self._snapshot = snapshot

    def open(self, path: str, content: bytes) -> None:
        self.path, self._saved = path, content
        self._buffer.load(content)
        self.set_view(self._view)

    def content(self) -> bytes:
        QGuiApplication.inputMethod().commit()
        return self._buffer.content()

    def size_in_bytes(self) -> int:
        return self._buffer.size()

    def is_modified(self) -> bool:
        return self._buffer.size() != len(self._saved) or self._buffer.content() != self._saved

    def mark_saved(self, content: bytes) -> None:
        self._saved = content

    def replace_content(self, content: bytes, path: str | None = None) -> None:
        self.path = path or self.path
        self._buffer.replace_content(content)

    def insert_text(self, text: str) -> None:
        self._buffer.insert(self.source.textCursor(), text)

    def selected_text(self) -> str:
        return self._buffer.selected(self.source.textCursor())

    def set_read_only(self, read_only: bool) -> None:
        self.source.setReadOnly(read_only)

    def focus_editor(self) -> None:
        self.source.setFocus()

    def set_view(self, view: View) -> None:
        self._view = view
        shown = view if paths.is_markdown(self.path) else View.SOURCE
        self.source.setVisible(shown != View.PREVIEW)
        self.preview.setVisible(shown != View.SOURCE)

    def go_to_line(self, line: int) -> None:
        self.source.setTextCursor(self._buffer.cursor((self._buffer.row_of(line), 0)))

    def cursor_line(self) -> int:
        return self._buffer.line_of(self.source.textCursor().blockNumber())

    def go_to_heading(self, slug_or_title: str) -> None:
        for heading in markdown.headings(self.content().decode()):
            if heading.slug == markdown.slug(slug_or_title):
                self.go_to_line(heading.line)

    def commands(self) -> list[QAction]:
        return []
