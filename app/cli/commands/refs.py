import click

from app.cli import support
from app.core.content import Lines
from app.core.references import Kind


@click.command("refs")
@support.scope_argument
@support.path_argument
@support.json_option
def command(scope: str, path: str) -> None:
    """List a file's @references, in order.

    Lines and columns count from 1, and the column is that of the @.
    """
    library, pack = support.open_pack(scope)
    with library.database.read():
        page, _ = library.pages.read(pack.id, path)
        snapshot = library.pages.snapshot(pack.id)
    entries, shown = [], []
    if not page.attachment:
        lines = Lines(snapshot.text(page.path))
        for mention in snapshot.mentions(page.path):
            if mention.kind is Kind.REFERENCE:
                line, column = lines.position(mention.start)
                entries.append(
                    {"target": mention.target, "resolved": mention.resolved, "line": line, "column": column}
                )
                shown.append(
                    f"{line}:{column}  @{mention.target}{'' if mention.resolved else '  (unresolved)'}"
                )
    support.emit(entries, shown)
