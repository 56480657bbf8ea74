"""A library that cannot be written says why, and the text stays in the editor until it can be."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from PySide6.QtWidgets import QPlainTextEdit
from sqlalchemy import event

from app.inspector.inspector import Inspector
from tests.qt_support import settle, type_text

TYPED = "Hours of work.\n" * 5000


@contextmanager
def restricted(library, pragma):
    """SQLite itself then fails as it does on such a disk, with no need to mount one."""

    def restrict(connection, *_):
        connection.execute(f"PRAGMA {pragma}")

    event.listen(library.database.engine, "checkout", restrict)
    yield
    event.remove(library.database.engine, "checkout", restrict)
    library.database.engine.pool.dispose()


@contextmanager
def locked(library):
    with restricted(library, "busy_timeout = 0"), closing(sqlite3.connect(library.database.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda library: restricted(library, "max_page_count = 1"), "is full"),
        (lambda library: restricted(library, "query_only = ON"), "is read-only"),
        (locked, "has locked"),
    ],
)
def test_the_text_is_kept_and_saves_afterwards(qtbot, workspace, library, make_pack, fault, cause):
    pack = make_pack(files={"DUTY.md": ""})
    inspector = Inspector(workspace)
    qtbot.addWidget(inspector)
    inspector.open(pack.id)
    settle(qtbot, workspace)
    with fault(library):
        type_text(inspector.findChild(QPlainTextEdit, "sourceEditor"), TYPED)
        inspector.file.save()
        settle(qtbot, workspace)
        assert cause in inspector.area.banner.text()
        assert library.pages.read(pack.id, "DUTY.md")[1] == b""
    inspector.file.save()
    settle(qtbot, workspace)
    assert library.pages.read(pack.id, "DUTY.md")[1] == TYPED.encode()
