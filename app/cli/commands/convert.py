from pathlib import Path

import click

from app.cli import support


@click.command("convert")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--pictures",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path, file_okay=False),
    help="Write the pictures to DIR/images, where Markdown that is saved in DIR finds them.",
)
@support.json_option
def command(file: Path, folder: Path | None) -> None:
    """Print a PDF, Word, Excel, PowerPoint or HTML document as Markdown.

    It works offline and changes no pack. Whatever was dropped is listed on standard error.
    """
    from app.importing.documents.convert import convert
    from app.importing.documents.document import Document

    with support.progress("Scanned pages", "page") as report:
        conversion = convert(
            Document.on_disk(file), lambda step: report(step.done, step.total) if step.recognising else None
        )
    if folder:
        for path, picture in conversion.pictures.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(picture)
    dropped = [str(message) for message in conversion.dropped]
    if support.wants_json():
        support.emit(
            {"markdown": conversion.markdown, "pictures": [*conversion.pictures], "dropped": dropped}
        )
        return
    click.echo(conversion.markdown.encode(), nl=False)
    for line in dropped:
        support.say(line)
    if conversion.pictures and not folder:
        support.say("The pictures were not written; --pictures DIR writes them.")
