"""Choosing the team that a conversation is bound to, or none."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from app.core.scopes import SHARED, Scope
from app.qt import icons
from app.qt.text import tr


class TeamChoice(QComboBox):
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
