import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.messages import Refusal
from app.importing.documents.convert import convert
from app.importing.documents.document import MAX_DOCUMENT_BYTES, Document
from tests.importing.documents.samples import converted, document, dropped, patched, picture, word, workbook

WORD = word(lambda made: made.add_paragraph("连接池"))
SHEET = workbook(lambda book: book.add_worksheet().write_row(0, 0, ["a", 1]))
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)
REFUSED = [
    ("old.DOC", b"x", "legacy_office", "newer"),
    ("renamed.xlsx", COMPOUND_FILE, "legacy_office", "newer"),
    ("locked.docx", COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "encrypted", "password"),
    ("half.docx", WORD[: len(WORD) // 2], "corrupt", "corrupt"),
    ("half.pdf", b"%PDF-1.7\n1 0 obj", "corrupt", "corrupt"),
    ("word.pdf", WORD, "corrupt", "not really a .pdf"),
    ("word.xlsx", WORD, "failed", "another kind"),
    ("empty.pptx", b"", "failed", "empty"),
    ("notes.txt", b"x", "failed", ".docx"),
]


@pytest.mark.parametrize(("name", "data", "code", "cause"), REFUSED, ids=[each[0] for each in REFUSED])
def test_a_refusal_names_the_document_and_the_cause(name, data, code, cause):
    with pytest.raises(Refusal, match=f"^{name} cannot be converted.*{cause}") as refusal:
        convert(document(f"wiki/{name}", data))
    assert refusal.value.code == code


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(MAX_DOCUMENT_BYTES + 1)
    with pytest.raises(Refusal, match="larger than 100 MB"):
        convert(Document.on_disk(tmp_path / "huge.pdf"))


def test_a_small_file_that_unpacks_hugely_is_refused():
    with pytest.raises(Refusal, match="unpacks to more than"):
        converted("docx", patched(WORD, "word/document.xml", lambda xml: xml + b" " * (65 << 20)))


@settings(max_examples=40)
@given(st.integers(0, 600), st.binary(max_size=3))
def test_damage_gives_markdown_or_a_refusal(offset, noise):
    data = patched(SHEET, "xl/worksheets/sheet1.xml", lambda xml: xml[:offset] + noise + xml[offset + 1 :])
    try:
        outcome = converted("xlsx", data).markdown
    except Refusal as refusal:
        outcome = refusal.code
    assert outcome.startswith(("## Sheet1", "corrupt"))


def test_a_page_gets_pictures_from_its_own_folder_only(tmp_path):
    (tmp_path / "site/my files").mkdir(parents=True)
    (tmp_path / "site/my files/a.png").write_bytes(picture())
    (tmp_path / "private.png").write_bytes(picture(colour="blue"))
    page = tmp_path / "site/page.html"
    page.write_text(
        f'<img src="my%20files/a.png?v=2"><img src="../private.png"><img src="{tmp_path}/private.png">'
    )

    conversion = convert(Document.on_disk(page))

    assert list(conversion.pictures.values()) == [picture()]
    assert "(2): ../private.png" in dropped(conversion)


def test_the_command_prints_markdown(dutypack, tmp_path):
    (tmp_path / "手册.DOCX").write_bytes(WORD)
    result = dutypack("convert", tmp_path / "手册.DOCX")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "连接池\n", "")


def test_the_command_writes_pictures_and_lists_what_it_dropped(dutypack, tmp_path):
    (tmp_path / "a.png").write_bytes(picture())
    (tmp_path / "a.htm").write_text('<img src="a.png"><video></video>')
    result = json.loads(
        dutypack("convert", tmp_path / "a.htm", "--pictures", tmp_path / "out", "--json").stdout
    )
    [path] = result["pictures"]
    assert result["markdown"] == f"![]({path})\n"
    assert result["dropped"] == ["Videos and sounds, left out (1)"]
    assert (tmp_path / "out" / path).read_bytes() == picture()


def test_the_command_refuses_a_missing_file(dutypack, tmp_path):
    result = dutypack("convert", tmp_path / "gone.pdf", "--json")
    assert (result.exit_code, json.loads(result.stdout)["error"]["code"]) == (1, "not_found")
