from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli import support
from app.core import paths

if TYPE_CHECKING:
    from app.agent.evidence.sheet import Sheet
    from app.agent.evidence.sheets import Sheets

_sheet = click.argument("sheet")
_question = click.argument("question")


@click.group("evidence")
def command() -> None:
    """Answer a task's questions from cited passages, and record what was tried.

    SHEET is a sheet's name, and QUESTION the name of one of its questions.
    """


@command.command("list")
@support.json_option
def list_sheets() -> None:
    """List your sheets, with their counts."""
    from app.agent.evidence.exports import counts_of

    sheets = _sheets()
    rows = [
        {"name": each.name, "version": each.version, **counts_of(each)}
        for each in map(sheets.get, sheets.names())
    ]
    support.emit(
        rows,
        support.table(("NAME", "VERSION", "CITED", "OPEN", "VERIFIED"), (list(row.values()) for row in rows)),
    )


@command.command()
@_sheet
@click.option("--version", default="", help="The product version that the task concerns.")
@support.json_option
def create(sheet: str, version: str) -> None:
    """Start a sheet."""
    _show(_sheets().create(sheet, version))


@command.command()
@_sheet
@support.json_option
def show(sheet: str) -> None:
    """Show a sheet's questions, sources and runs."""
    _show(_sheets().get(sheet))


@command.command()
@_sheet
@click.argument("text")
@click.option("--name", default="", help="By default Q1, Q2 and so on.")
@support.json_option
def ask(sheet: str, text: str, name: str) -> None:
    """Add a question."""
    _show(_sheets().ask(sheet, [(name, text)]))


@command.command("import")
@_sheet
@click.argument("file", type=support.INPUT_FILE)
@support.json_option
def import_questions(sheet: str, file: str) -> None:
    """Add the questions of a list or a CSV file. A new sheet is created.

    A table needs a column headed "question" or "问题", and may have one headed "name" or "id".
    """
    from app.agent.evidence.question_files import read_questions

    asked = read_questions(Path(file).name, support.read_file(file))
    sheets = _sheets()
    _show(sheets.ask(sheets.ensure(sheet).name, asked))


@command.command()
@_sheet
@_question
@support.json_option
def candidates(sheet: str, question: str) -> None:
    """Search for the pages that may answer a question."""
    from app.agent.evidence.sheets import Sheets
    from app.agent.searching import Engine, Question
    from app.agent.shelf import Shelf

    library = support.open_library()
    with Engine(library) as engine:
        found = (
            Shelf(library).search(engine, Question(Sheets(library).get(sheet).question(question).text)).found
        )
    support.emit(
        [
            {"page": each.page, "line": each.line, "status": each.status, "snippet": each.snippet}
            for each in found
        ],
        support.table(
            ("PAGE", "STATUS", "SNIPPET"),
            ((f"{each.page}:{each.line}", each.status, each.snippet) for each in found),
        ),
    )


@command.command()
@_sheet
@_question
@click.argument("page")
@click.option("--quote", required=True, help="The passage. It must occur in that version of the page.")
@click.option("--expect", required=True, help="What the passage says should happen.")
@support.json_option
def cite(sheet: str, question: str, page: str, quote: str, expect: str) -> None:
    """Answer a question from a passage. PAGE is SCOPE/PATH or a citation."""
    _show(_sheets().cite(sheet, question, page, quote, expect), question)


@command.command()
@_sheet
@_question
@click.option("--did", required=True, help="What was done.")
@click.option("--conditions", required=True, help="The environment, version, account and data.")
@click.option("--observed", required=True, help="What happened.")
@click.option("--unexpected", is_flag=True, help="It did not go as the source says.")
@support.json_option
def run(sheet: str, question: str, did: str, conditions: str, observed: str, unexpected: bool) -> None:
    """Record run evidence for a question."""
    _show(
        _sheets().record_run(sheet, question, did, conditions, observed, as_expected=not unexpected), question
    )


@command.command()
@_sheet
@click.argument("question", required=False)
@click.argument("page", required=False)
@support.json_option
def remove(sheet: str, question: str | None, page: str | None) -> None:
    """Remove a source, a question, or a whole sheet, which is printed a last time."""
    if question and page:
        _show(_sheets().uncite(sheet, question, page), question)
    else:
        _show(_sheets().drop(sheet, question) if question else _sheets().delete(sheet))


@command.command()
@_sheet
@support.json_option
def recheck(sheet: str) -> None:
    """Show which cited passages have changed since. Exits with 1 if any has."""
    from app.agent.evidence import rechecking
    from app.agent.evidence.sheets import Sheets
    from app.agent.shelf import Shelf

    library = support.open_library()
    results = rechecking.recheck(Sheets(library).get(sheet), Shelf(library))
    support.emit([each.to_json() for each in results], rechecking.summary(results).splitlines())
    if rechecking.drifted(results):
        raise click.exceptions.Exit(1)


@command.command()
@_sheet
@support.scope_argument
@click.argument("path", default="")
@support.json_option
def publish(sheet: str, scope: str, path: str) -> None:
    """Write the verified rows to a pack, as a note. By default it goes under evidence/."""
    from app.agent.evidence.note import publish_as_person

    library, pack = support.open_pack(scope)
    receipt = publish_as_person(library, sheet, pack, path)
    [page] = receipt.pages.values()
    support.emit(
        {"path": page.path, "version": page.version, "warnings": support.report_warnings(receipt.warnings)},
        f"Published {pack.scope}/{page.path}, version {page.version}.",
    )


@command.command()
@_sheet
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--format", "form", type=click.Choice(["md", "csv", "json"]), help="By default, FILE's extension."
)
@support.json_option
def export(sheet: str, file: Path | None, form: str | None) -> None:
    """Write a sheet as Markdown, CSV or JSON, to FILE or to standard output."""
    from app.agent.evidence import exports

    form = form or (paths.extension(file.name) if file else "json" if support.wants_json() else "md")
    content = exports.export(_sheets().get(sheet), form).encode()
    if file:
        file.write_bytes(content)
        support.emit({"file": str(file)}, f"Wrote {file}")
    else:
        click.echo(content, nl=False)


def _sheets() -> "Sheets":
    from app.agent.evidence.sheets import Sheets

    return Sheets(support.open_library())


def _show(sheet: "Sheet", question: str | None = None) -> None:
    from app.agent.evidence import exports

    if question is None:
        support.emit(exports.to_json(sheet), exports.to_markdown(sheet).splitlines())
    else:
        asked = sheet.question(question)
        support.emit(
            exports.question_json(asked, sheet.version),
            exports.question_markdown(asked, sheet.version).splitlines(),
        )
