"""Find and replace in the open file."""

import re
from bisect import bisect_left

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame

from app.editor.source.buffer import Place, place_of
from app.editor.source.widget import SourceEditor
from app.qt.actions import action
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.text import tr
from app.qt.widgets import button, label, line_edit, restyle, tool_button

_PAUSE_MILLISECONDS = 150
_MOST_MARKED = 500
_FIELD_WIDTH = 300


class _Matches:
    """Searched in the whole text, so that a match may run from one row of a long line into the next."""

    def __init__(self, editor: SourceEditor, pattern: re.Pattern[str] | None, length: int) -> None:
        self.length = length
        self.starts: list[int] = []
        self._row_starts = [0]
        if pattern:
            self.starts = [found.start() for found in pattern.finditer(editor.buffer.text())]
            self._row_starts = editor.buffer.row_offsets()

    def number_from(self, place: Place) -> int:
        """Of the first match that starts at or after a place."""
        return bisect_left(self.starts, self._row_starts[place[0]] + place[1]) if self.starts else 0

    def span(self, number: int) -> tuple[Place, Place]:
        start = self.starts[number]
        return place_of(start, self._row_starts), place_of(start + self.length, self._row_starts)


class FindBar(QFrame):
    closed = Signal()

    def __init__(self, editor: SourceEditor) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self._editor = editor
        self._found: _Matches | None = None
        self.query = line_edit(tr("Find"), tr("Find"))
        self.replacement = line_edit(tr("Replace with"), tr("Replace with"))
        self.count = label(role="caption")
        self.match_case = self._option("Aa", tr("Match case"))
        self.whole_words = self._option("“ab”", tr("Whole words"))
        steps = (
            action(self, tr("Previous match"), lambda: self.step(-1), icon="chevron-up"),
            action(self, tr("Next match"), lambda: self.step(1), icon="chevron-down"),
        )
        buttons = [tool_button(each) for each in (self.match_case, self.whole_words, *steps)]
        for each in buttons:
            each.setAccessibleName(each.toolTip())
        close = tool_button(action(self, tr("Close"), self.dismiss, icon="close"))
        replacing = (button(tr("Replace"), self.replace), button(tr("Replace all"), self.replace_all))
        self._replacing = frame(row(self.replacement, *replacing, STRETCH, spacing=4, grow=self.replacement))
        finding = row(self.query, *buttons, self.count, STRETCH, close, spacing=4, grow=self.query)
        self.setLayout(column(finding, self._replacing, spacing=4, margins=(10, 6, 6, 6)))
        for field in (self.query, self.replacement):
            field.setMaximumWidth(_FIELD_WIDTH)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._show_matches)
        self.query.textChanged.connect(self._search)
        editor.page.edited.connect(self._follow_edit)
        editor.page.opened.connect(self._follow_edit)
        for moved in (editor.verticalScrollBar().valueChanged, editor.selectionChanged):
            # Qt also sends these in the middle of an edit, before the buffer has the new rows.
            moved.connect(self._follow_view, Qt.ConnectionType.QueuedConnection)
        self.hide()

    def open(self, *, replacing: bool = False) -> None:
        self._replacing.setVisible(replacing and not self._editor.isReadOnly())
        self.show()
        selected = self._editor.buffer.selected(self._editor.textCursor())
        if selected and "\n" not in selected:
            self.query.setText(selected)
        self.query.selectAll()
        self.query.setFocus()
        self._show_matches()

    def dismiss(self) -> None:
        self.hide()
        self._editor.mark("highlight", [])
        self.closed.emit()

    def step(self, direction: int) -> None:
        """To the next match, the previous one (-1), or the nearest (0), round the ends."""
        matches, (start, _) = self._matches(), self._selection()
        if matches.starts:
            number = matches.number_from(start) + (
                -1 if direction < 0 else direction * (self._current() is not None)
            )
            self._editor.go_to(*matches.span(number % len(matches.starts)))
        self._show_matches()

    def replace(self) -> None:
        if self._current() is not None and not self._editor.isReadOnly():
            self._editor.insert(self.replacement.text())
        self.step(0)

    def replace_all(self) -> None:
        if (pattern := self._pattern()) and not self._editor.isReadOnly():
            replacement = self.replacement.text().replace("\\", r"\\")
            text, count = pattern.subn(replacement, self._editor.buffer.text())
            self._editor.replace_content(text.encode())
            self._show_matches()
            self.count.setText(tr("Replaced {count:,}", count=count))
            restyle(self.count, "tone", "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.replacement.hasFocus():
            self.replace()
        else:
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)

    def _option(self, symbol: str, name: str) -> QAction:
        option = action(self, symbol, self._search)
        option.setCheckable(True)
        option.setToolTip(name)
        return option

    def _pattern(self) -> re.Pattern[str] | None:
        if not (text := re.escape(self.query.text())):
            return None
        if self.whole_words.isChecked():  # In ASCII, as Chinese has no spaces between words.
            text = rf"(?<![A-Za-z0-9_]){text}(?![A-Za-z0-9_])"
        return re.compile(text, 0 if self.match_case.isChecked() else re.I)

    def _matches(self) -> _Matches:
        if self._found is None:
            self._found = _Matches(self._editor, self._pattern(), len(self.query.text()))
        return self._found

    def _selection(self) -> tuple[Place, Place]:
        cursor, buffer = self._editor.textCursor(), self._editor.buffer
        return buffer.place(cursor.selectionStart()), buffer.place(cursor.selectionEnd())

    def _current(self) -> int | None:
        """The number of the match that is selected."""
        matches, selection = self._matches(), self._selection()
        number = matches.number_from(selection[0])
        return number if number < len(matches.starts) and matches.span(number) == selection else None

    def _search(self) -> None:
        self._found = None
        self.step(0)

    def _follow_edit(self) -> None:
        self._found = None
        if not self.isHidden():
            self._pause.start()

    def _follow_view(self) -> None:
        if not self.isHidden() and self._found:
            self._mark()

    def _show_matches(self) -> None:
        self._pause.stop()
        if self.isHidden():
            return
        total, current = len(self._matches().starts), self._current()
        if current is not None:
            self.count.setText(tr("{number:,} of {total:,}", number=current + 1, total=total))
        else:
            self.count.setText(tr("{total:# match|# matches}", total=total) if self.query.text() else "")
        restyle(self.count, "tone", "" if total else "error")
        self._mark()

    def _mark(self) -> None:
        editor, matches = self._editor, self._matches()
        blocks = editor.visible_blocks()
        first, last = blocks[0][0].blockNumber(), blocks[-1][0].blockNumber()
        in_view = range(
            matches.number_from((first, 0)), matches.number_from((last, len(editor.buffer.rows[last])))
        )
        current = self._current()
        others = (matches.span(each) for each in in_view[:_MOST_MARKED] if each != current)
        editor.mark("highlight", (editor.buffer.cursor(*span) for span in others))
