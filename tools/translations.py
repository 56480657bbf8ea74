"""Collect the app's templates into Qt Linguist's file, and compile that.

    python -m tools.translations

Qt's own lupdate cannot do the collecting: it does not know `msg`, and our strings share one context.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from app.core.resources import RESOURCES
from app.qt.text import TRANSLATION_CONTEXT

SOURCE = RESOURCES.parent / "app"
CHINESE = RESOURCES / "translations" / "dutypack_zh_CN.ts"


def templates() -> dict[str, str]:
    """Each template of `tr` and `msg`, with the first file that uses it."""
    found: dict[str, str] = {}
    for file in sorted(SOURCE.rglob("*.py")):
        for template in _templates_in(file):
            found.setdefault(template, file.relative_to(SOURCE.parent).as_posix())
    return found


def translations(file: Path = CHINESE) -> dict[str, str]:
    """The finished ones."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in ElementTree.parse(file).iter("message")
        if message.find("translation[@type='unfinished']") is None
    }


def write(known: dict[str, str], file: Path = CHINESE) -> int:
    """Returns how many templates have no translation."""
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = TRANSLATION_CONTEXT
    for template, used_in in templates().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{used_in}")
        ElementTree.SubElement(message, "source").text = template
        state = {} if known.get(template) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(template)
    ElementTree.indent(root)
    prologue = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    file.write_text(f"{prologue}{ElementTree.tostring(root, 'unicode')}\n", "utf-8")
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), "-silent", file], check=True)
    return len(root.findall(".//translation[@type='unfinished']"))


def _templates_in(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Call(func=ast.Name(id="tr" | "msg"), args=[ast.Constant(value=str(template))]):
                yield template
            case ast.Call(func=ast.Name(id="tr" | "msg")):
                raise ValueError(f"{file}:{node.lineno}: a template must be a string literal")


if __name__ == "__main__":
    print(f"{write(translations())} strings to translate. Use: pyside6-linguist {CHINESE}")
