import codecs
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.cli import support, upload_report
from app.core import paths
from app.core.paths import printable

if TYPE_CHECKING:
    from app.importing.choices import Choices
    from app.importing.upload import Upload
    from app.storage.library import Library


def _pairs(_context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    pairs = [value.rpartition("=") for value in values]
    if not all(name and wanted for name, _, wanted in pairs):
        raise click.BadParameter(f"expected {option.metavar}")
    return {name: wanted for name, _, wanted in pairs}


def _encodings(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    encodings = _pairs(context, option, values)
    try:
        for encoding in encodings.values():
            codecs.lookup(printable(encoding))
    except LookupError as error:
        raise click.BadParameter(str(error)) from None
    return encodings


@click.command("import")
@support.scope_argument
@click.argument(
    "sources", metavar="SOURCE...", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path)
)
@click.option(
    "--at-root/--in-folder",
    default=None,
    help="Put a folder's files at the pack's root, changing no byte, or under the folder's name (default).",
)
@click.option("--into", metavar="FOLDER", help="Put everything under this folder of the pack.")
@click.option("--dry-run", is_flag=True, help="Show the plan and write nothing.")
@click.option("--overwrite", is_flag=True, help="Also replace pages that were edited since their import.")
@click.option("--exclude", metavar="PATH", multiple=True, help="Leave out a file or sub-folder.")
@click.option(
    "--send",
    metavar="FOLDER=SCOPE",
    multiple=True,
    callback=_pairs,
    help="Send a sub-folder to another pack.",
)
@click.option(
    "--encoding",
    metavar="PATH=ENCODING",
    multiple=True,
    callback=_encodings,
    help="Read a file as gbk, utf-16…",
)
@click.option(
    "--split", metavar="PATH", multiple=True, help="Cut an oversized Markdown file at its headings."
)
@click.option(
    "--rename", metavar="PATH=NEW", multiple=True, callback=_pairs, help="Give a file this path in the pack."
)
@click.option("--catalogue", is_flag=True, help="Generate a DUTY.md if the pack would have none.")
@click.option("--fresh", is_flag=True, help="Forget what was chosen when these sources were last imported.")
@support.json_option
def command(scope: str, sources: tuple[Path, ...], dry_run: bool, fresh: bool, **options: Any) -> None:
    """Upload files, folders and zip archives to a pack.

    A folder lands under its own name, with references and links rewritten so that they still resolve.
    Every file is reported as added, changed, identical, attached or skipped; a skip stops nothing.
    Importing the same sources again remembers the options. PATH is a path within the source.

    `dutypack imports` reopens, saves and undoes reports.
    """
    from app.importing.choices import Choices
    from app.importing.upload import Upload

    library, pack = support.open_pack(scope)
    upload = Upload(library, pack.id, sources)
    remembered = None if fresh else upload.remembered()
    if remembered and remembered != Choices():
        support.say("Using the choices of the last import from here. --fresh forgets them.")
    choices = _chosen(library, upload, remembered or Choices(), options)
    with support.progress("Reading" if dry_run else "Uploading") as progress:
        plan = upload.plan(choices, progress)
    upload_report.show(upload.preview(plan) if dry_run else upload.apply(plan), everything=dry_run)
    if plan.lacks_catalogue and upload.has_own_catalogue and not choices.at_root:
        support.say("The folder has its own DUTY.md. Only --at-root makes that the pack's catalogue.")
    if dry_run:
        support.say("Dry run: nothing was written.")


def _chosen(library: "Library", upload: "Upload", choices: "Choices", options: dict[str, Any]) -> "Choices":
    def named(pairs: dict[str, str]) -> dict[str, str]:
        return {upload.name_of(path): value for path, value in pairs.items()}

    if options["at_root"] and options["into"]:
        raise click.UsageError("--at-root and --into cannot be used together.")
    if options["at_root"] is not None or options["into"] is not None:
        into = (options["into"] or "").strip("/")
        choices = replace(choices, at_root=bool(options["at_root"]), folder=into and paths.clean(into))
    for path in options["exclude"]:
        choices = choices.with_tick(upload.name_of(path), False)
    for folder, scope in named(options["send"]).items():
        if folder in upload.files:
            raise click.UsageError(f"--send takes a folder, and {paths.printable(folder)} is a file.")
        other = library.packs.of(library.account.scope(scope))
        choices = choices.with_route(folder, other.id if other.id != upload.pack_id else None)
    return replace(
        choices,
        encodings={**choices.encodings, **named(options["encoding"])},
        renames={**choices.renames, **named(options["rename"])},
        splits=sorted({*choices.splits, *map(upload.name_of, options["split"])}),
        overwrite=frozenset(upload.files) if options["overwrite"] else frozenset(),
        catalogue=options["catalogue"],
    )
