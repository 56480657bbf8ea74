"""Settling one conflict: base, mine and theirs side by side, hunk by hunk."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.qt import theme
from app.qt.actions import action
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.runner import Runner
from app.qt.text import tr, worded
from app.qt.widgets import button, label, restyle, tool_button
from app.storage.bindings import Kind
from app.sync.conflicts import Conflict, Take
from app.ui.sync.conflict_sides import Side, can_be_retyped, plain

_CONTEXT_LINES = 3


class ConflictView(QWidget):
    changed = Signal()
    """`is_decided` may have changed."""

    def __init__(self, runner: Runner, conflict: Conflict, kind: Kind) -> None:
        super().__init__()
        self._conflict = conflict
        self._hunks = conflict.merge.hunks if conflict.merge else []
        self._choices: list[Take | str | None] = [None] * max(len(self._hunks), 1)
        """For each hunk a side, or the lines that were typed."""
        self._at = 0
        self.base = Side(runner, tr("Last agreed"))
        self.mine = Side(runner, tr("Mine"), tr("Use &mine"), partial(self.choose, Take.MINE))
        self.theirs = Side(
            runner, _their_title(conflict, kind), tr("Use &theirs"), partial(self.choose, Take.THEIRS)
        )
        self._both = button(tr("Use &both"), partial(self.choose, Take.BOTH))
        self.result = QPlainTextEdit(tabChangesFocus=True)
        self.result.setAccessibleName(tr("Result of this hunk"))
        self.result.setProperty("role", "field")
        self.result.setFont(theme.monospace())
        self.result.textChanged.connect(self._typed)
        self._position = label(role="muted")
        self._back = action(
            self, tr("Previous hunk"), lambda: self._go(self._at - 1), shortcut="Alt+Up", icon="chevron-up"
        )
        self._next = action(
            self, tr("Next hunk"), lambda: self._go(self._at + 1), shortcut="Alt+Down", icon="chevron-down"
        )
        self._lay_out()
        if self._hunks:
            self._go(0)
        else:
            for side, content in (
                (self.base, conflict.base),
                (self.mine, conflict.mine),
                (self.theirs, conflict.theirs),
            ):
                side.show_file(content, is_image=conflict.is_image)

    @property
    def is_decided(self) -> bool:
        return None not in self._choices

    @property
    def is_begun(self) -> bool:
        return any(choice is not None for choice in self._choices)

    def content(self) -> bytes | None:
        if not self._hunks:
            return self._conflict.outcome([Take(self._choices[0] or "")])
        return self._conflict.written([self._lines(index) for index in range(len(self._hunks))])

    def choose(self, take: Take) -> None:
        """Goes on to the next hunk that is still open."""
        self._choices[self._at] = take
        self._go(self._choices.index(None) if not self.is_decided else self._at)
        self.changed.emit()

    def _lay_out(self) -> None:
        steps = (self._position, tool_button(self._back), tool_button(self._next)) if self._hunks else ()
        heading = row(label(worded(self._conflict.summary), wrap=True), *steps)
        heading.setStretch(0, 1)
        sides = row(self.base, self.mine, self.theirs, spacing=12)
        for index in range(3):
            sides.setStretch(index, 1)
        outcome = frame(
            column(
                row(label(tr("Result"), "strong"), STRETCH, self._both),
                self.result,
                spacing=6,
            )
        )
        whole = column(heading, sides, outcome, spacing=12)
        whole.setStretch(1, 3)
        whole.setStretch(2, 2)
        self.setLayout(whole)
        self.base.setVisible(self._conflict.base is not None)
        outcome.setVisible(bool(self._hunks))

    def _lines(self, index: int) -> str:
        choice = self._choices[index]
        return choice.of(self._hunks[index]) if isinstance(choice, Take) else choice or ""

    def _go(self, index: int) -> None:
        self._at = index
        if self._conflict.merge and self._hunks:
            hunk, colors = self._hunks[index], theme.colors()
            above, below = self._conflict.merge.around(index, _CONTEXT_LINES)
            self.base.show_hunk(above, hunk.base, below, colors.sunken)
            self.mine.show_hunk(above, hunk.mine, below, colors.accent_soft)
            self.theirs.show_hunk(above, hunk.theirs, below, colors.warning_soft)
            self.result.blockSignals(True)
            self.result.setPlainText(plain(self._lines(index)))
            self.result.setReadOnly(not can_be_retyped(self._lines(index)))
            self.result.blockSignals(False)
            self._back.setEnabled(index > 0)
            self._next.setEnabled(index < len(self._hunks) - 1)
        self._describe()

    def _typed(self) -> None:
        # `toPlainText` would turn no-break spaces into plain ones.
        text = self.result.document().toRawText().replace("\u2029", "\n")
        self._choices[self._at] = f"{text}\n" if text else ""
        self._describe()
        self.changed.emit()

    def _describe(self) -> None:
        choice = self._choices[self._at]
        for take, chooser in (
            (Take.MINE, self.mine.choose),
            (Take.THEIRS, self.theirs.choose),
            (Take.BOTH, self._both),
        ):
            restyle(chooser, "variant", "primary" if choice is take else "")
        self.result.setPlaceholderText(
            tr("Choose a side, or type the lines.") if choice is None else tr("(no lines)")
        )
        self._position.setText(
            tr(
                "Hunk {number} of {count}, {open} still open",
                number=self._at + 1,
                count=len(self._choices),
                open=self._choices.count(None),
            )
        )


def _their_title(conflict: Conflict, kind: Kind) -> str:
    if kind is Kind.FOLDER:
        return tr("Theirs, in the folder")
    return (
        tr("Theirs, by {author}", author=conflict.their_author)
        if conflict.their_author
        else tr("Theirs, on the server")
    )
