"""Narrowing a plan or a report to some names, or to one result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.core import paths
from app.importing.plan import Item
from app.importing.report import by_status, status, title
from app.qt.layouts import row
from app.qt.text import tr
from app.qt.widgets import combo_box, line_edit


@dataclass(frozen=True)
class Filter:
    text: str = ""
    status: str = ""

    def __bool__(self) -> bool:
        return bool(self.text or self.status)

    def of(self, items: Sequence[Item]) -> Sequence[Item]:
        if not self:
            return items
        matching = (item for item in items if self.status in ("", status(item)))
        return [item for item in matching if self.text in paths.identity(item.name)]


class Filters:
    """A box for part of a name, and a list of the results that occur, with their counts."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._name = line_edit(tr("Filter by name"), tr("Filter by name"), "search")
        self._status = combo_box(tr("Filter by result"))
        self._status.setMinimumContentsLength(24)
        self._name.textChanged.connect(lambda: changed())
        self._status.activated.connect(lambda: changed())
        self.layout = row(self._name, self._status, grow=self._name)

    def offer(self, items: Sequence[Item]) -> None:
        chosen = self._status.currentData()
        self._status.clear()
        self._status.addItem(tr("All results"), "")
        for key, group in by_status(items).items():
            self._status.addItem(tr("{title} ({count:,})", title=title(key), count=len(group)), str(key))
        self._status.setCurrentIndex(max(self._status.findData(chosen), 0))

    def current(self) -> Filter:
        return Filter(paths.identity(self._name.text().strip()), self._status.currentData() or "")
