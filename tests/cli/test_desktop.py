import configparser
import json
import plistlib
import shlex
import subprocess
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete

from app import __version__, main
from app.cli import launchers
from app.cli.root import root


@pytest.fixture
def system(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return lambda name: monkeypatch.setattr(launchers.platform, "system", lambda: name)


def version_from(command):
    return subprocess.run([*command, "--version"], capture_output=True, text=True, check=True).stdout.split()[
        1
    ]


def test_the_desktop_entry_starts_this_installation(system):
    system("Linux")
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(launchers.install(), "utf-8")
    assert version_from(shlex.split(entry["Desktop Entry"]["Exec"])) == __version__
    assert Path(entry["Desktop Entry"]["Icon"]).is_file()
    assert not launchers.remove().exists()


def test_the_app_bundle_has_its_icon(system):
    system("Darwin")
    contents = launchers.install() / "Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / facts["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    assert not launchers.remove().exists()


def test_the_shell_completes_scopes_and_paths(dutypack, make_pack):
    make_pack("db", {"runbooks/a.md": "", "DUTY.md": ""})
    shell = ShellComplete(root, {}, "dutypack", "_DUTYPACK_COMPLETE")
    assert [each.value for each in shell.get_completions(["cat"], "d")] == ["db"]
    assert [each.value for each in shell.get_completions(["cat", "db"], "run")] == ["runbooks/a.md"]
    assert "_DUTYPACK_COMPLETE" in dutypack("completion", "zsh").stdout


def test_the_doctor_passes_a_sound_library_and_names_a_damaged_one(dutypack, home):
    def verdicts():
        result = dutypack("doctor", "--json")
        return result.exit_code, {each["check"]: each["verdict"] for each in json.loads(result.stdout)}[
            "library"
        ]

    assert verdicts() == (0, "ok")
    (home / "library.db").write_bytes(b"garbage" * 1000)
    assert verdicts() == (1, "problem")


def test_with_no_screen_the_window_is_refused_and_nothing_aborts(monkeypatch, capsys):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert main.open_window(None) == 1
    assert "no screen" in capsys.readouterr().err
