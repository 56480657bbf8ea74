"""What a user does with the library of `extremes`."""

from functools import partial

from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from benchmarks.everyday.tour import Steps, after, click, dialog, pack_id, typing, visiting


def editing(window, path: str) -> Steps:
    inspector = window.inspector
    source, find = inspector.editor.source, inspector.editor.find_bar
    yield f"{path}: open", partial(inspector.navigator.go, path), after(1)
    yield typing(f"{path}: find and replace all", find.query, "e", partial(find.open, replacing=True))
    yield typing(f"{path}: find and replace all", find.replacement, "E")
    for step in (find.replace_all, source.undo, find.query.clear, find.dismiss):
        yield f"{path}: find and replace all", step, after(1)
    for step in (source.selectAll, source.cut, source.paste):
        yield f"{path}: cut and paste all", step, after(1)
    yield typing(f"{path}: complete a reference", source, " @step")
    yield f"{path}: save", inspector.commands.save.trigger, after(1)
    yield from visiting(f"{path}: history", inspector.commands.file_history)


def large_files(window) -> Steps:
    yield "Open the pack", partial(window.open_pack, pack_id(window, "large")), after(1)
    inspector = window.inspector
    yield "Problems", inspector.drawer.problems.trigger
    for _ in range(2):
        yield "Map of 28,000 broken references", inspector.commands.map.trigger
    yield "photo.png: open", partial(inspector.navigator.go, "photo.png")
    yield from visiting("photo.png: history", inspector.commands.file_history)
    yield "photo.png: preview", partial(inspector.navigator.go, "embeds.md")
    screenshot = QImage(5120, 2880, QImage.Format.Format_RGB32)
    screenshot.fill(QColor("teal"))
    QApplication.clipboard().setImage(screenshot)
    yield "Paste a 5K screenshot", inspector.editor.source.paste
    yield "Paste a 5K screenshot", inspector.commands.save.trigger
    yield "Agent view", window.places.agent.trigger
    tree = window.places.agent_page.tree
    for _ in range(3):
        yield "Agent view", lambda: tree.setCurrentItem(tree.itemBelow(tree.currentItem()))
    yield "Proposal", window.places.inbox.trigger
    yield "Proposal: edit", partial(click, window.places.inbox_page, "Edit…"), dialog
    yield "Proposal: edit", dialog().reject
    yield "Open the pack", window.places.packs.trigger
    for path in ("page.md", "line.json", "broken.md"):
        yield from editing(window, path)
    yield "Find in pack", inspector.commands.find_in_pack.trigger
    yield typing("Find in pack", inspector.find_panel.query, "er")
    yield "Replace in pack", partial(click, inspector.find_panel, "Replace all"), after(1)


def tangle(window) -> Steps:
    yield "Open the pack", partial(window.open_pack, pack_id(window, "tangle"))
    for _ in range(2):
        yield "Map of 10,000 references", window.inspector.commands.map.trigger
    yield "Rename a folder", partial(window.inspector.files.rename, "pages", "moved")


def conflicts(window) -> Steps:
    yield "Conflicts", partial(window.sync.errands(window).settle, pack_id(window, "clash")), dialog
    for index in range(dialog().files.count()):
        yield "Conflicts", partial(dialog().files.activated.emit, index)
        yield "Conflicts", partial(click, dialog(), "Use &mine")


def tour(window) -> Steps:
    yield "Launch", lambda: None, after(2)
    for part in (large_files, tangle, conflicts):
        yield from part(window)
