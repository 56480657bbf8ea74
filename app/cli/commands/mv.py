import click

from app.cli import support


@click.command("mv")
@support.scope_argument
@click.argument("old")
@click.argument("new")
@support.json_option
def command(scope: str, old: str, new: str) -> None:
    """Rename or move a file or folder.

    Every @reference and link to it is rewritten in the same step. End NEW with / to move into a folder.
    """
    library, pack = support.open_pack(scope)
    receipt = library.rename(pack.id, old, new)
    rewritten = sorted(receipt.pages.keys() - receipt.moves.values())
    support.emit(
        {
            "moved": receipt.moves,
            "rewritten": rewritten,
            "warnings": support.report_warnings(receipt.warnings),
        },
        [
            *(f"Moved {source} to {target}." for source, target in receipt.moves.items()),
            *(f"Updated the references in {path}." for path in rewritten),
        ],
    )
