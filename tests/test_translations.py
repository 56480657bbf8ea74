"""The Chinese translation is complete, and the real window shows it. See docs/development.md."""

import os
import re
import subprocess
import sys
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from app.agent.evidence import exports
from app.agent.evidence.sheets import Sheets
from app.agent.reports.environments import environments_report
from app.agent.reports.progress import progress_report
from app.agent.reports.report import PersonsReader
from app.agent.reports.weekly import weekly_report
from app.core import dates
from app.core.changes import ChangeSet, Put
from app.core.messages import msg
from app.qt.text import TRANSLATION_CONTEXT
from app.qt.workspace import layout_settings
from tools.translations import CHINESE, SOURCE, templates, translations

TRANSLATIONS = translations()
HAN = "[\u4e00-\u9fff]"


def fields(template):
    """Chinese has one number form, so a count may be written as a plain number."""
    parts = Formatter().parse(template)
    return {(name, "," if "|" in spec else spec) for _text, name, spec, _conversion in parts if name}


def in_chinese(message):
    return message.render(TRANSLATIONS.__getitem__)


def test_every_template_is_translated_and_none_is_stale():
    assert set(TRANSLATIONS) == set(templates()), "Run: python -m tools.translations"


def test_translations_keep_their_placeholders_and_mnemonics():
    def marks(text):
        return fields(text), text.count("&"), text.endswith("…")

    assert {source: text for source, text in TRANSLATIONS.items() if marks(source) != marks(text)} == {}


def test_chinese_has_full_width_punctuation_and_a_space_beside_latin_text():
    slip = re.compile(rf"{HAN}[A-Za-z0-9,.;:?!]|[A-Za-z0-9,;?!]{HAN}")
    assert [text for text in TRANSLATIONS.values() if slip.search(text)] == []


def test_the_compiled_file_matches_its_source():
    compiled = QTranslator()
    assert compiled.load(str(CHINESE.with_suffix(".qm")))
    assert {each: compiled.translate(TRANSLATION_CONTEXT, each) for each in TRANSLATIONS} == TRANSLATIONS


def test_a_list_takes_the_comma_of_its_language():
    message = msg("In conflict: {paths}", paths=["a.md", "b.md"])
    assert (str(message), in_chinese(message)) == ("In conflict: a.md, b.md", "有冲突：a.md、b.md")


def test_reports_and_sheets_hold_no_english_of_their_own(library, make_pack):
    table = "| 环境 | 地址 |\n| - | - |\n| 生产 | 甲 |\n"
    pack = make_pack("库", {"环境.md": table, "周报/2026-03-02.md": "---\nstatus: draft\n---\n扩容。\n"})
    reader, sheets, day = PersonsReader(library), Sheets(library), dates.read("2026-03-02")
    sheets.create("权限", "3.10")
    sheets.ask("权限", [("一", "有生产环境吗？")])
    sheets.cite("权限", "一", "库/环境.md", "生产", "有")
    sheets.record_run("权限", "一", "登录", "白天", "失败", as_expected=False)
    written = [
        environments_report(reader.read(pack.scope, "环境.md"), in_chinese).markdown,
        weekly_report(reader, day, day, word=in_chinese).markdown,
        progress_report(reader, pack.scope, word=in_chinese).markdown,
        exports.export(sheets.get("权限"), "md", in_chinese),
    ]
    words = re.findall("[A-Za-z]{3,}", re.sub("<dutypack:.*?>", "", "".join(written)))
    assert set(words) <= {"draft", *sheets.get("权限").questions[0].runs[0].author.split()}


@pytest.mark.parametrize(
    ("system", "setting", "expected"),
    [
        ("zh_CN", "", ["文件(&F)", "名称不能以点开头", "旧版 Office 格式"]),
        ("en_US", "zh_CN", ["文件(&F)", "名称不能以点开头", "旧版 Office 格式"]),
        ("zh_CN", "en", ["&File", "must not start with a dot", "Old Office format"]),
    ],
)
def test_the_window_follows_the_setting_or_else_the_system(
    library, pack, tmp_path, qapp, system, setting, expected
):
    library.commit(ChangeSet(pack.id, [Put("a.md", b"")]))
    settings = layout_settings(library.home, qapp)
    settings.setValue("appearance/language", setting)
    settings.sync()
    (old := tmp_path / "old.doc").write_bytes(b"old")
    shown = subprocess.run(
        [sys.executable, "-m", "tests.ui.read_the_window", system, old],
        cwd=SOURCE.parent,
        env={**os.environ, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert [text for text in expected if text not in shown.stdout] == [], shown.stderr
