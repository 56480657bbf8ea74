import pytest

from app.core import front_matter
from app.core.content import checksum
from app.core.messages import Refusal
from app.importing.documents.document import Conversion
from app.importing.documents.saving import first_draft, proposed_path, save_page
from tests.importing.documents.samples import picture

PICTURES = {"images/a.png": picture(), "images/b.png": picture(colour="blue")}
PAGE = b"# Pool\n\n![](images/a.png)\n"


def save(library, pack, path="wiki/db.md", **options):
    return save_page(
        library, pack.id, path, PAGE, PICTURES, source="db.docx", list_in_catalogue=True, **options
    )


def test_the_page_is_proposed_beside_the_document():
    assert proposed_path("wiki/v1.2 手册.DOCX") == "wiki/v1.2 手册.md"


def test_the_draft_records_its_source_whatever_its_name():
    name = 'wiki/a: "b" #1 手册.xlsx'
    draft = first_draft(name, Conversion("## Sheet1\n", {}, [], checksum(b"")))
    assert front_matter.read(draft).fields == {
        "title": 'a: "b" #1 手册',
        "source": name,
        "source_sha256": checksum(b""),
    }


def test_page_pictures_and_catalogue_line_are_one_change(library, make_pack):
    pack = make_pack(files={"DUTY.md": "# Duty\r\n"})
    receipt = save(library, pack)

    snapshot = library.pages.snapshot(pack.id)
    assert snapshot.files == {
        "DUTY.md": "# Duty\r\n\r\n- @wiki/db.md — Pool\r\n".encode(),
        "wiki/db.md": PAGE,
    }
    assert snapshot.attachments == {"wiki/images/a.png"}
    assert [mention.resolved for mention in snapshot.mentions("wiki/db.md")] == [True]

    library.undo(pack.id, receipt.change_id)
    assert [page.path for page in library.pages.list(pack.id)] == ["DUTY.md"]


def test_a_page_is_replaced_only_when_asked(library, make_pack):
    pack = make_pack(files={"wiki/db.md": "mine"})
    with pytest.raises(Refusal, match="already exists"):
        save(library, pack)
    assert library.pages.snapshot(pack.id).files == {"wiki/db.md": b"mine"}
    save(library, pack, replace=True)
    assert library.pages.read(pack.id, "wiki/db.md")[1] == PAGE


def test_a_page_is_never_saved_under_the_documents_extension(library, pack):
    with pytest.raises(Refusal, match=r"\.md"):
        save(library, pack, "db.docx")
