"""What the settings hold."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.qt.text import tr
from app.qt.workspace import Workspace
from app.ui.appearance import AppearancePage
from app.ui.backups_page import BackupsPage
from app.ui.search.settings import SearchSettingsPage
from app.ui.settings_page import Topic
from app.ui.sync.service import SyncService
from app.ui.sync.settings import SyncSettingsPage


def topics(workspace: Workspace) -> list[Topic]:
    def people() -> QWidget:
        from app.ui.people.page import PeoplePage

        page = PeoplePage(workspace)
        page.changed.connect(SyncService.of(workspace).sync_soon)
        return page

    def language_model() -> QWidget:
        from app.inspector.documents.settings import ModelSettingsPage

        return ModelSettingsPage(workspace)

    return [
        Topic(tr("Appearance"), "eye", partial(AppearancePage, workspace)),
        Topic(tr("Search"), "search", partial(SearchSettingsPage, workspace)),
        Topic(tr("Sync"), "refresh", partial(SyncSettingsPage, workspace)),
        Topic(tr("People and teams"), "team", people, ["app.sync.connection", "app.remote.wire.people"]),
        Topic(tr("Language model"), "sparkle", language_model, ["app.importing.distilling.endpoint"]),
        Topic(tr("Backups"), "history", partial(BackupsPage, workspace)),
    ]
