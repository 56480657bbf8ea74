"""Completing a reference: paths after `@`, and headings after `#`."""

import re

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QListWidgetItem

from app.core import fuzzy, markdown, paths
from app.core.markdown import Heading
from app.core.references import Mention
from app.core.snapshot import Snapshot
from app.editor.overlay import show_beside
from app.editor.source import writing
from app.editor.source.widget import SourceEditor
from app.qt import icons
from app.qt.picker import DetailList
from app.qt.runner import Runner
from app.qt.text import tr

_TYPED = re.compile(r"(?<![A-Za-z0-9\\])@([^\s@]{0,200})\Z")
_MOST_OFFERED, _ROWS_SHOWN, _WIDTH = 50, 8, 420
_COMPLETION = Qt.ItemDataRole.UserRole


class Completion(QObject):
    """The list lies over the editor and never takes the focus, so an input method goes on composing."""

    def __init__(self, editor: SourceEditor, runner: Runner) -> None:
        super().__init__(editor)
        self._editor = editor
        self._runner = runner
        self._snapshot = Snapshot()
        self._headings: tuple[str, list[Heading]] = ("", [])
        self._start = 0
        self._wanted = False
        self.list = DetailList(tr("Suggestions"))
        self.list.setParent(editor)
        self.list.setProperty("role", "field")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.hide()
        self.list.itemClicked.connect(self._accept)
        editor.typed.connect(self.offer)
        editor.cursorPositionChanged.connect(self.close)
        editor.verticalScrollBar().valueChanged.connect(self.close)
        editor.page.opened.connect(self.close)

    def set_pack(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._headings = ("", [])

    def begin(self) -> None:
        """Types the `@`, unless the cursor is in a reference already."""
        row, index = self._editor.place()
        text = self._editor.buffer.rows[row]
        if self._reference_start(text, index) is None:
            self._editor.insert(writing.set_off("@", text[:index], ""))
        self.offer()

    def offer(self) -> None:
        editor = self._editor
        row, index = editor.place()
        text = editor.buffer.rows[row]
        self.close()
        if (start := self._reference_start(text, index)) is None or editor.highlighter.is_in_code(row):
            return
        self._start, self._wanted = start, True
        typed = paths.nfc(text[start:index])
        path, mark, heading = typed.rpartition("#")
        in_file = mark and path in self._snapshot.files
        items = self._heading_items(path, heading) if in_file else self._path_items(typed)
        # What is complete needs no list, and Enter should begin a new line.
        if items and all(item.data(_COMPLETION) != typed for item in items):
            self._show(items)

    def close(self) -> None:
        self._wanted = False
        self._editor.removeEventFilter(self)
        self.list.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.close()
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        key = Qt.Key
        step = {key.Key_Down.value: 1, key.Key_Up.value: -1}.get(event.key())
        if not step and event.key() not in (key.Key_Return, key.Key_Enter, key.Key_Tab, key.Key_Escape):
            return False
        event.accept()
        if event.type() == QEvent.Type.ShortcutOverride:
            return True
        if step:
            self.list.setCurrentRow((self.list.currentRow() + step) % self.list.count())
        elif event.key() == key.Key_Escape:
            self.close()
        else:
            self._accept(self.list.currentItem())
        return True

    def _reference_start(self, text: str, index: int) -> int | None:
        """Where the path begins. Only one that exists may hold a space, and then a heading follows."""
        if (at := text.rfind("@", 0, index)) < 0:
            return None
        path, _, heading = text[at + 1 : index].rpartition("#")
        is_heading = path in self._snapshot.files and " " not in heading
        return at + 1 if is_heading or _TYPED.match(text, at, index) else None

    def _path_items(self, typed: str) -> list[QListWidgetItem]:
        others = sorted(self._snapshot.files, key=lambda path: (path == self._editor.page.path, path))
        found = fuzzy.rank(typed, others)[:_MOST_OFFERED]
        return [_item(path, paths.name(path), paths.parent(path), icons.file_icon(path)) for path in found]

    def _heading_items(self, path: str, typed: str) -> list[QListWidgetItem]:
        titles = {heading.slug: heading.title for heading in self._headings_of(path) if heading.slug}
        found = fuzzy.rank(typed, titles)[:_MOST_OFFERED]
        return [_item(f"{path}#{slug}", titles[slug], f"#{slug}", icons.icon("list")) for slug in found]

    def _headings_of(self, path: str) -> list[Heading]:
        if path == self._editor.page.path:
            return self._editor.page.live.headings()
        if self._headings[0] != path and paths.is_markdown(path):
            self._headings = (path, [])
            text = self._snapshot.text(path)
            self._runner.run(self, lambda: (path, markdown.headings(text)), self._take_headings, slow=True)
        return self._headings[1] if self._headings[0] == path else []

    def _take_headings(self, found: tuple[str, list[Heading]]) -> None:
        if self._headings[0] == found[0]:
            self._headings = found
            if self._wanted:
                self.offer()

    def _show(self, items: list[QListWidgetItem]) -> None:
        editor = self._editor
        self.list.clear()
        for item in items:
            self.list.addItem(item)
        self.list.setCurrentRow(0)
        self.list.ensurePolished()
        height = self.list.sizeHintForRow(0) * min(len(items), _ROWS_SHOWN) + 2 * self.list.frameWidth()
        at_sign = editor.cursorRect(editor.buffer.cursor((editor.place()[0], self._start - 1)))
        show_beside(
            self.list, at_sign.united(editor.cursorRect()).translated(editor.viewport().pos()), _WIDTH, height
        )
        editor.installEventFilter(self)

    def _accept(self, item: QListWidgetItem) -> None:
        editor = self._editor
        row, end = editor.place()
        span = editor.highlighter.link_at(row, end)
        if span and isinstance(span.link, Mention) and span.link.resolved and span.start == self._start - 1:
            end = span.end
        text = writing.set_off(item.data(_COMPLETION), "", editor.buffer.rows[row][end:])
        editor.insert(text, editor.buffer.cursor((row, self._start), (row, end)))
        self.close()


def _item(completion: str, text: str, detail: str, icon: QIcon) -> QListWidgetItem:
    item = QListWidgetItem(icon, text)
    item.setData(_COMPLETION, completion)
    item.setData(DetailList.DETAIL, detail)
    return item
