"""The tabs that a plan and a report share: the files, what would not resolve, and what left the source."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTabWidget, QWidget

from app.core.messages import Notice
from app.importing.plan import Break
from app.inspector.upload.tree import LazyTree, Node, Row
from app.qt import icons, theme
from app.qt.layouts import column, frame
from app.qt.text import tooltip, tr
from app.qt.widgets import label

_MARGINS = (0, 10, 0, 0)


class Findings(QTabWidget):
    def __init__(self, files: QWidget) -> None:
        super().__init__()
        self.setAccessibleName(tr("Details"))
        self._breaks: dict[str, Break] = {}
        self._broken = LazyTree(
            tr("Broken references"), [tr("Leads nowhere"), tr("In")], [0, 380], self._fill_break
        )
        self._gone = LazyTree(tr("Gone from the source"), [tr("File")], [0], _fill_path)
        self._warnings = LazyTree(tr("Warnings"), [tr("Warning")], [0], _fill_path)
        gone_note = label(tr("These files were in the source last time. They stay in the pack."), "muted")
        self.addTab(files, tr("Files"))
        self.addTab(frame(column(self._broken, margins=_MARGINS)), "")
        self.addTab(frame(column(gone_note, self._gone, margins=_MARGINS)), "")
        self.addTab(frame(column(self._warnings, margins=_MARGINS)), "")

    def show_findings(
        self, breaks: Sequence[Break], gone: Sequence[str], warnings: Sequence[Notice] = ()
    ) -> None:
        self._breaks = {str(number): each for number, each in enumerate(breaks)}
        lost, missing, dead = (
            Node("lost", tr("The target is in the source, but not in this pack")),
            Node("missing", tr("References whose target is not in the source either")),
            Node("dead", tr("Links that are dead in the source too")),
        )
        for key, each in self._breaks.items():
            group = lost if each.lost else missing if each.is_serious else dead
            group.children.append(Node(key, each.written))
        groups = [group for group in (lost, missing, dead) if group.children]
        self._broken.show_nodes(Node("", "", children=groups), unfold=groups[:1])
        self._gone.show_nodes(Node("", "", children=[Node(path, path) for path in gone]))
        texts = [tr("{path}: {warning}", path=each.path, warning=each.message) for each in warnings]
        self._warnings.show_nodes(Node("", "", children=[Node(text, text) for text in texts]))
        serious = len(breaks) - len(dead.children)
        broken = tr("Broken references ({count:,})", count=serious)
        for index, (count, text) in enumerate(
            [
                (len(breaks), broken if serious else tr("Dead links ({count:,})", count=len(breaks))),
                (len(gone), tr("Gone from the source ({count:,})", count=len(gone))),
                (len(warnings), tr("Warnings ({count:,})", count=len(warnings))),
            ],
            start=1,
        ):
            self.setTabText(index, text)
            self.setTabVisible(index, count > 0)

    def _fill_break(self, row: Row) -> None:
        if each := self._breaks.get(row.node.key):
            row.put(1, tr("{path}, line {line}", path=each.name, line=each.line), theme.colors().muted)
        else:
            row.put(1, f"{len(row.node.children):,}", theme.colors().muted)


def _fill_path(row: Row) -> None:
    row.setIcon(0, icons.icon("file"))
    row.setToolTip(0, tooltip(row.node.text))
