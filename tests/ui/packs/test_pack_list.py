import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.core.rights import Role
from app.qt.workspace import Workspace
from app.ui.packs.commands import PackCommands
from app.ui.packs.delegate import Control, control_rect
from app.ui.packs.model import Column
from app.ui.packs.page import PackListPage
from tests.qt_support import click, open_dialog, settle, type_text, visible_text


class Screen:
    """The pack list, as one person sees and uses it."""

    def __init__(self, qtbot, workspace):
        self.qtbot, self.workspace = qtbot, workspace
        self.window = QWidget()
        self.commands = PackCommands(workspace, self.window)
        self.page = PackListPage(workspace, self.commands)
        self.page.setParent(self.window)
        self.page.resize(1000, 600)
        self.table = self.page.table
        self.opened = []
        workspace.open_requested.connect(lambda pack_id, *_: self.opened.append(pack_id))
        qtbot.addWidget(self.window)
        self.window.show()
        self.settle()

    def settle(self):
        settle(self.qtbot, self.workspace)

    def column(self, column, role=Qt.ItemDataRole.DisplayRole):
        model = self.table.model()
        return [model.index(row, column).data(role) for row in range(model.rowCount())]

    def press(self, row, column, control):
        cell = self.table.visualRect(self.table.model().index(row, column))
        self.qtbot.mouseClick(
            self.table.viewport(), Qt.MouseButton.LeftButton, pos=control_rect(control, cell).center()
        )
        self.settle()

    def menu(self, row):
        actions = self.commands.actions_for([self.table.packs.rows[row].pack], self.window)
        return {each.text(): each for each in actions if each}

    def dialog(self):
        return open_dialog(self.qtbot, self.window)

    def answer(self, text):
        click(self.qtbot, self.dialog(), text)
        self.settle()


@pytest.fixture
def screen(qtbot, workspace):
    return Screen(qtbot, workspace)


@pytest.fixture
def three_packs(make_pack):
    return [make_pack("shared", {"a.md": ""}), make_pack("db", {"a.md": "", "b.md": ""}), make_pack("网络")]


@pytest.fixture
def screen_of(qtbot, library, three_packs, workspace):
    """The list of someone else, who is in the team db."""
    opened = []

    def show(role):
        person_id = library.account.add_person(role, role)
        library.account.join(library.account.scope("db"), person_id)
        opened.append(Workspace(library.acting_as(person_id)))
        return Screen(qtbot, opened[-1])

    yield show
    for each in opened:
        each.close()


def test_an_empty_library_offers_samples_that_are_sound(qtbot, screen, library):
    assert "No packs yet" in visible_text(screen.page)
    click(qtbot, screen.page, "Add sample packs")
    screen.settle()
    assert screen.column(Column.NAME) == ["Shared", "Payments", "数据库"]
    for pack in library.packs.list():
        snapshot = library.pages.snapshot(pack.id)
        assert snapshot.reachable().keys() == snapshot.targets.paths
        assert all(mention.resolved for path in snapshot.files for mention in snapshot.mentions(path))


def test_filtering_and_sorting_keep_the_selection(three_packs, screen):
    screen.table.selectRow(1)
    screen.table.sortByColumn(Column.FILES, Qt.SortOrder.DescendingOrder)
    assert screen.column(Column.NAME) == ["db", "Shared", "网络"]
    screen.page.scope_filter.setCurrentText("Team")
    assert screen.column(Column.NAME) == ["db", "网络"]
    assert [str(pack.scope) for pack in screen.table.selected()] == ["db"]
    type_text(screen.page.text_filter, "网")
    assert screen.column(Column.NAME) == ["网络"]
    type_text(screen.page.text_filter, "x")
    assert "No pack matches" in visible_text(screen.page)


def test_the_switch_says_who_flipped_it(three_packs, screen, library):
    screen.press(1, Column.STATUS, Control.SWITCH)
    assert screen.column(Column.STATUS) == ["Enabled", "Disabled", "Enabled"]
    assert library.account.me().name in screen.table.packs.rows[1].detail(Column.STATUS)


def test_several_switch_together_and_undo_to_how_each_was(qtbot, three_packs, screen, library):
    library.packs.switch({three_packs[2].id: False})
    screen.settle()
    screen.table.selectAll()
    click(qtbot, screen.page, "Disable")
    screen.settle()
    assert screen.column(Column.STATUS) == ["Disabled"] * 3
    screen.commands.undo.trigger()
    screen.settle()
    assert screen.column(Column.STATUS) == ["Enabled", "Enabled", "Disabled"]
    qtbot.keyClick(screen.table, Qt.Key.Key_Space)
    screen.settle()
    assert screen.column(Column.STATUS) == ["Enabled"] * 3


def test_creating_can_add_a_team(screen, library):
    screen.commands.new.trigger()
    type_text(screen.dialog().choices.field, "支付")
    screen.answer("Create")
    assert screen.opened == [library.packs.of(library.account.scope("支付")).id]


@pytest.mark.parametrize("noticed", [True, False])
def test_a_pack_created_meanwhile_is_opened(screen, make_pack, noticed):
    screen.commands.new.trigger()
    dialog = screen.dialog()
    pack = make_pack("shared")
    if noticed:
        screen.settle()
        assert dialog.confirm.text() == "Open"
    dialog.confirm.click()
    screen.settle()
    assert screen.opened == [pack.id]


def test_move_make_shared_delete_and_restore(pack, screen):
    screen.menu(0)["Move to a team…"].trigger()
    type_text(screen.dialog().choices.field, "web")
    screen.answer("Move")
    assert screen.column(Column.NAME) == ["web"]
    screen.menu(0)["Make shared"].trigger()
    screen.settle()
    screen.menu(0)["Delete…"].trigger()
    screen.answer("Cancel")
    assert screen.column(Column.NAME) == ["Shared"]
    screen.menu(0)["Delete…"].trigger()
    screen.answer("Delete")
    assert screen.column(Column.NAME) == []
    screen.commands.trash.trigger()
    screen.settle()
    screen.answer("Restore")
    assert screen.column(Column.NAME) == ["Shared"]


def test_a_member_cannot_change_the_shared_pack_and_is_told_why(screen_of):
    screen = screen_of(Role.MEMBER)
    assert screen.column(Column.NAME) == ["Shared", "db"]
    screen.press(0, Column.STATUS, Control.SWITCH)
    assert screen.column(Column.STATUS) == ["Enabled", "Enabled"]
    assert "owner or admin" in screen.column(Column.STATUS, Qt.ItemDataRole.ToolTipRole)[0]
    forbidden = [screen.menu(0)[title] for title in ("Disable", "Move to a team…", "Delete…")]
    assert all(not each.isEnabled() and "owner or admin" in each.toolTip() for each in forbidden)


def test_an_admin_may_move_a_greyed_row_or_join_its_team(screen_of):
    screen = screen_of(Role.ADMIN)
    assert screen.column(Column.ACTIONS) == ["Open", "Open", "Join team"]
    assert (screen.menu(2)["Move to a team…"].isEnabled(), screen.menu(2)["Delete…"].isEnabled()) == (
        True,
        False,
    )
    screen.press(2, Column.ACTIONS, Control.OPEN)
    screen.answer("Join team")
    assert screen.column(Column.ACTIONS) == ["Open"] * 3


def test_switching_other_teams_packs_joins_them_in_one_confirmation(qtbot, screen_of):
    screen = screen_of(Role.ADMIN)
    screen.table.selectAll()
    click(qtbot, screen.page, "Disable")
    assert "网络" in visible_text(screen.dialog())
    screen.answer("Join and disable")
    assert screen.column(Column.STATUS) == ["Disabled"] * 3
