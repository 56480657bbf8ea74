"""Walks through every page and the main dialogs. Each tour yields (name, what is showing)."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from app.agent import originals
from app.agent.conversation import Conversation
from app.agent.evidence.sheets import Sheets
from app.agent.publishing import Submission
from app.agent.searching import Engine
from app.core.changes import ChangeSet, Put
from app.editor.source.widget import SourceEditor
from app.importing.documents.document import Document
from app.importing.samples import add_samples
from app.importing.walk import entry_at
from app.inspector.citations import VersionDialog
from app.inspector.compare_dialog import CompareDialog
from app.inspector.documents.draft import DraftPage
from app.inspector.documents.review import ReviewDialog
from app.inspector.upload.encoding_dialog import EncodingDialog
from app.inspector.upload.plan_dialog import PlanDialog
from app.inspector.upload.report_dialog import ReportDialog
from app.qt.text import tr
from app.storage import connection
from app.sync import review
from app.sync.status import KEY_VARIABLE
from app.ui.people.forms import NewKeyDialog
from app.ui.people.page import PeoplePage
from app.ui.window import MainWindow
from tests.qt_support import click, open_dialog, settle, type_text
from tests.sync_support import Desk, office_of


@dataclass
class Visit:
    qtbot: object
    window: MainWindow
    folder: Path
    monkeypatch: object

    @property
    def library(self):
        return self.window.workspace.library

    def settle(self):
        settle(self.qtbot, self.window.workspace)
        self.qtbot.wait(10)  # For layouts.

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def samples(self):
        """Gives the pack of Payments."""
        add_samples(self.library)
        self.settle()
        return self.library.packs.of(self.library.account.scope("Payments"))

    def choose(self, title):
        [chosen] = {
            each
            for menu in self.window.menuBar().actions()
            for each in menu.menu().actions()
            if each.text() == title
        }
        chosen.trigger()

    def page(self, name):
        self.settle()
        yield name, self.window

    def dialog(self, name, kind=QDialog, *, stay=False):
        """The one that has just been asked for. Escape must close it, after leaving an editor."""
        self.settle()
        shown = open_dialog(self.qtbot, self.window, kind)
        self.settle()
        yield name, shown
        if not stay:
            with self.qtbot.waitSignal(shown.finished):
                if isinstance(editor := shown.focusWidget(), SourceEditor) and not editor.isReadOnly():
                    self.qtbot.keyClick(editor, Qt.Key.Key_Escape)
                self.qtbot.keyClick(shown.focusWidget() or shown, Qt.Key.Key_Escape)
        return shown

    def menu_dialogs(self, titles):
        for name, title in titles.items():
            self.choose(title)
            yield from self.dialog(name)


def packs(visit):
    window = visit.window
    yield from visit.page("no packs")
    pack = visit.samples()
    yield from visit.page("packs")
    yield from visit.menu_dialogs(
        {
            "new pack": tr("New pack…"),
            "palette": tr("Command palette…"),
            "connect an agent": tr("Connect an agent…"),
            "connect to a server": tr("Connect to a server…"),
            "about": tr("About Dutypack"),
        }
    )
    window.pack_commands.delete(pack)
    yield from visit.dialog("delete a pack")
    visit.library.packs.delete(pack.id)
    yield from visit.menu_dialogs({"trash": tr("Trash")})
    window.pack_commands.guided.trigger()
    wizard = yield from visit.dialog("guide 1", stay=True)
    wizard.team.setCurrentText("web")
    for step in range(2, 6):
        click(visit.qtbot, wizard, tr("Next"))
        yield from visit.dialog(f"guide {step}", stay=step < 5)


def inspector(visit):
    window, pack = visit.window, visit.samples()
    visit.library.commit(ChangeSet(pack.id, [Put("notes.md", b"# Notes\n\nSee @runbooks/gone.md.\n")]))
    window.open_pack(pack.id, "runbooks/api-5xx.md")
    yield from visit.page("editor")
    inspector, commands = window.inspector, window.inspector.commands
    visit.choose(tr("Replace…"))
    inspector.drawer.problems.trigger()
    yield from visit.page("replace and problems")
    commands.find_in_pack.trigger()
    type_text(inspector.find_panel.focusWidget(), "gateway")
    commands.map.trigger()
    yield from visit.page("map and find")
    commands.map.trigger()
    yield from visit.menu_dialogs(
        {
            "new file": tr("New file…"),
            "rename": tr("Rename…"),
            "go to file": tr("Go to file…"),
            "go to line": tr("Go to line…"),
            "history": tr("Pack history and deleted files…"),
            "export": tr("Export…"),
        }
    )
    inspector.files.delete(["runbooks/rollback.md"])
    yield from visit.dialog("still referenced")
    CompareDialog(window, "a.md", "one\ntwo\n", "one\n2\n").open()
    yield from visit.dialog("compare")
    cited = originals.current(visit.library, pack, "notes.md")
    VersionDialog(window.workspace, window, cited, cited.cite()).open()
    yield from visit.dialog("cited version")
    window.open_pack(pack.id, "design/rule-flow.png")
    yield from visit.page("image")


def uploads(visit):
    window, pack = visit.window, visit.library.packs.ensure(visit.library.account.ensure_team("db"))
    visit.settle()
    window.open_pack(pack.id)
    yield from visit.page("empty pack")
    (source := visit.folder / "wiki").mkdir()
    files = {
        "fine.md": b"# Fine\n\nSee @gone.md.",
        "gbk.md": "连接池".encode("gbk"),
        "old.doc": b"old",
        "page.html": b"<h1>Disk full</h1><nav>Home</nav><p>Run <code>df -h</code>.",
    }
    for name, content in files.items():
        (source / name).write_bytes(content)
    window.inspector.uploads.upload(pack.id, [source])
    plan = yield from visit.dialog("upload plan", PlanDialog, stay=True)
    visit.qtbot.keyClick(plan, Qt.Key.Key_Return)
    yield from visit.dialog("upload report", ReportDialog)
    EncodingDialog(window.workspace, window, {"gbk.md": entry_at(source, "gbk.md")}, print).open()
    yield from visit.dialog("encoding")
    (
        converting := ReviewDialog(
            window.workspace, pack.id, [Document.on_disk(source / "page.html")], window
        )
    ).open()
    visit.until(lambda: converting.findChild(DraftPage))
    yield from visit.dialog("converted document")


def search(visit):
    visit.samples()
    pane = visit.window.search
    pane.start()
    pane.toggle_filters.trigger()
    type_text(pane.box, "rollback")
    visit.until(lambda: pane.answer and pane.answer.outcome.hits)
    yield from visit.page("search")


def agents(visit):
    window, pack = visit.window, visit.samples()
    window.places.agent.trigger()
    yield from visit.page("agent view")
    window.places.inbox.trigger()
    yield from visit.page("empty inbox")
    with Engine(visit.library) as engine:
        proposal = Submission("Payments/runbooks/disk.md", "# Disk full\n\nRun `df -h`.\n", "Ran it", 0)
        Conversation(visit.library, engine, pack.scope).publish(proposal)
    yield from visit.page("inbox")
    click(visit.qtbot, window.places.inbox_page, tr("Edit…"))
    yield from visit.dialog("edit a proposal")


def evidence(visit):
    window, sheets, name = visit.window, Sheets(visit.library), "Rule permissions"
    pack = visit.samples()
    window.places.evidence.trigger()
    yield from visit.page("no sheet")
    sheets.create(name, "3.10")
    sheets.ask(name, [("", "May an auditor edit a rule?"), ("", "审计员可以导出多久的日志？")])
    sheets.cite(name, "Q1", "Payments/design/permissions-2.x.md", "An auditor may edit a rule", "Yes")
    sheets.cite(name, "Q1", "Payments/design/permissions.md", "An auditor may not edit a rule.", "No")
    sheets.record_run(name, "Q1", "PUT /rules/7", "staging, 3.10", "403", as_expected=True)
    yield from visit.page("sheet")
    page = window.places.evidence_page
    for title, opening in {
        "new sheet": page.commands.new.trigger,
        "publish": page.commands.publish.trigger,
        "record a run": page.view.run_wanted.emit,
        "find a source": page.view.source_wanted.emit,
    }.items():
        opening()
        yield from visit.dialog(title)
    visit.library.commit(ChangeSet(pack.id, [Put("design/permissions.md", b"# Permissions\n")]))
    page.commands.recheck.trigger()
    yield from visit.dialog("changed sources")
    window.reports.trigger()
    reports = yield from visit.dialog("environments report", stay=True)
    reports.kind.setCurrentIndex(1)
    yield from visit.dialog("weekly report")


def settings(visit):
    visit.window.places.settings.trigger()
    topics = visit.window.places.settings_page.topics
    for row in range(topics.count()):
        topics.setCurrentRow(row)
        yield from visit.page(f"settings {row + 1}")


def server(visit):
    window, qtbot = visit.window, visit.qtbot
    with office_of(visit.folder) as office:
        office.serve_every_client(visit.monkeypatch)
        me = office.connect(Desk(visit.library), "me", "admin")
        visit.monkeypatch.setenv(KEY_VARIABLE, me.key)
        me.sync()
        me.write({"a.md": "one\ntwo\n"})
        me.sync()
        ann = office.hire("ann")
        ann.write({"a.md": "one\ntheirs\n"})
        ann.sync()
        me.write({"a.md": "one\nmine\n"})
        me.sync()
        review.turn(visit.library, on=True)
        me.write({"b.md": "# New\n"})
        yield from visit.page("packs on a server")
        errands = window.sync.errands(window)
        for name, opening in {
            "sync status": errands.show_status,
            "outgoing changes": errands.review,
            "conflict": lambda: errands.settle(me.pack().id),
            "disconnect": errands.disconnect,
        }.items():
            opening()
            yield from visit.dialog(name)
        window.places.settings.trigger()
        topics = window.places.settings_page.topics
        for name, title in {"sync settings": tr("Sync"), "people": tr("People and teams")}.items():
            topics.setCurrentItem(topics.findItems(title, Qt.MatchFlag.MatchExactly)[0])
            yield from visit.page(name)
        people = window.findChild(PeoplePage)
        people.people.table.setCurrentItem(people.people.table.findItems("ann", Qt.MatchFlag.MatchExactly)[0])
        for name, title in {"add a person": tr("Add person"), "make a key": tr("Make a key…")}.items():
            click(qtbot, people, title)
            yield from visit.dialog(name)
        for name, tab in {"teams": people.teams, "keys": people.keys, "audit log": people.audit}.items():
            people.tabs.setCurrentWidget(tab)
            yield from visit.page(name)
        NewKeyDialog(window, "ann", ann.key).open()
        yield from visit.dialog("new key")
        office.replace_server("another")
        key = office.server.add_user("me", "admin", ["db"])
        visit.monkeypatch.setenv(KEY_VARIABLE, key)
        me.client = None
        me.sync()
        errands.decide(connection.current(visit.library.database).question, None)
        yield from visit.dialog("sync has stopped")
        visit.until(lambda: not window.sync.busy)


TOURS = (packs, inspector, uploads, search, agents, evidence, settings, server)
