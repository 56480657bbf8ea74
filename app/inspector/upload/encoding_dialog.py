"""Choosing the encoding of files that are not UTF-8, by looking at what each choice makes of them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from app.core import paths
from app.core.messages import Refusal
from app.importing.reader import decoded
from app.importing.walk import Entry
from app.qt.dialogs import Dialog
from app.qt.exact_text import ExactText
from app.qt.layouts import row
from app.qt.runner import JobSlot
from app.qt.text import tr
from app.qt.widgets import Tone, combo_box
from app.qt.workspace import Workspace

_PREVIEW_CHARACTERS = 4000


class EncodingDialog(Dialog):
    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget,
        entries: Mapping[str, Entry],
        chosen: Callable[[list[str], str], object],
    ) -> None:
        """`chosen` gets the names of the files that can be read in the encoding, and the encoding."""
        text = tr("Pick the encoding in which the text reads correctly. The pack gets it as UTF-8.")
        super().__init__(parent, tr("Choose an encoding"), text, width=640)
        self._decoding = JobSlot(workspace.runner, self, slow=True)
        self._entries = entries
        self._chosen = chosen
        self._previews: dict[str, str] = {}
        self.files = combo_box(tr("File to preview"), 20)
        self.files.addItems([paths.printable(name) for name in entries])
        self.encodings = combo_box(tr("Encoding"))
        for encoding, title in _encodings().items():
            self.encodings.addItem(title, encoding)
        self.preview = ExactText(tr("Preview"), "field")
        self.body.addLayout(row(self.files, self.encodings, grow=self.files))
        self.body.addWidget(self.preview, 1)
        self.add_cancel()
        self._go = self.add_button(tr("Upload"), self._upload, "primary")
        self.files.currentIndexChanged.connect(self._show_preview)
        self.encodings.currentIndexChanged.connect(self._decode)
        self.resize(680, 480)
        self.encodings.setFocus()
        self._decode()

    def _decode(self) -> None:
        self._go.setEnabled(False)
        self._decoding.run(partial(_previews, self._entries, self.encodings.currentData()), self._decoded)

    def _decoded(self, previews: dict[str, str]) -> None:
        self._previews = previews
        self._go.setEnabled(bool(previews))
        self._go.setText(tr("Upload {count:# file|# files}", count=len(previews)))
        self._show_preview()

    def _show_preview(self) -> None:
        preview = self._previews.get(list(self._entries)[self.files.currentIndex()])
        self.preview.show_text(preview or "")
        if preview is None:
            self.banner.say(tr("This file is not text in that encoding, so it stays out."), Tone.WARNING)
        else:
            self.banner.hide()

    def _upload(self) -> None:
        self.accept()
        self._chosen(list(self._previews), self.encodings.currentData())


def _encodings() -> dict[str, str]:
    return {
        "gb18030": tr("Simplified Chinese (GBK, GB 18030)"),
        "cp950": tr("Traditional Chinese (Big5)"),
        "utf-16": tr("Unicode (UTF-16)"),
        "utf-16-be": tr("Unicode (UTF-16, big-endian)"),
        "cp1252": tr("Western (Windows-1252)"),
        "cp1250": tr("Central European (Windows-1250)"),
        "cp1251": tr("Cyrillic (Windows-1251)"),
        "cp932": tr("Japanese (Shift JIS)"),
        "cp949": tr("Korean (EUC-KR)"),
    }


def _previews(entries: Mapping[str, Entry], encoding: str) -> dict[str, str]:
    """From a little before the first character that the encoding affects."""
    previews = {}
    for name, entry in entries.items():
        with suppress(Refusal):
            text = decoded(entry, encoding)
            telling = next((index for index, letter in enumerate(text) if not letter.isascii()), 0)
            start = text.rfind("\n", 0, max(telling - 200, 0)) + 1
            previews[name] = text[max(start, telling - 1000) :][:_PREVIEW_CHARACTERS]
    return previews
