"""The page's calls to the server, made off the UI thread, and the roster as it was last seen."""

from collections.abc import Callable
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, Signal

from app.core.messages import Code, Refusal, msg
from app.core.rights import Person, Role
from app.qt.dialogs import Dialog
from app.qt.text import tr
from app.qt.workspace import Workspace
from app.remote.wire import people
from app.remote.wire.base import Endpoint, Nothing, Reply, Request
from app.sync.connection import open_client


class Session(QObject):
    loaded = Signal()
    failed = Signal(object)
    """A `Refusal` that no dialog has shown."""
    changed = Signal()
    """A change was made on the server."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.roster: people.Roster
        self._loads = 0

    @property
    def me(self) -> Person:
        return as_person(self.roster.me)

    def person(self, person_id: int) -> people.Person:
        return next(person for person in self.roster.people if person.person_id == person_id)

    def load(self) -> None:
        self._loads += 1
        load = self._loads

        def show(roster: people.Roster) -> None:
            if load == self._loads:  # Replies can overtake each other.
                self.roster = roster
                self.loaded.emit()

        self.call(people.ROSTER, Nothing(), show, self.failed.emit)

    def call(
        self,
        endpoint: Endpoint[Request, Reply],
        request: Request,
        done: Callable[[Reply], object],
        failed: Callable[[Refusal], object],
    ) -> None:
        def work() -> Reply:
            if (client := open_client(self.workspace.library)) is None:
                raise Refusal(Code.FAILED, msg("This computer is no longer connected to a server."))
            with client:
                return client.call(endpoint, request, retry=False)

        self.workspace.runner.run(self, work, done, failed, slow=True)

    def change(
        self,
        endpoint: Endpoint[Request, Reply],
        request: Request,
        dialog: Dialog | None = None,
        done: Callable[[Reply], Any] | None = None,
    ) -> None:
        """A `dialog` waits for the answer, and stays open with the reason if that is no."""

        def waiting() -> bool:
            return dialog is not None and shiboken6.isValid(dialog) and dialog.isVisible()

        def succeeded(reply: Reply) -> None:
            if dialog and waiting():
                dialog.accept()
            self.load()
            self.changed.emit()
            if done:
                done(reply)

        def refused(refusal: Refusal) -> None:
            if dialog and waiting():
                dialog.show_refusal(refusal)
            else:
                self.workspace.report(refusal)
            self.load()  # The refusal may mean that what is shown is out of date.

        if dialog:
            dialog.wait_for_answer()
        self.call(endpoint, request, succeeded, refused)


def as_person(person: people.Person) -> Person:
    return Person(person.person_id, person.name, person.role, frozenset(person.team_ids))


def role_title(role: Role) -> str:
    return {Role.OWNER: tr("Owner"), Role.ADMIN: tr("Admin"), Role.MEMBER: tr("Member")}[role]
