import click

from app.cli import support


@click.command("doctor")
@support.json_option
def command() -> None:
    """Check this installation and your library, and say how to fix what is wrong.

    It opens no network connection.
    """
    from app.cli.diagnosis import Verdict, diagnose

    findings = list(diagnose())
    support.emit(
        [{"check": each.check, "verdict": each.verdict, "detail": each.detail} for each in findings],
        support.table(("CHECK", "VERDICT", "DETAIL"), findings),
    )
    if any(each.verdict is Verdict.PROBLEM for each in findings):
        raise click.exceptions.Exit(1)
