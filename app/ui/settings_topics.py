"""What the settings hold. Importing this loads every page's code, so it waits until they are opened."""

from functools import partial

from app.inspector.documents.settings import ModelSettingsPage
from app.qt.text import tr
from app.qt.workspace import Workspace
from app.ui.appearance import AppearancePage
from app.ui.backups_page import BackupsPage
from app.ui.people.page import PeoplePage
from app.ui.search.settings import SearchSettingsPage
from app.ui.settings_page import Topic
from app.ui.sync.settings import SyncSettingsPage


def topics(workspace: Workspace) -> list[Topic]:
    return [
        Topic(tr("Appearance"), "eye", partial(AppearancePage, workspace)),
        Topic(tr("Search"), "search", partial(SearchSettingsPage, workspace)),
        Topic(tr("Sync"), "refresh", partial(SyncSettingsPage, workspace)),
        Topic(tr("People and teams"), "team", partial(PeoplePage, workspace)),
        Topic(tr("Language model"), "sparkle", partial(ModelSettingsPage, workspace)),
        Topic(tr("Backups"), "history", partial(BackupsPage, workspace)),
    ]
