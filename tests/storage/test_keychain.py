import pytest
from keyring.backends import fail
from keyring.errors import KeyringLocked

from app.core.messages import Refusal
from app.storage import keychain
from tests.keyring_support import MemoryKeyring, using


class LockedKeyring(MemoryKeyring):
    def set_password(self, service, username, password):
        raise KeyringLocked


def test_a_secret_is_kept_until_it_is_removed():
    with using(MemoryKeyring()):
        keychain.put("server", "s3")
        assert keychain.get("server") == "s3"
        keychain.remove("server")
        keychain.remove("server")
        assert keychain.get("server") is None


@pytest.mark.parametrize(("backend", "cause"), [(fail.Keyring, "no keyring"), (LockedKeyring, "locked")])
def test_an_unusable_keyring_is_a_refusal(backend, cause):
    with using(backend()), pytest.raises(Refusal, match=cause):
        keychain.put("server", "s3")
