"""The entry that opens the window from the desktop: a menu item, an app bundle or a Start menu shortcut."""

import io
import os
import platform
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from app.core.resources import RESOURCES

_ICON = RESOURCES / "dutypack.svg"
_ARGUMENTS = "-P -m app.main"  # -P: an `app` folder in the working directory is not ours.
_SHORTCUT_SCRIPT = """
$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK)
$link.TargetPath = $env:TARGET; $link.Arguments = $env:ARGUMENTS; $link.IconLocation = $env:ICON
$link.Save()
"""


def install() -> Path:
    place = _place()
    place.parent.mkdir(parents=True, exist_ok=True)
    {".lnk": _windows, ".app": _macos, ".desktop": _freedesktop}[place.suffix](place)
    return place


def remove() -> Path:
    place = _place()
    if place.is_dir():
        shutil.rmtree(place)
    else:
        place.unlink()
    return place


def _place() -> Path:
    match platform.system():
        case "Windows":
            return Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Dutypack.lnk")
        case "Darwin":
            return Path.home() / "Applications" / "Dutypack.app"
    return platformdirs.user_data_path() / "applications" / "dutypack.desktop"


def _freedesktop(place: Path) -> None:
    python = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    entry = {
        "Type": "Application",
        "Name": "Dutypack",
        "Comment": "Knowledge Packs for on-call AI agents",
        "Comment[zh_CN]": "为值班智能体编写知识库",
        "Exec": f'"{python}" {_ARGUMENTS}',
        "Icon": _ICON,
        "Categories": "Development;",
        "StartupWMClass": "Dutypack",
    }
    place.write_text(
        "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in entry.items()), "utf-8"
    )


def _macos(place: Path) -> None:
    contents = place / "Contents"
    _write_icon(contents / "Resources" / "dutypack.icns")
    script = contents / "MacOS" / "dutypack"
    script.parent.mkdir(exist_ok=True)
    script.write_text(f"#!/bin/sh\nexec {shlex.quote(sys.executable)} {_ARGUMENTS}\n", "utf-8")
    script.chmod(0o755)
    facts = {
        "CFBundleName": "Dutypack",
        "CFBundleExecutable": "dutypack",
        "CFBundleIconFile": "dutypack.icns",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))


def _windows(place: Path) -> None:
    icon = platformdirs.user_data_path("dutypack", appauthor=False) / "dutypack.ico"
    _write_icon(icon)
    without_console = Path(sys.executable).with_name("pythonw.exe")
    values = {"LINK": str(place), "TARGET": str(without_console), "ARGUMENTS": _ARGUMENTS, "ICON": str(icon)}
    subprocess.run(
        ["powershell", "-NoProfile", "-Command", _SHORTCUT_SCRIPT], env=os.environ | values, check=True
    )


def _write_icon(file: Path) -> None:
    """In the format that the file's extension names."""
    import resvg_py
    from PIL import Image

    file.parent.mkdir(parents=True, exist_ok=True)
    with Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path=str(_ICON), width=1024))) as image:
        image.save(file)
