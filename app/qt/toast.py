"""A passing message at the foot of the window."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from app.qt.actions import action
from app.qt.text import tr
from app.qt.widgets import Banner, Choice, Tone, tool_button

_BRIEF_MILLISECONDS = 4_000
_LONG_MILLISECONDS = 12_000
_MAX_WIDTH = 680
_MARGIN = 44


class Toast(Banner):
    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.setProperty("role", "toast")
        self.setObjectName("toast")
        self._host = parent
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._expire)
        if layout := self.layout():
            layout.addWidget(tool_button(action(self, tr("Dismiss"), self.hide, icon="close")))
        parent.installEventFilter(self)
        self.hide()

    def pop(self, text: str, tone: Tone, choice: Choice | None) -> None:
        def choose() -> None:
            self.hide()
            if choice:
                choice.callback()

        self.say(text, tone, *([Choice(choice.text, choose)] if choice else []))
        self._place()
        self._timer.start(_LONG_MILLISECONDS if choice or tone is not Tone.SUCCESS else _BRIEF_MILLISECONDS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def _expire(self) -> None:
        if self.underMouse():
            self._timer.start(_BRIEF_MILLISECONDS)
        else:
            self.hide()

    def _place(self) -> None:
        buttons = self._buttons.itemAt(0)
        extra = 90 + (widget.sizeHint().width() if buttons and (widget := buttons.widget()) else 0)
        width = min(self.fontMetrics().horizontalAdvance(self.text()) + extra, _MAX_WIDTH, self._host.width())
        height = max(self.heightForWidth(width), 44)
        self.setGeometry(
            (self._host.width() - width) // 2, self._host.height() - height - _MARGIN, width, height
        )
        self.raise_()
