"""The open file's exact bytes, kept in step with the document that Qt edits."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile
from operator import add

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from app.core.content import BOM
from app.editor.source import rows as row_rules
from app.editor.source.rows import LINE_ENDS
from app.qt.text import from_utf16, utf16_length

Place = tuple[int, int]
"""A row and an index in it, both from 0."""

_BYTE_ORDER_MARKS = BOM + "\ufffe"  # Qt takes either from the start of a text as an instruction.


@dataclass(frozen=True)
class _Unseen:
    """What the file holds and the document does not. It is remembered for each step of Qt's undo stack."""

    bom: str = ""
    ends: bytes = b""


class Buffer(QObject):
    changed = Signal(int, int, int)
    """The first row that changed, how many rows were there, and how many are there now."""

    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._editor = editor
        self._document = document = editor.document()
        self.rows = [""]
        self._content: bytes | None = None
        self._size_of_rows = 0
        self._unseen = _Unseen()
        self._step = 0
        self._unseen_at = {0: self._unseen}
        self._writing = False
        document.undoCommandAdded.connect(self._forget_redo)
        document.contentsChange.connect(self._follow)

    @property
    def ends(self) -> bytes:
        return self._unseen.ends

    def load(self, content: bytes, announce: Callable[[list[str]], object]) -> None:
        """The new rows are announced before Qt signals anything about them."""
        self.rows, self._unseen = _read(content)
        self._size_of_rows = len(content) - self._size_of_unseen()
        self._content = content
        announce(self.rows)
        self._writing = True
        self._editor.setPlainText(_for_qt(self.rows))
        self._writing = False
        self._step, self._unseen_at = 0, {0: self._unseen}

    def text(self) -> str:
        return self._unseen.bom + row_rules.join(self.rows, self.ends)

    def content(self) -> bytes:
        if self._content is None:
            self._content = self.text().encode(errors="replace")
        return self._content

    def size(self) -> int:
        return self._size_of_rows + self._size_of_unseen()

    def line_of(self, row: int) -> int:
        """The line of the file, from 1, that a row is part of."""
        return 1 + sum(self.ends.count(end, 0, row) for end in LINE_ENDS)

    def starts_line(self, row: int) -> bool:
        return row == 0 or self.ends[row - 1] in LINE_ENDS

    def row_of(self, line: int) -> int:
        row = min(max(line - 1, 0), len(self.ends))
        while row < len(self.ends) and (behind := line - self.line_of(row)) > 0:
            row = min(row + behind, len(self.ends))
        return row

    def place(self, position: int) -> Place:
        block = self._document.findBlock(position)
        row = block.blockNumber()
        return row, from_utf16(self.rows[row], position - block.position())

    def position(self, row: int, index: int) -> int:
        return self._document.findBlockByNumber(row).position() + utf16_length(self.rows[row][:index])

    def cursor(self, start: Place, end: Place | None = None) -> QTextCursor:
        cursor = QTextCursor(self._document)
        cursor.setPosition(self.position(*start))
        cursor.setPosition(self.position(*(end or start)), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def row_offsets(self) -> list[int]:
        """Where each row starts in the decoded content."""
        gaps = map(len, map(row_rules.SEPARATORS.__getitem__, self.ends))
        return list(accumulate(map(add, map(len, self.rows), gaps), initial=len(self._unseen.bom)))

    def selected(self, cursor: QTextCursor) -> str:
        """With every line end as LF, as the clipboard wants it."""
        (first, start), (last, end) = self.place(cursor.selectionStart()), self.place(cursor.selectionEnd())
        rows = self.rows[first : last + 1]
        rows[-1] = rows[-1][:end]
        rows[0] = rows[0][start:]
        return row_rules.join(rows, _with_line_end(self.ends[first:last], row_rules.LF))

    def insert(self, cursor: QTextCursor, text: str) -> None:
        """New lines end as most of the file's do."""
        rows, ends = row_rules.split(text.replace("\0", "").lstrip(_BYTE_ORDER_MARKS))
        first = self.place(cursor.selectionStart())[0]
        cursor.insertText(_for_qt(rows))
        ends = _with_line_end(ends, row_rules.usual_end(self.ends))
        self._remember(replace(self._unseen, ends=self.ends[:first] + ends + self.ends[first + len(ends) :]))

    def replace_content(self, content: bytes) -> None:
        """One undoable edit, of the rows that differ."""
        rows, unseen = _read(content)
        if (rows, unseen) == (self.rows, self._unseen):
            return
        # One row always stays in the edit, so that a change of line ends alone can be undone too.
        room = min(len(rows), len(self.rows)) - 1
        first = min(_alike(rows, self.rows), room)
        after = min(_alike(rows[::-1], self.rows[::-1]), room - first)
        last = len(self.rows) - after - 1
        cursor = self.cursor((first, 0), (last, len(self.rows[last])))
        added = rows[first : len(rows) - after]
        self._writing = True
        cursor.beginEditBlock()
        start = cursor.selectionStart()
        cursor.insertText(" " + _for_qt(added))  # The space makes it an edit even if no row differs.
        cursor.setPosition(start)
        cursor.setPosition(start + 1, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        cursor.endEditBlock()
        self._writing = False
        self._splice(first, last + 1 - first, added, unseen)

    def _follow(self, position: int, _removed: int, added: int) -> None:
        if self._writing:
            return
        document = self._document
        first = document.findBlock(position)
        last = document.findBlock(min(position + added, document.characterCount() - 1))
        cursor = QTextCursor(first)
        cursor.setPosition(last.position() + last.length() - 1, QTextCursor.MoveMode.KeepAnchor)
        rows = cursor.selectedText().split("\u2029")
        start, removed = first.blockNumber(), len(rows) + len(self.rows) - document.blockCount()
        step = document.availableUndoSteps()
        earlier = self._unseen_at.get(step) if step != self._step else None
        if earlier and len(earlier.ends) == document.blockCount() - 1:
            self._splice(start, removed, rows, earlier)
        elif rows != self.rows[start : start + removed]:
            self._splice(start, removed, rows, self._unseen_after(start, removed, rows))
        else:
            self._remember(self._unseen)

    def _unseen_after(self, start: int, removed: int, rows: list[str]) -> _Unseen:
        """Qt reports one span for a group of edits or a composition, so rows in it may be untouched."""
        if removed == len(rows):
            return self._unseen
        before = self.rows[start : start + removed]
        room = min(removed, len(rows)) - 1
        head = min(_alike(rows, before), room)
        tail = min(_alike(rows[::-1], before[::-1]), room - head)
        new = bytes([row_rules.usual_end(self.ends)]) * (len(rows) - 1 - head - tail)
        ends = self.ends[: start + head] + new + self.ends[start + removed - 1 - tail :]
        return replace(self._unseen, ends=ends)

    def _splice(self, start: int, removed: int, rows: list[str], unseen: _Unseen) -> None:
        self._size_of_rows += _size(rows) - _size(self.rows[start : start + removed])
        self.rows[start : start + removed] = rows
        self._remember(unseen)
        self.changed.emit(start, removed, len(rows))

    def _remember(self, unseen: _Unseen) -> None:
        self._content = None
        self._step = self._document.availableUndoSteps()
        self._unseen = self._unseen_at[self._step] = unseen

    def _forget_redo(self) -> None:
        while next(reversed(self._unseen_at)) > self._step:
            self._unseen_at.popitem()

    def _size_of_unseen(self) -> int:
        return len(self._unseen.bom.encode()) + row_rules.size_of_ends(self.ends)


def place_of(offset: int, row_offsets: list[int]) -> Place:
    row = max(bisect_right(row_offsets, offset) - 1, 0)
    return row, max(offset - row_offsets[row], 0)


def _read(content: bytes) -> tuple[list[str], _Unseen]:
    text = content.decode()
    body = text.lstrip(_BYTE_ORDER_MARKS)
    rows, ends = row_rules.split(body)
    return rows, _Unseen(text[: len(text) - len(body)], ends)


def _for_qt(rows: list[str]) -> str:
    return "\n".join(rows)


def _with_line_end(ends: bytes, line_end: int) -> bytes:
    return ends.translate(bytes.maketrans(bytes(LINE_ENDS), bytes([line_end]) * len(LINE_ENDS)))


def _alike(these: list[str], those: list[str]) -> int:
    """How many rows at the start of both lists are equal."""
    return sum(takewhile(bool, map(str.__eq__, these, those)))


def _size(rows: list[str]) -> int:
    return len("".join(rows).encode(errors="replace"))
