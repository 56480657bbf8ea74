import click

from app.cli import support
from app.core.messages import format_size


@click.command("ls")
@support.scope_argument
@click.option("--attachments", is_flag=True, help="List the images that pages embed instead.")
@click.option("--trash", is_flag=True, help="List what was deleted instead.")
@support.json_option
def command(scope: str, attachments: bool, trash: bool) -> None:
    """List a pack's files."""
    library, pack = support.open_pack(scope)
    pages = [page for page in library.pages.list(pack.id, trashed=trash) if page.attachment == attachments]
    support.emit(
        [
            {"path": page.path, "size": page.size, "version": page.version, "checksum": page.checksum}
            for page in pages
        ],
        support.table(
            ("PATH", "SIZE", "VERSION", "UPDATED"),
            (
                (page.path, format_size(page.size), page.version, support.timestamp(page.updated_at))
                for page in pages
            ),
        ),
    )
