"""A plan as the source's own tree, with a tick on whatever can go in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import Qt, Signal

from app.core import paths
from app.core.messages import format_size
from app.core.scopes import Scope
from app.importing.choices import Choices
from app.importing.plan import EDITED_SINCE, LEFT_OUT, NO_ROOM, Item, Outcome
from app.inspector.upload.tree import LazyTree, Node, Row
from app.qt import icons, theme
from app.qt.text import tooltip, tr, worded

_NAME, _RESULT, _SIZE, _PLACE = range(4)
_UNFOLDED_AT_MOST = 60


@dataclass(eq=False, slots=True)
class Folder(Node):
    files: int = 0
    going_in: int = 0
    size: int = 0
    ticks: Counter[bool] = field(default_factory=Counter)

    def count(self, item: Item) -> None:
        self.files += 1
        if item.outcome is not Outcome.SKIPPED:
            self.going_in += 1
            self.size += item.size
        # An edited page is ticked by itself, so it must not keep its folder from showing a full tick.
        if (tick := tick_of(item)) is not None and item.reason != EDITED_SINCE:
            self.ticks[tick] += 1


def tick_of(item: Item) -> bool | None:
    """None for a file that no tick could bring in."""
    if item.made:
        return None
    if item.reason in (LEFT_OUT, EDITED_SINCE):
        return False
    return True if item.reason in ("", *NO_ROOM) else None


def folders_of(items: Sequence[Item]) -> Folder:
    """Slow for a huge source, so it is called off the UI thread."""
    folders = {"": Folder("", "")}
    for item in items:
        name = item.name.lstrip("/")
        above = [*paths.folders(name), ""]
        for key in reversed(above):
            if key not in folders:
                folders[key] = Folder(key, paths.name(key))
                folders[paths.parent(key)].children.append(folders[key])
            folders[key].count(item)
        folders[above[0]].children.append(Node(item.name, paths.name(name), item))
    for folder in folders.values():
        folder.children.sort(key=lambda node: (node.text != paths.CATALOGUE, node.item is not None))
    return folders[""]


class PlanTree(LazyTree):
    ticked = Signal(object, bool)
    """A `Node`, and whether it is to go in."""

    def __init__(self, pack_id: str, scopes: Mapping[str, Scope]) -> None:
        headers = [tr("Name"), tr("Result"), tr("Size"), tr("Goes to")]
        super().__init__(tr("Files to upload"), headers, [0, 180, 80, 270], self._fill_row)
        self.setObjectName("uploadPlan")
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._pack_id = pack_id
        self._scopes = scopes
        self._choices = Choices()
        self.itemChanged.connect(
            lambda row: self.ticked.emit(row.node, row.checkState(_NAME) is Qt.CheckState.Checked)
        )

    def show_plan(self, root: Folder, choices: Choices, *, unfold: bool) -> None:
        self._choices = choices
        self.show_nodes(root, _first_folders(root) if unfold else ())

    def _fill_row(self, row: Row) -> None:
        if isinstance(row.node, Folder):
            self._fill_folder(row, row.node)
        elif row.node.item:
            self._fill_file(row, row.node.item)

    def _fill_folder(self, row: Row, folder: Folder) -> None:
        colors = theme.colors()
        row.setIcon(_NAME, icons.icon("folder"))
        row.put(
            _RESULT,
            tr("{some:,} of {all:# file|# files}", some=folder.going_in, all=folder.files),
            colors.muted,
        )
        row.put(_SIZE, format_size(folder.size), colors.muted)
        if pack_id := self._choices.routes.get(folder.key):
            row.put(_PLACE, tr("The pack of {scope}", scope=self._scopes[pack_id].title), colors.link)
        if len(folder.ticks) == 2:
            row.setCheckState(_NAME, Qt.CheckState.PartiallyChecked)
        elif folder.ticks:
            row.setCheckState(_NAME, _state(True in folder.ticks))

    def _fill_file(self, row: Row, item: Item) -> None:
        colors = theme.colors()
        row.put_icon(item)
        row.put_status(_RESULT, item)
        row.put(_SIZE, format_size(item.size), colors.muted)
        if item.message:
            row.setToolTip(_RESULT, tooltip(worded(item.message)))
        if item.outcome is not Outcome.SKIPPED:
            elsewhere = tr("{scope}: {path}", scope=self._scopes[item.pack_id].title, path=item.path)
            row.put(_PLACE, item.path if item.pack_id == self._pack_id else elsewhere, colors.muted)
        if (tick := tick_of(item)) is not None:
            row.setCheckState(_NAME, _state(tick))


def _state(ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked


def _first_folders(root: Node) -> list[Node]:
    """Level by level, for as long as the tree stays easy to take in."""
    unfolded: list[Node] = []
    level = [node for node in root.children if node.children]
    rows = 0
    while level:
        rows += sum(len(node.children) for node in level)
        if rows > _UNFOLDED_AT_MOST and len(level) > 1:
            break
        unfolded += level
        level = [child for node in level for child in node.children if child.children]
    return unfolded
