"""The widgets that these pages and dialogs share."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from app.core.scopes import SHARED, Scope
from app.qt import icons, theme
from app.qt.text import tr


class TeamChoice(QComboBox):
    """The team that a conversation is bound to, or none."""

    def __init__(self, teams: Sequence[Scope]) -> None:
        super().__init__()
        self._scopes: list[Scope] = []
        self.setAccessibleName(tr("Team"))
        self.setMinimumContentsLength(16)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.offer(teams)

    @property
    def scope(self) -> Scope:
        return self._scopes[self.currentIndex()] if self._scopes else SHARED

    def offer(self, teams: Sequence[Scope]) -> None:
        """Keeps the choice if it can, and emits nothing."""
        if [SHARED, *teams] != self._scopes:
            with QSignalBlocker(self):
                chosen, self._scopes = self.scope, [SHARED, *teams]
                self.clear()
                self.addItem(icons.icon("globe"), tr("No team"))
                for team in teams:
                    self.addItem(icons.icon("team"), team.team_name)
                self.choose(chosen.team_id)

    def choose(self, team_id: int | None) -> None:
        self.setCurrentIndex(next((at for at, each in enumerate(self._scopes) if each.team_id == team_id), 0))


class ExactText(QPlainTextEdit):
    """Text that is shown as it is, to be read and copied."""

    def __init__(self, name: str, role: str = "") -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setProperty("role", role)
        self.setFont(theme.monospace())
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.document().setDocumentMargin(10)
        self._text = ""

    def show_text(self, text: str) -> None:
        """The same text again keeps the scroll position."""
        if text != self._text:
            self._text = text
            self.setPlainText(text)
