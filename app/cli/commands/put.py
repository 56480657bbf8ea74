import click

from app.cli import support
from app.core import paths
from app.core.changes import Base, ChangeSet, Put
from app.core.limits import MAX_ATTACHMENT_BYTES, MAX_FILE_BYTES
from app.core.messages import Code, Refusal, msg


@click.command("put")
@support.scope_argument
@support.path_argument
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--base", metavar="CHECKSUM", help="Refuse unless the file now has this checksum.")
@click.option("--attachment", is_flag=True, help="Store an image for pages to embed, outside the quota.")
@support.json_option
def command(scope: str, path: str, file: str, base: str | None, attachment: bool) -> None:
    """Save FILE at PATH in a pack, byte for byte.

    FILE may be - for standard input. An unresolved @reference is a warning; the file is still saved.
    """
    library, pack = support.open_pack(scope)
    path = paths.clean(path)
    with click.open_file(file, "rb") as source:
        content = source.read(MAX_ATTACHMENT_BYTES + 1)
    if len(content) > MAX_ATTACHMENT_BYTES:
        limit = MAX_ATTACHMENT_BYTES if attachment else MAX_FILE_BYTES
        message = msg("{path} is far over the limit of {limit:bytes} for one file.", path=path, limit=limit)
        raise Refusal(Code.FILE_TOO_LARGE, message)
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
