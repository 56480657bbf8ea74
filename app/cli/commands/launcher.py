import click

from app.cli import support


@click.command("launcher")
@click.option("--remove", is_flag=True, help="Take it out again.")
@support.json_option
def command(remove: bool) -> None:
    """Add Dutypack, with its icon, to this system's applications."""
    from app.cli import launchers

    place = launchers.remove() if remove else launchers.install()
    support.emit({"launcher": str(place)}, f"{'Removed' if remove else 'Added'} {place}")
