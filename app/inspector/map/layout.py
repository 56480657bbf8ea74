"""Where everything goes on the map.

Files that lead no further are gathered by folder into cards as wide as the view, so that a hundred fit
on a screen or two at full size. What needs attention comes first.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPoint, QRect, QSize

from app.core import paths
from app.core.paths import CATALOGUE
from app.inspector.map.graph import Broken, Graph
from app.qt.text import tr

_MARGIN = 20
_PADDING = 8
_GAP = 6
_LINK_LENGTH = 36
_WIDEST_NODE = 260
_BROKEN_AT_MOST = 40


class Standing(Enum):
    REACHED = auto()
    UNREACHABLE = auto()
    BROKEN = auto()


@dataclass(frozen=True)
class Node:
    """A file, or for a broken reference the place in `path` where it stands."""

    path: str
    text: str
    standing: Standing = Standing.REACHED
    line: int = 0


@dataclass(frozen=True)
class Card:
    title: str
    standing: Standing
    area: QRect


class Layout:
    def __init__(self, graph: Graph, width: int, node_size: Callable[[Node], QSize]) -> None:
        self._graph = graph
        self._right = width - _MARGIN
        self._node_size = node_size
        self.nodes: dict[Node, QRect] = {}
        self.cards: list[Card] = []
        self.links: list[tuple[QPoint, QPoint]] = []
        top = _MARGIN
        if graph.broken:
            nodes = [_broken_node(each) for each in graph.broken[:_BROKEN_AT_MOST]]
            title = (
                tr("Broken references")
                if len(nodes) == len(graph.broken)
                else tr(
                    "Broken references: the first {shown} of {count}",
                    shown=len(nodes),
                    count=len(graph.broken),
                )
            )
            top = self._card(title, nodes, QPoint(_MARGIN, top), 2 * _WIDEST_NODE).bottom() + 2 * _GAP
        if graph.unreachable:
            nodes = [Node(path, path, Standing.UNREACHABLE) for path in graph.unreachable]
            title = tr("Nothing leads here from DUTY.md")
            top = self._card(title, nodes, QPoint(_MARGIN, top), _WIDEST_NODE + 40).bottom() + 2 * _GAP
        self._branch(CATALOGUE, QPoint(_MARGIN, top + (2 * _GAP if self.cards else 0)))

    @property
    def size(self) -> QSize:
        areas = [*self.nodes.values(), *(card.area for card in self.cards)]
        return QSize(
            max(each.right() for each in areas) + _MARGIN, max(each.bottom() for each in areas) + _MARGIN
        )

    def _branch(self, path: str, corner: QPoint) -> int:
        """Place a file and all that it leads to. Returns where the next may start."""
        node = Node(path, path)
        area = self.nodes[node] = QRect(corner, self._node_size(node).boundedTo(QSize(_WIDEST_NODE, 999)))
        left, top = area.right() + _LINK_LENGTH, area.top()
        leaves: dict[str, list[str]] = defaultdict(list)
        branches: list[str] = []
        for child in self._graph.children[path]:
            (branches if self._graph.children[child] else leaves[paths.parent(child)]).append(child)
        groups = [[child] for child in branches] + [leaves[folder] for folder in sorted(leaves)]
        for group in groups:
            self.links.append(
                (QPoint(area.right(), area.center().y()), QPoint(left, top + area.height() // 2))
            )
            if len(group) == 1:
                top = self._branch(group[0], QPoint(left, top))
            else:
                folder = paths.parent(group[0])
                nodes = [Node(child, paths.name(child)) for child in sorted(group)]
                title = f"{folder}/" if folder else tr("Top folder")
                top = self._card(title, nodes, QPoint(left, top), _WIDEST_NODE).bottom() + _PADDING
        return max(top, area.bottom() + _PADDING)

    def _card(self, title: str, nodes: Sequence[Node], corner: QPoint, widest: int) -> QRect:
        sizes = [self._node_size(node) for node in nodes]
        room = self._right - corner.x() - 2 * _PADDING + _GAP
        wanted = max(size.width() for size in sizes)
        columns = max(min(room // (min(wanted, widest) + _GAP), len(nodes)), 1)
        cell = QSize(min(wanted, max(room // columns - _GAP, widest)), sizes[0].height())
        first = corner + QPoint(_PADDING, cell.height())
        area = QRect(corner, QSize(_WIDEST_NODE, cell.height()))
        for index, node in enumerate(nodes):
            line, place = divmod(index, columns)
            offset = QPoint(place * (cell.width() + _GAP), line * (cell.height() + _GAP))
            self.nodes[node] = QRect(first + offset, cell)
            area |= self.nodes[node].adjusted(0, 0, _PADDING, _PADDING)
        if nodes[0].standing is not Standing.REACHED:
            area.setRight(max(area.right(), self._right - 1))
        self.cards.append(Card(title, nodes[0].standing, area))
        return area


def _broken_node(broken: Broken) -> Node:
    return Node(
        broken.source, f"{paths.name(broken.source)} → @{broken.target}", Standing.BROKEN, broken.line
    )
