import io

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QToolButton

from app.core.changes import ChangeSet, Put
from app.core.limits import MIB
from app.inspector.inspector import Inspector
from app.qt.picker import Picker
from app.storage.drafts import Drafts
from tests.qt_support import click, open_dialog, settle, type_text, visible_text
from tests.secret_support import token

FILES = {
    "DUTY.md": "# Duty\n\n@runbooks/a.md @runbooks-old/a.md\n",
    "runbooks/a.md": "# A\n",
    "runbooks-old/a.md": "# Old\n",
}


class Author:
    """Someone with a pack open in the inspector."""

    def __init__(self, qtbot, workspace, pack):
        self.qtbot, self.workspace, self.pack = qtbot, workspace, pack
        self.inspector = Inspector(workspace)
        self.commands = self.inspector.commands
        self.banner = self.inspector.area.banner
        qtbot.addWidget(self.inspector)
        self.inspector.resize(1100, 700)
        self.inspector.show()
        self.inspector.open(pack.id)
        self.settle()

    def settle(self):
        settle(self.qtbot, self.workspace)

    def run(self, command):
        command.trigger()
        self.settle()

    def go(self, path):
        self.inspector.sidebar.tree.opened.emit(path)
        self.settle()

    def type(self, text):
        source = self.inspector.findChild(QPlainTextEdit, "sourceEditor")
        source.moveCursor(QTextCursor.MoveOperation.End)
        type_text(source, text)

    def dialog(self):
        return open_dialog(self.qtbot, self.inspector)

    def answer(self, text, entered=None):
        if entered is not None:
            self.dialog().field.setText(entered)
        click(self.qtbot, self.dialog(), text)
        self.settle()

    @property
    def path(self):
        return self.inspector.file.page.path

    @property
    def text(self):
        return self.inspector.editor.content().decode()

    @property
    def stored(self):
        return {
            path: content.decode()
            for path, content in self.workspace.library.pages.snapshot(self.pack.id).files.items()
        }


@pytest.fixture
def open_pack(qtbot, workspace, make_pack):
    return lambda files=None: Author(qtbot, workspace, make_pack(files=files))


@pytest.fixture
def author(open_pack):
    return open_pack(FILES)


def test_a_save_warns_of_an_unresolved_reference_and_saves(author):
    author.type("见@缺失.md")
    author.run(author.commands.save)
    assert author.stored["DUTY.md"].endswith("见@缺失.md")
    assert "@缺失.md" in author.banner.text()
    assert not author.inspector.file.is_modified


def test_two_saves_in_a_row_do_not_conflict_with_each_other(author):
    for text in ("one", "two"):
        author.type(text)
        author.commands.save.trigger()
    author.settle()
    assert author.stored["DUTY.md"].endswith("onetwo")


def test_the_usage_bar_follows_typing_and_turns_red(open_pack):
    line = "x" * 1023 + "\n"
    author = open_pack({"DUTY.md": "", **{f"{n}.txt": line * 921 for n in range(5)}})
    bar = author.inspector.sidebar.usage_bar
    assert ("6 / 100 files" in visible_text(bar), bar.findChild(QProgressBar).property("tone")) == (
        True,
        "info",
    )
    author.type("中" * 1024)
    assert (bar.usage.size, bar.findChild(QProgressBar).property("tone")) == (MIB * 9 // 2, "error")


def test_a_save_past_a_limit_gives_the_numbers_and_keeps_the_text(open_pack):
    author = open_pack({"big.txt": ("x" * 1023 + "\n") * 1024})
    author.type("!")
    author.run(author.commands.save)
    assert "1,048,577" in author.banner.text()
    assert (author.text[-1], len(author.stored["big.txt"])) == ("!", MIB)


@pytest.mark.parametrize(
    ("answer", "path", "saved"),
    [("Cancel", "DUTY.md", False), ("Discard", "runbooks/a.md", False), ("Save", "runbooks/a.md", True)],
)
def test_leaving_unsaved_text_asks_first(author, answer, path, saved):
    author.type("mine")
    author.go("runbooks/a.md")
    author.answer(answer)
    assert (author.path, "mine" in author.stored["DUTY.md"]) == (path, saved)
    assert author.inspector.sidebar.tree.selected_paths() == [path]


def test_a_change_from_elsewhere_shows_at_once_when_nothing_was_typed(author, library):
    library.save(author.pack.id, "DUTY.md", b"theirs")
    author.settle()
    assert (author.text, author.inspector.file.is_modified) == ("theirs", False)


@pytest.mark.parametrize(
    ("answer", "winner"), [("Use theirs", "theirs"), ("Overwrite", FILES["DUTY.md"] + "mine")]
)
def test_a_change_from_elsewhere_is_never_overwritten_silently(qtbot, author, library, answer, winner):
    author.type("mine")
    library.save(author.pack.id, "DUTY.md", b"theirs")
    author.run(author.commands.save)
    assert (author.stored["DUTY.md"], author.text[-4:]) == ("theirs", "mine")
    click(qtbot, author.banner, answer)
    author.settle()
    assert author.stored["DUTY.md"] == author.text == winner


def test_changes_to_different_lines_can_be_merged(qtbot, author, library):
    author.type("mine")
    library.save(author.pack.id, "DUTY.md", FILES["DUTY.md"].replace("Duty", "Theirs").encode())
    author.settle()
    click(qtbot, author.banner, "Merge")
    author.settle()
    author.run(author.commands.save)
    assert author.stored["DUTY.md"] == FILES["DUTY.md"].replace("Duty", "Theirs") + "mine"


def test_saving_brings_back_a_file_that_was_deleted_elsewhere(author, library):
    author.type("mine")
    library.remove(author.pack.id, "DUTY.md")
    author.settle()
    assert "deleted" in author.banner.text()
    author.run(author.commands.save)
    assert author.stored["DUTY.md"].endswith("mine")


def test_a_rename_and_its_undo_include_unsaved_text(author):
    author.type("typed @runbooks/a.md")
    typed = author.text
    author.inspector.sidebar.tree.mark_open("runbooks")
    author.commands.rename.trigger()
    author.answer("Rename", "rb")
    assert author.stored["DUTY.md"] == "# Duty\n\n@rb/a.md @runbooks-old/a.md\n"
    assert (author.text, author.banner.isVisible()) == (author.stored["DUTY.md"] + "typed @rb/a.md", False)
    author.run(author.commands.undo_change)
    assert (author.stored, author.text) == (FILES, typed)
    author.run(author.commands.save)
    assert author.stored["DUTY.md"] == typed


def test_deleting_a_referenced_file_names_its_referrers(author):
    author.go("runbooks/a.md")
    assert author.inspector.sidebar.referrers.item(0).text() == "DUTY.md"
    author.run(author.commands.delete)
    assert "DUTY.md" in visible_text(author.dialog())
    author.answer("Force delete")
    assert "runbooks/a.md" not in author.stored
    author.run(author.commands.undo_change)
    assert author.stored == FILES


def test_a_new_file_starts_from_a_template_and_a_bad_name_costs_no_typing(author):
    author.commands.new_file.trigger()
    author.dialog().template.setCurrentText("Runbook")
    author.answer("Create", "Runbooks/b.md")
    assert "letter case" in author.dialog().banner.text()
    author.answer("Create", "runbooks/磁盘.md")
    assert (author.path, "# 磁盘\n" in author.text) == ("runbooks/磁盘.md", True)


@pytest.mark.parametrize("changed_meanwhile", [False, True])
def test_unsaved_text_survives_a_crash(qtbot, author, open_pack, library, changed_meanwhile):
    author.type("never saved")
    qtbot.waitUntil(lambda: Drafts(library.access).latest() is not None, timeout=30_000)
    if changed_meanwhile:
        library.save(author.pack.id, "DUTY.md", b"theirs")
    restarted = open_pack()
    assert restarted.text == FILES["DUTY.md"] + "never saved"
    restarted.run(restarted.commands.save)
    assert restarted.stored["DUTY.md"] == ("theirs" if changed_meanwhile else restarted.text)
    assert (Drafts(library.access).latest() is None) != changed_meanwhile


def test_quick_open_then_back_and_forward(qtbot, author):
    author.commands.quick_open.trigger()
    field = open_dialog(qtbot, author.inspector, Picker).choices.field
    qtbot.keyClicks(field, "old")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    trail = [author.path]
    for command in (author.commands.back, author.commands.forward):
        author.run(command)
        trail.append(author.path)
    assert trail == ["runbooks-old/a.md", "DUTY.md", "runbooks-old/a.md"]


def test_replacing_in_the_pack_leaves_unsaved_text_unsaved(qtbot, open_pack):
    author = open_pack({"DUTY.md": "db-1 ", "a.md": "DB-1\r\ndb-1", "b.md": "other"})
    author.type("db-1")
    author.run(author.commands.find_in_pack)
    panel = author.inspector.find_panel
    panel.query.setText("db-1")
    panel.replacement.setText("db-2")
    author.settle()
    assert "4 matches in 2 files" in visible_text(panel)
    click(qtbot, panel, "Replace all")
    author.settle()
    assert (author.text, author.stored) == (
        "db-2 db-2",
        {"DUTY.md": "db-1 ", "a.md": "db-2\r\ndb-2", "b.md": "other"},
    )


def test_a_pasted_image_becomes_an_attachment_that_the_page_embeds(author):
    picture = io.BytesIO()
    Image.new("RGB", (8, 6)).save(picture, "PNG")
    author.go("runbooks/a.md")
    author.inspector.editor.image_pasted.emit(picture.getvalue())
    author.settle()
    author.run(author.commands.save)
    snapshot = author.inspector.pack.current.snapshot
    [embedded] = snapshot.mentions("runbooks/a.md")
    assert snapshot.attachments == {embedded.target}
    author.go(embedded.target)
    assert author.inspector.area.image.image.width() == 8


def test_the_catalogue_can_be_generated_and_added_to(open_pack, library):
    author = open_pack({"a.md": "# A"})
    author.run(author.commands.generate_catalogue)
    assert (author.path, "@a.md" in author.text) == ("DUTY.md", True)
    library.save(author.pack.id, "b.md", b"# B")
    author.go("b.md")
    author.run(author.commands.add_to_catalogue)
    assert "@b.md" in author.stored["DUTY.md"]


def test_purging_a_secret_leaves_unsaved_text_clean_and_saveable(qtbot, open_pack):
    author = open_pack({"DUTY.md": f"key {token(1)}\n"})
    author.type("@typed.md")
    author.run(author.inspector.drawer.problems)
    qtbot.waitUntil(lambda: "2 errors" in visible_text(author.inspector.problems), timeout=30_000)
    click(qtbot, author.inspector.problems, "Purge…")
    author.answer("Purge")
    author.settle()
    author.run(author.commands.save)
    assert (token(1) in author.text, author.stored["DUTY.md"], author.text[-9:]) == (
        False,
        author.text,
        "@typed.md",
    )


def test_the_tree_shows_which_file_opened_after_the_first_upload(qtbot, workspace, library, make_pack):
    author = Author(qtbot, workspace, make_pack("web"))
    files = [Put(f"deep/{number}.md", b"x") for number in range(60)]
    workspace.change(
        author.inspector, lambda: library.commit(ChangeSet(author.pack.id, [*files, Put("z.md", b"z")]))
    )
    author.settle()
    tree = author.inspector.sidebar.tree
    assert tree.selected_paths() == ["z.md"]
    assert tree.viewport().rect().contains(tree.visualItemRect(tree.currentItem()).center())


def test_a_fix_never_overwrites_what_was_typed_since_the_last_check(qtbot, open_pack):
    author = open_pack({"DUTY.md": "# Duty\n", "a.md": "# A"})
    author.run(author.inspector.drawer.problems)
    author.type("typed")
    click(qtbot, author.inspector.problems, "Add to DUTY.md")
    author.settle()
    assert (author.text, author.stored["DUTY.md"]) == ("# Duty\ntyped", "# Duty\n")


def test_adding_to_the_catalogue_never_overwrites_newer_typing(open_pack):
    author = open_pack({"DUTY.md": "", "a.md": "# A"})
    author.type("one ")
    author.commands.generate_catalogue.trigger()
    author.type("two")
    author.settle()
    assert author.text.startswith("one two")


def test_creating_a_missing_target_keeps_a_file_that_has_come_since(author):
    author.inspector.editor.create_requested.emit("runbooks/a.md")
    author.settle()
    assert author.stored == FILES


@pytest.mark.parametrize("typed", ["", "typed\n"])
def test_the_map_follows_what_is_added_to_the_catalogue(qtbot, open_pack, typed):
    author = open_pack({"DUTY.md": "", "a.md": "", "b.md": ""})
    author.type(typed)
    author.run(author.commands.map)
    for add in author.inspector.map.canvas.findChildren(QToolButton)[: 1 if typed else 2]:
        add.click()
    author.settle()
    assert f"reaches {2 if typed else 3} of 3 files" in visible_text(author.inspector.map)


def test_replacing_never_reaches_the_pack_that_is_opened_next(qtbot, open_pack, make_pack, library):
    author, other = open_pack({"DUTY.md": "db-1"}), make_pack("web", {"DUTY.md": "web db-1"})
    author.run(author.commands.find_in_pack)
    author.inspector.find_panel.query.setText("db-1")
    author.settle()
    author.inspector.open(other.id)
    click(qtbot, author.inspector.find_panel, "Replace all")
    author.settle()
    assert (author.stored, library.pages.read(other.id, "DUTY.md")[1]) == ({"DUTY.md": ""}, b"web db-1")


def test_nothing_can_be_typed_into_a_pack_that_is_being_left(author, make_pack):
    author.inspector.open(make_pack("web", {"DUTY.md": "web "}).id)
    author.qtbot.keyClicks(author.inspector.editor.source, "lost")
    assert author.text == FILES["DUTY.md"]
    author.settle()
    author.type("kept")
    assert author.text == "web kept"


def test_a_draft_is_recovered_though_its_page_changes_just_as_it_opens(author, library):
    page, _ = library.pages.read(author.pack.id, "runbooks/a.md")
    Drafts(library.access).keep(page, b"never saved")
    library.save(author.pack.id, page.path, b"theirs")
    author.inspector.pack.open(author.pack.id)
    author.go(page.path)
    assert (author.text, "changed" in author.banner.text()) == ("never saved", True)


def test_a_refused_save_is_told_of_while_another_page_is_showing(qtbot, author, library):
    author.type("mine")
    author.inspector.hide()
    library.save(author.pack.id, "DUTY.md", b"theirs")
    with qtbot.waitSignal(author.workspace.notified) as toast:
        author.inspector.file.save()
    assert toast.args[0].startswith("Not saved.")
