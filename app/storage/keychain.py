"""Keys and passwords, kept by the operating system and never in the library.

Each call may wait for the user to unlock the keyring, so make it off the UI thread.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import keyring
from keyring.errors import KeyringLocked, NoKeyringError

from app.core.messages import Refusal, msg

KEYRING_UNAVAILABLE = "keyring_unavailable"
_SERVICE = "dutypack"


def get(name: str) -> str | None:
    with _refusing():
        return keyring.get_password(_SERVICE, name)


def put(name: str, secret: str) -> None:
    with _refusing():
        keyring.set_password(_SERVICE, name, secret)


def remove(name: str) -> None:
    """Does nothing if there is no such entry."""
    if get(name) is not None:
        with _refusing():
            keyring.delete_password(_SERVICE, name)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except NoKeyringError:
        message = msg("This computer has no keyring to keep the key in. Install GNOME Keyring or KWallet.")
        raise Refusal(KEYRING_UNAVAILABLE, message) from None
    except KeyringLocked:
        raise Refusal(KEYRING_UNAVAILABLE, msg("The keyring is locked. Unlock it and try again.")) from None
    except Exception as error:  # Each system's backend lets errors of its own through.
        message = msg("The keyring cannot be used: {cause}", cause=str(error) or type(error).__name__)
        raise Refusal(KEYRING_UNAVAILABLE, message) from None
