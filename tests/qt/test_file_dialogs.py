from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from app.qt import file_dialogs
from tests.qt_support import open_dialog


def test_a_name_is_offered_that_every_system_takes_and_the_folder_is_remembered(qtbot, workspace, tmp_path):
    qtbot.addWidget(parent := QWidget())
    chosen = []
    file_dialogs.choose_where_to_save(workspace, parent, "Save", "a/b: 3.10?", {"*.md": "md"}, chosen.append)
    dialog = open_dialog(qtbot, parent, QFileDialog)
    name = dialog.findChild(QLineEdit, "fileNameEdit").text()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / name))
    dialog.accept()
    assert (chosen, file_dialogs.last_folder(workspace)) == ([tmp_path / "a-b- 3-10-.md"], tmp_path)
