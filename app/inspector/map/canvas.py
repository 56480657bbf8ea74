"""Drawing the map. Each node is a real button, so the keyboard and screen readers reach it."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from app.core.paths import CATALOGUE
from app.inspector.map.graph import Graph
from app.inspector.map.layout import Layout, Node, Standing
from app.qt import icons, theme
from app.qt.actions import action
from app.qt.layouts import STRETCH, row
from app.qt.text import tooltip, tr
from app.qt.widgets import Tone, tone_icon, tool_button

_RADIUS = 6
_ICON = 16
_TEXT_LEFT = 30
_DIRECTIONS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class NodeButton(QAbstractButton):
    def __init__(self, node: Node, parent: QWidget) -> None:
        super().__init__(parent)
        self.node = node
        self.is_lit = False
        self.button_room = 0
        self.has_broken = False
        self.setAccessibleName(node.text if node.standing is Standing.BROKEN else node.path)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, node = theme.colors(), self.node
        is_root = node.path == CATALOGUE and node.standing is Standing.REACHED
        is_active = self.underMouse() or self.hasFocus()
        border = colors.danger if self.has_broken else colors.border_strong
        if is_active or self.is_lit or is_root:
            border = colors.accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(border), 2 if is_active else 1))
            painter.setBrush(QColor(colors.accent_soft if self.is_lit or is_root else colors.surface))
            inset = 1 if is_active else 0.5
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), _RADIUS, _RADIUS
            )
            icon = tone_icon(Tone.ERROR) if self.has_broken else icons.file_icon(node.path)
            icon.paint(painter, QRect(8, (self.height() - _ICON) // 2, _ICON, _ICON))
            area = self.rect().adjusted(_TEXT_LEFT, 0, -6 - self.button_room, 0)
            painter.setPen(QColor(colors.text))
            text = self.fontMetrics().elidedText(node.text, Qt.TextElideMode.ElideMiddle, area.width())
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


class Canvas(QWidget):
    opened = Signal(str, int)
    listing_requested = Signal(list)
    """Paths to add to the catalogue."""
    focused = Signal(QWidget)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[Node, NodeButton] = {}
        self._graph: Graph | None = None
        self._layout: Layout | None = None
        self._editable = False
        self._width = 0

    def show_graph(self, graph: Graph, editable: bool) -> None:
        if (graph, editable) == (self._graph, self._editable):
            return
        had_focus = next((node.path for node, each in self.buttons.items() if each.hasFocus()), None)
        for stale in self.buttons.values():
            stale.hide()
            stale.deleteLater()
        self._graph, self._editable = graph, editable
        self._layout = Layout(graph, self._width, self._node_size)
        self.buttons = {node: self._button(node, graph) for node in self._layout.nodes}
        self._place(self._layout)
        self.setFocusProxy(self.buttons[Node(CATALOGUE, CATALOGUE)])
        for node, each in self.buttons.items():
            if node.path == had_focus:
                each.setFocus()

    def fit(self, width: int) -> None:
        if width != self._width:
            self._width = width
            if self._graph:
                self._layout = Layout(self._graph, width, self._node_size)
                self._place(self._layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._layout is None:
            return
        colors = theme.colors()
        looks = {
            Standing.REACHED: (colors.sunken, colors.muted),
            Standing.UNREACHABLE: (colors.warning_soft, colors.warning),
            Standing.BROKEN: (colors.danger_soft, colors.danger),
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for start, end in self._layout.links:
                painter.strokePath(
                    _elbow(QPointF(start), QPointF(end)), QPen(QColor(colors.border_strong), 1.5)
                )
            for card in self._layout.cards:
                fill, ink = looks[card.standing]
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(fill))
                painter.drawRoundedRect(card.area, _RADIUS + 2, _RADIUS + 2)
                painter.setPen(QColor(ink))
                area = QRect(card.area.x() + 10, card.area.y(), card.area.width() - 16, self._node_height())
                title = self.fontMetrics().elidedText(card.title, Qt.TextElideMode.ElideMiddle, area.width())
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, title)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, NodeButton):
            return False
        match event.type():
            case QEvent.Type.Enter:
                self._light(watched.node.path)
            case QEvent.Type.FocusIn:
                self._light(watched.node.path)
                self.focused.emit(watched)
            case QEvent.Type.Leave | QEvent.Type.FocusOut:
                self._light(None)
            case QEvent.Type.KeyPress if isinstance(event, QKeyEvent):
                return self._press(watched, event.key())
        return False

    def _node_height(self) -> int:
        return self.fontMetrics().height() + 12

    def _node_size(self, node: Node) -> QSize:
        room = self._node_height() if node.standing is Standing.UNREACHABLE and self._editable else 0
        return QSize(
            _TEXT_LEFT + self.fontMetrics().horizontalAdvance(node.text) + 12 + room, self._node_height()
        )

    def _button(self, node: Node, graph: Graph) -> NodeButton:
        made = NodeButton(node, self)
        made.has_broken = any(broken.source == node.path for broken in graph.broken)
        made.clicked.connect(partial(self._open, node))
        made.installEventFilter(self)
        made.setAccessibleDescription(_description(node, graph))
        made.setToolTip(tooltip(f"{made.accessibleName()}\n{made.accessibleDescription()}"))
        if node.standing is Standing.UNREACHABLE and self._editable:
            made.button_room = self._node_height()
            request = partial(self.listing_requested.emit, [node.path])
            add = tool_button(action(made, tr("Add to DUTY.md"), request, icon="plus"))
            made.setLayout(row(STRETCH, add, margins=1))
        made.show()
        return made

    def _open(self, node: Node) -> None:
        self.opened.emit(node.path, node.line)

    def _place(self, layout: Layout) -> None:
        for node, area in layout.nodes.items():
            self.buttons[node].setGeometry(area)
        self.resize(layout.size)
        self.update()

    def _light(self, path: str | None) -> None:
        """The tree has one way to each file. This shows all that one file references."""
        lit = self._graph.leads_to.get(path, ()) if self._graph and path else ()
        for node, each in self.buttons.items():
            if each.is_lit != (is_lit := node.path in lit and node.standing is not Standing.BROKEN):
                each.is_lit = is_lit
                each.update()

    def _press(self, origin: NodeButton, key: int) -> bool:
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            origin.click()
            return True
        if key not in _DIRECTIONS:
            return False
        across, down = _DIRECTIONS[Qt.Key(key)]
        ahead = {}
        for each in self.buttons.values():
            step = each.pos() - origin.pos()
            if (forward := step.x() * across + step.y() * down) > 0:
                ahead[each] = forward + (8 * abs(step.y()) if across else abs(step.x()) // 2)
        if ahead:
            min(ahead, key=ahead.__getitem__).setFocus()
        return True


def _description(node: Node, graph: Graph) -> str:
    if node.standing is Standing.BROKEN:
        return tr("Line {line} of {path} points to no file of this pack.", line=node.line, path=node.path)
    if node.path == CATALOGUE:
        return tr("Every conversation starts here.")
    if node.standing is Standing.UNREACHABLE:
        return tr("Nothing leads from DUTY.md to {path}.", path=node.path)
    return tr("Referenced by {paths}", paths=graph.referrers(node.path))


def _elbow(start: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    if end.y() - start.y() > 2 * _RADIUS:
        trunk = (start.x() + end.x()) / 2
        path.lineTo(trunk, start.y())
        path.lineTo(trunk, end.y() - _RADIUS)
        path.quadTo(trunk, end.y(), trunk + _RADIUS, end.y())
    path.lineTo(end.x(), end.y() if path.elementCount() > 1 else start.y())
    return path
