"""How far the index has got: a word in the status bar, and a footer with controls in the pane."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QWidget

from app.qt import icons
from app.qt.actions import action
from app.qt.dialogs import Dialog
from app.qt.layouts import column, row
from app.qt.text import tooltip, tr, worded
from app.qt.widgets import ElidedLabel, Tone, button, label, tone_icon, tool_button
from app.qt.workspace import Workspace
from app.search.progress import Stage
from app.search.results import UnreadableImage
from app.ui.search.indexing import Indexing

_STEPS = 1000
_LISTED_IMAGES = 12
# So little is over in a moment, as after a save. The status bar says so, and the results need not jump.
_BRIEF_WORK = {Stage.KEYWORDS: 1, Stage.DOWNLOAD: 0, Stage.VECTORS: 30, Stage.IMAGES: 1}


class SearchStatus(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setAccessibleName(tr("Search status"))
        self._indexing = Indexing.of(workspace)
        self._icon = QLabel()
        self._text = label(role="caption")
        self.setLayout(row(self._icon, self._text, spacing=5, margins=(6, 0, 8, 0)))
        self._indexing.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        indexing = self._indexing
        text, picture, detail = indexing.activity(), icons.icon("pause" if indexing.paused else "refresh"), ""
        if indexing.is_ready:
            text, picture = tr("Ready to go offline"), tone_icon(Tone.SUCCESS)
            detail = tr("The search model is on this computer, and every page is indexed.")
        elif indexing.trouble and not text:
            text, picture = tr("Keyword search only"), tone_icon(Tone.WARNING)
            detail = worded(indexing.trouble.message)
        self._text.setText(text)
        self._icon.setPixmap(picture.pixmap(QSize(14, 14), self.devicePixelRatioF()))
        self._icon.setVisible(bool(text))
        self.setToolTip(tooltip(detail))
        self.setAccessibleDescription(text)


class IndexingFooter(QFrame):
    """Hidden while there is nothing to say."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self._workspace = workspace
        self._indexing = indexing = Indexing.of(workspace)
        self._text = ElidedLabel(role="caption")
        self._bar = QProgressBar(maximum=_STEPS)
        self._bar.setAccessibleName(tr("Indexing"))
        self.pause = action(self, tr("Pause indexing"), lambda: indexing.set_paused(not indexing.paused))
        self._pause_button = tool_button(self.pause)
        self._details = button(tr("Details"), self._list_unreadable, "quiet")
        state = column(self._text, self._bar, spacing=5)
        self.setLayout(row(state, self._pause_button, self._details, margins=(12, 8, 8, 8), grow=state))
        indexing.changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        activity, progress, paused = self._indexing.activity(), self._indexing.progress, self._indexing.paused
        if progress and progress.total <= _BRIEF_WORK[progress.stage]:
            activity, progress = "", None
        unreadable = len(self._unreadable())
        self._text.setText(activity or tr("{count:# image|# images} could not be read", count=unreadable))
        self._bar.setVisible(progress is not None)
        self._bar.setValue(_STEPS * progress.done // max(progress.total, 1) if progress else 0)
        self.pause.setText(tr("Resume indexing") if paused else tr("Pause indexing"))
        self.pause.setIcon(icons.icon("play" if paused else "pause"))
        self._pause_button.setAccessibleName(self.pause.text())
        self._pause_button.setVisible(bool(activity))
        self._details.setVisible(not activity)
        self.setVisible(bool(activity or unreadable))

    def _unreadable(self) -> list[tuple[str, UnreadableImage]]:
        """Those in packs that the user may open, each with the pack's name."""
        summary = self._indexing.summary
        return [
            (worded(pack.scope.title), image)
            for image in (summary.unreadable if summary else ())
            if (pack := self._workspace.overview.pack(image.pack_id)) and pack.can_open
        ]

    def _list_unreadable(self) -> None:
        explanation = tr("Their pages are searched as usual, but not the text in these images.")
        dialog = Dialog(self, tr("Images that could not be read"), explanation)
        unreadable = self._unreadable()
        for pack, image in unreadable[:_LISTED_IMAGES]:
            place = ElidedLabel(f"{pack} / {image.path}", "strong")
            dialog.body.addLayout(column(place, label(worded(image.reason), "muted", wrap=True), spacing=2))
        if len(unreadable) > _LISTED_IMAGES:
            dialog.body.addWidget(label(tr("And {count:,} more.", count=len(unreadable) - _LISTED_IMAGES)))
        dialog.add_button(tr("Close"), dialog.accept, "primary")
        dialog.open()
