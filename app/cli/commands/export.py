import sys
from pathlib import Path

import click

from app.cli import support
from app.core.messages import Code, Message, Refusal, msg
from app.core.paths import printable

_OPTIONS: dict[str, str] = {Code.SECRET: "--allow-secrets", Code.CONFLICT: "--overwrite"}


@click.command("export")
@support.scope_argument
@click.argument("target", metavar="DIR|FILE.zip|FILE.html", type=click.Path(readable=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace files at the target that have other content.")
@click.option("--allow-secrets", is_flag=True, help="Go on even if the pack holds a likely secret.")
@click.option("--portable-names", is_flag=True, help="Respell the names that Windows forbids, on any system.")
@support.json_option
def command(scope: str, target: Path, overwrite: bool, allow_secrets: bool, portable_names: bool) -> None:
    """Write a pack, with its images, to a folder, a zip archive or one HTML page.

    Files keep their exact bytes, and nothing at the target is deleted. With a likely secret in the pack,
    a terminal asks first and a script is refused.
    """
    from app.importing.export import Export, Form

    library, pack = support.open_pack(scope)
    export = Export(library, pack.id)
    if not allow_secrets and sys.stdin.isatty() and not support.wants_json():
        try:
            export.check_for_secrets()
        except Refusal as refusal:
            click.confirm(printable(f"{refusal} Export anyway?"), err=True, abort=True)
        allow_secrets = True
    try:
        with support.progress("Exporting") as progress:
            exported = export.write(
                target,
                Form.of(target),
                allow_secrets=allow_secrets,
                overwrite=overwrite,
                portable_names=portable_names,
                progress=progress,
            )
    except Refusal as refusal:
        if refusal.code in _OPTIONS:
            raise Refusal(refusal.code, _with_option(refusal.message, _OPTIONS[refusal.code])) from None
        raise
    support.emit(
        {
            "target": printable(str(target)),
            "files": exported.files,
            "attachments": exported.attachments,
            "warnings": support.report_warnings(exported.warnings),
        },
        str(exported.message),
    )


def _with_option(cause: Message, option: str) -> Message:
    return msg("{cause} Nothing was written. Add {option} to go on.", cause=cause, option=option)
