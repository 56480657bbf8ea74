import click

from app.cli import support
from app.core import paths
from app.core.changes import Base, ChangeSet, Put


@click.command("put")
@support.scope_argument
@support.path_argument
@click.argument("file", type=support.INPUT_FILE)
@click.option("--base", metavar="CHECKSUM", help="Refuse unless the file now has this checksum.")
@click.option("--attachment", is_flag=True, help="Store an image for pages to embed, outside the quota.")
@support.json_option
def command(scope: str, path: str, file: str, base: str | None, attachment: bool) -> None:
    """Save FILE at PATH in a pack, byte for byte.

    FILE may be - for standard input. An unresolved @reference is a warning; the file is still saved.
    """
    library, pack = support.open_pack(scope)
    path = paths.clean(path)
    content = support.read_file(file, is_image=attachment)
    receipt = library.commit(ChangeSet(pack.id, [Put(path, content, base or Base.ANY, attachment)]))
    page = receipt.pages[path]
    support.emit(
        {
            "version": page.version,
            "checksum": page.checksum,
            "warnings": support.report_warnings(receipt.warnings),
        },
        f"{'Saved' if receipt.change_id else 'Unchanged:'} {path}, version {page.version}.",
    )
