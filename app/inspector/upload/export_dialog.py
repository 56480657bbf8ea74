"""Asking where a pack is exported to, and in which form."""

import os
import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QRadioButton, QWidget

from app.core.messages import Code, Refusal
from app.importing.export import Export, Exported, Form
from app.importing.sources import Progress
from app.inspector.upload.progress import Activity, ProgressDialog
from app.qt.dialogs import Dialog, ask
from app.qt.file_dialogs import choose_folder, last_folder
from app.qt.layouts import column, row
from app.qt.text import tr, worded
from app.qt.widgets import Choice, Tone, button, label, line_edit
from app.qt.workspace import Workspace

_SUFFIX = re.compile(r"\.(?:zip|html?)$", re.I)
_NOT_IN_A_NAME = re.compile(r"[^\w-]+")


class ExportDialog(Dialog):
    def __init__(self, workspace: Workspace, pack_id: str, parent: QWidget) -> None:
        super().__init__(
            parent, tr("Export pack"), tr("The saved files go out with their images."), width=560
        )
        self._workspace = workspace
        self._pack_id = pack_id
        self._form = Form.FOLDER
        pack = workspace.overview.pack(pack_id)
        self._name = f"{_NOT_IN_A_NAME.sub('-', str(pack.scope)) if pack else 'knowledge'}-pack"
        self.target = line_edit(tr("Export to"))
        self.target.setText(str(last_folder(workspace) / self._name))
        for form, title, remark in (
            (Form.FOLDER, tr("Folder"), tr("Every file byte for byte, as for a Git repository.")),
            (Form.ZIP, tr("Zip archive"), tr("The same in one file, which can be uploaded again.")),
            (Form.HTML, tr("HTML page"), tr("One page to read or print, with working links.")),
        ):
            option = QRadioButton(title)
            option.setChecked(form is self._form)
            option.setAccessibleDescription(remark)
            option.clicked.connect(partial(self._set_form, form))
            self.body.addLayout(
                column(option, row(label(remark, "caption"), margins=(24, 0, 0, 0)), spacing=0)
            )
        browse = button(tr("Browse…"), self._browse)
        self.body.addLayout(
            row(label(tr("Export to")), self.target, browse, margins=(0, 6, 0, 0), grow=self.target)
        )
        self.add_cancel()
        go = self.add_button(tr("Export"), self._export, "primary")
        self.target.textChanged.connect(lambda text: go.setEnabled(bool(text.strip())))

    def _set_form(self, form: Form, _checked: bool = True) -> None:
        self._form = form
        suffix = "" if form is Form.FOLDER else f".{form}"
        self.target.setText(_SUFFIX.sub("", self.target.text().strip().rstrip("/\\")) + suffix)

    def _browse(self) -> None:
        def chosen(folder: Path) -> None:
            self.target.setText(str(folder / self._name))
            self._set_form(self._form)

        choose_folder(self._workspace, self, tr("Export into a folder"), chosen)

    def _export(self, *, allow_secrets: bool = False, overwrite: bool = False) -> None:
        self._set_form(self._form)
        library, pack_id, form = self._workspace.library, self._pack_id, self._form
        target = last_folder(self._workspace) / os.path.expanduser(self.target.text())  # noqa: PTH111

        def work(progress: Progress) -> Exported:
            export = Export(library, pack_id)
            return export.write(
                target, form, allow_secrets=allow_secrets, overwrite=overwrite, progress=progress
            )

        def refused(refusal: Refusal) -> None:
            cause = worded(refusal.message)
            if refusal.code == Code.SECRET:
                go_on = Choice(tr("Export anyway"), partial(self._export, allow_secrets=True), "danger")
                ask(self, tr("Export a likely secret?"), cause, go_on)
            elif refusal.code == Code.CONFLICT:
                replace = partial(self._export, allow_secrets=allow_secrets, overwrite=True)
                ask(self, tr("Replace what is there?"), cause, Choice(tr("Replace"), replace, "danger"))
            else:
                self.show_refusal(refusal)

        self.banner.hide()
        ProgressDialog(self._workspace, self, Activity.EXPORTING).run(
            work, self._exported, refused, at_once=True
        )

    def _exported(self, exported: Exported) -> None:
        self.accept()
        folder = exported.target if self._form is Form.FOLDER else exported.target.parent
        show = Choice(tr("Show"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder)))
        if exported.warnings:
            text = tr("{result} {warning}", result=exported.message, warning=exported.warnings[0].message)
            self._workspace.notify(text, Tone.WARNING, show)
        else:
            self._workspace.notify(worded(exported.message), Tone.SUCCESS, show)
