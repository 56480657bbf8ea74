import csv
import io

import pytest

from app.core.limits import MIB
from app.core.messages import Refusal
from app.importing.choices import Choices
from app.importing.remedies import Remedies, note_converted
from app.importing.report import tally
from app.importing.splitting import split
from app.importing.upload import Upload, reopen, undo
from tests.folder_support import make_folder, make_zip, oversized_markdown, png, results


@pytest.fixture
def uploaded(library, pack, tmp_path):
    def run(files, source=None):
        upload = Upload(library, pack.id, [source or make_folder(tmp_path / "ops", files)])
        return upload.apply(upload.plan(upload.remembered() or Choices()))

    return run


@pytest.fixture
def text(library, pack):
    return lambda path: library.pages.read(pack.id, path)[1].decode()


def test_a_chosen_encoding_is_applied_remembered_and_undone_with_the_rest(uploaded, library, pack, text):
    files = {"gbk.md": "连接池 @a.md ![](i.png)".encode("gbk"), "a.md": "", "i.png": png(), "bad.md": b"\x81"}
    report = Remedies(library, uploaded(files)).decode(["ops/gbk.md", "ops/bad.md"], "gb18030")
    assert text("ops/gbk.md") == "连接池 @ops/a.md ![](i.png)"
    assert (results(report)["ops/i.png"], results(report)["ops/bad.md"]) == ("attached", "not_utf8")
    assert reopen(library, pack.id) == report
    assert results(uploaded({}))["ops/gbk.md"] == "identical"
    assert results(uploaded({"gbk.md": "连接池 @a.md ![](i.png)"}))["ops/gbk.md"] == "identical"
    undo(library, report)
    assert not library.pages.list(pack.id)


def test_a_remedy_touches_only_its_files(uploaded, library, tmp_path, text):
    report = uploaded({"a.md": "old", "b.md": b"\xff"})
    make_folder(tmp_path / "ops", {"a.md": "new", "b.md": "repaired", "c.md": ""})
    assert results(Remedies(library, report).retry(["ops/b.md"])) == {
        "ops/a.md": "added",
        "ops/b.md": "added",
    }
    assert text("ops/a.md") == "old"


def test_a_split_file_loses_nothing_and_stays_reachable(uploaded, library, pack, text):
    report = uploaded({"big.md": "---\nowner: db\n---\n" + oversized_markdown(), "a.md": "@big.md"})
    assert report.breaks
    report = Remedies(library, report).split(["ops/big.md"])
    parts = [mention.target for mention in library.pages.snapshot(pack.id).mentions("ops/big.md")]
    assert all(text(part).startswith("---\nowner: db\n---\n") for part in parts)
    assert "".join(text(part).removeprefix("---\nowner: db\n---\n") for part in parts) == oversized_markdown()
    assert text("ops/big.md").startswith("---\nowner: db\n---\n# big\n\n- [Step 0 … Step 3](big-1.md)")
    assert (tally(report.items)["added"], report.breaks) == (2, [])


def test_splitting_prefers_high_headings_and_never_cuts_code():
    filler = "x" * (MIB // 5) + "\r\n"
    chapter = f"# Chapter\r\n{filler}```\r\n# comment\r\n```\r\n## Section\r\n{filler}"
    assert list(split("a.md", chapter * 3).values())[1:] == [chapter] * 3


def test_a_file_without_headings_cannot_be_split():
    with pytest.raises(Refusal, match="from line 3 it runs for"):
        split("a.md", "intro\n\n# Only\n" + "x" * MIB)


def test_references_follow_a_renamed_file(uploaded, library, tmp_path, text):
    report = uploaded({}, make_zip(tmp_path / "ops.zip", {"A.md": "upper", "a.md": "lower", "b.md": "@a.md"}))
    for refused in ("ops/b.md", "ops/B.md", "../x.md"):
        with pytest.raises(Refusal):
            Remedies(library, report).rename("ops/a.md", refused)
    report = Remedies(library, report).rename("ops/a.md", "ops/lower.md")
    assert (text("ops/b.md"), text("ops/lower.md")) == ("@ops/lower.md", "lower")
    assert (tally(report.items)["added"], report.breaks) == (3, [])


def test_a_document_reads_pictures_only_from_its_source(uploaded, library, pack, tmp_path):
    (tmp_path / "outside.png").write_bytes(png())
    report = uploaded({"wiki/a.html": "<p>", "img/i.png": png()})
    [item] = [item for item in report.items if item.reason == "needs_conversion"]
    [document] = Remedies(library, report).documents([item])
    assert (document.name, document.read(), document.read_beside("../img/i.png")) == (
        item.path,
        b"<p>",
        png(),
    )
    with pytest.raises(FileNotFoundError):
        document.read_beside("../../outside.png")
    library.save(pack.id, "ops/wiki/a.md", b"converted")
    assert results(note_converted(library, report, item, "ops/wiki/a.md"))["ops/wiki/a.md"] == "added"


def test_a_name_that_looks_like_a_formula_stays_text(library, pack, tmp_path):
    names = ["=1+1.md", "+a.md", "-a.md", "@a.bin", " =a.md"]
    folder = make_folder(tmp_path / "w", dict.fromkeys(names, b"\0"))
    upload = Upload(library, pack.id, [folder / name for name in names])
    rows = list(
        csv.DictReader(io.StringIO(upload.preview(upload.plan(Choices())).to_csv().removeprefix("\ufeff")))
    )
    assert len(rows) == len(names)
    assert all(row[column].startswith("'") for row in rows for column in ("source", "path", "message"))
