"""One revision: who made it and why, and what it changed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from app.core import paths
from app.inspector.history.revision_list import byline, headline
from app.inspector.history.timeline import Timeline
from app.qt.diff_view import DiffView
from app.qt.image_view import ImageView
from app.qt.layouts import column, frame, row
from app.qt.runner import JobSlot
from app.qt.text import moment, tooltip, tr
from app.qt.widgets import ElidedLabel, Tone, badge, combo_box
from app.qt.workspace import Workspace
from app.storage.history import Action, Revision


class Details(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._loading = JobSlot(workspace.runner, self)
        self._shown: tuple[Timeline, Revision] | None = None
        self._headline = ElidedLabel(role="strong")
        self._byline = ElidedLabel(role="muted")
        self._note = ElidedLabel(role="muted")
        self._added, self._removed = badge(tone=Tone.SUCCESS), badge(tone=Tone.ERROR)
        self.against = combo_box(tr("What to compare"))
        self.against.addItems([tr("What this changed"), tr("What restoring changes")])
        self.against.currentIndexChanged.connect(self._load)
        self.diff = DiffView()
        self.picture = ImageView(workspace.runner, tr("Image"))
        self._pages = QStackedLayout()
        self._pages.addWidget(self.diff)
        self._pages.addWidget(self.picture)
        words = column(self._headline, self._byline, self._note, spacing=2)
        top = row(words, self._added, self._removed, self.against, grow=words)
        for counter in (self._added, self._removed):
            top.setAlignment(counter, Qt.AlignmentFlag.AlignVCenter)
        card = frame(column(self._pages, margins=(1, 6, 1, 6)), "card")
        self.setLayout(column(top, card, grow=card))

    def show_revision(self, timeline: Timeline, revision: Revision) -> None:
        if self._shown == (timeline, revision):
            return
        self._shown = timeline, revision
        before = timeline.before(revision)
        self._headline.setText(
            tr("Renamed {old} to {new}", old=before.path, new=revision.path)
            if before and revision.action is Action.RENAMED
            else headline(revision)
        )
        self._byline.setText(byline(revision, moment(revision.at)))
        self._note.setText(" ".join(revision.note.split()))
        self._note.setToolTip(tooltip(revision.note))
        self._note.setVisible(bool(revision.note))
        self._load()

    def _load(self) -> None:
        if self._shown is None:
            return
        timeline, revision = self._shown
        with_now = self.against.currentIndex() == 1

        def read() -> bytes | tuple[str, str]:
            found = timeline.compare(revision, with_now=with_now)
            if timeline.page(revision).attachment and paths.extension(revision.path) != "svg":
                return found.new or found.old
            return found.old.decode(errors="replace"), found.new.decode(errors="replace")

        self._loading.run(read, self._show)

    def _show(self, loaded: bytes | tuple[str, str]) -> None:
        if isinstance(loaded, bytes):
            self.diff.clear()
            self.picture.load(lambda: loaded)
        else:
            self.diff.show_diff(*loaded)
        self._pages.setCurrentWidget(self.picture if isinstance(loaded, bytes) else self.diff)
        for counter, sign, count in (
            (self._added, "+", self.diff.added),
            (self._removed, "−", self.diff.removed),
        ):
            counter.setText(f"{sign}{count:,}")
            counter.setVisible(count > 0)
