import click

from app.cli import support
from app.core.content import check_text


@click.command("cat")
@support.scope_argument
@support.path_argument
@click.option(
    "--version", type=click.IntRange(min=1), help="An earlier version, as `dutypack log` numbers it."
)
@support.json_option
def command(scope: str, path: str, version: int | None) -> None:
    """Print a file's exact bytes."""
    library, pack = support.open_pack(scope)
    content = (
        library.history.read(pack.id, path, version) if version else library.pages.read(pack.id, path)[1]
    )
    if support.wants_json():
        check_text(path, content)
        support.emit({"path": path, "content": content.decode()})
    else:
        click.echo(content, nl=False)
