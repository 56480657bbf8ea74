import click

from app.cli import support


@click.command("context")
@click.option("--team", metavar="TEAM", help="The team that the conversation is bound to.")
@support.json_option
def command(team: str | None) -> None:
    """Print what an agent gets at the start of a conversation.

    Exits with 1 if a pack failed to load.
    """
    from app.agent.context import estimate_tokens
    from app.agent.conversation import Conversation
    from app.agent.searching import Engine

    library = support.open_library()
    context = Conversation(library, Engine(library), library.account.scope(team or "shared")).context()
    text = context.text
    if support.wants_json():
        warnings = [failure.warning for failure in context.failures]
        support.emit({"text": text, "tokens": estimate_tokens(text), "warnings": warnings})
    else:
        click.echo(text.encode(), nl=False)
    if context.failures:
        raise click.exceptions.Exit(1)
