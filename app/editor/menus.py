"""The context menus of both views, and the menu of quick fixes."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QCursor, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from app.core.references import Mention
from app.editor.links import Link, describe
from app.editor.preview.sheet import Copy, Fold
from app.editor.preview.widget import Preview
from app.editor.source.fixes import creation, quick_fixes
from app.editor.source.syntax import Span
from app.editor.source.widget import SourceEditor
from app.qt.actions import action, menu
from app.qt.text import no_mnemonic, tr
from app.qt.widgets import Choice

_Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(
        self, source: SourceEditor, preview: Preview, extra: list[QAction], create: Callable[[str], object]
    ) -> None:
        super().__init__(source)
        self._source = source
        self._preview = preview
        self._extra = extra
        self._create = create
        for widget, show in ((source, self._show_for_source), (preview, self._show_for_preview)):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            widget.customContextMenuRequested.connect(show)

    def show_quick_fixes(self) -> None:
        row, index = self._source.place()
        span = self._source.highlighter.link_at(row, index)
        if span and (fixes := self._fixes(row, span)):
            shown = self._pop_up(self._source, self._source.cursorRect().bottomLeft(), fixes)
            shown.setActiveAction(shown.actions()[0])

    def offer_to_create(self, mention: Mention) -> None:
        """For a click on a link that leads nowhere."""
        view = self._preview if self._preview.hasFocus() else self._source
        reason = QAction(no_mnemonic(describe(mention)), self, enabled=False)
        offers = self._offers(creation(self._source, mention, self._create))
        self._pop_up(view, view.viewport().mapFromGlobal(QCursor.pos()), [reason, *offers])

    def _fixes(self, row: int, span: Span) -> list[QAction | None]:
        return self._offers(quick_fixes(self._source, row, span, self._create))

    def _offers(self, fixes: Iterable[Choice]) -> list[QAction | None]:
        return [action(self, no_mnemonic(fix.text), fix.callback, icon="sparkle") for fix in fixes]

    def _show_for_source(self, point: QPoint) -> None:
        source = self._source
        items: list[QAction | None] = []
        if found := source.link_at(point):
            items = self._fixes(*found) or self._link_items(found[1].link, source)
        writable, selected = not source.isReadOnly(), source.textCursor().hasSelection()
        items += [
            None,
            self._item(tr("Undo"), source.undo, _Key.Undo, writable and source.document().isUndoAvailable()),
            self._item(tr("Redo"), source.redo, _Key.Redo, writable and source.document().isRedoAvailable()),
            None,
            self._item(tr("Cut"), source.cut, _Key.Cut, writable and selected),
            self._item(tr("Copy"), source.copy, _Key.Copy, selected),
            self._item(tr("Paste"), source.paste, _Key.Paste, source.canPaste()),
            self._item(tr("Select all"), source.selectAll, _Key.SelectAll),
        ]
        self._pop_up(source, point, [*items, None, *self._extra])

    def _show_for_preview(self, point: QPoint) -> None:
        preview, spot = self._preview, self._preview.spot_at(point)
        items = (
            self._link_items(spot.does, preview) if spot and not isinstance(spot.does, Copy | Fold) else []
        )
        items += [
            None,
            self._item(tr("Copy"), preview.copy, _Key.Copy, preview.has_selection()),
            self._item(tr("Select all"), preview.select_all, _Key.SelectAll),
        ]
        self._pop_up(preview, point, [*items, None, *self._extra])

    def _link_items(self, link: Link | None, view: SourceEditor | Preview) -> list[QAction | None]:
        items: list[QAction | None] = []
        if isinstance(link, str) or (link and link.resolved):
            items.append(action(self, tr("Open link"), lambda: view.activated.emit(link)))
        if isinstance(link, str):
            items.append(action(self, tr("Copy address"), lambda: QGuiApplication.clipboard().setText(link)))
        return items

    def _item(self, title: str, callback: Callable[[], object], key: _Key, enabled: bool = True) -> QAction:
        item = action(self, title, callback, shortcut=key)
        item.setEnabled(enabled)
        item.setToolTip("")
        return item

    def _pop_up(self, view: SourceEditor | Preview, point: QPoint, items: list[QAction | None]) -> QMenu:
        shown = menu(view, items)
        shown.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for item in self.findChildren(QAction):
            item.setParent(shown)
        shown.popup(view.viewport().mapToGlobal(point))
        return shown
