"""The dialogs that add and change people and keys."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from app.core import paths
from app.core.rights import Role
from app.core.scopes import MAX_NAME_LENGTH
from app.qt import theme
from app.qt.dialogs import Dialog
from app.qt.layouts import row
from app.qt.text import tr
from app.qt.widgets import Tone, allow, button, combo_box, label, line_edit, titled
from app.remote.wire import people
from app.storage.account import why_not_govern, why_not_unseat
from app.ui.people.session import Session, as_person, role_title

_ID = Qt.ItemDataRole.UserRole
_FILTER_FROM = 8


class PersonDialog(Dialog):
    """Adds a person, or changes the one given."""

    def __init__(self, parent: QWidget, session: Session, person: people.Person | None = None) -> None:
        super().__init__(parent, tr("Edit person") if person else tr("Add a person"))
        self._session, self._person, self._owner = session, person, parent
        self.name = line_edit(tr("Name"))
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.role = combo_box(tr("Role"))
        for role in reversed(Role):
            if why_not_govern(session.me, role) is None:
                self.role.addItem(role_title(role), role.value)
        self.teams = QListWidget()
        self.teams.setProperty("role", "field")
        self.teams.setAccessibleName(tr("Teams"))
        self.teams.ensurePolished()  # Or its rows are measured without the style sheet's padding.
        for team in session.roster.teams:
            item = QListWidgetItem(team.name, self.teams)
            item.setData(_ID, team.team_id)
            joined = person is not None and team.team_id in person.team_ids
            item.setCheckState(Qt.CheckState.Checked if joined else Qt.CheckState.Unchecked)
        if person:
            self.name.setText(person.name)
            self.role.setCurrentIndex(self.role.findData(person.role.value))
            allow(self.role, why_not_unseat(session.me, as_person(person)))
        self._lay_out()
        self.add_cancel()
        self.add_button(tr("Save") if person else tr("Add"), self._submit, "primary")
        self.name.setFocus()

    def _lay_out(self) -> None:
        about_roles = tr(
            "Owners and admins manage people and edit the shared pack. Members edit their teams' packs."
        )
        self.body.addLayout(titled(tr("Name"), self.name))
        self.body.addLayout(titled(tr("Role"), self.role, label(about_roles, "caption", wrap=True)))
        if self.teams.count() > _FILTER_FROM:
            narrowing = line_edit(tr("Filter teams"), tr("Filter teams"), "search")
            narrowing.textChanged.connect(self._narrow)
            self.body.addLayout(titled(tr("Teams"), narrowing, self.teams))
        elif self.teams.count():
            self.body.addLayout(titled(tr("Teams"), self.teams))

    def _items(self) -> list[QListWidgetItem]:
        return list(map(self.teams.item, range(self.teams.count())))

    def _narrow(self, text: str) -> None:
        for item in self._items():
            item.setHidden(paths.identity(text.strip()) not in paths.identity(item.text()))

    def _submit(self) -> None:
        name, role, before = self.name.text().strip(), Role(self.role.currentData()), self._person
        ticked = {item.data(_ID) for item in self._items() if item.checkState() is Qt.CheckState.Checked}
        if before is None:
            adding = people.AddPerson(name=name, role=role, team_ids=sorted(ticked))
            self._session.change(people.PERSON_ADD, adding, self, _revealing(self._owner, name))
            return
        change = people.ChangePerson(  # Only what was changed here, so that another admin's change holds.
            person_id=before.person_id,
            name=None if name == before.name else name,
            role=None if role is before.role else role,
            join=sorted(ticked.difference(before.team_ids)),
            leave=sorted(set(before.team_ids) - ticked),
        )
        self._session.change(people.PERSON_CHANGE, change, self)


class KeyDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, person_id: int) -> None:
        text = tr("A key has its holder's rights. Give each computer or agent its own, to revoke it alone.")
        super().__init__(parent, tr("Make a key"), text)
        self._session, self._owner = session, parent
        self.holder = combo_box(tr("Holder"))
        for person in session.roster.people:
            if why_not_govern(session.me, person.role) is None:
                self.holder.addItem(person.name, person.person_id)
        self.holder.setCurrentIndex(self.holder.findData(person_id))
        self.purpose = line_edit(tr("Label"), tr("Such as laptop, or on-call agent"))
        self.purpose.setMaxLength(MAX_NAME_LENGTH)
        self.may_publish = QCheckBox(tr("Agents that use it publish directly, without a review"))
        self.body.addLayout(titled(tr("Holder"), self.holder))
        self.body.addLayout(titled(tr("Label"), self.purpose))
        self.body.addWidget(self.may_publish)
        self.add_cancel()
        self.add_button(tr("Make key"), self._submit, "primary")
        self.purpose.setFocus()

    def _submit(self) -> None:
        request = people.AddKey(
            person_id=self.holder.currentData(),
            label=self.purpose.text(),
            may_publish=self.may_publish.isChecked(),
        )
        self._session.change(
            people.KEY_ADD, request, self, _revealing(self._owner, self.holder.currentText())
        )


class NewKeyDialog(Dialog):
    def __init__(self, parent: QWidget, holder: str, app_key: str) -> None:
        text = tr("Copy it now and hand it over privately. It cannot be shown again.")
        super().__init__(parent, tr("The key for {name}", name=holder), text, width=720)
        self.key = line_edit(tr("Key"))
        self.key.setFont(theme.monospace())
        self.key.setText(app_key)
        self.key.setCursorPosition(0)
        self.key.setReadOnly(True)
        copy = button(tr("Copy"), self._copy, "primary", "copy")
        self.body.addLayout(row(self.key, copy, grow=self.key))
        self.add_button(tr("Done"), self.accept)
        copy.setDefault(True)
        copy.setFocus()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.key.text())
        self.banner.say(tr("Copied."), Tone.SUCCESS)


def _revealing(parent: QWidget, holder: str) -> Callable[[people.NewKey], None]:
    return lambda new: NewKeyDialog(parent, holder, new.app_key).open()
