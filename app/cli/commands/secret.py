import sys
from dataclasses import asdict

import click

from app.cli import support
from app.core.messages import Code, Refusal, msg


@click.group("secret")
def command() -> None:
    """List likely secrets, mark one as harmless, or purge one.

    A secret is named by its fingerprint, which `check` and `secret list` print. It is never shown itself.
    """


@command.command("list")
@support.scope_argument
@support.json_option
def list_secrets(scope: str) -> None:
    """List the likely secrets in a pack and in its history."""
    from app.storage.secrets import HarmlessMarks, PastSecrets

    library, pack = support.open_pack(scope)
    with library.database.read():
        marked = HarmlessMarks(library.access).of(pack.id)
        entries = [
            {**asdict(sighting), "harmless": sighting.fingerprint in marked}
            for sighting in PastSecrets(library.access).list(pack.id)
        ]
    rows = (
        (
            entry["fingerprint"],
            entry["kind"],
            f"{entry['path']}:{entry['line']}",
            entry["version"],
            "harmless" if entry["harmless"] else "held" if entry["current"] else "history only",
        )
        for entry in entries
    )
    support.emit(entries, support.table(("FINGERPRINT", "KIND", "WHERE", "VERSION", "STATUS"), rows))
    if not entries:
        support.say("The pack and its history hold no likely secret.")


@command.command()
@support.scope_argument
@click.argument("fingerprints", metavar="FINGERPRINT...", nargs=-1, required=True)
@click.option("--undo", is_flag=True, help="Take the mark away again.")
@support.json_option
def harmless(scope: str, fingerprints: tuple[str, ...], undo: bool) -> None:
    """Mark likely secrets as harmless, so that they sync and agents see them."""
    from app.core import secrets
    from app.importing.pictured import image_texts
    from app.storage.secrets import HarmlessMarks, PastSecrets

    library, pack = support.open_pack(scope)
    marks = HarmlessMarks(library.access)
    known = marks.of(pack.id) | {each.fingerprint for each in PastSecrets(library.access).list(pack.id)}
    known |= {
        each.fingerprint for text in image_texts(library, pack.id).values() for each in secrets.find(text)
    }
    if unknown := sorted(set(fingerprints) - known):
        message = msg("The pack has no likely secret with the fingerprint {unknown}.", unknown=unknown)
        raise Refusal(Code.NOT_FOUND, message)
    marks.change(pack.id, add=() if undo else fingerprints, remove=fingerprints if undo else ())
    support.emit({"harmless": sorted(marks.of(pack.id))}, "Unmarked." if undo else "Marked as harmless.")


@command.command("purge")
@support.scope_argument
@click.argument("fingerprint")
@click.option("--yes", is_flag=True, help="Do not ask, even at a terminal.")
@support.json_option
def purge_secret(scope: str, fingerprint: str, yes: bool) -> None:
    """Remove a secret from a pack's files, history, drafts, index and backups, and from the server.

    This cannot be undone. Exits with 1 if a copy may be left, and says where.
    """
    from app.importing.purge import purge
    from app.sync.purging import purge_on_server

    library, pack = support.open_pack(scope)
    if not yes and sys.stdin.isatty():
        click.confirm("History will be rewritten, and this cannot be undone. Purge it?", abort=True, err=True)
    purged = purge(library, pack.id, fingerprint)
    leftovers = [str(each) for each in (*purged.leftovers, *purge_on_server(library, pack.id, fingerprint))]
    support.emit(
        {"files": purged.files, "revisions": purged.revisions, "leftovers": leftovers}, str(purged.summary)
    )
    for leftover in leftovers:
        support.say(f"Warning: {leftover}")
    if leftovers:
        raise click.exceptions.Exit(1)
