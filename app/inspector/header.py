"""The bar above an open pack: the way back, whose pack it is, and what can be done to all of it."""

from collections.abc import Iterable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu

from app.core.messages import Message
from app.qt.layouts import STRETCH, row
from app.qt.text import tooltip, tr, worded
from app.qt.widgets import ElidedLabel, Tone, badge, label, menu_button, tool_button
from app.storage.access import Pack


class Header(QFrame):
    def __init__(self, back: QAction, tools: Iterable[QAction]) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self._name = ElidedLabel(role="heading")
        self._disabled = badge(tr("Disabled"), Tone.WARNING)
        self._disabled.setToolTip(tr("Agents get nothing from this pack."))
        self._read_only = badge(tr("Read-only"))
        self.menu = QMenu(self, toolTipsVisible=True)
        more = menu_button(tr("More for this pack"), self.menu)
        place = (
            tool_button(back, with_text=True),
            label("/", "muted"),
            self._name,
            self._disabled,
            self._read_only,
        )
        buttons = row(*(tool_button(each, with_text=True) for each in tools), more, spacing=4)
        self.setLayout(row(*place, STRETCH, buttons, margins=(8, 8, 10, 8)))

    def show_pack(self, pack: Pack, why_read_only: Message | None) -> None:
        self._name.setText(worded(pack.scope.title))
        self._disabled.setVisible(not pack.enabled)
        self._read_only.setVisible(why_read_only is not None)
        self._read_only.setToolTip(tooltip(worded(why_read_only)) if why_read_only else "")
