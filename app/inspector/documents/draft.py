"""One converted document: its draft, what was dropped from it, and where it will be saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QStackedLayout, QTabBar, QWidget

from app.core import front_matter, paths
from app.core.changes import Receipt
from app.core.limits import MAX_FILE_BYTES
from app.core.snapshot import Snapshot
from app.editor.pane import EditorPane
from app.editor.view import View
from app.importing.documents import saving
from app.importing.documents.document import Conversion
from app.inspector.documents.conversation import ConversationPanel
from app.inspector.documents.marks import Marks
from app.inspector.documents.notes import NoteList
from app.inspector.documents.stream import StreamView
from app.qt.layouts import STRETCH, column, frame, row
from app.qt.text import tr, worded
from app.qt.widgets import Tone, badge, label, line_edit, restyle, tone_icon
from app.qt.workspace import Workspace
from app.storage.handed import HandedDocuments

_VIEWS = (View.PREVIEW, View.SOURCE)
_SIDE_WIDTH = 320


class DraftPage(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace, pack_id: str, name: str, conversion: Conversion) -> None:
        super().__init__()
        self._workspace = workspace
        self._pack_id = pack_id
        self._name = name
        self._conversion = conversion
        self.path = line_edit(tr("Save as"))
        self.path.setText(saving.proposed_path(name))
        self.list_in_catalogue = QCheckBox(tr("Add a line to DUTY.md"))
        self.list_in_catalogue.setChecked(True)
        self.editor = EditorPane(workspace.runner)
        self.stream = StreamView()
        self.dropped = NoteList(tr("Dropped or changed"))
        self.marks = Marks(workspace.runner, self.editor, conversion.markdown)
        self.conversation = ConversationPanel(workspace, conversion.markdown, lambda: self._parts()[1])
        self._tabs = QTabBar()
        self._tabs.setAccessibleName(tr("View"))
        self._size = badge()
        self._views = QStackedLayout()
        self._lay_out()
        self._open()
        self._tabs.currentChanged.connect(lambda index: self.editor.set_view(_VIEWS[index]))
        self.editor.edited.connect(self._measure)
        self.path.textEdited.connect(self.changed)
        self.marks.line_chosen.connect(self._go_to_line)
        self.conversation.busy_changed.connect(self._show_stream)
        self.conversation.streamed.connect(self.stream.show_text)
        self.conversation.drafted.connect(self._take_draft)

    @property
    def has_work(self) -> bool:
        """Whether closing would lose more than a conversion, which is quickly done again."""
        return self.conversation.is_busy or self.editor.is_modified()

    @property
    def is_too_large(self) -> bool:
        return self.editor.size_in_bytes() > MAX_FILE_BYTES

    def saving(self, *, replace: bool) -> Callable[[], Receipt]:
        """The save of the draft as it is now, to be run off the UI thread."""
        self.editor.finish_input()
        return partial(
            saving.save_page,
            self._workspace.library,
            self._pack_id,
            self.path.text().strip(),
            self.editor.content(),
            self._conversion.pictures,
            source=self._name,
            list_in_catalogue=self.list_in_catalogue.isChecked(),
            replace=replace,
        )

    def handing_over(self) -> Callable[[], str]:
        self.editor.finish_input()
        add, text = HandedDocuments(self._workspace.library.access).add, self.editor.content().decode()
        return partial(
            add, self._pack_id, self._name, self.path.text().strip(), text, self._conversion.pictures
        )

    def _lay_out(self) -> None:
        self._tabs.addTab(tr("Preview"))
        self._tabs.addTab(tr("Markdown"))
        self._views.addWidget(self.editor)
        self._views.addWidget(self.stream)
        pictures = badge(tr("{count:# picture|# pictures}", count=len(self._conversion.pictures)))
        bar = row(self._tabs, STRETCH, pictures, self._size, margins=(4, 0, 8, 0))
        pictures.setHidden(not self._conversion.pictures)
        draft = frame(column(frame(bar, "bar"), self._views, spacing=0, margins=3, grow=self._views), "card")
        for message in self._conversion.dropped:
            self.dropped.add(worded(message), tone_icon(Tone.WARNING))
        if not self._conversion.dropped:
            self.dropped.add(tr("Nothing but fonts, colours and layout."), tone_icon(Tone.SUCCESS))
        self.dropped.setMaximumHeight(min(30 + 40 * len(self._conversion.dropped), 150))
        losses = frame(column(label(tr("Dropped or changed"), "strong"), self.dropped, margins=12), "card")
        model = frame(column(self.conversation, margins=12), "card")
        side = frame(column(losses, self.marks, model, spacing=12, grow=model))
        side.setFixedWidth(_SIDE_WIDTH)
        body = row(draft, side, spacing=12, grow=draft)
        target = row(label(tr("Save as")), self.path, self.list_in_catalogue, spacing=12, grow=self.path)
        self.setLayout(column(body, target, spacing=12, grow=body))

    def _open(self) -> None:
        """The editor sees the draft at the path first proposed, among the pack's files."""
        path, library, pack_id = self.path.text(), self._workspace.library, self._pack_id
        folder = paths.parent(path)
        pictures = {paths.join(folder, name): data for name, data in self._conversion.pictures.items()}

        def read(attachment: str) -> bytes:
            return pictures.get(attachment) or library.pages.read(pack_id, attachment)[1]

        def place_in(pack: Snapshot) -> None:
            self.editor.set_pack(Snapshot(pack.files, pack.attachments.union(pictures), pack.trashed), read)

        place_in(Snapshot())
        self.editor.set_view(_VIEWS[0])
        self.editor.open(path, saving.first_draft(self._name, self._conversion).encode())
        self._workspace.runner.run(self, lambda: library.pages.snapshot(pack_id), place_in)
        self._measure()

    def _measure(self) -> None:
        size = self.editor.size_in_bytes()
        self._size.setText(tr("{size:bytes} of {limit:bytes}", size=size, limit=MAX_FILE_BYTES))
        restyle(self._size, "tone", Tone.ERROR if self.is_too_large else "")
        self.changed.emit()

    def _parts(self) -> tuple[str, str]:
        """The front matter, which is not the model's to see or change, and the Markdown."""
        text = self.editor.content().decode()
        start = front_matter.body_start(text)
        return text[:start], text[start:].lstrip("\n")

    def _show_stream(self, is_busy: bool) -> None:
        self._views.setCurrentWidget(self.stream if is_busy else self.editor)
        self._tabs.setEnabled(not is_busy)
        self.changed.emit()

    def _take_draft(self, markdown: str) -> None:
        header = self._parts()[0]
        self.editor.replace_content((f"{header}\n{markdown}" if header else markdown).encode())
        self._go_to_line(1)
        self.marks.start()

    def _go_to_line(self, line: int) -> None:
        self._tabs.setCurrentIndex(_VIEWS.index(View.SOURCE))
        self.editor.go_to_line(line)
