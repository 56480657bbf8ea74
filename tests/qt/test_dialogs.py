from app.core.messages import Code, Refusal, msg
from app.qt.dialogs import Prompt


def test_a_dialog_grows_to_hold_a_long_refusal(qtbot):
    dialog = Prompt(None, "Rename", "Type a name.", "a.md", "Rename", print)
    dialog.show()
    dialog.show_refusal(Refusal(Code.FAILED, msg("{cause}", cause="It cannot be done. " * 30)))
    banner = dialog.banner
    qtbot.waitUntil(lambda: banner.height() >= banner.heightForWidth(banner.width()))
    assert dialog.field.geometry().bottom() < banner.y()
    dialog.reject()
