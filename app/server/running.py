"""Running the server as a process."""

import logging
import signal
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from app.core.messages import Code, Refusal, msg
from app.remote.rates import Rate
from app.server.service import Service
from app.server.upkeep import LOG_FORMAT, upkeep
from app.server.web import create_app
from app.storage.library import Library
from app.storage.served import Served


def serve(
    library: Library,
    host: str,
    port: int,
    *,
    rate: Rate | None,
    embeds: bool,
    certificate: tuple[str, str | None] | None,
    ready: Callable[[int], object],
) -> None:
    """Returns when the process is told to stop. `ready` is given the port, once that is bound."""
    logging.basicConfig(format=LOG_FORMAT)
    Served(library.access).server_id()
    service = Service(library, rate=rate)
    cert_file, key_file = certificate or (None, None)
    config = uvicorn.Config(
        create_app(service),
        log_config=None,
        access_log=False,  # It would show a key that is given in the query.
        ws="none",
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=20,
        ssl_certfile=cert_file,
        ssl_keyfile=key_file,
    )
    try:
        config.load()
    except OSError as error:
        message = msg("The certificate or its key cannot be used: {cause}", cause=str(error))
        raise Refusal(Code.FAILED, message) from None
    # Uvicorn raises the signal again once it has stopped. As an interrupt, that lets everything here close.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        closing(service),
        _listen(host, port) as listener,
        upkeep(library, embeds=embeds),
    ):
        ready(listener.getsockname()[1])
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        message = msg(
            "Cannot listen on {host}, port {port}: {cause}.", host=host, port=port, cause=error.strerror
        )
        raise Refusal(Code.FAILED, message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # Or each reply waits 40 ms for an ACK.
    return listener
