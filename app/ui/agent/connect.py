"""“Connect an agent”: the configuration for an MCP host, ready to copy."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from app.agent import hosts
from app.core.scopes import SHARED, Scope
from app.qt.dialogs import Dialog
from app.qt.exact_text import ExactText
from app.qt.text import tr, worded
from app.qt.widgets import Tone, label
from app.qt.workspace import Workspace
from app.storage import connection
from app.storage.connection import Connection
from app.ui.agent.team_choice import TeamChoice


class ConnectDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None = None, scope: Scope = SHARED) -> None:
        text = tr("Any agent that speaks MCP can search, read and propose. This window need not stay open.")
        super().__init__(parent, tr("Connect an agent"), text, width=680)
        self._workspace = workspace
        self.host = QComboBox()
        self.host.addItems([each.name for each in hosts.HOSTS])
        self.team = TeamChoice(workspace.overview.teams)
        self.team.choose(scope.team_id)
        self.source = QComboBox()
        self.source.addItem(tr("This computer (works offline)"), "")
        self.may_publish = QCheckBox(tr("Let it publish without a person's review"))
        self.configuration = ExactText(tr("Configuration"), "field")
        self.configuration.setMinimumHeight(280)
        self._instruction = label(role="muted", wrap=True)
        self._form = QFormLayout(horizontalSpacing=16, verticalSpacing=8)
        for name, choice in (
            (tr("Agent"), self.host),
            (tr("Team"), self.team),
            (tr("Packs from"), self.source),
        ):
            choice.setAccessibleName(name)
            choice.currentIndexChanged.connect(self._update)
            self._form.addRow(name, choice)
        self._form.addRow("", self.may_publish)
        self._form.setRowVisible(self.source, False)
        self.may_publish.toggled.connect(self._update)
        self.body.addLayout(self._form)
        self.body.addWidget(self._instruction)
        self.body.addWidget(self.configuration, 1)
        self.add_button(tr("Close"), self.reject)
        self._copy_button = self.add_button(tr("Copy"), self._copy, "primary")
        self._update()
        workspace.runner.run(self, lambda: connection.current(workspace.library.database), self._offer_server)

    def _offer_server(self, connected: Connection | None) -> None:
        if connected and connected.is_ours:
            self.source.addItem(tr("The server, {url}", url=connected.url), connected.url)
            self._form.setRowVisible(self.source, True)

    def _update(self) -> None:
        host, url = hosts.HOSTS[self.host.currentIndex()], self.source.currentData()
        instruction, text = worded(host.instruction), ""
        if not url:
            home = self._workspace.library.home
            text = host.local(hosts.launch(home, self.team.scope, may_publish=self.may_publish.isChecked()))
        elif host.remote:
            text = host.remote(hosts.address(url, self.team.scope))
            instruction = tr(
                "{instruction} Replace {placeholder} with a key. Its setting decides whether the agent may "
                "publish without a review.",
                instruction=host.instruction,
                placeholder=hosts.KEY_PLACEHOLDER,
            )
        else:
            instruction = tr("The configuration of {host} can name only this computer.", host=host.name)
        self._form.setRowVisible(self.may_publish, not url)
        self._instruction.setText(instruction)
        self.configuration.show_text(text)
        self._copy_button.setEnabled(bool(text))
        self.banner.hide()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.configuration.toPlainText())
        self.banner.say(tr("Copied. Restart the agent once you have added it."), Tone.SUCCESS)
