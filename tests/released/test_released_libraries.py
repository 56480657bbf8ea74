"""Each release leaves a library here (see tools/release_library.py). Never change one; migrate it."""

import shutil
from pathlib import Path

import pytest

from app import __version__
from app.agent.evidence.sheets import Sheets
from app.agent.resolving import resolve
from app.core.content import checksum
from app.importing import upload
from app.storage.drafts import Drafts
from app.storage.library import Library
from app.storage.proposals import Proposals
from app.storage.secrets import HarmlessMarks
from app.sync.status import Status

RELEASED = sorted(Path(__file__).parent.glob("*.db"))


def test_this_release_has_left_one():
    assert __version__ in [file.stem for file in RELEASED]


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
def test_it_opens_whole_and_takes_a_save(file, home):
    home.mkdir()
    shutil.copy(file, home / "library.db")
    with Library.open(home) as library:
        library.database.check_integrity()
        shared, payments, databases = packs = library.packs.list()
        assert [(str(pack.scope), pack.enabled) for pack in packs] == [
            ("shared", True),
            ("Payments", True),
            ("数据库", False),
        ]
        for pack in packs:
            assert (
                len([page for page in library.pages.list(pack.id) if not page.attachment])
                == pack.usage.files
                > 0
            )
            for revision in library.history.log(pack.id):
                assert checksum(library.history.content(pack.id, revision.checksum)) == revision.checksum

        page, content = library.pages.read(shared.id, "exact.md")
        assert (page.version, content) == (2, "\ufeffone\r\n二\n@help/faq.md".encode())
        assert library.pages.read(payments.id, "design/rule-flow.png")[0].attachment
        assert Drafts(library.access).get(page.id).content == b"unsaved"
        assert [each.path for each in library.pages.list(shared.id, trashed=True)] == ["clusters.yaml"]
        assert [str(each.scope) for each in library.packs.list(trashed=True)] == ["Gone"]
        assert len(HarmlessMarks(library.access).of(shared.id)) == Proposals(library.access).count() == 1
        assert {item.reason for item in upload.reopen(library, shared.id).items} == {"", "legacy_office"}
        assert Status.read(library).packs[databases.id].conflicts == ["DUTY.md"]

        [(_, finding)] = Sheets(library).get("Permissions").findings()
        assert (finding.state, "may not edit" in resolve(library, finding.grounds[0].cited).text) == (
            "verified",
            True,
        )
        assert library.save(shared.id, "exact.md", b"new", page.checksum).pages["exact.md"].version == 3
