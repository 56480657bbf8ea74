"""Marking a likely secret as harmless, and purging one."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.core.messages import Message
from app.core.secrets import Eraser
from app.inspector.problems.survey import Survey
from app.qt.dialogs import ask
from app.qt.text import tr, worded
from app.qt.widgets import Choice, Tone
from app.qt.workspace import Workspace
from app.storage.purge import Purged
from app.storage.secrets import HarmlessMarks
from app.sync.purging import purge_on_server


class SecretCommands(QObject):
    purging = Signal(object)
    purged = Signal(object)
    """Each comes with a function that takes the secret out of any text."""

    def __init__(self, workspace: Workspace, owner: QWidget) -> None:
        super().__init__(owner)
        self._workspace = workspace
        self._owner = owner
        self._marks = HarmlessMarks(workspace.library.access)

    def ask_to_mark(self, pack_id: str, fingerprint: str) -> None:
        ask(
            self._owner.window(),
            tr("Mark this as harmless?"),
            tr(
                "It will then sync and be exported, and every agent in the account can read it, wherever it "
                "stands in this pack."
            ),
            Choice(tr("Mark as harmless"), partial(self._mark, pack_id, fingerprint), "primary"),
        )

    def unmark(self, pack_id: str, fingerprint: str) -> None:
        self._workspace.change(self._owner, lambda: self._marks.change(pack_id, remove=[fingerprint]))

    def ask_to_purge(self, survey: Survey, fingerprint: str) -> None:
        ask(
            self._owner.window(),
            tr("Purge this secret?"),
            tr(
                "It is removed from this pack's files, history and drafts, from the search index and from "
                "backups, and on a Dutypack server too. This cannot be undone."
            ),
            Choice(tr("Purge"), partial(self._purge, survey, fingerprint), "danger"),
        )

    def _mark(self, pack_id: str, fingerprint: str) -> None:
        self._workspace.change(self._owner, lambda: self._marks.change(pack_id, add=[fingerprint]))

    def _purge(self, survey: Survey, fingerprint: str) -> None:
        """Unsaved text loses the secret first, so that no later draft can bring it back."""
        library, files = self._workspace.library, survey.reading.read.values()
        known = [secret for file in files for secret in file.secrets if secret.fingerprint == fingerprint]

        def purge_here() -> Purged:
            from app.importing.purge import purge  # It brings the search index, which is slow to import.

            return purge(library, survey.pack_id, fingerprint, known)

        def purged_here(purged: Purged) -> None:
            self.purged.emit(purged.erase)
            on_server = partial(purge_on_server, library, survey.pack_id, fingerprint)
            self._workspace.runner.run(self._owner, on_server, partial(self._report, purged), slow=True)

        self.purging.emit(Eraser(known).erase)
        self._workspace.change(self._owner, purge_here, purged_here)

    def _report(self, purged: Purged, on_server: list[Message]) -> None:
        leftovers = [*purged.leftovers, *on_server]
        text = " ".join(map(worded, (purged.summary, *leftovers)))
        self._workspace.notify(text, Tone.WARNING if leftovers else Tone.INFO)
