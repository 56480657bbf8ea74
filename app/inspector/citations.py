"""Showing the exact version that a citation names."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.agent.citation import Citation
from app.agent.original import Original
from app.core import paths
from app.core.snapshot import Snapshot
from app.editor.pane import EditorPane
from app.editor.view import View
from app.qt import icons
from app.qt.dialogs import Dialog
from app.qt.layouts import column, frame
from app.qt.picker import Entry
from app.qt.text import moment, tr
from app.qt.widgets import Tone
from app.qt.workspace import Workspace


def citation_entries(workspace: Workspace, parent: QWidget, typed: str) -> list[Entry]:
    """What a picker offers when a citation is pasted into it."""
    if (citation := Citation.parse(typed)) is None:
        return []
    show = partial(show_citation, workspace, parent, citation)
    return [Entry(citation.page, show, tr("Version {version}", version=citation.version), icons.icon("link"))]


def show_citation(workspace: Workspace, parent: QWidget, citation: Citation) -> None:
    def resolved() -> Original:
        from app.agent.resolving import resolve

        return resolve(workspace.library, citation)

    def show(original: Original) -> None:
        VersionDialog(workspace, parent, original, citation)

    workspace.runner.run(parent, resolved, show, slow=True)


class VersionPane(EditorPane):
    """Shows a version of a page, read-only."""

    def __init__(self, workspace: Workspace, view: View) -> None:
        super().__init__(workspace.runner)
        self._library = workspace.library
        self.set_read_only(True)
        self.set_view(view)

    def show_original(self, original: Original, line: int = 0, section: str = "") -> None:
        def read_attachment(path: str) -> bytes:
            return self._library.pages.read(original.pack_id or "", path)[1]

        pictures = frozenset(filter(paths.is_image, original.neighbours))
        self.set_pack(Snapshot(dict.fromkeys(original.neighbours - pictures, b""), pictures), read_attachment)
        self.open(original.path, original.text.encode())
        if line:
            self.go_to_line(line)
        elif section:
            self.go_to_heading(section)


class VersionDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget, original: Original, citation: Citation) -> None:
        title = tr("{page}, version {version}", page=original.page, version=original.version)
        text = tr(
            "Written by {author} on {time}.", author=original.updated_by, time=moment(original.updated_at)
        )
        super().__init__(parent, title, text)
        self.pane = VersionPane(workspace, View.SPLIT)
        self.body.addWidget(frame(column(self.pane, margins=3), "card"))
        if original.latest_version is None:
            self.banner.say(tr("This page has since been deleted."), Tone.WARNING)
        elif not original.is_current:
            self.banner.say(
                tr(
                    "This page has changed since, and is now at version {version}.",
                    version=original.latest_version,
                ),
                Tone.WARNING,
            )
        pack = workspace.overview.pack(original.pack_id or "")
        if pack and pack.can_open and original.latest_version:
            line = citation.line if original.is_current else 0
            go = self.add_button(
                tr("Open the current page"),
                partial(workspace.open_requested.emit, pack.id, original.path, line),
            )
            go.clicked.connect(self.accept)
        self.add_button(tr("Close"), self.accept, "primary")
        self.resize(960, 620)
        self.open()  # The line can be scrolled to only once the views have their size.
        self.pane.show_original(original, citation.line, citation.section)
