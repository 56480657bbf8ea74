import click

from app.cli import support

database_option = click.option(
    "--database",
    metavar="URL",
    envvar="DUTYPACK_DATABASE",
    show_envvar=True,
    help="postgresql://USER@HOST/NAME. By default, SQLite in the library folder.",
)
_FILE = click.Path(exists=True, dir_okay=False)


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8765, show_default=True, type=click.IntRange(0, 65535), help="0 picks one.")
@database_option
@click.option("--tls-cert", type=_FILE, help="Serve HTTPS with this PEM certificate chain.")
@click.option("--tls-key", type=_FILE, help="Its private key, if that is a file of its own.")
@click.option(
    "--rate-limit",
    default=6_000,
    show_default=True,
    type=click.IntRange(0, 1_000_000),
    help="Requests a minute for each key; 0 for no limit.",
)
@click.option(
    "--no-embed", is_flag=True, help="Embed nothing and download no model; desktops still share theirs."
)
def command(
    host: str,
    port: int,
    database: str | None,
    tls_cert: str | None,
    tls_key: str | None,
    rate_limit: int,
    no_embed: bool,
) -> None:
    """Run a team server. Give out keys with `dutypack admin add-user`."""
    from app.remote.address import is_loopback
    from app.remote.rates import Rate
    from app.server.running import serve

    if tls_key and not tls_cert:
        raise click.UsageError("--tls-key needs --tls-cert.")

    def ready(bound_port: int) -> None:
        address = f"[{host}]" if ":" in host else host
        support.say(f"Serving on {'https' if tls_cert else 'http'}://{address}:{bound_port}")
        if not tls_cert and not is_loopback(host):
            support.say("Warning: this is plain HTTP. Add --tls-cert, or put a TLS proxy in front.")

    serve(
        support.open_library(database),
        host,
        port,
        rate=Rate(per_second=rate_limit, per_minute=rate_limit) if rate_limit else None,
        embeds=not no_embed,
        certificate=(tls_cert, tls_key) if tls_cert else None,
        ready=ready,
    )
