"""Writes generation after generation until it is killed, and prints each one that is acknowledged."""

import itertools
import sys
from pathlib import Path

from app.core.changes import ChangeSet, Put
from app.core.scopes import SHARED
from app.importing.choices import Choices
from app.importing.upload import Upload
from app.storage import schema
from app.storage.library import Library
from app.sync import rounds

MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{revision}", "{earlier}"

def upgrade():
    for table in ("packs", "pages"):
        with op.batch_alter_table(table, recreate="always") as altered:
            altered.add_column(sa.Column("added_{generation}", sa.Text))
"""


def files(generation):
    texts = {f"runbooks/{n}.md": f"# {generation}\n@DUTY.md\n" + f"第 {n} 步\n" * 500 for n in range(10)}
    return {path: text.encode() for path, text in {**texts, "DUTY.md": str(generation)}.items()}


def commit(library, generation):
    puts = [Put(path, content) for path, content in files(generation).items()]
    library.commit(ChangeSet(library.packs.ensure(SHARED).id, puts))


def save(folder):
    with Library.open(folder / "mine") as library:
        while True:
            commit(library, (yield))


def import_(folder):
    with Library.open(folder / "mine") as library:
        while True:
            for path, content in files((yield)).items():
                (folder / "source" / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / "source" / path).write_bytes(content)
            upload = Upload(library, library.packs.ensure(SHARED).id, [folder / "source"])
            upload.apply(upload.plan(Choices(at_root=True)))


def sync(folder):
    with Library.open(folder / "mine") as mine, Library.open(folder / "theirs") as theirs:
        while True:
            commit(mine, (yield))
            rounds.run(mine)
            rounds.run(theirs)


def migrate(folder):
    schema.MIGRATIONS = folder / "migrations"
    while True:
        generation = yield
        earlier, schema.VERSION = schema.VERSION, str(1000 + generation)
        source = MIGRATION.format(revision=schema.VERSION, earlier=earlier, generation=generation)
        (schema.MIGRATIONS / "versions" / f"{schema.VERSION}.py").write_text(source)
        Library.open(folder / "mine").close()


if __name__ == "__main__":
    work = {"save": save, "import": import_, "sync": sync, "migrate": migrate}[sys.argv[1]](Path(sys.argv[2]))
    next(work)
    for generation in itertools.count(int(sys.argv[3])):
        work.send(generation)
        print(generation, flush=True)
