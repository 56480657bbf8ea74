from pathlib import Path

import click

from app.cli import support, upload_report


@click.group("imports")
def command() -> None:
    """Reopen, save or undo the report of an earlier import."""


@command.command("list")
@support.scope_argument
@support.json_option
def list_(scope: str) -> None:
    """List a pack's imports, newest first."""
    from app.core.paths import printable
    from app.importing.report import summary
    from app.storage.imports import Imports

    library, pack = support.open_pack(scope)
    records = Imports(library.access).list(pack.id)
    entries = [
        {
            "id": record.id,
            "time": support.timestamp(record.at),
            "sources": [printable(source) for source in record.sources],
            "counts": record.summary,
            "undone": record.undone,
        }
        for record in records
    ]
    rows = (
        [
            each.id,
            support.timestamp(each.at),
            "Undone." if each.undone else summary(each.summary),
            each.sources[0],
        ]
        for each in records
    )
    support.emit(entries, support.table(["ID", "TIME", "RESULT", "SOURCE"], rows))


@command.command("show")
@support.scope_argument
@click.argument("import_id", metavar="[ID]", type=int, required=False)
@click.option(
    "--save", type=click.Path(dir_okay=False, path_type=Path), help="Also write it to a .csv or .json file."
)
@support.json_option
def show(scope: str, import_id: int | None, save: Path | None) -> None:
    """Print the report of an import, by default the latest."""
    from app.importing.upload import reopen

    library, pack = support.open_pack(scope)
    report = reopen(library, pack.id, import_id)
    if save:
        report.save(save)
    upload_report.show(report, everything=True)
    if report.undone:
        support.say("This import has been undone.")


@command.command("undo")
@support.scope_argument
@click.argument("import_id", metavar="[ID]", type=int, required=False)
@support.json_option
def undo(scope: str, import_id: int | None) -> None:
    """Undo an import, by default the latest. Refused if one of its files has changed since."""
    from app.importing import upload

    library, pack = support.open_pack(scope)
    report = upload.undo(library, upload.reopen(library, pack.id, import_id))
    undone = [item.path for item in report.items if item.is_written]
    support.emit({"report": report.id, "undone": undone}, f"Undid import {report.id}.")
