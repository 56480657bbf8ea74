"""Lays the blocks of a tree out from top to bottom."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import count, groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QIcon, QImage

from app.core.messages import Refusal
from app.core.rendering.builder import INLINE_TAGS
from app.core.rendering.renderer import ALERTS
from app.core.rendering.tree import HEADING_TAGS, Element
from app.editor import links
from app.editor.preview import grid
from app.editor.preview.column import GAP, NARROWEST, Column
from app.editor.preview.pictures import Picture, Subject
from app.editor.preview.runs import Paragraph
from app.editor.preview.sheet import Copy, Fold, Placed, Sheet, Spot, box, caption, picture, symbol
from app.editor.preview.text import Look, Typesetter
from app.qt import icons
from app.qt.icons import Tint
from app.qt.text import tr, worded

Nodes = Sequence[Element | str]

_ITEM_GAP, _HEADING_GAP = 4, 10
_INDENT, _PADDING, _ICON = 26, 12, 16
_CELL_X, _CELL_Y = 10, 5
_UNBOUNDED = 100_000
_HEADING_SCALES = dict(zip(HEADING_TAGS, (1.75, 1.4, 1.18, 1.05, 1.0, 0.92), strict=True))
_ALERT_LOOKS = {
    "note": ("link", "info", Tint.ACCENT),
    "tip": ("success", "sparkle", Tint.SUCCESS),
    "important": ("link", "catalogue", Tint.ACCENT),
    "warning": ("warning", "warning", Tint.WARNING),
    "caution": ("danger", "error", Tint.DANGER),
}


class Flow:
    def __init__(
        self,
        setter: Typesetter,
        find_picture: Callable[[Subject], Picture],
        flipped_folds: Collection[int],
        pixel_ratio: float,
    ) -> None:
        self._setter = setter
        self._find_picture = find_picture
        self._flipped_folds = flipped_folds
        self._pixel_ratio = pixel_ratio
        self._sheet = Sheet()
        self._y = 0.0
        self._owed = 0.0  # The gap after the last block. A container that ends there drops it.
        self._fold_numbers: dict[Element, int] = {}

    def lay_out(self, tree: Element, width: float) -> Sheet:
        self._fold_numbers = dict(zip((each for each in tree.walk() if each.tag == "details"), count()))
        self._nodes(tree.children, Column(0, width))
        self._sheet.height = max(self._y + (GAP if self._y else 0), 1)
        return self._sheet

    def _nodes(self, nodes: Nodes, column: Column) -> None:
        for inline, group in groupby(nodes, _is_inline):
            if inline:
                for _, part in groupby(group, _has_image):
                    self._paragraph(Paragraph(part, column.look), column)
                continue
            for element in group:
                assert isinstance(element, Element)
                align = "center" if element.tag == "center" else element.attributes.get("align", column.align)
                _BLOCKS.get(element.tag, Flow._plain)(self, element, replace(column, align=align))

    def _begin(self) -> float:
        self._y, self._owed = self._y + self._owed, 0
        return self._y

    def _paragraph(self, paragraph: Paragraph, column: Column) -> None:
        if paragraph.runs:
            text = self._setter.set(paragraph.runs, column.look, column.width, column.align)
            at = QPointF(column.x, self._begin())
            self._sheet.texts.append(Placed(text, at, column.after))
            for start, end, link in paragraph.links:
                self._sheet.spots.append(
                    Spot([each.translated(at) for each in text.rectangles(start, end)], link)
                )
            self._y, self._owed = self._y + text.height, column.gap
        for image, outer_link in paragraph.images:
            self._image(image, outer_link, column)

    def _say(self, text: str, column: Column, look: Look) -> None:
        self._paragraph(Paragraph([text], look), column.styled(look))

    def _plain(self, element: Element, column: Column) -> None:
        self._nodes(element.children, column.inset(_INDENT) if element.tag == "dd" else column)

    def _heading(self, element: Element, column: Column) -> None:
        self._y += _HEADING_GAP
        look = column.look._replace(bold=True, scale=_HEADING_SCALES[element.tag])
        self._nodes(element.children, column.styled(look))
        if element.tag in ("h1", "h2"):
            self._owed = 6
            self._line(column, 1)

    def _rule(self, _: Element, column: Column) -> None:
        self._y += _HEADING_GAP
        self._line(column, 2)
        self._y += _HEADING_GAP

    def _line(self, column: Column, thickness: int) -> None:
        self._sheet.shapes.append(box(QRectF(column.x, self._begin(), column.width, thickness), "border"))
        self._y, self._owed = self._y + thickness, column.gap

    def _list(self, element: Element, column: Column) -> None:
        items = element.elements("li")
        first = int(element.attributes.get("start", 1))
        numbers = count(first)
        digits = len(str(first + len(items) - 1)) if element.tag == "ol" else 1
        indent = max(_INDENT, round(self._setter.size * 0.64 * digits) + 14)
        inner = replace(column.inset(indent), gap=_ITEM_GAP, list_depth=column.list_depth + 1, align="")
        step = self._setter.line_height(column.look)
        for item in element.children:
            if isinstance(item, str) or item.tag != "li":
                self._nodes([item], inner)
                continue
            top, number = self._begin(), next(numbers)
            middle = QPointF(inner.x - 15, top + step / 2)
            if task := item.attributes.get("data-task"):
                self._check_box(middle, done=task == "done")
            elif element.tag == "ol":
                marker = self._setter.set(((f"{number}.", column.look),), column.look, _UNBOUNDED)
                self._sheet.shapes.append(caption(QPointF(inner.x - 6 - marker.width, top), marker))
            else:
                dot = QRectF(middle.x() - 1, round(middle.y()) - 2, 5, 5)
                ink = ("", column.look.color) if column.list_depth % 2 else (column.look.color, "")
                self._sheet.shapes.append(box(dot, *ink, radius=2.5))
            has_blocks = len(item.children) > 1 + len(item.elements("ul", "ol"))
            self._nodes(item.children, replace(inner, gap=2 * _ITEM_GAP) if has_blocks else inner)
            self._y, self._owed = max(self._y, top + step), max(self._owed, _ITEM_GAP)
        self._owed = column.gap

    def _check_box(self, middle: QPointF, *, done: bool) -> None:
        area = QRectF(middle.x() - 7, round(middle.y()) - 7, 14, 14)
        self._sheet.shapes.append(box(area, "accent", radius=3) if done else box(area, "", "muted", 3))
        if done:
            self._sheet.shapes.append(symbol(area.adjusted(1, 1, -1, -1), icons.icon("check", Tint.WHITE)))

    def _quote(self, element: Element, column: Column) -> None:
        top, inner, bar = self._begin(), column.inset(16), "border_strong"
        if alert := element.attributes.get("data-alert"):
            bar, icon, tint = _ALERT_LOOKS[alert]
            self._titled(icons.icon(icon, tint), [worded(ALERTS[alert])], inner.styled(Look(bar, bold=True)))
        else:
            inner = inner.styled(inner.look._replace(color="muted"))
        self._nodes(element.children, inner)
        self._sheet.shapes.append(box(QRectF(column.x, top, 3, self._y - top), bar, radius=1.5))
        self._owed = column.gap

    def _titled(self, icon: QIcon, title: Nodes, column: Column) -> QRectF:
        top, step = self._begin(), self._setter.line_height(column.look)
        self._sheet.shapes.append(symbol(QRectF(column.x, top + (step - _ICON) // 2, _ICON, _ICON), icon))
        self._nodes(title, column.inset(_ICON + 6))
        self._y, self._owed = max(self._y, top + step), _ITEM_GAP
        return QRectF(column.x, top, column.width, self._y - top)

    def _details(self, element: Element, column: Column) -> None:
        fold = Fold(self._fold_numbers[element])
        is_open = ("open" in element.attributes) != (fold.number in self._flipped_folds)
        summary = next(iter(element.elements("summary")), None)
        icon = icons.icon("chevron-down" if is_open else "chevron-right")
        area = self._titled(icon, summary.children if summary else [tr("Details")], column)
        self._sheet.spots.append(Spot([area], fold))
        if is_open:
            self._nodes([each for each in element.children if each is not summary], column.inset(_ICON + 6))
        self._owed = column.gap

    def _code(self, element: Element, column: Column) -> None:
        code, drawn = element.text(), None
        if element.attributes.get("data-language") == "mermaid":
            drawn = self._picture(Subject(code, is_diagram=True))
        top, under = self._begin(), len(self._sheet.shapes)
        if isinstance(drawn, QImage):
            self._draw(drawn, drawn.deviceIndependentSize().width(), replace(column, align="center"))
        else:
            look = Look(monospace=True)
            inner = replace(column.inset(_PADDING, _PADDING + 2 * _ICON), look=look, align="")
            self._y += _PADDING - 2
            self._paragraph(Paragraph(element.children or [" "], look, verbatim=True), inner)
            if drawn:
                self._say(worded(drawn.message), inner, Look("danger", 0.92))
            self._card(under, top, column)
        button = QRectF(column.x + column.width - 34, top + 7, 28, 28)
        self._sheet.spots.append(Spot([button], Copy(code)))
        self._sheet.shapes.append(symbol(button.adjusted(6, 6, -6, -6), icons.icon("copy")))

    def _card(self, under: int, top: float, column: Column) -> None:
        self._y, self._owed = self._y + _PADDING - 2, column.gap
        self._sheet.shapes.insert(
            under, box(QRectF(column.x, top, column.width, self._y - top), "sunken", radius=6)
        )

    def _definitions(self, element: Element, column: Column) -> None:
        if element.attributes.get("class") != "front-matter":
            self._plain(element, column)
            return
        top, under = self._begin(), len(self._sheet.shapes)
        self._y += _PADDING - 2
        inner = replace(column.inset(_PADDING, _PADDING), look=Look(scale=0.86), gap=0)
        names = element.elements("dt")
        indent = min(max(self._natural_width(name, inner.look) for name in names) + 16, inner.width / 2)
        for name, value in zip(names, element.elements("dd"), strict=True):
            row_top = self._y
            self._say(
                name.text(), replace(inner, width=indent, after="\t"), inner.look._replace(color="muted")
            )
            name_bottom, self._y = self._y, row_top
            self._nodes(value.children, inner.inset(indent))
            self._y = max(self._y, name_bottom)
        self._card(under, top, column)

    def _table(self, element: Element, column: Column) -> None:
        self._nodes(grid.strays(element), column)
        rows = grid.cells(element)
        bold = column.look._replace(bold=True)
        looks = {"th": bold, "td": column.look}

        def wanted(cell: Element) -> float:
            return self._natural_width(cell, looks[cell.tag]) + 2 * _CELL_X + 1

        edges = [column.x + edge for edge in grid.column_edges(rows, wanted, column.width - 1)]
        under, tops = len(self._sheet.shapes), [self._begin()]
        bottoms = [0.0] * len(rows)
        for number, row in enumerate(rows):
            for cell in row:
                self._y, self._owed = tops[number] + _CELL_Y, 0
                left, right = edges[cell.columns.start], edges[cell.columns.stop]
                align = cell.element.attributes.get("align", "")
                room = Column(
                    left + _CELL_X, right - left - 2 * _CELL_X, looks[cell.element.tag], align, _ITEM_GAP
                )
                self._nodes(cell.element.children, replace(room, after="\n" if cell is row[-1] else "\t"))
                bottoms[cell.rows[-1]] = max(bottoms[cell.rows[-1]], self._y)
            least = tops[number] + _CELL_Y + self._setter.line_height(column.look)
            tops.append(max(bottoms[number], least) + _CELL_Y)
        self._sheet.shapes[under:under] = [
            box(cell.area(edges, tops), "sunken" if cell.element.tag == "th" else "", "border")
            for row in rows
            for cell in row
        ]
        self._sheet.width = max(self._sheet.width, edges[-1])
        self._y, self._owed = tops[-1], column.gap

    def _natural_width(self, element: Element, look: Look) -> float:
        paragraph = Paragraph(element.children, look)
        width = self._setter.set(paragraph.runs, look, _UNBOUNDED).width
        is_text = all(map(_is_inline, element.children)) and not paragraph.images
        return width if is_text else max(width + 2 * _INDENT, 4 * NARROWEST)

    def _image(self, element: Element, link: links.Link | None, column: Column) -> None:
        mention = element.mention
        assert mention
        found = self._picture(Subject(mention.target)) if mention.resolved else None
        if isinstance(found, QImage):
            width = float(element.attributes.get("width", found.deviceIndependentSize().width()))
            area = self._draw(found, width, column)
            if link:
                self._sheet.spots.append(Spot([area], link))
            return
        name = Element("a", children=[element.attributes.get("alt") or mention.target], mention=mention)
        self._titled(icons.icon("image"), [name], column)
        if found:
            self._say(worded(found.message), column, Look("danger", 0.92))
        self._owed = column.gap

    def _picture(self, subject: Subject) -> QImage | Refusal | None:
        self._sheet.has_pictures = True
        return self._find_picture(subject)

    def _draw(self, image: QImage, width: float, column: Column) -> QRectF:
        tall = image.height() / image.width()
        width = max(min(width, column.width, 4_000 / tall), 1)
        x = column.x + (column.width - width) * {"center": 0.5, "right": 1}.get(column.align, 0)
        area = QRectF(round(x), self._begin(), round(width), max(round(width * tall), 1))
        self._sheet.shapes.append(picture(area, image, self._pixel_ratio))
        self._y, self._owed = area.bottom(), column.gap
        return area


_BLOCKS: dict[str, Callable[[Flow, Element, Column], None]] = {
    **dict.fromkeys(HEADING_TAGS, Flow._heading),
    "blockquote": Flow._quote,
    "details": Flow._details,
    "dl": Flow._definitions,
    "hr": Flow._rule,
    "ol": Flow._list,
    "pre": Flow._code,
    "table": Flow._table,
    "ul": Flow._list,
}


def _has_image(node: Element | str) -> bool:
    """An image takes a line of its own, between the text before it and the text after."""
    return isinstance(node, Element) and any(each.tag == "img" for each in node.walk())


def _is_inline(node: Element | str) -> bool:
    """An inline element that was left open around blocks counts as a block."""
    return isinstance(node, str) or (node.tag in INLINE_TAGS and all(map(_is_inline, node.children)))
