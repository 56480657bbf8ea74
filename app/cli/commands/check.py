from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli import support
from app.core.messages import Code, msg

if TYPE_CHECKING:
    from app.core.checks import Problem


@click.command("check")
@click.argument("scope", required=False)
@click.option(
    "--folder",
    metavar="DIR",
    type=click.Path(path_type=Path, readable=False),
    help="Check a folder as if it were a pack. It needs no library.",
)
@click.option(
    "--harmless", metavar="FINGERPRINT", multiple=True, help="Let this likely secret pass. May be repeated."
)
@click.option("--strict", is_flag=True, help="Exit with 1 on a warning too.")
@support.json_option
def command(scope: str | None, folder: Path | None, harmless: tuple[str, ...], strict: bool) -> None:
    """List the problems of a pack, or of a folder.

    Exits with 1 if there is an error: an unresolved @reference, YAML or JSON that does not parse, or a
    likely secret.
    """
    from app.core.checks import Checker, Severity

    if folder is not None and scope is None:
        from app.importing.checkout import check_folder

        problems = check_folder(folder, harmless)
    elif scope is not None and folder is None:
        from app.importing.pictured import image_texts
        from app.storage.secrets import HarmlessMarks

        library, pack = support.open_pack(scope)
        marked = HarmlessMarks(library.access).of(pack.id)
        snapshot = library.pages.snapshot(pack.id)
        problems = Checker().check(snapshot, {*marked, *harmless}, image_texts(library, pack.id))
    else:
        raise click.UsageError("Give either SCOPE or --folder DIR.")
    errors = sum(problem.severity is Severity.ERROR for problem in problems)
    support.emit(list(map(_as_json, problems)), map(_as_line, problems))
    summary = msg(
        "{errors:# error|# errors}, {warnings:# warning|# warnings}.",
        errors=errors,
        warnings=len(problems) - errors,
    )
    support.say(str(summary) if problems else "No problems.")
    if errors or (strict and problems):
        raise click.exceptions.Exit(1)


def _as_json(problem: "Problem") -> dict[str, object]:
    return {
        "path": problem.path,
        "line": problem.line,
        "code": problem.code,
        "severity": problem.severity,
        "message": str(problem.message),
        **({"ref": problem.ref} if problem.ref else {}),
    }


def _as_line(problem: "Problem") -> str:
    """As compilers print it, so that editors and CI link to the place."""
    code = f"{problem.code} {problem.ref}" if problem.code == Code.SECRET else problem.code
    return f"{problem.path}:{problem.line}: {problem.severity}: {problem.message} [{code}]"
