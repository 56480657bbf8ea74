"""Why a request got no answer, in plain words."""

import socket
import ssl

import httpx2

from app.core.messages import Message, msg


def plain_cause(error: httpx2.RequestError) -> Message:
    """It ends the sentence "… cannot be reached: "."""
    match error, _system_error(error):
        case httpx2.TimeoutException(), _:
            return msg("it did not answer in time.")
        case httpx2.ProxyError(), _:
            return msg("the proxy did not let the request through.")
        case _, socket.gaierror():
            return msg("its name was not found. Check the address and your network.")
        case _, ConnectionRefusedError():
            return msg("no server is running there.")
        case _, ssl.SSLCertVerificationError():
            return msg("its certificate is untrusted, expired or for another name.")
        case httpx2.ConnectError(), ssl.SSLError():
            return msg("no secure connection could be made. Check that it serves HTTPS.")
        case httpx2.ConnectError(), _:
            return msg("no connection could be made. Check your network.")
    return msg("the connection broke off.")


def _system_error(error: BaseException | None) -> OSError | None:
    while error is not None and not isinstance(error, OSError):
        error = error.__cause__ or error.__context__
    return error
