"""A report's files, grouped by what became of them, with the remedy on each row."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.core import paths
from app.importing.plan import LEFT_OUT, Item
from app.importing.remedies import Remedy, remedy_for
from app.importing.report import Report, by_status, title
from app.inspector.upload.tree import LazyTree, Node, Row, status_color
from app.qt import theme
from app.qt.text import tooltip, tr, worded

_FILE, _DETAIL, REMEDY_COLUMN = range(3)
_UNFOLDED_AT_MOST = 15


@dataclass(eq=False, slots=True)
class _Group(Node):
    """It may hold 50,000 files, so only those that are shown get a node."""

    items: Sequence[Item] = ()

    @property
    def child_count(self) -> int:
        return len(self.items)

    def first_children(self, count: int) -> list[Node]:
        return [Node(f"/{item.name}", item.name.lstrip("/"), item) for item in self.items[:count]]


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
    held = (node.items if isinstance(node, _Group) else [node.item] for node in nodes)
    items = {item.name: item for some in held for item in some if item}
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
        groups: list[Node] = [
            _Group(key, tr("{title} ({count:,})", title=title(key), count=len(group)), items=group)
            for key, group in by_status(items).items()
        ]
        skips = {item.reason for item in items} - {"", LEFT_OUT}
        unfolded = [
            group
            for group in groups
            if len(groups) == 1 or (group.key in skips and group.child_count <= _UNFOLDED_AT_MOST)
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
        place, remark = self._place(item), _remark(item)
        return tr("{place}. {remark}", place=place, remark=remark) if place and remark else place or remark

    def _place(self, item: Item) -> str:
        """Where it landed, unless its name says that already."""
        if item.pack_id != self._report.pack_id:
            return tr("{scope}: {path}", scope=self._report.scopes[item.pack_id], path=item.path)
        return "" if item.path == item.name.lstrip("/") else item.path


def _remark(item: Item) -> str:
    if item.message:
        return worded(item.message)
    if item.made:
        return tr("Made by this upload.")
    if item.rewritten and item.is_written:
        return tr("Rewritten: {count:# reference|# references}.", count=item.rewritten)
    return ""
