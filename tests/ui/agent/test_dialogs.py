import json
import shlex
import tomllib

import pytest
from mcp import StdioServerParameters
from PySide6.QtGui import QGuiApplication

from app.agent import hosts
from app.core.checks import Checker
from app.storage import connection
from app.ui.agent.connect import ConnectDialog
from app.ui.agent.onboarding import OnboardingWizard
from tests.mcp_support import connected
from tests.qt_support import click, open_dialog, settle

TEAM = "-数据 \"db\" & 'co'"


@pytest.fixture
def pack(make_pack):
    return make_pack(TEAM, {"DUTY.md": "# Our duty\r\n", "services.md": "mine"})


def opened(qtbot, workspace, dialog):
    dialog.open()
    settle(qtbot, workspace)
    return dialog


def test_the_copied_configuration_starts_a_working_server(qtbot, pack, workspace):
    dialog = opened(qtbot, workspace, ConnectDialog(workspace, None, pack.scope))
    dialog.may_publish.setChecked(True)
    copied = {}
    for host in hosts.HOSTS:
        dialog.host.setCurrentText(host.name)
        click(qtbot, dialog, "Copy")
        copied[host.name] = QGuiApplication.clipboard().text()
    dialog.reject()

    entry = json.loads(copied["Claude Desktop"])["mcpServers"]["dutypack"]
    assert tomllib.loads(copied["Codex"])["mcp_servers"]["dutypack"] == entry
    assert json.loads(copied["VS Code"])["servers"]["dutypack"] == {"type": "stdio", **entry}
    assert shlex.split(copied["Claude Code"].partition(" -- ")[2]) == [entry["command"], *entry["args"]]
    entry["env"]["HF_HUB_OFFLINE"] = "1"
    with connected(StdioServerParameters(**entry)) as agent:
        assert "# Our duty" in agent.client.instructions
        assert agent.publish(page=f"{TEAM}/b.md", body="b", verified_by="Seen")["status"] == "published"


def test_a_connected_library_also_offers_its_server(qtbot, library, pack, workspace):
    connection.save(library.database, connection.Connection("https://packs.example", True, "id"))
    dialog = opened(qtbot, workspace, ConnectDialog(workspace))
    dialog.host.setCurrentText("Cursor")
    dialog.source.setCurrentIndex(1)
    entry = json.loads(dialog.configuration.toPlainText())["mcpServers"]["dutypack"]
    assert entry == {"url": "https://packs.example/mcp", "headers": {"Authorization": "Bearer YOUR_KEY"}}
    dialog.reject()


def fill(grid, *rows):
    for at, cells in enumerate(rows):
        for field, cell in zip(grid.fields[at], cells, strict=False):
            field.setText(cell)


def finish(qtbot, workspace, wizard):
    for _ in range(4):
        click(qtbot, wizard, "Next")
    settle(qtbot, workspace)
    previewed = wizard.preview.toPlainText()
    with qtbot.waitSignal(workspace.open_requested, timeout=60_000) as shown:
        click(qtbot, wizard, "Create the pages")
    return workspace.library.pages.snapshot(shown.args[0]), previewed


def test_the_wizard_writes_a_sound_first_pack(qtbot, workspace):
    wizard = opened(qtbot, workspace, OnboardingWizard(workspace, None))
    click(qtbot, wizard, "Next")
    assert "A name needs" in wizard.banner.text()
    wizard.team.setCurrentText("payments")
    wizard.about.setPlainText("We take the money.")
    fill(wizard.services, ["a|b", "Charges"], ["two"], ["three"], ["four"])
    fill(wizard.clusters, ["prod-1"])
    fill(wizard.failures, ["连接池打满", "", "重启"], ["API 5xx / 2%"], ["api 5XX 2"], ["", "?"])
    snapshot, previewed = finish(qtbot, workspace, wizard)

    runbooks = {f"runbooks/{name}.md" for name in ("连接池打满", "api-5xx-2", "api-5xx-2-2", "failure")}
    assert (
        snapshot.reachable().keys()
        == snapshot.files.keys()
        == {"DUTY.md", "services.md", "clusters.md", *runbooks}
    )
    assert snapshot.text("DUTY.md") == previewed
    assert "We take the money." in previewed
    assert "| a\\|b | Charges | to confirm | to confirm |" in snapshot.text("services.md")
    assert [each for each in Checker().check(snapshot, frozenset()) if each.severity == "error"] == []


def test_the_wizard_replaces_nothing_and_asks_before_discarding(qtbot, pack, workspace):
    wizard = opened(qtbot, workspace, OnboardingWizard(workspace, None))
    wizard.team.setCurrentText(TEAM)
    wizard.about.setPlainText("We keep the data.")
    fill(wizard.services, ["orders"])
    click(qtbot, wizard, "Cancel")
    click(qtbot, open_dialog(qtbot, wizard), "Cancel")
    snapshot, _ = finish(qtbot, workspace, wizard)
    assert snapshot.text("services.md") == "mine"
    assert snapshot.text("DUTY.md").startswith("# Our duty\r\n\r\nWe keep the data.\r\n\r\n- @services-2.md")
