"""Write the library that this release leaves for later ones to open, with a little of everything in it.

python -m tools.release_library
"""

import tempfile
from pathlib import Path

from sqlalchemy import JSON, Text, func

from app import __version__
from app.agent.conversation import Conversation
from app.agent.evidence.sheets import Sheets
from app.agent.publishing import Submission
from app.agent.searching import Engine
from app.core import secrets
from app.importing.choices import Choices
from app.importing.samples import add_samples
from app.importing.upload import Upload
from app.storage import backup
from app.storage.account import FOUNDER_ID
from app.storage.drafts import Drafts
from app.storage.library import Library
from app.storage.secrets import HarmlessMarks
from app.storage.tables import all_tables
from app.sync import links, rounds

RELEASED = Path(__file__).parent.parent / "tests" / "released"


def fill(library: Library, scratch: Path) -> None:
    library.account.change_person(FOUNDER_ID, name="owner")
    payments, shared, databases = add_samples(library)
    library.save(shared.id, "exact.md", "\ufeffone\r\n二\n@faq.md".encode())
    library.rename(shared.id, "faq.md", "help/faq.md")
    library.remove(shared.id, "clusters.yaml", force=True)
    library.packs.switch({databases.id: False})
    library.packs.delete(library.packs.create(library.account.ensure_team("Gone")).id)
    Drafts(library.access).keep(library.pages.read(shared.id, "exact.md")[0], b"unsaved")

    example = "mysql://demo:" + "x7Qp2Lm9" + "@db.example.com"
    library.save(shared.id, "example.md", example.encode())
    HarmlessMarks(library.access).change(shared.id, add=[secrets.find(example)[0].fingerprint])

    sheets = Sheets(library)
    sheets.ask(sheets.create("Permissions", "3.10").name, [("", "May an auditor edit a rule?")])
    sheets.cite("Permissions", "Q1", "Payments/design/permissions.md", "may not edit", "No")
    sheets.record_run("Permissions", "Q1", "Tried it", "staging", "403", as_expected=True)
    Conversation(library, Engine(library), payments.scope).publish(
        Submission("Payments/new.md", "# New", "A test")
    )

    (wiki := scratch / "wiki").mkdir()
    (wiki / "page.md").write_bytes(b"# Page")
    (wiki / "old.doc").write_bytes(b"old")
    upload = Upload(library, shared.id, [wiki])
    upload.apply(upload.plan(Choices()))

    (linked := scratch / "linked").mkdir()
    (linked / "DUTY.md").write_bytes(b"theirs")
    links.link(library, databases.id, linked)
    rounds.run(library)


def rename_folder(library: Library, folder: str) -> None:
    """The import and the link remember where they were made, which differs each time."""
    with library.database.write() as connection:
        for table in all_tables().sorted_tables:
            for column in (each for each in table.c if isinstance(each.type, Text | JSON)):
                renamed = table.update().values({column: func.replace(column, folder, "/example")})
                connection.execute(renamed.where(func.instr(column, folder) > 0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Library.open(Path(folder, "library")) as opened:
        fill(opened, Path(folder))
        rename_folder(opened, folder)
        backup.back_up(opened.database, RELEASED / f"{__version__}.db")
