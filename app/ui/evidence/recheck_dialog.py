"""The cited passages that have changed since, each with its diff."""

from collections.abc import Sequence

from PySide6.QtWidgets import QListWidgetItem, QWidget

from app.agent.evidence.rechecking import Recheck, drifted, tally
from app.qt.dialogs import Dialog
from app.qt.diff_view import DiffView
from app.qt.picker import DetailList
from app.qt.text import tr, worded
from app.qt.widgets import Tone, tone_icon


class RecheckDialog(Dialog):
    def __init__(self, parent: QWidget, results: Sequence[Recheck]) -> None:
        text = tr("A citation keeps naming the version that you read, until you cite the page again.")
        super().__init__(parent, worded(tally(results)), text)
        self._drifted = drifted(results)
        self.list = DetailList(tr("Changed sources"))
        self.list.setProperty("role", "field")
        self.list.setMaximumHeight(150)
        for each in self._drifted:
            item = QListWidgetItem(
                tone_icon(Tone.WARNING), f"{each.question}: {worded(each.message)}", self.list
            )
            item.setData(DetailList.DETAIL, each.source.cited.page)
        self.diff = DiffView()
        self.body.addWidget(self.list)
        self.body.addWidget(self.diff, 1)
        self.add_button(tr("Close"), self.accept, "primary")
        self.list.currentRowChanged.connect(self._show)
        self.list.setCurrentRow(0)
        self.resize(860, 540)

    def _show(self, position: int) -> None:
        self.diff.show_diff(f"{self._drifted[position].before}\n", f"{self._drifted[position].after}\n")
