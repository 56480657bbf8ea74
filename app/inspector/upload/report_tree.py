"""A report's files, grouped by what became of them, with the remedy on each row."""

from collections.abc import Sequence

from app.core import paths
from app.importing.plan import LEFT_OUT, Item
from app.importing.remedies import Remedy, remedy_for
from app.importing.report import Report, by_status, title
from app.inspector.upload.tree import LazyTree, Node, Row, status_color
from app.qt import theme
from app.qt.text import tooltip, tr, worded

_FILE, _DETAIL, REMEDY_COLUMN = range(3)
_UNFOLDED_AT_MOST = 15


def verb(remedy: Remedy, count: int) -> str:
    return {
        Remedy.CONVERT: tr("{count:Convert…|Convert # files…}", count=count),
        Remedy.DECODE: tr("{count:Choose encoding…|Choose encoding for #…}", count=count),
        Remedy.SPLIT: tr("{count:Split at headings|Split # files}", count=count),
        Remedy.RENAME: tr("Rename…"),
        Remedy.RETRY: tr("{count:Try again|Try # files again}", count=count),
        Remedy.INCLUDE: tr("{count:Upload after all|Upload # after all}", count=count),
        Remedy.COMPARE: tr("Compare…"),
    }[remedy]


def curable(nodes: Sequence[Node]) -> tuple[Remedy, list[Item]] | None:
    """The most specific remedy among some rows and groups, with the files there that it suits."""
    items = {each.item.name: each.item for node in nodes for each in node.children or [node] if each.item}
    remedies = [remedy_for(item) for item in items.values()]
    offered = set(remedies)
    remedy = next((each for each in Remedy if each in offered), None)
    if remedy is None:
        return None
    suited = [item for item, its in zip(items.values(), remedies, strict=True) if its is remedy]
    return remedy, suited[:1] if remedy is Remedy.RENAME else suited


class ReportTree(LazyTree):
    action_column = REMEDY_COLUMN

    def __init__(self) -> None:
        headers = [tr("File"), tr("Details"), tr("Remedy")]
        super().__init__(tr("Upload report"), headers, [290, 0, 190], self._fill_row)
        self.setObjectName("uploadReport")
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)

    def show_report(self, report: Report, items: Sequence[Item]) -> None:
        self._report = report
        groups = [
            Node(key, tr("{title} ({count:,})", title=title(key), count=len(group)), children=_nodes(group))
            for key, group in by_status(items).items()
        ]
        skips = {item.reason for item in items} - {"", LEFT_OUT}
        unfolded = [
            group
            for group in groups
            if len(groups) == 1 or (group.key in skips and len(group.children) <= _UNFOLDED_AT_MOST)
        ]
        self.show_nodes(Node("", "", children=groups), unfolded)

    def selected_nodes(self) -> list[Node]:
        return [row.node for row in self.selectedItems() if isinstance(row, Row)]

    def _fill_row(self, row: Row) -> None:
        colors = theme.colors()
        if item := row.node.item:
            row.put_icon(item)
            row.setToolTip(_FILE, tooltip(row.text(_FILE)))
            row.put(_DETAIL, self.detail(item), colors.muted)
            row.setToolTip(_DETAIL, tooltip(row.text(_DETAIL)))
        else:
            font = self.font()
            font.setBold(True)
            row.setFont(_FILE, font)
            row.put(_FILE, row.node.text, status_color(row.node.key))
        if self._report.undone or not (found := curable([row.node])):
            return
        remedy, items = found
        if item or len(items) > 1:
            row.put(REMEDY_COLUMN, verb(remedy, len(items)), colors.link)

    def detail(self, item: Item) -> str:
        if item.reason and item.message:
            return paths.printable(worded(item.message))
        place = item.path
        if item.pack_id != self._report.pack_id:
            place = tr("{scope}: {path}", scope=self._report.scopes[item.pack_id], path=item.path)
        if item.message:
            return tr("{place}. {remark}", place=place, remark=item.message)
        if item.made:
            return tr("{place}. Made by this upload.", place=place)
        if item.rewritten and item.is_written:
            return tr(
                "{place}. Rewritten: {count:# reference|# references}.", place=place, count=item.rewritten
            )
        return place


def _nodes(items: Sequence[Item]) -> list[Node]:
    return [Node(f"/{item.name}", item.name.lstrip("/"), item) for item in items]
